//! Weighs every solution at once by a Walsh-Hadamard transform, for two states.
//!
//! Give each button a vote, +1 if it is unpressed and -1 if pressed, and a signature: the set of
//! generators that touch it. Adding a choice of generators flips the votes whose signatures overlap
//! it oddly, so the sums of votes for all choices are the transform of the votes by signature. The
//! largest sum has the fewest presses.
//!
//! The high bits of a choice pick a chunk. Chunks are [transformed](super::transform) apart, and
//! those that a [symmetry](super::symmetry) maps to a lower one are skipped.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use hashbrown::HashMap;

use super::champion::Champion;
use super::parts::Part;
use super::symmetry::{Basis, Symmetry, combine, parities};
use super::systematic::Systematic;
use super::transform::{Ballots, SLOTS, Tally, locate, transform};
use crate::Limit;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::simd::bits::{low_bits, ones};
use crate::simd::{Block, vectorized};

const MOST_GENERATORS: usize = 52;
const CHUNK_COST: usize = 10 * SLOTS;
/// How many chunks one thread takes at a time.
const SLICE: u64 = 64;

/// `None` where the method does not apply.
pub(super) fn cost(part: &Part<'_>, meter: &Meter<'_>) -> Option<f64> {
    let (dimension, places) = (part.generators.len(), part.buttons.len());
    let applies = part.generators[0].ring().is_binary() && dimension <= MOST_GENERATORS;
    (applies && bytes(part) <= meter.memory_left()).then(|| {
        let (low, signatures) = (i16::CHUNK_BITS, most_signatures(part));
        let chunks = (dimension.saturating_sub(low) as f64).exp2();
        chunks * (CHUNK_COST + 3 * signatures) as f64
            + (places * (dimension + 32) + 2 * CHUNK_COST) as f64
    })
}

fn bytes(part: &Part<'_>) -> usize {
    12 * part.buttons.len() + 64 * most_signatures(part)
}

fn most_signatures(part: &Part<'_>) -> usize {
    part.buttons.len().min(2_usize.saturating_pow(part.generators.len() as u32))
}

pub(super) fn search(part: &Part<'_>, best: &mut Digits, meter: &Meter<'_>) -> Result<(), Limit> {
    let _memory = meter.reserve(bytes(part))?;
    let mut code = Systematic::new(part, best);
    let pivots = code.choose_pivots(&mut (0..best.len() as u32).collect(), meter)?;
    let pivots = pivots.expect("generators are independent over a field");
    let mut signatures = vec![0; best.len()];
    for (index, row) in code.rows.iter().enumerate() {
        row.entries().for_each(|(place, _)| signatures[place] |= 1 << index);
        meter.spend(0)?;
    }
    let mut votes = HashMap::<u64, i64>::new();
    for (place, &signature) in signatures.iter().enumerate() {
        *votes.entry(signature).or_default() += 1 - 2 * i64::from(code.solution.get(place));
        if place % (1 << 20) == 0 {
            meter.spend(0)?;
        }
    }

    let symmetries = Symmetry::find(part, &signatures, &pivots, &code.solution);
    let basis = Basis::new(pivots.len(), &symmetries);
    let in_basis = |(signature, vote)| (parities(&basis.vectors, signature), vote);
    let votes: Vec<(u64, i64)> =
        votes.into_iter().filter(|&(_, vote)| vote != 0).map(in_basis).collect();
    let champion = Champion::new(best, meter.vectors());
    let offer = |coordinates: u64| {
        let mut solution = code.solution.clone();
        for row in ones(combine(&basis.vectors, coordinates & low_bits(pivots.len()))) {
            solution.add_scaled(meter.vectors(), &code.rows[row], 1);
        }
        champion.offer(&solution, solution.weight(meter.vectors()));
    };
    let sweep =
        Sweep { votes: &votes, basis: &basis, symmetries: &symmetries, offer: &offer, meter };
    if votes.iter().map(|(_, vote)| vote.abs()).sum::<i64>() <= i16::MAX.into() {
        sweep.run::<i16>()
    } else {
        sweep.run::<i32>()
    }
}

struct Sweep<'a> {
    votes: &'a [(u64, i64)],
    basis: &'a Basis,
    symmetries: &'a [Symmetry],
    /// Takes the coordinates of each choice that beats all before it.
    offer: &'a (dyn Fn(u64) + Sync),
    meter: &'a Meter<'a>,
}

impl Sweep<'_> {
    fn run<T: Tally>(&self) -> Result<(), Limit> {
        let Self { basis, meter, .. } = *self;
        let low = T::CHUNK_BITS;
        let chunks = 1_u64 << basis.vectors.len().saturating_sub(low);
        let symmetries: Vec<_> = self
            .symmetries
            .iter()
            .map(|symmetry| symmetry.on_high_coordinates(basis, low))
            .collect();
        let ballots = Ballots::new::<T>(self.votes);
        let chunk_cost = CHUNK_COST + 3 * self.votes.len();
        meter.begin_stage(chunks as f64 * chunk_cost as f64 / (symmetries.len() + 1) as f64);

        let record = AtomicI64::new(i64::MIN);
        meter.for_each(chunks.div_ceil(SLICE) as usize, |slice| {
            let mut slots = Vec::new();
            for chunk in slice as u64 * SLICE..chunks.min((slice as u64 + 1) * SLICE) {
                if symmetries.iter().any(|symmetry| symmetry.apply(chunk) < chunk) {
                    continue;
                }
                slots.resize(SLOTS, Block::ZERO);
                let top = vectorized!(meter.vectors(), simd => transform::<_, T>(simd, &ballots, chunk, &mut slots));
                if top.into() > record.fetch_max(top.into(), Relaxed) {
                    (self.offer)(chunk << low | locate::<T>(&slots, top));
                }
                meter.spend(chunk_cost)?;
            }
            Ok(())
        })
    }
}
