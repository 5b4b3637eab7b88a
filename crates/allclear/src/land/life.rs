//! The bitwise circuits of one step of Life, for every bit of a vector at once.
//!
//! A step takes two rounds of addition: along each row, and then down three rows. The total counts
//! the cell itself, which lets one row's sums serve the three rows that touch it.

use fearless_simd::prelude::*;

use super::Rule;
use crate::simd::ternary;

/// A count from 0 to 3 in each bit position.
#[derive(Clone, Copy)]
pub(super) struct Sum<V> {
    pub(super) ones: V,
    pub(super) twos: V,
}

#[inline(always)]
pub(super) fn add<S: Simd, V: SimdInt<S>>(a: V, b: V, c: V) -> Sum<V> {
    match (ternary::<0x96, S, V>([a, b, c]), ternary::<0xe8, S, V>([a, b, c])) {
        (Some(ones), Some(twos)) => Sum { ones, twos },
        _ => Sum { ones: a ^ b ^ c, twos: (a & b) | (c & (a ^ b)) },
    }
}

/// Takes the bits of `then` where `condition` is set, and of `otherwise` elsewhere.
#[inline(always)]
pub(super) fn select<S: Simd, V: SimdInt<S>>(condition: V, then: V, otherwise: V) -> V {
    match ternary::<0xca, S, V>([condition, then, otherwise]) {
        Some(chosen) => chosen,
        None => otherwise ^ (condition & (then ^ otherwise)),
    }
}

/// The live cells of a 3x3 square: `low.ones + 2 * (low.twos + high.ones) + 4 * high.twos`.
#[derive(Clone, Copy)]
pub(super) struct Total<V> {
    low: Sum<V>,
    high: Sum<V>,
}

#[inline(always)]
pub(super) fn total<S: Simd, V: SimdInt<S>>(rows: [Sum<V>; 3]) -> Total<V> {
    let [a, b, c] = rows;
    Total { low: add(a.ones, b.ones, c.ones), high: add(a.twos, b.twos, c.twos) }
}

/// A rule as a circuit.
pub(super) trait Circuit: Copy {
    /// The next generation where the vehicle is not a neighbour.
    fn alone<S: Simd, V: SimdInt<S>>(self, cells: V, total: Total<V>) -> V;

    /// The next generation where the vehicle is one more neighbour than `total` counts.
    fn beside<S: Simd, V: SimdInt<S>>(self, cells: V, total: Total<V>) -> V;
}

/// `B3/S23`: alive if the total is 3, or if it is 4 and the cell is alive.
#[derive(Clone, Copy)]
pub(super) struct Conway;

impl Circuit for Conway {
    #[inline(always)]
    fn alone<S: Simd, V: SimdInt<S>>(self, cells: V, Total { low, high }: Total<V>) -> V {
        // The shortest circuit of three-input gates, found by trying them all. It relies on a live
        // cell's total never being 0, and a dead cell's never 9.
        if let Some(single) = ternary::<0x16, S, V>([high.twos, high.ones, low.twos])
            && let Some(telling) = ternary::<0x34, S, V>([single, high.twos, low.ones])
            && let Some(next) = ternary::<0xa4, S, V>([telling, cells, low.ones])
        {
            return next;
        }
        let twos = low.twos ^ high.ones;
        let three = low.ones & twos & !high.twos;
        let four = !(low.ones | twos) & (low.twos ^ high.twos);
        three | (four & cells)
    }

    #[inline(always)]
    fn beside<S: Simd, V: SimdInt<S>>(self, cells: V, Total { low, high }: Total<V>) -> V {
        (low.twos ^ high.ones) & !high.twos & (cells | !low.ones)
    }
}

/// Any rule, by looking the total up in a table that a tree of selections holds.
#[derive(Clone, Copy)]
pub(super) struct AnyRule {
    /// By total, all ones where a clean and where an infected cell is infected next.
    table: [[u32; 2]; 11],
}

impl AnyRule {
    pub(super) fn new(rule: Rule) -> Self {
        let fill = |infected: bool| if infected { u32::MAX } else { 0 };
        let entry = |total: usize| {
            [fill(rule.infects(false, total)), fill(total > 0 && rule.infects(true, total - 1))]
        };
        Self { table: std::array::from_fn(entry) }
    }

    #[inline(always)]
    fn entry<S: Simd, V: SimdInt<S>>(self, cells: V, total: usize) -> V {
        let [clean, infected] = self.table[total];
        select(cells, spread(cells.token(), infected), spread(cells.token(), clean))
    }

    /// The entry for `even` or for the total after it, as `odd` says.
    #[inline(always)]
    fn pair<S: Simd, V: SimdInt<S>>(self, cells: V, odd: V, even: usize) -> V {
        select(odd, self.entry(cells, even + 1), self.entry(cells, even))
    }

    #[inline(always)]
    fn look_up<S: Simd, V: SimdInt<S>>(self, cells: V, total: Total<V>, extra: usize) -> V {
        let Total { low, high } = total;
        let (odd, twos, carry) = (low.ones, low.twos ^ high.ones, low.twos & high.ones);
        let below_four =
            select(twos, self.pair(cells, odd, extra + 2), self.pair(cells, odd, extra));
        let from_four =
            select(twos, self.pair(cells, odd, extra + 6), self.pair(cells, odd, extra + 4));
        let below_eight = select(carry ^ high.twos, from_four, below_four);
        select(carry & high.twos, self.pair(cells, odd, extra + 8), below_eight)
    }
}

#[inline(always)]
fn spread<S: Simd, V: SimdInt<S>>(simd: S, fill: u32) -> V {
    let words = S::u32s::splat(simd, fill).to_bytes();
    V::from_bytes(V::ByteVector::from_slice(simd, words.as_slice()))
}

impl Circuit for AnyRule {
    #[inline(always)]
    fn alone<S: Simd, V: SimdInt<S>>(self, cells: V, total: Total<V>) -> V {
        self.look_up(cells, total, 0)
    }

    #[inline(always)]
    fn beside<S: Simd, V: SimdInt<S>>(self, cells: V, total: Total<V>) -> V {
        self.look_up(cells, total, 1)
    }
}
