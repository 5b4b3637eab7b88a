//! Vectors that keep only their words that are not 0.

use super::{Digits, Ring};
use crate::Limit;
use crate::search::Meter;
use crate::simd::Block;

#[derive(Clone, Default)]
pub(crate) struct Sparse {
    indices: Vec<u32>,
    words: Vec<u64>,
}

impl Sparse {
    /// 1 at `index`, and 0 elsewhere.
    pub(crate) fn unit(ring: Ring, index: usize) -> Self {
        let word = 1 << (index % ring.per_word() * ring.digit_bits());
        Self { indices: vec![(index / ring.per_word()) as u32], words: vec![word] }
    }

    pub(crate) fn from_dense(dense: &Digits, meter: &Meter<'_>) -> Result<Self, Limit> {
        let mut sparse = Self::default();
        for (index, &word) in dense.words().iter().enumerate() {
            sparse.push(index, word);
            meter.tick(index)?;
        }
        sparse.indices.shrink_to_fit();
        sparse.words.shrink_to_fit();
        Ok(sparse)
    }

    pub(crate) fn to_dense(&self, ring: Ring, len: usize) -> Digits {
        let mut dense = Digits::zeros(ring, len);
        self.add_to(&mut dense);
        dense
    }

    #[inline]
    fn push(&mut self, index: usize, word: u64) {
        if word != 0 {
            self.indices.push(index as u32);
            self.words.push(word);
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.words.len() * (size_of::<u32>() + size_of::<u64>())
    }

    /// The words that are not 0, each after its index among the dense vector's words.
    #[inline(always)]
    pub(crate) fn words(&self) -> impl ExactSizeIterator<Item = (usize, u64)> + '_ {
        self.indices.iter().zip(&self.words).map(|(&index, &word)| (index as usize, word))
    }

    /// The digits that are not 0, each after its index.
    pub(crate) fn entries(&self, ring: Ring) -> impl Iterator<Item = (usize, u8)> + '_ {
        self.words().flat_map(move |(index, word)| {
            ring.entries(word)
                .map(move |(position, digit)| (index * ring.per_word() + position, digit))
        })
    }

    pub(crate) fn add_to(&self, dense: &mut Digits) {
        let (ring, words) = (dense.ring(), dense.words_mut());
        for (index, word) in self.words() {
            words[index] = ring.add_words(words[index], word);
        }
    }
}

/// Turns a stream of blocks into one vector for each lane: digit `i` of a vector is from block `i`.
pub(crate) struct Transposer {
    ring: Ring,
    tile: Vec<Block>,
    tiles_done: usize,
    vectors: Vec<Sparse>,
    most_bytes: usize,
}

impl Transposer {
    /// Lanes are dropped from the end whenever the vectors pass `most_bytes` together.
    pub(crate) fn new(ring: Ring, lanes: usize, most_bytes: usize) -> Self {
        let tile = Vec::with_capacity(ring.per_word());
        Self { ring, tile, tiles_done: 0, vectors: vec![Sparse::default(); lanes], most_bytes }
    }

    pub(crate) fn extend(&mut self, blocks: &[Block]) {
        for &block in blocks {
            self.tile.push(block);
            if self.tile.len() == self.ring.per_word() {
                self.flush();
            }
        }
        let mut bytes: usize = self.vectors.iter().map(Sparse::bytes).sum();
        while bytes > self.most_bytes {
            bytes -= self.vectors.pop().map_or(0, |vector| vector.bytes());
        }
    }

    pub(crate) fn finish(mut self) -> Vec<Sparse> {
        self.flush();
        self.vectors
    }

    fn flush(&mut self) {
        let side = self.ring.per_word();
        for (at, vectors) in self.vectors.chunks_mut(side).enumerate() {
            let mut square = [0; 64];
            square.iter_mut().zip(&self.tile).for_each(|(word, block)| *word = block.0[at]);
            if square[..side].iter().any(|&word| word != 0) {
                transpose(&mut square[..side]);
                vectors
                    .iter_mut()
                    .zip(square)
                    .for_each(|(vector, word)| vector.push(self.tiles_done, word));
            }
        }
        self.tile.clear();
        self.tiles_done += 1;
    }
}

/// Transposes a square of digits, a word to a row, by swapping ever smaller corners.
pub(super) fn transpose(square: &mut [u64]) {
    let (mut gap, mut shift, mut mask) = (square.len() / 2, 32, u64::from(u32::MAX));
    while gap > 0 {
        for rows in square.chunks_exact_mut(2 * gap) {
            let (upper, lower) = rows.split_at_mut(gap);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = (*upper >> shift ^ *lower) & mask;
                *upper ^= swapped << shift;
                *lower ^= swapped;
            }
        }
        (gap, shift) = (gap / 2, shift / 2);
        mask ^= mask << shift;
    }
}
