//! Dense matrices over a [`Ring`].

use super::sparse::transpose;
use super::{Digits, Ring};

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
pub(crate) struct KernelVector {
    pub(crate) vector: Digits,
    /// The index of the last digit that is not 0. That digit times `order` is the modulus.
    pub(crate) last: usize,
    pub(crate) order: u8,
}

impl Matrix {
    pub(crate) fn zeros(ring: Ring, rows: usize, cols: usize) -> Self {
        Self { ring, cols, rows: vec![Digits::zeros(ring, cols); rows] }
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
}
