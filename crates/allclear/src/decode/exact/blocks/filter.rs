//! Counts the ones that a pair of candidates leaves on some places, for a group of pairs at once.
//!
//! Those digits are the sum of what each candidate adds, so the count is a Hamming distance. Each
//! lane holds another candidate, which leaves nothing to add up across lanes:
//!
//! ```text
//!              lane 0   lane 1   ...   lane 31
//! words[0]   [ places 0 to 63 of each candidate   ]
//! words[1]   [ places 64 to 127 of each candidate ]
//! ```

use fearless_simd::prelude::*;
use serde::{Deserialize, Serialize};

use super::candidates::Candidate;
use crate::decode::binary::Columns;
use crate::simd::Block;
use crate::simd::bits::{bit, ones, wide_ones};

const BLOCKS: usize = 4;
/// How many candidates are handled together.
pub(super) const GROUP: usize = 8 * BLOCKS;
/// The allowance of a lane that holds no candidate.
const NEVER: i64 = i64::MIN / 2;

pub(super) type Lanes = [Block; BLOCKS];

/// An affine map from a candidate's bits to the digits at the counted places.
#[derive(Serialize, Deserialize)]
pub(super) struct Images {
    bits: usize,
    /// For each word of the digits: its value for no bits, and then what each bit adds to it.
    table: Vec<u64>,
}

impl Images {
    /// `choices` is what each bit adds to the choice. Only one side of a pair may be `with_word`.
    pub(super) fn new(
        columns: &Columns<'_>,
        places: &[usize],
        choices: &[u128],
        with_word: bool,
    ) -> Self {
        let mut table = Vec::new();
        for places in places.chunks(64) {
            let (mut word, mut rows) = (0, [0_u64; Columns::MAX_DIMENSIONS]);
            for (position, &place) in places.iter().enumerate() {
                word |= u64::from(with_word && columns.is_set(place)) << position;
                wide_ones(columns.by_place[place]).for_each(|row| rows[row] |= 1 << position);
            }
            table.push(word);
            table.extend(
                choices.iter().map(|&choice| wide_ones(choice).fold(0, |sum, row| sum ^ rows[row])),
            );
        }
        Self { bits: choices.len(), table }
    }

    fn words(&self) -> usize {
        self.table.len() / (self.bits + 1)
    }

    pub(super) fn bytes(&self) -> usize {
        self.table.capacity() * size_of::<u64>()
    }

    pub(super) fn group_bytes(&self) -> usize {
        self.words() * size_of::<Lanes>()
    }

    /// The vector operations that it takes to hold one candidate against a group.
    pub(super) fn cost(&self) -> usize {
        BLOCKS * (3 * self.words() + 8)
    }

    #[inline(always)]
    pub(super) fn expand<S: Simd>(&self, simd: S, candidates: &[Candidate], group: &mut Group) {
        let Group { words, masks, .. } = group;
        let mut packed = [0; GROUP];
        packed.iter_mut().zip(candidates).for_each(|(bits, candidate)| *bits = candidate.bits);
        masks.resize(self.bits, [Block::ZERO; BLOCKS]);
        for (position, mask) in masks.iter_mut().enumerate() {
            for (lane, bits) in bytemuck::cast_slice_mut::<_, u64>(mask).iter_mut().zip(packed) {
                *lane = u64::from(bit(bits, position)).wrapping_neg();
            }
        }
        words.resize(self.words(), [Block::ZERO; BLOCKS]);
        for (word, images) in words.iter_mut().zip(self.table.chunks_exact(self.bits + 1)) {
            for part in 0..Block::parts::<S>() {
                let mut sums = [S::u64s::splat(simd, images[0]); BLOCKS];
                for (mask, &image) in masks.iter().zip(&images[1..]) {
                    for (sum, mask) in sums.iter_mut().zip(mask) {
                        *sum ^= mask.load::<S, S::u64s>(simd, part) & image;
                    }
                }
                word.iter_mut().zip(sums).for_each(|(block, sum)| block.store(part, sum));
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Group {
    words: Vec<Lanes>,
    /// Negated, so that a count can start from them.
    allowances: Lanes,
    /// Room to work in: for each bit, all ones in the lanes whose candidates have it.
    masks: Vec<Lanes>,
}

impl Group {
    pub(super) fn take_words(&mut self) -> Vec<Lanes> {
        std::mem::take(&mut self.words)
    }

    pub(super) fn set_allowances(&mut self, mut allowances: impl Iterator<Item = i64>) {
        bytemuck::cast_slice_mut(&mut self.allowances)
            .fill_with(|| -allowances.next().unwrap_or(NEVER));
    }

    /// Shows `found` each lane whose distance from one lane of `other` is less than its own
    /// allowance and this one together.
    #[inline(always)]
    pub(super) fn find_near<S: Simd>(
        &self,
        simd: S,
        other: &[Lanes],
        lane: usize,
        allowance: i64,
        mut found: impl FnMut(usize),
    ) {
        let (block, lane) = (lane / 8 % BLOCKS, lane % 8);
        for part in 0..Block::parts::<S>() {
            let mut excess = [S::u64s::splat(simd, allowance.wrapping_neg() as u64); BLOCKS];
            for (excess, own) in excess.iter_mut().zip(&self.allowances) {
                *excess += own.load::<S, S::u64s>(simd, part);
            }
            for (own, other) in self.words.iter().zip(other) {
                for (excess, own) in excess.iter_mut().zip(own) {
                    *excess +=
                        (own.load::<S, S::u64s>(simd, part) ^ other[block].0[lane]).count_ones();
                }
            }
            let is_negative =
                |excess: S::u64s| excess.simd_gt(S::u64s::splat(simd, i64::MAX as u64));
            if is_negative(excess[0] | excess[1] | excess[2] | excess[3]).any_true() {
                for (block, &excess) in excess.iter().enumerate() {
                    ones(is_negative(excess).to_bitmask())
                        .for_each(|lane| found(8 * block + part * S::u64s::LEN + lane));
                }
            }
        }
    }
}
