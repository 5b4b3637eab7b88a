//! The unit in which packed data is stored, so that any vector width can load it.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;

/// One cache line, which is also the widest vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Block(pub(crate) [u64; 8]);

impl Block {
    pub(crate) const BYTES: usize = 64;
    pub(crate) const ZERO: Self = Self([0; 8]);

    #[inline(always)]
    pub(crate) fn lanes<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub(crate) fn lanes_mut<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    /// The `part`-th vector of the block.
    #[inline(always)]
    pub(crate) fn load<S: Simd, V: SimdBase<S, Element: Pod>>(&self, simd: S, part: usize) -> V {
        V::from_slice(simd, &self.lanes()[part * V::LEN..][..V::LEN])
    }

    #[inline(always)]
    pub(crate) fn store<S: Simd, V: SimdBase<S, Element: Pod>>(&mut self, part: usize, vector: V) {
        vector.store_slice(&mut self.lanes_mut()[part * V::LEN..][..V::LEN]);
    }

    /// How many of the level's vectors make a block.
    #[inline(always)]
    pub(crate) const fn parts<S: Simd>() -> usize {
        Self::BYTES / S::u8s::LEN
    }
}
