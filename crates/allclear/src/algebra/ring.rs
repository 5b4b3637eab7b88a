//! The integers modulo `k`, on packed digits: one bit each for `k = 2`, and one byte otherwise.

use fearless_simd::prelude::*;

use crate::simd::Block;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ring(u8);

impl Ring {
    pub(crate) const BINARY: Self = Self(2);

    pub(crate) const fn new(modulus: u8) -> Self {
        debug_assert!(modulus >= 2);
        Self(modulus)
    }

    pub(crate) const fn modulus(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub(crate) const fn is_binary(self) -> bool {
        self.0 == 2
    }

    #[inline(always)]
    pub(crate) const fn digit_bits(self) -> usize {
        if self.is_binary() { 1 } else { 8 }
    }

    #[inline(always)]
    pub(crate) const fn per_word(self) -> usize {
        if self.is_binary() { 64 } else { 8 }
    }

    #[inline(always)]
    pub(crate) const fn per_block(self) -> usize {
        8 * self.per_word()
    }

    /// The bytes that `len` digits take.
    pub(crate) const fn bytes(self, len: usize) -> usize {
        len.div_ceil(self.per_block()) * Block::BYTES
    }

    pub(crate) const fn reduce(self, value: usize) -> u8 {
        (value % self.0 as usize) as u8
    }

    #[inline(always)]
    pub(crate) const fn add(self, a: u8, b: u8) -> u8 {
        if a >= self.0 - b { a - (self.0 - b) } else { a + b }
    }

    #[inline(always)]
    pub(crate) const fn neg(self, a: u8) -> u8 {
        if a == 0 { 0 } else { self.0 - a }
    }

    pub(crate) const fn mul(self, a: u8, b: u8) -> u8 {
        self.reduce(a as usize * b as usize)
    }

    /// The greatest common divisor with the modulus, which generates the same multiples as `a`.
    pub(crate) const fn divisor(self, a: u8) -> u8 {
        let (mut a, mut b) = (a, self.0);
        while a != 0 {
            (a, b) = (b % a, a);
        }
        b
    }

    pub(crate) const fn is_unit(self, a: u8) -> bool {
        self.divisor(a) == 1
    }

    /// A unit that turns `a` into its [`divisor`](Self::divisor). For a unit, that is its inverse.
    pub(crate) fn normaliser(self, a: u8) -> u8 {
        let works = |&unit: &u8| self.mul(unit, a) == self.divisor(a) && self.is_unit(unit);
        (1..self.0).find(works).unwrap_or(1)
    }

    /// The primes that divide the modulus.
    pub(crate) fn primes(self) -> impl Iterator<Item = u8> {
        let is_prime = |number: u8| (2..number).all(|factor| !number.is_multiple_of(factor));
        (2..=self.0).filter(move |&factor| self.0.is_multiple_of(factor) && is_prime(factor))
    }

    #[inline(always)]
    pub(crate) fn get(self, words: &[u64], index: usize) -> u8 {
        if self.is_binary() {
            (words[index / 64] >> (index % 64)) as u8 & 1
        } else {
            (words[index / 8] >> (index % 8 * 8)) as u8
        }
    }

    #[inline(always)]
    pub(crate) fn set(self, words: &mut [u64], index: usize, digit: u8) {
        let (word, shift, mask) = if self.is_binary() {
            (index / 64, index % 64, 1)
        } else {
            (index / 8, index % 8 * 8, 0xff)
        };
        words[word] = words[word] & !(mask << shift) | u64::from(digit) << shift;
    }

    /// The digits of `word` that are not 0, each after its position.
    #[inline(always)]
    pub(crate) fn entries(self, mut word: u64) -> impl Iterator<Item = (usize, u8)> {
        let (per_digit, mask) = if self.is_binary() { (0, 1) } else { (3, 0xff) };
        std::iter::from_fn(move || {
            let position = (word != 0).then(|| word.trailing_zeros() >> per_digit)?;
            let digit = word >> (position << per_digit) & mask;
            word ^= digit << (position << per_digit);
            Some((position as usize, digit as u8))
        })
    }

    /// Like [`entries`](Self::entries), for a run of words.
    #[inline]
    pub(crate) fn all_entries(self, words: &[u64]) -> impl Iterator<Item = (usize, u8)> + '_ {
        let (mut words, mut first, mut entries) = (words.iter().enumerate(), 0, self.entries(0));
        std::iter::from_fn(move || {
            loop {
                if let Some((position, digit)) = entries.next() {
                    return Some((first + position, digit));
                }
                let (index, &word) = words.next()?;
                (first, entries) = (index * self.per_word(), self.entries(word));
            }
        })
    }

    #[inline(always)]
    pub(crate) fn add_words(self, a: u64, b: u64) -> u64 {
        if self.is_binary() {
            return a ^ b;
        }
        let (a, b) = (a.to_le_bytes(), b.to_le_bytes());
        u64::from_le_bytes(std::array::from_fn(|at| self.add(a[at], b[at])))
    }

    /// The sum of the digits as integers.
    #[inline(always)]
    pub(crate) fn word_weight(self, word: u64) -> usize {
        if self.is_binary() {
            word.count_ones() as usize
        } else {
            word.to_le_bytes().into_iter().map(usize::from).sum()
        }
    }

    #[inline(always)]
    pub(crate) fn add_block<S: Simd>(self, simd: S, sum: &mut Block, term: &Block) {
        for part in 0..Block::parts::<S>() {
            let (a, b): (S::u8s, S::u8s) = (sum.load(simd, part), term.load(simd, part));
            if self.is_binary() {
                sum.store(part, a ^ b);
            } else {
                let room = S::u8s::splat(simd, self.0) - b;
                sum.store(part, a.simd_ge(room).select(a - room, a + b));
            }
        }
    }

    /// Adds `factor` times `term`.
    #[inline(always)]
    pub(crate) fn add_scaled_block<S: Simd>(
        self,
        simd: S,
        sum: &mut Block,
        term: &Block,
        factor: u8,
    ) {
        if factor == 1 {
            self.add_block(simd, sum, term);
        } else if factor > 1 {
            // Barrett's reduction: the quotient is estimated by a product, and is at most 1 short.
            let (modulus, reciprocal) = (u16::from(self.0), (0x1_0000 / u32::from(self.0)) as u16);
            for (sum, &term) in sum.lanes_mut::<u8>().iter_mut().zip(term.lanes::<u8>()) {
                let value =
                    u16::from(*sum).wrapping_add(u16::from(term).wrapping_mul(factor.into()));
                let quotient = (u32::from(value).wrapping_mul(reciprocal.into()) >> 16) as u16;
                let rest = value.wrapping_sub(quotient.wrapping_mul(modulus));
                *sum = rest.min(rest.wrapping_sub(modulus)) as u8;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn add_scaled<S: Simd>(
        self,
        simd: S,
        sum: &mut [Block],
        term: &[Block],
        factor: u8,
    ) {
        for (sum, term) in sum.iter_mut().zip(term) {
            self.add_scaled_block(simd, sum, term, factor);
        }
    }

    /// The sum of the digits as integers.
    #[inline(always)]
    pub(crate) fn weight<S: Simd>(self, simd: S, blocks: &[Block]) -> usize {
        const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
        const EVEN_PAIRS: u64 = 0x0000_ffff_0000_ffff;
        let mut sums = S::u64s::splat(simd, 0);
        for block in blocks {
            for part in 0..Block::parts::<S>() {
                let words: S::u64s = block.load(simd, part);
                if self.is_binary() {
                    sums += words.count_ones();
                } else {
                    let pairs = (words & EVEN_BYTES) + (words >> 8 & EVEN_BYTES);
                    let quads = (pairs + (pairs >> 16)) & EVEN_PAIRS;
                    sums += (quads + (quads >> 32)) & 0xffff;
                }
            }
        }
        sums.reduce_sum() as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::VectorLevel;
    use crate::simd::vectorized;

    #[test]
    fn block_arithmetic_matches_integers_for_every_modulus() {
        for (level, k) in
            VectorLevel::available().into_iter().flat_map(|l| (3..=255).map(move |k| (l, k)))
        {
            let ring = Ring::new(k as u8);
            let digits = |step: usize| (0..64).map(move |at| k - 1 - at * step % k);
            let block = |step| {
                bytemuck::pod_read_unaligned(&digits(step).map(|d| d as u8).collect::<Vec<_>>())
            };
            for factor in 0..k {
                let mut sum: Block = block(7);
                vectorized!(level, simd => ring.add_scaled_block(simd, &mut sum, &block(11), factor as u8));
                let expected: Vec<_> =
                    digits(7).zip(digits(11)).map(|(a, b)| ((a + b * factor) % k) as u8).collect();
                assert_eq!(sum.lanes::<u8>(), expected);
                let weight = vectorized!(level, simd => ring.weight(simd, &[sum]));
                assert_eq!(weight, expected.iter().map(|&digit| usize::from(digit)).sum::<usize>());
            }
        }
    }
}
