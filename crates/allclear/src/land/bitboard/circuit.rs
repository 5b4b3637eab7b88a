//! The bitwise circuits of one step of Life, for every bit of a vector at once.
//!
//! Numbers are bit-sliced: one vector holds the ones of every cell's count, and another the twos.
//! The live cells of a 3x3 square are counted by two rounds of full adders:
//!
//! ```text
//! a b c   a + b + c = ones + 2 twos
//! d e f   d + e + f = ones + 2 twos
//! g h i   g + h + i = ones + 2 twos
//!                      |        |
//!                     low      high     total = low + 2 high
//! ```
//!
//! The total counts the middle cell too, so one row's sum serves all three squares that contain it.

use fearless_simd::prelude::*;

use crate::land::Rule;
use crate::simd::bits::bit;
use crate::simd::ternary;

/// A count from 0 to 3 in each bit position.
#[derive(Clone, Copy)]
pub(crate) struct Sum<V> {
    pub(crate) ones: V,
    pub(crate) twos: V,
}

/// A full adder: `0x96` is the truth table of parity, and `0xe8` that of majority.
#[inline(always)]
pub(crate) fn add<S: Simd, V: SimdInt<S>>(a: V, b: V, c: V) -> Sum<V> {
    match (ternary::<0x96, S, V>([a, b, c]), ternary::<0xe8, S, V>([a, b, c])) {
        (Some(ones), Some(twos)) => Sum { ones, twos },
        _ => Sum { ones: a ^ b ^ c, twos: (a & b) | (c & (a ^ b)) },
    }
}

/// Takes the bits of `then` where `condition` is set, and of `otherwise` elsewhere.
#[inline(always)]
pub(crate) fn select<S: Simd, V: SimdInt<S>>(condition: V, then: V, otherwise: V) -> V {
    match ternary::<0xca, S, V>([condition, then, otherwise]) {
        Some(chosen) => chosen,
        None => otherwise ^ (condition & (then ^ otherwise)),
    }
}

/// The live cells of a 3x3 square: `low.ones + 2 * (low.twos + high.ones) + 4 * high.twos`.
#[derive(Clone, Copy)]
pub(crate) struct Total<V> {
    low: Sum<V>,
    high: Sum<V>,
}

#[inline(always)]
pub(crate) fn total<S: Simd, V: SimdInt<S>>(rows: [Sum<V>; 3]) -> Total<V> {
    let [a, b, c] = rows;
    Total { low: add(a.ones, b.ones, c.ones), high: add(a.twos, b.twos, c.twos) }
}

impl<V> Total<V> {
    /// Entry `n` is set where a cell has at least `n` live neighbours.
    #[inline(always)]
    pub(super) fn neighbours<S: Simd>(self, cells: V) -> AtLeast<V>
    where
        V: SimdInt<S>,
    {
        let Self { low, high } = self;
        let (odd, carry) = (low.ones, low.twos & high.ones);
        let zero = V::splat(cells.token(), false.into());
        // The total is `odd` and twice a number of pairs, which is at least 0, 1, 2... where:
        let pairs = [
            !zero,
            low.twos | high.ones | high.twos,
            carry | high.twos,
            high.twos & (low.twos | high.ones),
            carry & high.twos,
            zero,
        ];
        let mut at_least = [zero; 10];
        for n in 0..9 {
            let (half, more) = (pairs[n / 2], pairs[n / 2 + 1]);
            // An infected cell is in its own total, so that must be one more.
            at_least[n] = more | half & if n % 2 == 0 { odd | !cells } else { odd & !cells };
        }
        at_least
    }
}

/// A count from 0 to 8 in unary: entry `n` is set where it is at least `n`.
pub(super) type AtLeast<V> = [V; 10];

/// What is known of some cells: each is infected at least where `must`, and at most where `may`.
#[derive(Clone, Copy)]
pub(crate) struct Bounds<V> {
    pub(super) must: V,
    pub(super) may: V,
}

/// A rule as a circuit.
pub(crate) trait Circuit: Copy {
    /// The next generation where the vehicle is not a neighbour.
    fn without_vehicle<S: Simd, V: SimdInt<S>>(self, cells: V, total: Total<V>) -> V;

    /// The next generation where the vehicle is one more neighbour than `total` counts.
    fn with_vehicle<S: Simd, V: SimdInt<S>>(self, cells: V, total: Total<V>) -> V;

    /// The next generation, over every state and every count of neighbours within these bounds.
    fn within<S: Simd, V: SimdInt<S>>(
        self,
        cells: Bounds<V>,
        count: Bounds<AtLeast<V>>,
    ) -> Bounds<V>;
}

/// `B3/S23`: alive if the total is 3, or if it is 4 and the cell is alive.
#[derive(Clone, Copy)]
pub(crate) struct Conway;

impl Circuit for Conway {
    #[inline(always)]
    fn without_vehicle<S: Simd, V: SimdInt<S>>(self, cells: V, Total { low, high }: Total<V>) -> V {
        // Three gates of three inputs, found by exhaustive search. They are wrong for a live cell
        // with a total of 0 and a dead cell with a total of 9, neither of which can occur.
        if let Some(exactly_one) = ternary::<0x16, S, V>([high.twos, high.ones, low.twos])
            && let Some(partial) = ternary::<0x34, S, V>([exactly_one, high.twos, low.ones])
            && let Some(next) = ternary::<0xa4, S, V>([partial, cells, low.ones])
        {
            return next;
        }
        let twos = low.twos ^ high.ones;
        let three = low.ones & twos & !high.twos;
        let four = !(low.ones | twos) & (low.twos ^ high.twos);
        three | (four & cells)
    }

    #[inline(always)]
    fn with_vehicle<S: Simd, V: SimdInt<S>>(self, cells: V, Total { low, high }: Total<V>) -> V {
        (low.twos ^ high.ones) & !high.twos & (cells | !low.ones)
    }

    #[inline(always)]
    fn within<S: Simd, V: SimdInt<S>>(
        self,
        cells: Bounds<V>,
        count: Bounds<AtLeast<V>>,
    ) -> Bounds<V> {
        Bounds {
            must: (count.must[3] | count.must[2] & cells.must) & !count.may[4],
            may: (count.may[3] | count.may[2] & cells.may) & !count.must[4],
        }
    }
}

/// Any rule, as a table that a tree of multiplexers indexes by the bits of the total.
#[derive(Clone, Copy)]
pub(crate) struct AnyRule {
    /// For each total, the next state of a clean cell and of an infected one, as all zeros or all
    /// ones. With the vehicle, a total may reach 10.
    table: [[u32; 2]; 11],
}

impl AnyRule {
    pub(crate) fn new(rule: Rule) -> Self {
        // An infected cell is in its own total, which moves its counts up by one.
        let totals = [rule.birth, rule.survival << 1];
        let entry = |total| totals.map(|set| if bit(set.into(), total) { u32::MAX } else { 0 });
        Self { table: std::array::from_fn(entry) }
    }

    #[inline(always)]
    fn entry<S: Simd, V: SimdInt<S>>(self, cells: V, total: usize) -> V {
        let [clean, infected] = self.table[total];
        select(cells, broadcast(cells.token(), infected), broadcast(cells.token(), clean))
    }

    /// The entry for `even` or for the total after it, as `odd` says.
    #[inline(always)]
    fn pair<S: Simd, V: SimdInt<S>>(self, cells: V, odd: V, even: usize) -> V {
        select(odd, self.entry(cells, even + 1), self.entry(cells, even))
    }

    /// The entry for `total + extra`.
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
fn broadcast<S: Simd, V: SimdInt<S>>(simd: S, fill: u32) -> V {
    let words = S::u32s::splat(simd, fill).to_bytes();
    V::from_bytes(V::ByteVector::from_slice(simd, words.as_slice()))
}

impl Circuit for AnyRule {
    #[inline(always)]
    fn without_vehicle<S: Simd, V: SimdInt<S>>(self, cells: V, total: Total<V>) -> V {
        self.look_up(cells, total, 0)
    }

    #[inline(always)]
    fn with_vehicle<S: Simd, V: SimdInt<S>>(self, cells: V, total: Total<V>) -> V {
        self.look_up(cells, total, 1)
    }

    #[inline(always)]
    fn within<S: Simd, V: SimdInt<S>>(
        self,
        cells: Bounds<V>,
        count: Bounds<AtLeast<V>>,
    ) -> Bounds<V> {
        let simd = cells.may.token();
        let zero = V::splat(simd, false.into());
        let (mut may_live, mut may_die) = (zero, zero);
        for n in 0..9 {
            let is_possible = count.may[n] & !count.must[n + 1];
            let (birth, survival): (V, V) =
                (broadcast(simd, self.table[n][0]), broadcast(simd, self.table[n + 1][1]));
            may_live |= is_possible & (birth & !cells.must | survival & cells.may);
            may_die |= is_possible & (!birth & !cells.must | !survival & cells.may);
        }
        Bounds { must: !may_die, may: may_live }
    }
}
