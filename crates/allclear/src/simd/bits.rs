//! Small helpers for words used as sets.

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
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
