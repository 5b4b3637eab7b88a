//! Kernels modulo any `k`, by the Howell form.
//!
//! When `k` is composite, a pivot may have no inverse, and a multiple of its row may then vanish in
//! the pivot's column without being 0. Plain elimination loses that multiple. Here it goes back
//! among the rows to be reduced, so the rows below any pivot generate all that starts after it.

use super::{Digits, KernelVector, Matrix};
use crate::search::Meter;
use crate::simd::vectorized;
use crate::{Limit, VectorLevel};

/// About how many blocks one thread updates at a time.
const SLICE_BLOCKS: usize = 1 << 12;

pub(super) fn kernel(matrix: &Matrix, meter: &Meter<'_>) -> Result<Vec<KernelVector>, Limit> {
    let (ring, level) = (matrix.ring, meter.vectors());
    let (equations, unknowns) = (matrix.rows.len(), matrix.cols);

    // Each row is a column of the matrix, then a record, last unknown first, of the columns that
    // were added to it. A row whose first part is 0 records a vector of the kernel.
    let record_at = |unknown: usize| equations + unknowns - 1 - unknown;
    let mut rows = Vec::with_capacity(unknowns);
    for (unknown, column) in matrix.transposed(unknowns).rows.into_iter().enumerate() {
        let mut row = Digits::zeros(ring, equations + unknowns);
        row.blocks[..column.blocks.len()].copy_from_slice(&column.blocks);
        row.set(record_at(unknown), 1);
        rows.push(row);
        meter.spend(0)?;
    }

    let mut generators = Vec::new();
    for col in 0..equations + unknowns {
        let Some(index) = rows.iter().position(|row| row.get(col) != 0) else { continue };
        let mut pivot = rows.swap_remove(index);
        make_pivot(level, &mut pivot, &rows, col);
        let (lead, skipped) = (pivot.get(col), col / ring.per_block());
        let width = pivot.blocks.len() - skipped;
        meter.for_chunks(&mut rows, SLICE_BLOCKS.div_ceil(width), |(_, rows)| {
            vectorized!(level, simd => for row in &mut *rows {
                let factor = ring.neg(row.get(col) / lead);
                if factor != 0 {
                    ring.add_scaled(simd, &mut row.blocks[skipped..], &pivot.blocks[skipped..], factor);
                }
            });
            meter.spend(rows.len() * width)
        })?;

        let order = ring.modulus() / lead;
        if lead > 1 {
            rows.push(pivot.scaled(level, order));
        }
        if col >= equations {
            let vector = Digits::from_fn(ring, unknowns, |unknown| pivot.get(record_at(unknown)));
            generators.push(KernelVector { vector, last: record_at(col), order });
        }
    }
    generators.reverse();
    Ok(generators)
}

/// Adds multiples of `others` to a row and scales it, so that its digit in `col` divides the
/// modulus and each of theirs. Together they generate what they did. That digit must not be 0.
pub(crate) fn make_pivot(level: VectorLevel, pivot: &mut Digits, others: &[Digits], col: usize) {
    let ring = pivot.ring();
    for row in others {
        let (lead, entry) = (pivot.get(col), row.get(col));
        if ring.is_unit(lead) {
            break;
        }
        if !entry.is_multiple_of(ring.divisor(lead)) {
            let divisor_after =
                |&factor: &u8| ring.divisor(ring.add(lead, ring.mul(factor, entry)));
            pivot.add_scaled(
                level,
                row,
                (0..ring.modulus()).min_by_key(divisor_after).unwrap_or(0),
            );
        }
    }
    if pivot.get(col) != ring.divisor(pivot.get(col)) {
        *pivot = pivot.scaled(level, ring.normaliser(pivot.get(col)));
    }
}
