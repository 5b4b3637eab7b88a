//! The lights that each button changes. The solvers derive their equations apart.

use super::pattern::{Drawing, Pattern};
use super::{Panel, Step, Wiring};
use crate::Cell;
use crate::algebra::{Digits, Ring};
use crate::geometry::Offset;

impl Panel {
    /// The lights that a press forward of this button changes, in order, each with what it adds.
    ///
    /// # Panics
    ///
    /// If there is no such button.
    pub fn amounts(&self, button: usize) -> Vec<(usize, isize)> {
        assert!(button < self.button_count(), "there is no button with the index {button}");
        self.reach().amounts(button)
    }

    pub(crate) fn reach(&self) -> Reach<'_> {
        let drawing = self.pattern().and_then(|pattern| pattern.0);
        Reach { panel: self, offsets: drawing.into_iter().flat_map(Drawing::offsets).collect() }
    }
}

pub(crate) struct Reach<'a> {
    panel: &'a Panel,
    offsets: Vec<Offset>,
}

impl Reach<'_> {
    /// Makes a press whether it is allowed or not, and lets every light wrap. Returns how much work
    /// that was.
    pub(in crate::panel) fn add(&self, step: Step, lights: &mut Digits) -> usize {
        let mut count = 0;
        self.for_each(step.button(), |light, sign| {
            let ring = Ring::new(self.panel.states_of(light));
            let change = if sign == step.sign() { 1 } else { ring.neg(1) };
            lights.set(light, ring.add(lights.get(light), change));
            count += 1;
        });
        count
    }

    /// The lights that a press forward changes, in order, each with the amount as a whole number.
    pub(crate) fn amounts(&self, button: usize) -> Vec<(usize, isize)> {
        let mut signs = Vec::new();
        self.for_each(button, |light, sign| signs.push((light, sign)));
        signs.sort_unstable();
        signs.dedup_by(|(light, sign), (earlier, sum)| {
            *sum += if light == earlier { *sign } else { 0 };
            light == earlier
        });
        signs.retain(|&(_, amount)| amount != 0);
        signs
    }

    /// A light is visited with 1 for each 1 that a press forward adds to it, and with -1 for each that
    /// it takes.
    #[inline]
    pub(crate) fn for_each(&self, button: usize, mut visit: impl FnMut(usize, isize)) {
        let mut add_to = |light: usize| {
            if !self.panel.is_hole(light) {
                visit(light, 1);
            }
        };
        match self.panel.wiring {
            Wiring::Switches { ref buttons, .. } => {
                buttons[button].iter().for_each(|wire| visit(wire.light(), wire.sign()));
            }
            Wiring::Grid { size, pattern: Pattern(None), .. } => {
                let Cell { row, col } = size.cell(button);
                let across = (0..size.cols).map(|col| Cell { row, col });
                let down =
                    (0..size.rows).filter(|&other| other != row).map(|row| Cell { row, col });
                across.chain(down).for_each(|cell| add_to(size.index(cell)));
            }
            Wiring::Grid { size, wrap, .. } => {
                let from = size.cell(button);
                let cells =
                    self.offsets.iter().filter_map(|&offset| size.offset(from, offset, wrap));
                cells.for_each(|cell| add_to(size.index(cell)));
            }
        }
    }
}
