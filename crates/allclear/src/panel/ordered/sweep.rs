//! A first solution for a panel of any size. It claims nothing but its presses.
//!
//! It takes an unordered solution, and finishes one button after another. Where a pending press is
//! not allowed, the [beam](super::beam) finds a way among the buttons nearby. Not every button can
//! be the last that is pressed, so the sweep closes in on one that can.

use super::beam::{OrderedBeam, Root};
use super::packed::{PackedPanel, first_turn};
use super::parity::is_lit_if_last;
use crate::algebra::Digits;
use crate::panel::linear::Equations;
use crate::panel::{Panel, Press};
use crate::search::{Meter, Reservation};
use crate::{Cell, Limit, Size};

/// How far from a button the beam may press, and how wide it is. Each is tried in turn.
pub(super) const WINDOWS: [(isize, usize); 4] = [(2, 16), (3, 256), (4, 4096), (6, 65_536)];

/// A button whose press can end a solution, if there is one.
pub(super) fn last_button(panel: &Panel, meter: &Meter<'_>) -> Result<Option<usize>, Limit> {
    let checks = panel.checks();
    for (count, button) in panel.open_buttons().enumerate() {
        if panel.press() != Press::Lit || is_lit_if_last(panel, &checks, button) != Some(false) {
            return Ok(Some(button));
        }
        meter.tick(count)?;
    }
    Ok(None)
}

pub(super) struct Sweep<'a> {
    panel: &'a Panel,
    checks: Equations<'a>,
    meter: &'a Meter<'a>,
    size: Size,
    last: Cell,
    lights: Digits,
    pending: Digits,
    turn: u64,
    played: Vec<usize>,
    /// Every button that is farther than this from the last is finished.
    distance: usize,
    /// How many of the windows it may use so far.
    windows: usize,
    memory: Reservation<'a>,
}

impl<'a> Sweep<'a> {
    /// Starts from an unordered `solution` of a grid, and will end on the button `last`.
    pub(super) fn new(
        panel: &'a Panel,
        solution: &Digits,
        last: usize,
        meter: &'a Meter<'a>,
    ) -> Result<Self, Limit> {
        let size = panel.size().expect("only a grid has presses in order");
        let memory = meter.reserve(2 * panel.ring().bytes(size.area()))?;
        Ok(Self {
            panel,
            checks: panel.checks(),
            meter,
            size,
            last: size.cell(last),
            lights: panel.start.to_digits(),
            pending: solution.clone(),
            turn: first_turn(panel),
            played: Vec::new(),
            distance: size.rows + size.cols,
            windows: 0,
            memory,
        })
    }

    /// Allows one more window, and goes on until it has a solution or needs a wider window still. The
    /// widest windows are slow, so the caller tries other methods between these calls.
    pub(super) fn advance(&mut self) -> Result<Option<Vec<usize>>, Limit> {
        // The narrower windows have already failed on the button that it stopped at.
        let mut failed = self.windows;
        self.windows += 1;
        let mut ticker = self.meter.ticker();
        loop {
            for button in self.buttons_at(self.distance) {
                ticker.tick(1)?;
                while self.pending.get(button) != 0
                    && u64::from(self.lights.get(button) == 0) == self.turn
                {
                    ticker.tick(self.press(button)?)?;
                }
                if self.pending.get(button) != 0 {
                    if !self.finish(button, &WINDOWS[failed..self.windows])? {
                        return Ok(None);
                    }
                    failed = 0;
                }
            }
            let Some(nearer) = self.distance.checked_sub(1) else {
                return Ok(Some(std::mem::take(&mut self.played)));
            };
            self.distance = nearer;
        }
    }

    /// Buttons are finished in falling order of this.
    fn rank(&self, button: usize) -> (usize, usize) {
        let (cell, last) = (self.size.cell(button), self.last);
        (cell.row.abs_diff(last.row) + cell.col.abs_diff(last.col), button)
    }

    /// The buttons that are this many steps from the last along rows and columns, highest first.
    fn buttons_at(&self, distance: usize) -> Vec<usize> {
        let (Self { size, last, .. }, mut cells) = (self, Vec::new());
        let rows = last.row.saturating_sub(distance)..size.rows.min(last.row + distance + 1);
        for row in rows.rev() {
            let across = distance - row.abs_diff(last.row);
            let left = last.col.checked_sub(across).filter(|_| across > 0);
            let right = Some(last.col + across).filter(|&col| col < size.cols);
            cells.extend(right.into_iter().chain(left).map(|col| size.index(Cell { row, col })));
        }
        cells
    }

    /// Returns how many lights it changed.
    fn press(&mut self, button: usize) -> Result<usize, Limit> {
        let ring = self.panel.ring();
        let effect = self.checks.effect(ring, button);
        for &(light, amount) in &effect {
            self.lights.set(light, ring.add(self.lights.get(light), amount));
        }
        self.pending.set(button, ring.add(self.pending.get(button), ring.neg(1)));
        self.turn ^= u64::from(self.panel.press() != Press::Lit);
        self.memory.make_room(&mut self.played, 1)?;
        self.played.push(button);
        Ok(effect.len())
    }

    /// Plays the button's pending presses, and leaves none on the buttons finished before it.
    fn finish(&mut self, button: usize, windows: &[(isize, usize)]) -> Result<bool, Limit> {
        let (panel, meter, step) = (self.panel, self.meter, usize::from(self.panel.states()));
        for &(radius, width) in windows {
            let window = self.window(button, radius);
            let must_finish: Vec<_> =
                window.iter().map(|&other| self.rank(other) >= self.rank(button)).collect();
            let bound = window.iter().map(|&other| usize::from(self.pending.get(other))).sum();
            let board = PackedPanel::new(panel, &self.checks, window.clone(), window, meter)?;
            let position = board.position(self.turn, |light| self.lights.get(light));
            let root = Root::new(&board, position, |other| self.pending.get(other), bound);
            let beam = OrderedBeam { board: &board, meter, step, width, must_finish: &must_finish };
            if let Some(presses) = beam.run(&[root], bound + 3 * radius as usize * step)?.best {
                for button in presses {
                    self.press(button)?;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The buttons within so many steps along rows and columns, in rising order.
    fn window(&self, button: usize, radius: isize) -> Vec<usize> {
        let offsets = (-radius..=radius).flat_map(|down| {
            (down.abs() - radius..=radius - down.abs()).map(move |right| (down, right))
        });
        let mut window: Vec<usize> = offsets
            .filter_map(|offset| {
                self.size.offset(self.size.cell(button), offset, self.panel.wraps())
            })
            .map(|cell| self.size.index(cell))
            .filter(|&other| self.panel.restrictions().can_press(other))
            .collect();
        window.sort_unstable();
        window.dedup();
        window
    }
}
