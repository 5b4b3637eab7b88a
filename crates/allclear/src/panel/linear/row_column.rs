//! The `row-column` pattern.
//!
//! A light gains the presses of its row plus those of its column, less its own, which both counted.
//! So the totals of the rows and of the columns are the unknowns, and they fix every press. The
//! equations say that the presses do add up to those totals.

use super::reduced::{Lanes, Reduction};
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::panel::Panel;
use crate::simd::{Block, vectorized};
use crate::{Limit, Size};

pub(super) struct RowColumn<'a> {
    pub(super) panel: &'a Panel,
    pub(super) size: Size,
}

impl Reduction for RowColumn<'_> {
    fn unknowns(&self) -> usize {
        self.size.rows + self.size.cols
    }

    fn equations(&self) -> usize {
        self.unknowns()
    }

    fn evaluate(
        &self,
        lanes: &Lanes<'_>,
        meter: &Meter<'_>,
        pressed: &mut dyn FnMut(&[Block]),
    ) -> Result<Vec<Block>, Limit> {
        let (ring, Size { rows, cols }) = (self.panel.ring(), self.size);
        let mut presses = vec![Block::ZERO; cols];
        vectorized!(meter.vectors(), simd => {
            let mut leftovers = vec![Block::ZERO; rows + cols];
            ring.add_scaled(simd, &mut leftovers, lanes.unknowns, ring.neg(1));
            for row in 0..rows {
                presses.fill(Block::ZERO);
                for (col, press) in presses.iter_mut().enumerate() {
                    if !self.panel.is_hole(row * cols + col) {
                        *press = lanes.shortfall(row * cols + col);
                        ring.add_block(simd, press, &lanes.unknowns[row]);
                        ring.add_block(simd, press, &lanes.unknowns[rows + col]);
                        ring.add_block(simd, &mut leftovers[row], press);
                        ring.add_block(simd, &mut leftovers[rows + col], press);
                    }
                }
                pressed(&presses);
                meter.spend(4 * cols)?;
            }
            Ok(leftovers)
        })
    }

    fn light_weights(&self, equation_weights: Digits, meter: &Meter<'_>) -> Result<Digits, Limit> {
        let (ring, size) = (self.panel.ring(), self.size);
        let mut weights = Digits::zeros(ring, size.area());
        for row in 0..size.rows {
            for col in (0..size.cols).filter(|col| !self.panel.is_hole(row * size.cols + col)) {
                weights.set(
                    row * size.cols + col,
                    ring.add(equation_weights.get(row), equation_weights.get(size.rows + col)),
                );
            }
            meter.spend(size.cols)?;
        }
        Ok(weights)
    }
}
