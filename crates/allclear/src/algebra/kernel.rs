//! The kernel of a matrix, by whichever method its ring needs.

use super::{Digits, KernelVector, Matrix, Ring, binary, howell};
use crate::Limit;
use crate::search::Meter;

impl Matrix {
    /// About the most memory that a matrix takes while its kernel is found.
    pub(crate) fn kernel_bytes(ring: Ring, rows: usize, cols: usize) -> usize {
        let side = rows.max(cols);
        side.saturating_mul(size_of::<Digits>() + ring.bytes(side))
            .saturating_mul(if ring.is_binary() { 3 } else { 4 })
    }

    /// Generators of the vectors `x` with `self * x = 0`.
    pub(crate) fn kernel(&self, meter: &Meter<'_>) -> Result<Vec<KernelVector>, Limit> {
        if self.ring.is_binary() {
            binary::kernel(self.clone(), meter)
        } else {
            howell::kernel(self, meter)
        }
    }
}
