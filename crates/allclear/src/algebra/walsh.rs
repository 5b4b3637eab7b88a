//! The Walsh-Hadamard transform of a sparse series, a chunk at a time, keeping only its large sums.
//!
//! The sum at an index adds each term's coefficient, negated if the index overlaps the term's bits
//! an odd number of times. With 16-bit sums, the bits of an index are used like this:
//!
//! ```text
//!  63 ............ 17   16 .. 13   12 ... 9   8 ... 5   4 ... 0
//! [      chunk       ] [ 3rd pass | 2nd pass | 1st pass] [  lane  ]
//!                       `------------- slot -----------'
//! ```
//!
//! The chunk and the lane are settled as each term is entered in its slot. Each pass then does four
//! stages of butterflies within registers.

use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Sub};

use bytemuck::Pod;
use fearless_simd::prelude::*;
use hashbrown::HashMap;

use crate::simd::Block;
use crate::simd::bits::{is_odd_parity, low_bits, ones};

const RADIX: usize = 16;
/// The slots that are taken through the first two passes together, while in the first cache.
const TILE: usize = RADIX * RADIX;
pub(crate) const SLOTS: usize = RADIX * TILE;

/// The integer in each lane of a vector. It must be wide enough for any sum.
pub(crate) trait Lane:
    Pod + SimdIntElement + AddAssign + From<u8> + Into<i32> + Send + Sync
{
    const LANE_BITS: usize = (Block::BYTES / size_of::<Self>()).ilog2() as usize;
    /// How many bits of an index one chunk covers.
    const CHUNK_BITS: usize = Self::LANE_BITS + SLOTS.ilog2() as usize;
    type Vector<S: Simd>: SimdInt<S, Element = Self>;

    /// The nearest value that fits.
    fn saturating_from(value: i32) -> Self;
}

impl Lane for i16 {
    type Vector<S: Simd> = S::i16s;

    fn saturating_from(value: i32) -> Self {
        value.clamp(Self::MIN.into(), Self::MAX.into()) as Self
    }
}

impl Lane for i32 {
    type Vector<S: Simd> = S::i32s;

    fn saturating_from(value: i32) -> Self {
        value
    }
}

/// A series, made ready to enter in the slots.
pub(crate) struct Terms<T> {
    /// In order of slot.
    entries: Vec<SlotTerm>,
    /// A coefficient with its sign in each lane. Each at an odd index negates the one before.
    signed: Vec<Block>,
    lane: PhantomData<T>,
}

struct SlotTerm {
    chunk_bits: u64,
    slot: u32,
    signed: u32,
}

impl<T: Lane> Terms<T> {
    pub(crate) fn new(terms: &[(u64, i32)]) -> Self {
        let (mut signed, mut known) = (Vec::new(), HashMap::new());
        let entry = |&(bits, coefficient): &(u64, i32)| {
            let lane_bits = bits & low_bits(T::LANE_BITS);
            let index = *known.entry((lane_bits, coefficient)).or_insert_with(|| {
                for coefficient in [coefficient, -coefficient] {
                    let mut block = Block::ZERO;
                    for (lane, value) in (0..).zip(block.lanes_mut::<T>()) {
                        let sign = if is_odd_parity(lane & lane_bits) { -1 } else { 1 };
                        *value = T::saturating_from(sign * coefficient);
                    }
                    signed.push(block);
                }
                signed.len() as u32 - 2
            });
            let slot = ((bits >> T::LANE_BITS) % SLOTS as u64) as u32;
            SlotTerm { chunk_bits: bits >> T::CHUNK_BITS, slot, signed: index }
        };
        let mut entries: Vec<SlotTerm> = terms.iter().map(entry).collect();
        entries.sort_unstable_by_key(|entry| entry.slot);
        Self { entries, signed, lane: PhantomData }
    }

    /// Adds to `found` each index of the chunk whose sum is above `threshold`, with that sum.
    /// `slots` is room to work in.
    #[inline(always)]
    pub(crate) fn transform<S: Simd>(
        &self,
        simd: S,
        chunk: u64,
        threshold: i32,
        slots: &mut [Block],
        found: &mut Vec<(u64, i32)>,
    ) {
        let (slots, mut entries) = (&mut slots[..SLOTS], &self.entries[..]);
        for (index, tile) in slots.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let here;
            (here, entries) = entries
                .split_at(entries.partition_point(|entry| entry.slot as usize / TILE == index));
            self.enter(simd, here, chunk, tile);
            pass::<S, T, RADIX, 1>(simd, tile);
            pass::<S, T, 1, RADIX>(simd, tile);
        }

        let threshold = T::Vector::<S>::splat(simd, T::saturating_from(threshold));
        for first in 0..TILE {
            for part in 0..Block::parts::<S>() {
                let mut sums = gather::<S, T::Vector<S>>(simd, slots, first, TILE, part);
                butterflies::<_, 3>(&mut sums);
                // The last stage gives `a + b` and `a - b`, and the larger is `a + |b|`.
                let mut top = threshold;
                for index in 0..RADIX / 2 {
                    top = top.max(sums[index] + sums[index + RADIX / 2].abs());
                }
                if top.simd_gt(threshold).any_true() {
                    let mut sums = gather::<S, T::Vector<S>>(simd, slots, first, TILE, part);
                    butterflies::<_, 4>(&mut sums);
                    for (index, sum) in sums.iter().enumerate() {
                        let base =
                            ((first + index * TILE) << T::LANE_BITS) + part * T::Vector::<S>::LEN;
                        for lane in ones(sum.simd_gt(threshold).to_bitmask()) {
                            found.push((
                                chunk << T::CHUNK_BITS | (base + lane) as u64,
                                sum[lane].into(),
                            ));
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn enter<S: Simd>(&self, simd: S, entries: &[SlotTerm], chunk: u64, tile: &mut [Block; TILE]) {
        *tile = [Block::ZERO; TILE];
        for entry in entries {
            let is_negated = is_odd_parity(entry.chunk_bits & chunk);
            let term = &self.signed[entry.signed as usize + usize::from(is_negated)];
            let slot = &mut tile[entry.slot as usize % TILE];
            for part in 0..Block::parts::<S>() {
                let sum: T::Vector<S> = slot.load(simd, part);
                slot.store(part, sum + term.load::<S, T::Vector<S>>(simd, part));
            }
        }
    }
}

/// Transforms 16 runs of a tile, which start `GAP` apart and whose slots are `STRIDE` apart.
#[inline(always)]
fn pass<S: Simd, T: Lane, const GAP: usize, const STRIDE: usize>(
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
