//! The two widths of row that the searches are generic over.

use bytemuck::Pod;
use fearless_simd::prelude::*;

use crate::simd::Block;

/// An integer that holds a row. It also holds sets of rows, so it must be as wide as the land's
/// longer side.
pub(crate) trait Word: Pod + SimdIntElement + Into<u64> + Send + Sync {
    /// How many boards make a group.
    const LANES: usize = Block::BYTES / size_of::<Self>();
    type Vector<S: Simd>: SimdInt<S, Element = Self>;

    fn truncate(wide: u64) -> Self;

    fn rotate(self, bits: u32) -> Self;
}

impl Word for u32 {
    type Vector<S: Simd> = S::u32s;

    #[inline(always)]
    fn truncate(wide: u64) -> Self {
        wide as Self
    }

    #[inline(always)]
    fn rotate(self, bits: u32) -> Self {
        self.rotate_left(bits)
    }
}

impl Word for u64 {
    type Vector<S: Simd> = S::u64s;

    #[inline(always)]
    fn truncate(wide: u64) -> Self {
        wide
    }

    #[inline(always)]
    fn rotate(self, bits: u32) -> Self {
        self.rotate_left(bits)
    }
}
