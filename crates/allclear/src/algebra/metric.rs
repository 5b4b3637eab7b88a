//! What each digit of a vector weighs.
//!
//! The decoder's methods rely on two facts that hold for all three metrics. A digit weighs as much
//! as the fewest [steps](Metric::steps) that add up to it, so a sum weighs no more than its terms
//! do together. And a product weighs no more than the product of its factors' weights.

use fearless_simd::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Digits, Ring};
use crate::VectorLevel;
use crate::simd::{Block, vectorized};

/// Modulo 2 they are all the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Metric {
    /// A digit weighs its own value.
    #[default]
    Sum,
    /// A digit weighs its distance from 0, the shorter way round.
    Lee,
    /// Every digit but 0 weighs 1.
    Hamming,
}

impl Metric {
    #[inline(always)]
    pub(crate) fn of(self, ring: Ring, digit: u8) -> u8 {
        match self {
            Self::Sum => digit,
            Self::Lee => digit.min(ring.modulus() - digit),
            Self::Hamming => digit.min(1),
        }
    }

    /// The most that a digit weighs.
    pub(crate) fn max(self, ring: Ring) -> u8 {
        (0..ring.modulus()).map(|digit| self.of(ring, digit)).fold(0, u8::max)
    }

    /// The digits that weigh 1.
    pub(crate) fn steps(self, ring: Ring) -> impl Iterator<Item = u8> + Clone {
        (1..ring.modulus()).filter(move |&digit| self.of(ring, digit) == 1)
    }

    /// The weight of a whole vector.
    pub(crate) fn weigh(self, level: VectorLevel, vector: &Digits) -> usize {
        vectorized!(level, simd => self.weigh_blocks(simd, vector.ring(), &vector.blocks))
    }

    #[inline(always)]
    pub(crate) fn weigh_blocks<S: Simd>(self, simd: S, ring: Ring, blocks: &[Block]) -> usize {
        if self == Self::Sum || ring.is_binary() {
            return ring.weight(simd, blocks);
        }
        let (modulus, one) = (S::u8s::splat(simd, ring.modulus()), S::u8s::splat(simd, 1));
        let mut total = 0;
        for block in blocks {
            let mut weights = Block::ZERO;
            for part in 0..Block::parts::<S>() {
                let digits: S::u8s = block.load(simd, part);
                let cap = if self == Self::Lee { modulus - digits } else { one };
                weights.store(part, digits.min(cap));
            }
            total += ring.weight(simd, &[weights]);
        }
        total
    }

    /// The weight of the digits that are packed in one machine word.
    #[inline(always)]
    pub(crate) fn weigh_word(self, ring: Ring, word: u64) -> usize {
        if self == Self::Sum || ring.is_binary() {
            return ring.word_weight(word);
        }
        word.to_le_bytes().into_iter().map(|digit| usize::from(self.of(ring, digit))).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vector_weighs_what_its_digits_do() {
        for metric in [Metric::Sum, Metric::Lee, Metric::Hamming] {
            for ring in [2, 3, 4, 12, 129, 255].map(Ring::new) {
                let vector = Digits::from_fn(ring, 300, |at| ring.reduce(at * at + at / 7));
                let weights = (0..vector.len()).map(|at| metric.of(ring, vector.get(at)));
                let expected: usize = weights.map(usize::from).sum();
                for level in VectorLevel::available() {
                    assert_eq!(metric.weigh(level, &vector), expected, "{metric:?} {ring:?}");
                }
                let by_word = vector.words().iter().map(|&word| metric.weigh_word(ring, word));
                assert_eq!(by_word.sum::<usize>(), expected);
            }
        }
    }
}
