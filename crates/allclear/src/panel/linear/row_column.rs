//! The `row-column` pattern.
//!
//! A light gains the presses of its row plus those of its column, less its own, which both counted.
//! So the totals of the rows and of the columns are the unknowns, and they fix every press. The
//! equations say that the presses do add up to those totals.
//!
//! A light that may end in any state fixes no press, so its button is one more unknown. A light
//! whose button is locked is one more equation.

use super::reduced::{Lanes, Reduction};
use crate::algebra::Digits;
use crate::panel::Panel;
use crate::panel::model::Restrictions;
use crate::search::Meter;
use crate::simd::{Block, vectorized};
use crate::{Limit, Size};

pub(super) struct RowColumn<'a> {
    panel: &'a Panel,
    size: Size,
    extra_unknowns: usize,
    extra_equations: usize,
}

impl<'a> RowColumn<'a> {
    pub(super) fn new(panel: &'a Panel, size: Size) -> Self {
        let Restrictions { locked, free, .. } = panel.restrictions();
        let extra_unknowns = free.members().filter(|&cell| !locked.contains(cell)).count();
        let extra_equations = locked.members().filter(|&cell| !free.contains(cell)).count();
        Self { panel, size, extra_unknowns, extra_equations }
    }

    /// Whether the cell has a button to press, and a light with a goal.
    #[inline(always)]
    fn role(&self, cell: usize) -> (bool, bool) {
        (self.panel.restrictions().can_press(cell), self.panel.restrictions().has_goal(cell))
    }
}

impl Reduction for RowColumn<'_> {
    fn unknowns(&self) -> usize {
        self.size.rows + self.size.cols + self.extra_unknowns
    }

    fn equations(&self) -> usize {
        self.size.rows + self.size.cols + self.extra_equations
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
            let (totals, extra) = lanes.unknowns.split_at(rows + cols);
            let mut extra = extra.iter();
            ring.add_scaled(simd, &mut leftovers, totals, ring.neg(1));
            for row in 0..rows {
                for (col, press) in presses.iter_mut().enumerate() {
                    *press = lanes.shortfall(row * cols + col);
                    ring.add_block(simd, press, &totals[row]);
                    ring.add_block(simd, press, &totals[rows + col]);
                    match self.role(row * cols + col) {
                        (true, true) => {}
                        (true, false) => *press = *extra.next().expect("they were counted"),
                        (false, true) => leftovers.push(std::mem::take(press)),
                        (false, false) => *press = Block::ZERO,
                    }
                    ring.add_block(simd, &mut leftovers[row], press);
                    ring.add_block(simd, &mut leftovers[rows + col], press);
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
        let mut extra = (size.rows + size.cols..).map(|equation| equation_weights.get(equation));
        for row in 0..size.rows {
            for col in 0..size.cols {
                let weight = match self.role(row * size.cols + col) {
                    (true, true) => {
                        ring.add(equation_weights.get(row), equation_weights.get(size.rows + col))
                    }
                    (false, true) => extra.next().unwrap_or(0),
                    (_, false) => 0,
                };
                weights.set(row * size.cols + col, weight);
            }
            meter.spend(size.cols)?;
        }
        Ok(weights)
    }
}
