//! One board of a group.

use super::word::Word;
use crate::simd::Block;

/// How far a row turns in the hash for each row above it. It is odd, so no two rows turn alike,
/// and wide enough that the cells of a small patch land on different bits.
pub(super) const HASH_TURN: u32 = 7;

#[derive(Clone, Copy)]
pub(super) struct Board<'a, W> {
    group: &'a [Block],
    lane: usize,
    /// The exclusive or of each row's [`hash_share`], which a change to a few rows can update.
    /// It only finds candidates: boards are compared whole.
    pub(super) hash: W,
}

#[inline(always)]
pub(super) fn hash_share<W: Word>(row: usize, cells: W) -> W {
    cells.turn(HASH_TURN * row as u32)
}

impl<'a, W: Word> Board<'a, W> {
    #[inline(always)]
    pub(super) fn new(group: &'a [Block], lane: usize, hash: W) -> Self {
        Self { group, lane, hash }
    }

    #[inline(always)]
    pub(super) fn rows(self) -> impl Iterator<Item = W> + 'a {
        self.group.iter().map(move |block| block.lanes()[self.lane % W::LANES])
    }

    /// The hash, spread over both ends of a word as tables need it.
    #[inline(always)]
    pub(super) fn key(self) -> u64 {
        let product = u128::from(self.hash.into()) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    }

    #[inline(always)]
    pub(super) fn is_clear(self) -> bool {
        self.hash == W::default() && self.rows().all(|cells| cells == W::default())
    }

    #[inline(always)]
    pub(super) fn equals(self, other: Board<'_, W>) -> bool {
        let differences = self.rows().zip(other.rows()).map(|(ours, theirs)| ours ^ theirs);
        self.hash == other.hash
            && differences.fold(W::default(), |all, row| all | row) == W::default()
    }
}
