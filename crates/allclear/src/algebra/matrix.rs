//! Dense matrices over a [`Ring`], and their kernels.

use super::sparse::transpose;
use super::{Digits, Ring, binary, howell};
use crate::Limit;
use crate::meter::Meter;

#[derive(Clone)]
pub(crate) struct Matrix {
    pub(crate) ring: Ring,
    pub(crate) cols: usize,
    pub(crate) rows: Vec<Digits>,
}

/// One of the vectors that generate a kernel.
///
/// They come in rising order of `last`. Taking each from 0 to `order - 1` times gives every vector
/// of the kernel exactly once, and the generators up to any one give all that end no later than it.
pub(crate) struct Generator {
    pub(crate) vector: Digits,
    /// The index of the last digit that is not 0. That digit times `order` is the modulus.
    pub(crate) last: usize,
    pub(crate) order: u8,
}

impl Matrix {
    pub(crate) fn zeros(ring: Ring, rows: usize, cols: usize) -> Self {
        Self { ring, cols, rows: vec![Digits::zeros(ring, cols); rows] }
    }

    /// About the most memory that a matrix takes while its kernel is found.
    pub(crate) fn kernel_bytes(ring: Ring, rows: usize, cols: usize) -> usize {
        let side = rows.max(cols);
        side.saturating_mul(ring.bytes(side)).saturating_mul(if ring.is_binary() { 3 } else { 4 })
    }

    /// The transpose of the first `cols` columns.
    pub(crate) fn transposed(&self, cols: usize) -> Self {
        let mut result = Self::zeros(self.ring, cols, self.rows.len());
        let side = self.ring.per_word();
        for (across, sources) in self.rows.chunks(side).enumerate() {
            for (down, targets) in result.rows.chunks_mut(side).enumerate() {
                let mut square = [0; 64];
                square.iter_mut().zip(sources).for_each(|(word, row)| *word = row.words()[down]);
                transpose(&mut square[..side]);
                targets
                    .iter_mut()
                    .zip(square)
                    .for_each(|(row, word)| row.words_mut()[across] = word);
            }
        }
        result
    }

    /// Generators of the vectors `x` with `self * x = 0`.
    pub(crate) fn kernel(&self, meter: &Meter<'_>) -> Result<Vec<Generator>, Limit> {
        if self.ring.is_binary() {
            binary::kernel(self.clone(), meter)
        } else {
            howell::kernel(self, meter)
        }
    }
}
