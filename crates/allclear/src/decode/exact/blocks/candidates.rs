//! The settings of one side of a pair that a band may need, grouped by key.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::list::ListedSetting;
use super::pair::Side;
use crate::simd::bits::low_bits;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Candidate {
    /// A setting, with free bits above it.
    pub(super) bits: u64,
    pub(super) score: i32,
}

/// Some entries of a list, in order of key, and then highest score first.
pub(super) struct Selection<'a> {
    side: &'a Side,
    entries: &'a [ListedSetting],
    indices: Vec<u32>,
}

impl<'a> Selection<'a> {
    pub(super) fn new(
        side: &'a Side,
        entries: &'a [ListedSetting],
        is_wanted: fn(&ListedSetting) -> bool,
    ) -> Self {
        let wanted = (0..).zip(entries).filter(|(_, entry)| is_wanted(entry));
        let mut indices: Vec<u32> = wanted.map(|(index, _)| index).collect();
        if side.has_keys() {
            indices.sort_by_cached_key(|&index| side.key(entries[index as usize].setting));
        }
        Self { side, entries, indices }
    }

    pub(super) fn by_key(&self) -> impl Iterator<Item = (u64, Candidates<'_>)> {
        let Self { side, entries, .. } = *self;
        let key = move |index: u32| side.key(entries[index as usize].setting);
        let groups = self.indices.chunk_by(move |&a, &b| key(a) == key(b));
        groups.map(move |indices| (key(indices[0]), Candidates { side, entries, indices }))
    }
}

/// The entries with one key, each with every value of the free bits. They are numbered from 0,
/// highest score first.
#[derive(Clone, Copy)]
pub(super) struct Candidates<'a> {
    pub(super) side: &'a Side,
    entries: &'a [ListedSetting],
    indices: &'a [u32],
}

impl Candidates<'_> {
    pub(super) fn len(&self) -> usize {
        self.indices.len() << self.side.free
    }

    /// How many have a score that is high enough.
    pub(super) fn count(&self, is_high: impl Fn(i32) -> bool) -> usize {
        self.indices.partition_point(|&index| is_high(self.entries[index as usize].score))
            << self.side.free
    }

    fn score(&self, candidate: usize) -> i32 {
        self.entry(candidate).score
    }

    /// The first score of a range that is not empty, and the last.
    pub(super) fn scores(&self, range: &Range<usize>) -> (i32, i32) {
        (self.score(range.start), self.score(range.end - 1))
    }

    pub(super) fn list(&self, range: &Range<usize>) -> Vec<Candidate> {
        range.clone().map(|at| Candidate { bits: self.bits(at), score: self.score(at) }).collect()
    }

    fn entry(&self, candidate: usize) -> &ListedSetting {
        &self.entries[self.indices[candidate >> self.side.free] as usize]
    }

    fn bits(&self, candidate: usize) -> u64 {
        self.entry(candidate).setting
            | (candidate as u64 & low_bits(self.side.free)) << self.side.rank
    }
}
