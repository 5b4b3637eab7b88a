//! One board of a group.

use super::word::Word;
use crate::simd::Block;

/// A board's hash is the exclusive or of its rows, with row `y` rotated by `y` times this. It is
/// odd, so that no two rows are rotated alike, and large enough that nearby cells do not cancel.
pub(super) const HASH_ROTATION: u32 = 7;

/// A view of one lane of a group.
#[derive(Clone, Copy)]
pub(crate) struct BoardView<'a, W> {
    group: &'a [Block],
    lane: usize,
    /// The exclusive or of each row's [`row_hash`], so a change to a few rows updates it cheaply.
    /// Equal hashes prove nothing: [`equals`](Self::equals) compares every row.
    pub(crate) hash: W,
}

#[inline(always)]
pub(super) fn row_hash<W: Word>(row: usize, cells: W) -> W {
    cells.rotate(HASH_ROTATION * row as u32)
}

impl<'a, W: Word> BoardView<'a, W> {
    #[inline(always)]
    pub(crate) fn new(group: &'a [Block], lane: usize, hash: W) -> Self {
        Self { group, lane, hash }
    }

    #[inline(always)]
    pub(crate) fn rows(self) -> impl Iterator<Item = W> + 'a {
        self.group.iter().map(move |block| block.lanes()[self.lane % W::LANES])
    }

    /// The hash, mixed so that its high and its low bits both vary. Hash tables use both.
    #[inline(always)]
    pub(crate) fn key(self) -> u64 {
        let product = u128::from(self.hash.into()) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    }

    #[inline(always)]
    pub(crate) fn is_clear(self) -> bool {
        self.hash == W::default() && self.rows().all(|cells| cells == W::default())
    }

    #[inline(always)]
    pub(crate) fn equals(self, other: BoardView<'_, W>) -> bool {
        let differences = self.rows().zip(other.rows()).map(|(ours, theirs)| ours ^ theirs);
        self.hash == other.hash
            && differences.fold(W::default(), |all, row| all | row) == W::default()
    }
}
