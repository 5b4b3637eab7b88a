//! Gauss-Jordan elimination over GF(2), by the method of the Four Russians.
//!
//! Columns are taken 32 at a time. The sums of a stripe's pivot rows are tabled, so that one pass
//! over the matrix clears all its columns with a few look-ups a row.

use super::{Digits, Generator, Matrix, Ring};
use crate::bits::{low_bits, ones};
use crate::meter::Meter;
use crate::vector::{Block, vectorized};
use crate::{Limit, VectorLevel};

const STRIPE: usize = 32;
/// About how many blocks one thread updates at a time.
const SLICE_BLOCKS: usize = 1 << 13;

pub(super) fn kernel(mut matrix: Matrix, meter: &Meter<'_>) -> Result<Vec<Generator>, Limit> {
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
        Generator { vector, last, order: 2 }
    };
    Ok(columns.filter(|&(col, _)| is_free.get(col) == 1).map(generator).collect())
}

/// Brings the matrix to reduced echelon form, up to the order of its rows, and returns the pivot
/// column of each row that is not 0.
fn reduce(matrix: &mut Matrix, meter: &Meter<'_>) -> Result<Vec<usize>, Limit> {
    let (level, mut pivots) = (meter.vectors(), Vec::new());
    let table_bits = if matrix.rows.len() < 1024 { 2 } else { 8 };
    let mut tables = Vec::new();
    for first in (0..matrix.cols).step_by(STRIPE) {
        let rank = pivots.len();
        let owners = choose_pivots(level, &mut matrix.rows[rank..], first);
        pivots.extend(owners.iter().map(|col| first + col));
        let (above, rest) = matrix.rows.split_at_mut(rank);
        let (chosen, below) = rest.split_at_mut(owners.len());
        let Some(&last_owner) = owners.iter().max() else { continue };

        let skipped = first / Ring::BINARY.per_block();
        let width = chosen[0].blocks.len() - skipped;
        let groups = last_owner / table_bits + 1;
        tables.resize((groups * width) << table_bits, Block::ZERO);
        for (group, table) in tables.chunks_mut(width << table_bits).enumerate() {
            table[..width].fill(Block::ZERO);
            for bit in 0..table_bits {
                table.copy_within(..width << bit, width << bit);
                if let Some(owner) = owners.iter().position(|&col| col == group * table_bits + bit)
                {
                    let (entries, pivot) = (
                        &mut table[width << bit..2 * (width << bit)],
                        &chosen[owner].blocks[skipped..],
                    );
                    vectorized!(level, simd => for entry in entries.chunks_mut(width) {
                        Ring::BINARY.add_scaled(simd, entry, pivot, 1);
                    });
                }
            }
        }

        for rows in [above, below] {
            meter.for_chunks(rows, SLICE_BLOCKS.div_ceil(width), |(_, rows)| {
                vectorized!(level, simd => for row in &mut *rows {
                    let bits = stripe(row, first);
                    for (group, table) in tables.chunks(width << table_bits).enumerate() {
                        let entry = (bits >> (group * table_bits) & low_bits(table_bits)) as usize;
                        if entry != 0 {
                            Ring::BINARY.add_scaled(simd, &mut row.blocks[skipped..], &table[entry * width..], 1);
                        }
                    }
                });
                meter.spend(rows.len() * groups * width)
            })?;
        }
    }
    Ok(pivots)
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
