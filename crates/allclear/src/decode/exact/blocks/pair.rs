//! How the settings of two blocks make a word.
//!
//! Two blocks need not be independent, nor fix the whole word. Where they see the same dimension of
//! the code, their settings must agree, so only those with the same *key* are paired. Where neither
//! sees one, it is *free*, and is tried both ways, as more bits of one setting or the other.
//!
//! The other blocks are halved. The [filter](super::filter) counts one half, and the rest are
//! bounded by the second block's score.

use serde::{Deserialize, Serialize};

use super::filter::{GROUP, Images};
use crate::algebra::Span;
use crate::decode::binary::{Columns, Projection};
use crate::simd::bits::{combine, low_bits, parities, wide_ones};

/// Half of these, and a block's rank, must fit a word.
pub(super) const MAX_FREE_DIMENSIONS: usize = 24;

#[derive(Serialize, Deserialize)]
pub(super) struct Pair {
    /// The best block, and the next.
    pub(super) blocks: [usize; 2],
    pub(super) sides: [Side; 2],
    /// Whether the second may score as much as the first.
    pub(super) takes_ties: bool,
    pub(super) counted_places: i32,
    pub(super) uncounted_blocks: i32,
}

/// One block's half of a pair. A *candidate* is one of its settings, with free bits above it.
#[derive(Serialize, Deserialize)]
pub(super) struct Side {
    pub(super) rank: usize,
    pub(super) free: usize,
    /// A setting's key is its parity against each of these.
    key_masks: Vec<u64>,
    /// What each bit of a candidate adds to the choice of the word.
    pub(super) choices: Vec<u128>,
    /// What it adds to the counted places.
    pub(super) images: Images,
}

impl Side {
    pub(super) fn key(&self, setting: u64) -> u64 {
        parities(&self.key_masks, setting)
    }

    pub(super) fn has_keys(&self) -> bool {
        !self.key_masks.is_empty()
    }
}

impl Pair {
    pub(super) fn new(
        columns: &Columns<'_>,
        all: &[Projection],
        blocks: [usize; 2],
        takes_ties: bool,
    ) -> Self {
        let [first, second] = blocks.map(|block| &all[block]);
        let (mut span, mut key_masks) = (Span::default(), [Vec::new(), Vec::new()]);
        for &pivot in &first.pivots {
            let _ = span.insert(columns.by_place[pivot]);
        }
        // The bits of the second setting that the first does not fix.
        let mut own_bits = Vec::new();
        for (bit, &pivot) in second.pivots.iter().enumerate() {
            match span.insert(columns.by_place[pivot]) {
                Ok(_) => own_bits.push(1_u64 << bit),
                Err(coordinates) => {
                    key_masks[0].push(coordinates as u64 & low_bits(first.rank()));
                    key_masks[1]
                        .push(combine(&own_bits, (coordinates >> first.rank()) as u64) | 1 << bit);
                }
            }
        }
        let fixed = span.dimension();
        span.complete(columns.dimension());

        // The dual basis: each of these choices flips one vector of the span's basis, and no other.
        let mut duals = vec![0_u128; columns.dimension()];
        for row in 0..columns.dimension() {
            wide_ones(span.coordinates(1 << row)).for_each(|index| duals[index] |= 1 << row);
        }
        let mut choices = [duals[..first.rank()].to_vec(), vec![0; second.rank()]];
        for (bit, &dual) in own_bits.iter().zip(&duals[first.rank()..]) {
            choices[1][bit.ilog2() as usize] = dual;
        }
        // The second side fills the lanes of a group, so it takes free bits first.
        let free = &duals[fixed..];
        let (for_second, for_first) =
            free.split_at(free.len().div_ceil(2).max(GROUP.ilog2() as usize).min(free.len()));
        choices[0].extend(for_first);
        choices[1].extend(for_second);

        let mut rest: Vec<_> = (0..all.len())
            .filter(|block| !blocks.contains(block))
            .map(|block| &all[block].places)
            .collect();
        rest.sort_by_key(|places| places.len());
        let uncounted = rest.len() / 2;
        let counted: Vec<usize> = rest[..rest.len() - uncounted]
            .iter()
            .flat_map(|places| places.iter().copied())
            .collect();
        let sides = [0, 1].map(|side| {
            let (rank, choices) = (all[blocks[side]].rank(), std::mem::take(&mut choices[side]));
            let images = Images::new(columns, &counted, &choices, side == 0);
            Side {
                rank,
                free: choices.len() - rank,
                key_masks: std::mem::take(&mut key_masks[side]),
                choices,
                images,
            }
        });
        Self {
            blocks,
            sides,
            takes_ties,
            counted_places: counted.len() as i32,
            uncounted_blocks: uncounted as i32,
        }
    }
}
