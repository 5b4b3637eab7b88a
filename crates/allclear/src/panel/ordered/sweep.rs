//! A first solution for a panel of any size. It claims nothing but its presses.
//!
//! It takes an unordered solution, and finishes one button after another. Where a pending press is
//! not allowed, the [beam](super::beam) finds a way among the buttons nearby. Not every button can
//! be the last that is pressed, so the sweep closes in on one that can.

use super::beam::{Beam, Root};
use super::board::{Board, first_turn};
use super::parity::is_lit_if_last;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::panel::linear::Checks;
use crate::panel::{Panel, Press};
use crate::sort::sort;
use crate::{Limit, Size};

/// How far from a button the beam may press, and how wide it is. Each is tried in turn.
const WINDOWS: [(isize, usize); 4] = [(2, 16), (3, 256), (4, 4096), (6, 65_536)];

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

struct Sweep<'a> {
    panel: &'a Panel,
    checks: Checks<'a>,
    meter: &'a Meter<'a>,
    size: Size,
    last: usize,
    lights: Digits,
    pending: Digits,
    turn: u64,
    played: Vec<usize>,
}

/// Presses in order that come to the unordered `solution`, if it finds any.
pub(super) fn run(
    panel: &Panel,
    solution: &Digits,
    last: usize,
    meter: &Meter<'_>,
) -> Result<Option<Vec<usize>>, Limit> {
    let Some(size) = panel.size() else { return Ok(None) };
    // The order of the buttons, and a few presses for each.
    let _memory = meter.reserve(size.area().saturating_mul(32 * usize::from(panel.states())))?;
    let mut sweep = Sweep {
        panel,
        checks: panel.checks(),
        meter,
        size,
        last,
        lights: panel.start.to_digits(),
        pending: solution.clone(),
        turn: first_turn(panel),
        played: Vec::new(),
    };
    let mut buttons: Vec<_> = panel.open_buttons().map(|button| sweep.rank(button)).collect();
    sort(&mut buttons);
    for (count, &(_, button)) in buttons.iter().rev().enumerate() {
        meter.tick(count)?;
        while sweep.pending.get(button) != 0
            && u64::from(sweep.lights.get(button) == 0) == sweep.turn
        {
            sweep.press(button);
        }
        if sweep.pending.get(button) != 0 && !sweep.finish(button)? {
            return Ok(None);
        }
    }
    Ok(Some(sweep.played))
}

impl Sweep<'_> {
    /// Buttons are finished in falling order of this.
    fn rank(&self, button: usize) -> (usize, usize) {
        let (cell, last) = (self.size.cell(button), self.size.cell(self.last));
        (cell.row.abs_diff(last.row) + cell.col.abs_diff(last.col), button)
    }

    fn press(&mut self, button: usize) {
        let ring = self.panel.ring();
        for (light, amount) in self.checks.effect(ring, button) {
            self.lights.set(light, ring.add(self.lights.get(light), amount));
        }
        self.pending.set(button, ring.add(self.pending.get(button), ring.neg(1)));
        self.turn ^= u64::from(self.panel.press() != Press::Lit);
        self.played.push(button);
    }

    /// Plays the button's pending presses, and leaves none on the buttons finished before it.
    fn finish(&mut self, button: usize) -> Result<bool, Limit> {
        let (panel, meter, step) = (self.panel, self.meter, usize::from(self.panel.states()));
        for (radius, width) in WINDOWS {
            let window = self.window(button, radius);
            let must_finish: Vec<_> =
                window.iter().map(|&other| self.rank(other) >= self.rank(button)).collect();
            let bound = window.iter().map(|&other| usize::from(self.pending.get(other))).sum();
            let board = Board::new(panel, &self.checks, window.clone(), window, meter)?;
            let position = board.position(self.turn, |light| self.lights.get(light));
            let root = Root::new(&board, position, |other| self.pending.get(other), bound);
            let beam = Beam { board: &board, meter, step, width, must_finish: &must_finish };
            if let Some(presses) = beam.run(&[root], bound + 3 * radius as usize * step)?.best {
                for button in presses {
                    self.press(button);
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
        sort(&mut window);
        window.dedup();
        window
    }
}
