//! Light chasing for any drawn pattern.
//!
//! Take the pattern's first mark in reading order, the *lead*. Of all the buttons that change a
//! light, the last in reading order is the one that has the light under its lead. So once the
//! earlier presses are known, that light fixes this press. A button with no such light, at an edge
//! or beside a hole or a free light, is an unknown. A light that fixed no button, as beside a hole
//! or a locked button, is an equation.

use fearless_simd::Simd;

use super::checks::{MARGIN, Taps};
use super::reduced::{Lanes, Reduction};
use super::system::{SetupError, require};
use crate::algebra::{Digits, Matrix, Ring};
use crate::geometry::Offset;
use crate::panel::Panel;
use crate::search::Meter;
use crate::simd::{Block, vectorized};
use crate::{Cell, Limit};

pub(super) struct Chase<'a> {
    panel: &'a Panel,
    taps: Taps,
    lead: Offset,
    /// Minus the inverse of the lead's amount, or `None` if it has none and nothing can be chased.
    lead_factor: Option<u8>,
    /// The other buttons that change the light under a button's lead: rows up, columns right,
    /// amount.
    earlier: Vec<(usize, isize, u8)>,
    /// On a torus, buttons above or left of this would need presses that come later.
    first_chased: Cell,
    unknowns: Vec<usize>,
    /// The light of each equation.
    equations: Vec<usize>,
    /// What the equations take from the presses: the button, the equation and the amount, in order.
    terms: Vec<(u32, u32, u8)>,
}

impl<'a> Chase<'a> {
    pub(super) fn new(panel: &'a Panel, taps: Taps, meter: &Meter<'_>) -> Result<Self, SetupError> {
        let (ring, size, (lead, lead_amount)) = (panel.ring(), taps.size, taps.amounts[0]);
        let relative = |&((down, right), amount): &(Offset, u8)| {
            ((down - lead.0) as usize, lead.1 - right, amount)
        };
        let earlier: Vec<_> = taps.amounts[1..].iter().map(relative).collect();
        let rows_up = earlier.iter().map(|&(up, ..)| up).max().unwrap_or(0);
        let cols_left = earlier
            .iter()
            .filter(|&&(up, ..)| up == 0)
            .map(|(_, right, _)| right.unsigned_abs())
            .max();
        let mut chase = Self {
            panel,
            lead,
            lead_factor: ring.is_unit(lead_amount).then(|| ring.neg(ring.normaliser(lead_amount))),
            first_chased: if taps.wrap {
                Cell::new(rows_up, cols_left.unwrap_or(0))
            } else {
                Cell::new(0, 0)
            },
            earlier,
            taps,
            unknowns: Vec::new(),
            equations: Vec::new(),
            terms: Vec::new(),
        };

        let is_regular = panel.restrictions().is_regular() && chase.lead_factor.is_some();
        let is_inner =
            |at: usize, side: usize| is_regular && at >= 2 * MARGIN && at + 2 * MARGIN < side;
        for row in 0..size.rows {
            let inner_row = is_inner(row, size.rows) && is_inner(2 * MARGIN, size.cols);
            let skipped = if inner_row { 2 * MARGIN..size.cols - 2 * MARGIN } else { 0..0 };
            for col in (0..skipped.start).chain(skipped.end..size.cols) {
                chase.classify(Cell { row, col });
            }
            require(Matrix::kernel_bytes(ring, 0, chase.unknowns.len()), meter)?;
            meter.spend(0)?;
        }
        for (equation, &light) in (0..).zip(&chase.equations) {
            let buttons = chase.taps.buttons_of(light);
            chase.terms.extend(buttons.map(|(button, amount)| (button as u32, equation, amount)));
        }
        chase.terms.sort_unstable();
        Ok(chase)
    }

    fn classify(&mut self, cell: Cell) {
        let (index, restrictions) = (self.taps.size.index(cell), self.panel.restrictions());
        if restrictions.can_press(index) && self.fixing_light(cell).is_none() {
            self.unknowns.push(index);
        }
        let last_button = self.taps.moved(cell, (-self.lead.0, -self.lead.1));
        let fixes_a_press = last_button.and_then(|button| self.fixing_light(button)).is_some();
        if restrictions.has_goal(index) && !fixes_a_press {
            self.equations.push(index);
        }
    }

    /// The light that fixes the press at `button`, unless that is an unknown or is never pressed.
    #[inline(always)]
    fn fixing_light(&self, button: Cell) -> Option<usize> {
        let size = self.taps.size;
        let light = size.index(self.taps.moved(button, self.lead)?);
        let is_late_enough =
            button.row >= self.first_chased.row && button.col >= self.first_chased.col;
        let is_present = self.panel.restrictions.as_ref().is_none_or(|restrictions| {
            restrictions.has_goal(light) && restrictions.can_press(size.index(button))
        });
        (is_late_enough && is_present && self.lead_factor.is_some()).then_some(light)
    }

    #[inline(always)]
    fn sweep<S: Simd>(
        &self,
        simd: S,
        ring: Ring,
        lanes: &Lanes<'_>,
        meter: &Meter<'_>,
        pressed: &mut dyn FnMut(&[Block]),
    ) -> Result<Vec<Block>, Limit> {
        let Taps { size, wrap, .. } = self.taps;
        let mut leftovers: Vec<Block> =
            self.equations.iter().map(|&light| lanes.shortfall(light)).collect();
        let mut unknowns = self.unknowns.iter().zip(lanes.unknowns).peekable();
        let mut terms = self.terms.iter().peekable();
        let lead_factor = self.lead_factor.unwrap_or(0);

        // The latest rows of presses, reused in turn, with a margin on each side.
        let kept_rows = 1 + self.earlier.iter().map(|&(up, ..)| up).max().unwrap_or(0);
        let stride = size.cols + 2 * MARGIN;
        let mut recent = vec![Block::ZERO; kept_rows * stride];
        let mut sources = Vec::new();
        for row in 0..size.rows {
            let start_of = |up: usize| (row + kept_rows - up) % kept_rows * stride + MARGIN;
            sources.clear();
            sources.extend(
                self.earlier
                    .iter()
                    .map(|&(up, right, amount)| (start_of(up).wrapping_add_signed(right), amount)),
            );
            let here = start_of(0);
            for col in 0..size.cols {
                recent[here + col] = if let Some(light) = self.fixing_light(Cell { row, col }) {
                    let mut leftover = lanes.shortfall(light);
                    for &(source, amount) in &sources {
                        ring.add_scaled_block(simd, &mut leftover, &recent[source + col], amount);
                    }
                    let mut press = Block::ZERO;
                    ring.add_scaled_block(simd, &mut press, &leftover, lead_factor);
                    press
                } else {
                    let unknown = unknowns.next_if(|&(&button, _)| button == row * size.cols + col);
                    unknown.map_or(Block::ZERO, |(_, &value)| value)
                };
            }
            for gap in (0..MARGIN).filter(|_| wrap) {
                recent[here + size.cols + gap] = recent[here + gap];
                recent[here - 1 - gap] = recent[here + size.cols - 1 - gap];
            }
            while let Some(&(button, equation, amount)) =
                terms.next_if(|term| (term.0 as usize) < (row + 1) * size.cols)
            {
                let press = &recent[here + button as usize - row * size.cols];
                ring.add_scaled_block(simd, &mut leftovers[equation as usize], press, amount);
            }
            pressed(&recent[here..here + size.cols]);
            meter.spend(size.cols * (1 + sources.len()))?;
        }
        Ok(leftovers)
    }
}

impl Reduction for Chase<'_> {
    fn unknowns(&self) -> usize {
        self.unknowns.len()
    }

    fn equations(&self) -> usize {
        self.equations.len()
    }

    fn evaluate(
        &self,
        lanes: &Lanes<'_>,
        meter: &Meter<'_>,
        pressed: &mut dyn FnMut(&[Block]),
    ) -> Result<Vec<Block>, Limit> {
        // With the ring a constant, two states compile to bare exclusive ors.
        match self.panel.ring() {
            Ring::BINARY => {
                vectorized!(meter.vectors(), simd => self.sweep(simd, Ring::BINARY, lanes, meter, pressed))
            }
            ring => {
                vectorized!(meter.vectors(), simd => self.sweep(simd, ring, lanes, meter, pressed))
            }
        }
    }

    /// Chases backwards: each button's light takes the weight that makes the button change nothing.
    fn light_weights(&self, equation_weights: Digits, meter: &Meter<'_>) -> Result<Digits, Limit> {
        let (ring, size) = (self.panel.ring(), self.taps.size);
        let mut weights = Digits::zeros(ring, size.area());
        equation_weights
            .entries()
            .for_each(|(equation, weight)| weights.set(self.equations[equation], weight));
        for row in (0..size.rows).rev() {
            for button in (0..size.cols).rev().map(|col| Cell { row, col }) {
                if let Some((light, factor)) = self.fixing_light(button).zip(self.lead_factor) {
                    let term =
                        |(other, amount)| usize::from(weights.get(other)) * usize::from(amount);
                    let change: usize = self.taps.around(button, 1).map(term).sum();
                    weights.set(light, ring.reduce(change * usize::from(factor)));
                }
            }
            meter.spend(size.cols)?;
        }
        Ok(weights)
    }
}
