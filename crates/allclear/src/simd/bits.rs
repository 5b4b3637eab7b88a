//! Small helpers for words used as sets.

use std::ops::BitXor;

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}

/// Like [`ones`], for a double word.
#[inline(always)]
pub(crate) fn wide_ones(word: u128) -> impl Iterator<Item = usize> {
    ones(word as u64).chain(ones((word >> 64) as u64).map(|position| position + 64))
}

/// The sum over GF(2) of the vectors that `choice` picks.
#[inline(always)]
pub(crate) fn combine<T: Copy + Default + BitXor<Output = T>>(vectors: &[T], choice: u64) -> T {
    ones(choice).fold(T::default(), |sum, index| sum ^ vectors[index])
}

/// For each vector, a bit that says whether it overlaps `other` an odd number of times.
#[inline(always)]
pub(crate) fn parities(vectors: &[u64], other: u64) -> u64 {
    vectors
        .iter()
        .rev()
        .fold(0, |bits, vector| bits << 1 | u64::from(is_odd_parity(vector & other)))
}

/// A word whose lowest `count` bits are set. Counts past 64 set them all.
#[inline(always)]
pub(crate) const fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

#[inline(always)]
pub(crate) const fn bit(word: u64, position: usize) -> bool {
    word >> position & 1 == 1
}

#[inline(always)]
pub(crate) const fn is_odd_parity(word: u64) -> bool {
    word.count_ones() % 2 == 1
}
