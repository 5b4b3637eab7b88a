//! The Walsh-Hadamard transform of one chunk, of which only the largest sum is wanted.
//!
//! The lowest bits of a choice pick a lane of a block, and are settled as the votes are entered.
//! The next 12 pick a slot, and take three passes of four stages, each pass within registers.

use std::ops::{Add, Sub};

use bytemuck::Pod;
use fearless_simd::prelude::*;
use hashbrown::HashMap;

use crate::simd::Block;
use crate::simd::bits::{is_odd_parity, low_bits};

const RADIX: usize = 16;
/// The slots that are taken through the first two passes together, while in the first cache.
const TILE: usize = RADIX * RADIX;
pub(super) const SLOTS: usize = RADIX * TILE;

/// An integer wide enough for any sum of the votes.
pub(super) trait Tally:
    Pod + SimdIntElement + Into<i64> + TryFrom<i64> + Send + Sync
{
    const LANE_BITS: usize = (Block::BYTES / size_of::<Self>()).ilog2() as usize;
    /// How many bits of a choice one chunk covers.
    const CHUNK_BITS: usize = Self::LANE_BITS + SLOTS.ilog2() as usize;
    const LOWEST: Self;
    type Vector<S: Simd>: SimdInt<S, Element = Self>;
}

impl Tally for i16 {
    const LOWEST: Self = Self::MIN;
    type Vector<S: Simd> = S::i16s;
}

impl Tally for i32 {
    const LOWEST: Self = Self::MIN;
    type Vector<S: Simd> = S::i32s;
}

/// The votes, made ready to enter.
pub(super) struct Ballots {
    /// In order of slot.
    entries: Vec<Entry>,
    /// A vote as each lane sees it. The one at an odd index is the negative of the one before.
    spreads: Vec<Block>,
}

struct Entry {
    high: u64,
    slot: u32,
    spread: u32,
}

impl Ballots {
    pub(super) fn new<T: Tally>(votes: &[(u64, i64)]) -> Self {
        let (mut spreads, mut known) = (Vec::new(), HashMap::new());
        let entry = |&(signature, vote): &(u64, i64)| {
            let lanes = signature & low_bits(T::LANE_BITS);
            let spread = *known.entry((lanes, vote)).or_insert_with(|| {
                for vote in [vote, -vote] {
                    let mut block = Block::ZERO;
                    for (lane, tally) in (0..).zip(block.lanes_mut::<T>()) {
                        *tally =
                            T::try_from(if is_odd_parity(lane & lanes) { -vote } else { vote })
                                .unwrap_or_default();
                    }
                    spreads.push(block);
                }
                spreads.len() as u32 - 2
            });
            let above_lanes = signature >> T::LANE_BITS;
            Entry {
                high: above_lanes / SLOTS as u64,
                slot: (above_lanes % SLOTS as u64) as u32,
                spread,
            }
        };
        let mut entries: Vec<Entry> = votes.iter().map(entry).collect();
        entries.sort_unstable_by_key(|entry| entry.slot);
        Self { entries, spreads }
    }
}

/// Fills `slots` with a chunk's transform, short of the last pass, and returns its largest sum.
#[inline(always)]
pub(super) fn transform<S: Simd, T: Tally>(
    simd: S,
    ballots: &Ballots,
    chunk: u64,
    slots: &mut [Block],
) -> T {
    let (slots, mut entries) = (&mut slots[..SLOTS], &ballots.entries[..]);
    for (index, tile) in slots.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        *tile = [Block::ZERO; TILE];
        let here;
        (here, entries) =
            entries.split_at(entries.partition_point(|entry| entry.slot as usize / TILE == index));
        for entry in here {
            let spread = &ballots.spreads
                [entry.spread as usize + usize::from(is_odd_parity(entry.high & chunk))];
            let slot = &mut tile[entry.slot as usize % TILE];
            for part in 0..Block::parts::<S>() {
                slot.store(
                    part,
                    slot.load::<S, T::Vector<S>>(simd, part)
                        + spread.load::<S, T::Vector<S>>(simd, part),
                );
            }
        }
        pass::<S, T, RADIX, 1>(simd, tile);
        pass::<S, T, 1, RADIX>(simd, tile);
    }

    let mut top = T::Vector::<S>::splat(simd, T::LOWEST);
    for first in 0..TILE {
        for part in 0..Block::parts::<S>() {
            let mut sums = gather::<S, T::Vector<S>>(simd, slots, first, TILE, part);
            butterflies::<_, 3>(&mut sums);
            // Of `a + b` and `a - b`, only the larger is wanted.
            for index in 0..RADIX / 2 {
                top = top.max(sums[index] + sums[index + RADIX / 2].abs());
            }
        }
    }
    top.reduce_max()
}

/// Transforms 16 runs of a tile, which start `GAP` apart and whose slots are `STRIDE` apart.
#[inline(always)]
fn pass<S: Simd, T: Tally, const GAP: usize, const STRIDE: usize>(
    simd: S,
    tile: &mut [Block; TILE],
) {
    for run in 0..RADIX {
        for part in 0..Block::parts::<S>() {
            let mut sums = gather::<S, T::Vector<S>>(simd, tile, run * GAP, STRIDE, part);
            butterflies::<_, 4>(&mut sums);
            for (index, sum) in sums.into_iter().enumerate() {
                tile[run * GAP + index * STRIDE].store(part, sum);
            }
        }
    }
}

#[inline(always)]
fn gather<S: Simd, V: SimdBase<S, Element: Pod>>(
    simd: S,
    slots: &[Block],
    first: usize,
    stride: usize,
    part: usize,
) -> [V; RADIX] {
    let mut vectors = [slots[first].load(simd, part); RADIX];
    for (index, vector) in vectors.iter_mut().enumerate() {
        *vector = slots[first + index * stride].load(simd, part);
    }
    vectors
}

/// The first `STAGES` of the four stages of a transform of 16 values.
#[inline(always)]
fn butterflies<V: Copy + Add<Output = V> + Sub<Output = V>, const STAGES: usize>(
    values: &mut [V; RADIX],
) {
    for stage in 0..STAGES {
        for pair in 0..RADIX / 2 {
            let low = (pair >> stage << (stage + 1)) | (pair & ((1 << stage) - 1));
            let (a, b) = (values[low], values[low | 1 << stage]);
            (values[low], values[low | 1 << stage]) = (a + b, a - b);
        }
    }
}

/// Does the last pass again, plainly, to find the slot and lane of the sum `top`.
pub(super) fn locate<T: Tally>(slots: &[Block], top: T) -> u64 {
    let mut columns =
        (0..TILE).flat_map(|first| (0..1 << T::LANE_BITS).map(move |lane| (first, lane)));
    let found = columns.find_map(|(first, lane)| {
        let mut sums: [T; RADIX] =
            std::array::from_fn(|index| slots[first + index * TILE].lanes()[lane]);
        butterflies::<_, 4>(&mut sums);
        sums.iter()
            .position(|&sum| sum == top)
            .map(|index| (first + index * TILE) << T::LANE_BITS | lane)
    });
    found.expect("the largest sum is one of the sums") as u64
}
