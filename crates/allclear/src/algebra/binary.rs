//! Gauss-Jordan elimination over GF(2), by the method of the Four Russians.
//!
//! Columns are taken 32 at a time. The sums of a stripe's pivot rows are tabled, so that one pass
//! over the matrix clears all its columns with a few look-ups a row.

use std::ops::Range;

use fearless_simd::Simd;

use super::{Digits, KernelVector, Matrix, Ring};
use crate::search::Meter;
use crate::simd::bits::{low_bits, ones};
use crate::simd::{Block, vectorized};
use crate::{Limit, VectorLevel};

const STRIPE: usize = 32;
/// How many blocks of each row are updated together, so that the tables stay in a core's own cache.
const TILE_BLOCKS: usize = 8;
/// About how many blocks one thread updates at a time.
const SLICE_BLOCKS: usize = 1 << 13;

pub(super) fn kernel(mut matrix: Matrix, meter: &Meter<'_>) -> Result<Vec<KernelVector>, Limit> {
    let pivots = reduce(&mut matrix, meter)?;
    let mut is_free = Digits::filled(Ring::BINARY, matrix.cols, 1);
    for &col in &pivots {
        is_free.set(col, 0);
    }

    // Moved to the row of its pivot, each equation gives one coordinate of every generator.
    let mut by_pivot = Matrix::zeros(Ring::BINARY, matrix.cols, matrix.cols);
    pivots.iter().zip(matrix.rows).for_each(|(&col, row)| by_pivot.rows[col] = row);
    let columns = by_pivot.transposed(matrix.cols).rows.into_iter().enumerate();
    let generator = |(last, mut vector): (usize, Digits)| {
        vector.set(last, 1);
        KernelVector { vector, last, order: 2 }
    };
    Ok(columns.filter(|&(col, _)| is_free.get(col) == 1).map(generator).collect())
}

/// Brings the matrix to reduced echelon form, up to the order of its rows, and returns the pivot
/// column of each row that is not 0.
fn reduce(matrix: &mut Matrix, meter: &Meter<'_>) -> Result<Vec<usize>, Limit> {
    let (level, mut pivots) = (meter.vectors(), Vec::new());
    let mut sums = Sums::new(if matrix.rows.len() < 1024 { 2 } else { 8 });
    for first in (0..matrix.cols).step_by(STRIPE) {
        let rank = pivots.len();
        let owners = choose_pivots(level, &mut matrix.rows[rank..], first);
        pivots.extend(owners.iter().map(|col| first + col));
        let (above, rest) = matrix.rows.split_at_mut(rank);
        let (chosen, below) = rest.split_at_mut(owners.len());
        let Some(end) = chosen.first().map(|row| row.blocks.len()) else { continue };

        // The stripe's own tile comes last, since its bits choose the sums for every tile.
        for start in (first / Ring::BINARY.per_block()..end).step_by(TILE_BLOCKS).rev() {
            let tile = start..end.min(start + TILE_BLOCKS);
            sums.fill(level, chosen, &owners, tile.clone());
            for rows in [&mut *above, &mut *below] {
                meter.for_chunks(rows, SLICE_BLOCKS / tile.len(), |(_, rows)| {
                    vectorized!(level, simd => for row in &mut *rows {
                        let bits = stripe(row, first);
                        sums.add_to(simd, &mut row.blocks[tile.clone()], bits);
                    });
                    meter.spend(rows.len() * sums.tables * tile.len())
                })?;
            }
        }
    }
    Ok(pivots)
}

/// For each group of a stripe's columns, a table of every sum of their pivot rows, within one tile.
struct Sums {
    group_bits: usize,
    tables: usize,
    blocks: Vec<Block>,
}

impl Sums {
    fn new(group_bits: usize) -> Self {
        Self { group_bits, tables: 0, blocks: Vec::new() }
    }

    fn fill(&mut self, level: VectorLevel, rows: &[Digits], owners: &[usize], tile: Range<usize>) {
        let (width, group_bits) = (tile.len(), self.group_bits);
        self.tables = owners.iter().max().map_or(0, |last| last / group_bits + 1);
        self.blocks.resize((self.tables * width) << group_bits, Block::ZERO);
        for (group, table) in self.blocks.chunks_mut(width << group_bits).enumerate() {
            table[..width].fill(Block::ZERO);
            for bit in 0..group_bits {
                table.copy_within(..width << bit, width << bit);
                if let Some(owner) = owners.iter().position(|&col| col == group * group_bits + bit)
                {
                    let entries = &mut table[width << bit..2 * (width << bit)];
                    vectorized!(level, simd => for entry in entries.chunks_mut(width) {
                        Ring::BINARY.add_scaled(simd, entry, &rows[owner].blocks[tile.clone()], 1);
                    });
                }
            }
        }
    }

    /// Adds the pivot rows that `bits` picks. Four tables share each load and store of `tile`.
    #[inline(always)]
    fn add_to<S: Simd>(&self, simd: S, tile: &mut [Block], bits: u64) {
        let (width, group_bits) = (tile.len(), self.group_bits);
        let entry = |table: usize| {
            let choice = (bits >> (table * group_bits) & low_bits(group_bits)) as usize;
            // Each table begins with the empty sum, which also stands in for a missing table.
            let index = if table < self.tables { (table << group_bits) + choice } else { 0 };
            &self.blocks[index * width..][..width]
        };
        for table in (0..self.tables).step_by(4) {
            if bits >> (table * group_bits) & low_bits(4 * group_bits) != 0 {
                let terms = [entry(table), entry(table + 1), entry(table + 2), entry(table + 3)];
                for (at, block) in tile.iter_mut().enumerate() {
                    let mut sum = *block;
                    for term in terms {
                        Ring::BINARY.add_block(simd, &mut sum, &term[at]);
                    }
                    *block = sum;
                }
            }
        }
    }
}

#[inline(always)]
fn stripe(row: &Digits, first: usize) -> u64 {
    row.words()[first / 64] >> (first % 64) & low_bits(STRIPE)
}

/// Moves a pivot row for as many of the stripe's columns as possible to the front, each 0 in the
/// others' columns. Returns their columns, counted within the stripe.
fn choose_pivots(level: VectorLevel, rows: &mut [Digits], first: usize) -> Vec<usize> {
    let (mut owners, mut owned, mut row_of) = (Vec::new(), 0, [0; STRIPE]);
    for candidate in 0..rows.len() {
        let bits = stripe(&rows[candidate], first);
        let rest =
            ones(bits & owned).fold(bits, |rest, col| rest ^ stripe(&rows[row_of[col]], first));
        let Some(col) = ones(rest).next() else { continue };

        rows.swap(candidate, owners.len());
        let (chosen, others) = rows.split_at_mut(owners.len());
        let pivot = &mut others[0];
        ones(bits & owned).for_each(|col| pivot.add_scaled(level, &chosen[row_of[col]], 1));
        for row in chosen {
            row.add_scaled(level, pivot, row.get(first + col));
        }
        (owned, row_of[col]) = (owned | 1 << col, owners.len());
        owners.push(col);
        if owners.len() == STRIPE {
            break;
        }
    }
    owners
}
