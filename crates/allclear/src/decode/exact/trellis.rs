//! Viterbi's algorithm, for a binary code whose generators are local, as on a narrow board.
//!
//! The places are taken in order, and the generators are made as short as they can be in that
//! order. Only those that have begun and not ended matter at a place, so it is enough to know the
//! least weight so far for each choice of those.

use super::{Planned, Problem};
use crate::Limit;
use crate::algebra::{Digits, Ring};
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::parts::Part;
use crate::search::Meter;
use crate::simd::bits::{is_odd_parity, low_bits};
use crate::simd::vectorized;

/// The most generators that may be open at once.
const MAX_OPEN: usize = 22;
/// A part with more places than this is over a hundred cells wide in both directions, which is far too wide
/// for a trellis, and even putting its places in order would be slow.
const MAX_STEPS: usize = 1 << 22;

pub(super) fn plan<'p>(
    &Problem { part, meter, effort, .. }: &Problem<'p, '_>,
) -> Result<Planned<'p>, Limit> {
    if !part.ring().is_binary() || part.len() > MAX_STEPS {
        return Ok(Planned::Never);
    }
    if 4.0 * part.generators.len() as f64 * part.len() as f64 > effort {
        return Ok(Planned::Later);
    }
    let ready = |trellis: Trellis| Planned::ready(trellis.cost, move |search| trellis.run(search));
    Ok(Trellis::narrowest(part, meter)?.map_or(Planned::Never, ready))
}

struct Trellis {
    /// The part's places, in the order taken.
    order: Vec<usize>,
    /// The generators, with their digits in that order. No two begin at the same step, or end at one.
    rows: Vec<Row>,
    cost: f64,
    bytes: usize,
}

struct Row {
    digits: Digits,
    first: usize,
    last: usize,
}

impl Trellis {
    /// The better of going row by row and column by column, unless both are too wide.
    fn narrowest(part: &Part<'_>, meter: &Meter<'_>) -> Result<Option<Self>, Limit> {
        let by_rows: Vec<usize> = (0..part.len()).collect();
        let cols = part.whole.layout.map_or(1, |layout| layout.size.cols);
        let mut columns = vec![Vec::new(); cols];
        for (index, &place) in part.places.iter().enumerate() {
            columns[place as usize % cols].push(index);
        }
        let plans =
            [Self::in_order(part, by_rows, meter)?, Self::in_order(part, columns.concat(), meter)?];
        let fitting = plans.into_iter().flatten().filter(|plan| plan.bytes <= meter.memory_left());
        Ok(fitting.min_by(|a, b| a.cost.total_cmp(&b.cost)))
    }

    fn in_order(
        part: &Part<'_>,
        order: Vec<usize>,
        meter: &Meter<'_>,
    ) -> Result<Option<Self>, Limit> {
        let mut rows = Vec::new();
        for generator in &part.generators {
            rows.push(Digits::from_fn(Ring::BINARY, order.len(), |step| {
                generator.get(order[step])
            }));
            meter.spend(order.len())?;
        }
        let first = |row: &Digits| row.entries().next().map_or(0, |(step, _)| step);
        separate(&mut rows, first, meter)?;
        // A row only takes in rows that begin later, which leaves its own beginning alone.
        rows.sort_unstable_by_key(|row| std::cmp::Reverse(first(row)));
        separate(&mut rows, Digits::last_index, meter)?;
        let row = |digits: Digits| Row { first: first(&digits), last: digits.last_index(), digits };
        let rows: Vec<Row> = rows.into_iter().rev().map(row).collect();

        let mut changes = vec![(false, false); order.len()];
        for row in &rows {
            (changes[row.first].0, changes[row.last].1) = (true, true);
        }
        let (mut open, mut cost, mut bytes) = (0, 0.0, size_of::<u32>() << (MAX_OPEN + 1));
        for (begins, ends) in changes {
            open += usize::from(begins);
            if open > MAX_OPEN {
                return Ok(None);
            }
            cost += f64::from((1 << open) + 16);
            open -= usize::from(ends);
            bytes = bytes.saturating_add(if ends { Ring::BINARY.bytes(1 << open) } else { 0 });
        }
        Ok(Some(Self { order, rows, cost, bytes }))
    }

    fn run(&self, search: &CosetSearch<'_>) -> Result<(), Stop> {
        let (mut best, meter) = (search.best(), search.meter);
        let _memory = meter.reserve(self.bytes)?;
        // Bit `i` of an index into `least` says whether the `i`-th open row is taken.
        let (mut open, mut least) = (Vec::<usize>::new(), vec![0_u32]);
        let (mut begun, mut closings) = (0, Vec::new());
        for (step, &place) in self.order.iter().enumerate() {
            if self.rows.get(begun).is_some_and(|row| row.first == step) {
                open.push(begun);
                begun += 1;
                least.extend_from_within(..);
            }
            let touching = open
                .iter()
                .rev()
                .fold(0, |set, &row| set << 1 | u32::from(self.rows[row].digits.get(step)));
            let is_set = best.get(place) == 1;
            vectorized!(meter.vectors(), _ => for (choice, weight) in least.iter_mut().enumerate() {
                *weight += u32::from(is_odd_parity((choice as u32 & touching).into()) != is_set);
            });
            meter.spend(least.len() + 16)?;

            if let Some(at) = open.iter().position(|&row| self.rows[row].last == step) {
                let (row, lower) = (open.remove(at), low_bits(at) as usize);
                let takes_it = Digits::from_fn(Ring::BINARY, least.len() / 2, |choice| {
                    let without = (choice & !lower) << 1 | choice & lower;
                    let (left, taken) = (least[without], least[without | 1 << at]);
                    least[choice] = left.min(taken);
                    u8::from(taken < left)
                });
                least.truncate(takes_it.len());
                closings.push((row, open.clone(), takes_it));
            }
        }

        // Each row's choice depends only on rows that end after it.
        let mut taken = vec![0; self.rows.len()];
        for (row, open, takes_it) in closings.into_iter().rev() {
            taken[row] = takes_it.get(
                open.iter().rev().fold(0, |choice, &other| choice << 1 | usize::from(taken[other])),
            );
            for (step, _) in self.rows[row].digits.entries().filter(|_| taken[row] == 1) {
                best.set(self.order[step], best.get(self.order[step]) ^ 1);
            }
        }
        search.weigh(&best);
        Ok(())
    }
}

/// Adds earlier rows to later ones until no two have the same `key`.
fn separate(
    rows: &mut [Digits],
    key: impl Fn(&Digits) -> usize,
    meter: &Meter<'_>,
) -> Result<(), Limit> {
    let mut owners = hashbrown::HashMap::new();
    for index in 0..rows.len() {
        let (earlier, rest) = rows.split_at_mut(index);
        while let Some(&owner) = owners.get(&key(&rest[0])) {
            rest[0].add_scaled(meter.vectors(), &earlier[owner], 1);
        }
        owners.insert(key(&rest[0]), index);
        meter.spend(rest[0].blocks.len())?;
    }
    Ok(())
}
