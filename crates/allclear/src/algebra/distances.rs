//! The fewest steps to a goal from every vector of a few digits, where a step adds a fixed vector.
//!
//! A vector is an index into the table, with its first digit lowest. Steps commute, so the table is
//! given one after another: a vector is at most `n` worse than the one that `n` such steps lead to.

use super::Ring;
use crate::Limit;
use crate::search::{Meter, Reservation};

/// About how many vectors one thread takes at a time.
const SLICE: usize = 1 << 16;

pub(crate) struct Distances<'m> {
    ring: Ring,
    table: Vec<u16>,
    spare: Vec<u16>,
    _memory: Reservation<'m>,
}

impl<'m> Distances<'m> {
    pub(crate) const MAX_VECTORS: usize = 1 << 26;
    pub(crate) const UNREACHED: u16 = u16::MAX;

    /// How many vectors have this many digits, unless that is too many.
    pub(crate) fn size(ring: Ring, digits: usize) -> Option<usize> {
        let size = usize::from(ring.modulus()).checked_pow(digits.try_into().ok()?);
        size.filter(|&size| size <= Self::MAX_VECTORS)
    }

    /// Starts with no goal and no step.
    pub(crate) fn new(ring: Ring, digits: usize, meter: &'m Meter<'_>) -> Result<Self, Limit> {
        let size = Self::size(ring, digits).ok_or(Limit::Memory)?;
        let memory = meter.reserve(2 * size * size_of::<u16>())?;
        Ok(Self { ring, table: vec![Self::UNREACHED; size], spare: vec![0; size], _memory: memory })
    }

    pub(crate) fn table(&self) -> &[u16] {
        &self.table
    }

    pub(crate) fn get(&self, vector: &[u8]) -> u16 {
        self.table[self.index(vector)]
    }

    /// For distances that were found another way.
    pub(crate) fn set(&mut self, index: usize, distance: usize) -> Result<(), Limit> {
        let distance = u16::try_from(distance).ok().filter(|&distance| distance != Self::UNREACHED);
        self.table[index] = distance.ok_or(Limit::Memory)?;
        Ok(())
    }

    pub(crate) fn index(&self, vector: &[u8]) -> usize {
        let base = usize::from(self.ring.modulus());
        vector.iter().rev().fold(0, |index, &digit| index * base + usize::from(digit))
    }

    /// Every goal must be added before any step.
    pub(crate) fn add_goal(&mut self, vector: &[u8]) {
        let index = self.index(vector);
        self.table[index] = 0;
    }

    pub(crate) fn add_step(&mut self, step: &[u8], meter: &Meter<'_>) -> Result<(), Limit> {
        let Self { ring, table, spare, .. } = self;
        // Runs of 1, 2, 4... steps add up to any number of them.
        for times in
            (0..8).map(|doublings| 1_u8 << doublings).take_while(|&times| times < ring.modulus())
        {
            // Digits do not carry, so the two halves of a vector change apart.
            let (low, high) = step.split_at(step.len().div_ceil(2));
            let (low, high) = (shifted(*ring, low, times), shifted(*ring, high, times));
            let runs = SLICE.div_ceil(low.len());
            meter.for_chunks(spare, runs * low.len(), |(slice, next)| {
                for (run, next) in (slice * runs..).zip(next.chunks_mut(low.len())) {
                    let (own, after) = (&table[run * low.len()..], &table[high[run] * low.len()..]);
                    for ((next, own), &index) in next.iter_mut().zip(own).zip(&low) {
                        *next = after[index].saturating_add(times.into()).min(*own);
                    }
                }
                meter.spend(next.len())
            })?;
            std::mem::swap(table, spare);
        }
        Ok(())
    }
}

/// For each vector with as many digits as `step`, the index of that vector after `times` steps.
fn shifted(ring: Ring, step: &[u8], times: u8) -> Vec<usize> {
    step.iter().fold(vec![0], |lower, &by| {
        let top = |digit| usize::from(ring.add(digit, ring.mul(by, times))) * lower.len();
        (0..ring.modulus())
            .map(top)
            .flat_map(|top| lower.iter().map(move |rest| top + rest))
            .collect()
    })
}
