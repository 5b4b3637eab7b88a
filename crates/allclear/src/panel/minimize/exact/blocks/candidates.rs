//! The settings of one side of a pair that a band may need, grouped by key.

use std::ops::Range;

use super::filter::GROUP;
use super::list::Entry;
use super::pair::Side;
use crate::simd::bits::{combine, low_bits};

/// Some entries of a list, in order of key, and then highest score first.
pub(super) struct Selection<'a> {
    side: &'a Side,
    entries: &'a [Entry],
    indices: Vec<u32>,
}

impl<'a> Selection<'a> {
    pub(super) fn new(side: &'a Side, entries: &'a [Entry], is_wanted: fn(&Entry) -> bool) -> Self {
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
    entries: &'a [Entry],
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

    pub(super) fn score(&self, candidate: usize) -> i32 {
        self.entry(candidate).score
    }

    /// The first score of a range that is not empty, and the last.
    pub(super) fn scores(&self, range: &Range<usize>) -> (i32, i32) {
        (self.score(range.start), self.score(range.end - 1))
    }

    /// What a candidate adds to the choice of the word.
    pub(super) fn choice(&self, candidate: usize) -> u128 {
        combine(&self.side.choices, self.bits(candidate))
    }

    /// The bits of up to a group of candidates.
    pub(super) fn pack(&self, range: Range<usize>) -> [u64; GROUP] {
        let mut bits = [0; GROUP];
        bits.iter_mut().zip(range).for_each(|(bits, candidate)| *bits = self.bits(candidate));
        bits
    }

    fn entry(&self, candidate: usize) -> &Entry {
        &self.entries[self.indices[candidate >> self.side.free] as usize]
    }

    fn bits(&self, candidate: usize) -> u64 {
        self.entry(candidate).setting
            | (candidate as u64 & low_bits(self.side.free)) << self.side.rank
    }
}
