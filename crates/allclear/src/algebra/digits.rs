//! A packed vector over a [`Ring`].

use std::fmt;
use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::Ring;
use crate::VectorLevel;
use crate::simd::bits::low_bits;
use crate::simd::{Block, vectorized};

/// A vector of digits. The padding past the last digit is always 0.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Digits {
    ring: Ring,
    len: usize,
    /// A contest panel's vectors take one block each, and allocating those cost more than using
    /// them.
    pub(crate) blocks: SmallVec<[Block; 1]>,
}

impl Digits {
    pub(crate) fn zeros(ring: Ring, len: usize) -> Self {
        Self::filled(ring, len, 0)
    }

    pub(crate) fn filled(ring: Ring, len: usize, digit: u8) -> Self {
        let word = u64::MAX / low_bits(ring.digit_bits()) * u64::from(digit);
        let blocks = smallvec![Block([word; 8]); len.div_ceil(ring.per_block())];
        let mut digits = Self { ring, len, blocks };
        for (at, word) in digits.words_mut().iter_mut().enumerate().skip(len / ring.per_word()) {
            *word &= low_bits(len.saturating_sub(at * ring.per_word()) * ring.digit_bits());
        }
        digits
    }

    pub(crate) fn from_fn(ring: Ring, len: usize, mut digit: impl FnMut(usize) -> u8) -> Self {
        let mut digits = Self::zeros(ring, len);
        for (word, first) in digits.words_mut().iter_mut().zip((0..len).step_by(ring.per_word())) {
            for index in first..len.min(first + ring.per_word()) {
                *word |= u64::from(digit(index)) << ((index - first) * ring.digit_bits());
            }
        }
        digits
    }

    pub(crate) fn ring(&self) -> Ring {
        self.ring
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> &[u64] {
        bytemuck::cast_slice(&self.blocks[..])
    }

    #[inline(always)]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.blocks[..])
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> u8 {
        self.ring.get(self.words(), index)
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, index: usize, digit: u8) {
        self.ring.set(self.words_mut(), index, digit);
    }

    /// The digits that are not 0, each after its index.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, u8)> + '_ {
        self.ring.all_entries(self.words())
    }

    /// The index of the last digit that is not 0, or 0 if all are.
    pub(crate) fn last_index(&self) -> usize {
        let last = self.words().iter().enumerate().rfind(|&(_, &word)| word != 0);
        last.map_or(0, |(at, word)| self.index_of_bit(at, word.ilog2()))
    }

    /// Whether this has the lower digit where the two first differ.
    pub(crate) fn precedes(&self, other: &Self) -> bool {
        let mut words = self.words().iter().zip(other.words()).enumerate();
        words.find(|(_, (ours, theirs))| ours != theirs).is_some_and(|(at, (ours, theirs))| {
            let index = self.index_of_bit(at, (ours ^ theirs).trailing_zeros());
            self.get(index) < other.get(index)
        })
    }

    fn index_of_bit(&self, word: usize, bit: u32) -> usize {
        word * self.ring.per_word() + bit as usize / self.ring.digit_bits()
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    /// The sum of the digits as integers.
    pub(crate) fn weight(&self, level: VectorLevel) -> usize {
        vectorized!(level, simd => self.ring.weight(simd, &self.blocks))
    }

    /// Adds `factor` times `term`.
    pub(crate) fn add_scaled(&mut self, level: VectorLevel, term: &Self, factor: u8) {
        if factor != 0 {
            vectorized!(level, simd => self.ring.add_scaled(simd, &mut self.blocks, &term.blocks, factor));
        }
    }

    pub(crate) fn scaled(&self, level: VectorLevel, factor: u8) -> Self {
        let mut product = Self::zeros(self.ring, self.len);
        product.add_scaled(level, self, factor);
        product
    }

    /// Sets a run of a binary vector to 0. The run must not be empty.
    #[inline(always)]
    pub(crate) fn clear_bits(&mut self, run: Range<usize>) {
        let words = &mut self.words_mut()[run.start / 64..run.end.div_ceil(64)];
        let before = words[0] & low_bits(run.start % 64);
        let after = words[words.len() - 1] & !low_bits((run.end - 1) % 64 + 1);
        words.fill(0);
        words[0] = before;
        words[words.len() - 1] |= after;
    }

    /// Adds a run of bits into a binary vector at `first`. Those past the end must be 0.
    #[inline(always)]
    pub(crate) fn add_bits(&mut self, first: usize, bits: &[u64]) {
        let (words, shift) = (&mut self.words_mut()[first / 64..], first % 64);
        words.iter_mut().zip(bits).for_each(|(word, bits)| *word ^= bits << shift);
        words[1..].iter_mut().zip(bits).for_each(|(word, bits)| *word ^= bits >> 1 >> (63 - shift));
    }

    /// Adds the bits of a binary vector from `first` on to `sum`.
    #[inline(always)]
    pub(crate) fn add_bits_to(&self, first: usize, sum: &mut [u64]) {
        let (words, shift) = (&self.words()[first / 64..], first % 64);
        sum.iter_mut().zip(words).for_each(|(sum, word)| *sum ^= word >> shift);
        sum.iter_mut().zip(&words[1..]).for_each(|(sum, word)| *sum ^= word << 1 << (63 - shift));
    }

    pub(crate) fn dot(&self, other: &Self) -> u8 {
        let ring = self.ring;
        self.entries().fold(0, |sum, (at, digit)| ring.add(sum, ring.mul(digit, other.get(at))))
    }
}

impl Clone for Digits {
    /// This copies the blocks in one go, where a derived `Clone` would copy them one at a time.
    fn clone(&self) -> Self {
        Self { blocks: SmallVec::from_slice(&self.blocks), ..*self }
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..self.len).map(|index| self.get(index))).finish()
    }
}
