//! Every solution of a panel, as one solution and the ways to vary it.
//!
//! Presses `x` solve a panel when `A x = needed`, where `A` says what each button does. `A` is far
//! too large to write down, so each kind of wiring has its own way to a much smaller system.

mod chase;
mod cross;
mod reduced;
mod row_column;
mod switches;

use super::puzzle::{Target, Wiring};
use super::{Goal, Panel, Pattern, SetupTooLarge};
use crate::Limit;
use crate::algebra::{Digits, Sparse};
use crate::meter::Meter;
pub(super) use chase::Taps;

/// Presses that change nothing.
pub(super) struct Quiet {
    pub(super) presses: Sparse,
    /// Taking each pattern from 0 to `order - 1` times gives every quiet pattern exactly once.
    pub(super) order: u8,
}

pub(super) struct Solutions {
    /// One solution for each state that the lights may end in, which is more than one only for the
    /// goal `same`, with what it adds to every light on top of [`Panel::needed`].
    pub(super) by_colour: Vec<(u8, Digits)>,
    pub(super) quiet: Vec<Quiet>,
    /// What cut the quiet patterns short, if anything did.
    pub(super) cut_short: Option<Limit>,
}

pub(super) enum Outcome {
    Solvable(Solutions),
    /// The weights of a witness.
    Impossible(Digits),
}

/// How many solutions a solvable start has.
pub(super) struct Freedom {
    /// The orders of the quiet patterns.
    pub(super) orders: Vec<u8>,
    /// How many states the lights may end in.
    pub(super) colours: u8,
}

#[derive(Clone, Copy)]
pub(super) enum Halt {
    Refused(SetupTooLarge),
    Limit(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

trait System {
    /// Finds at most `most_quiet` quiet patterns.
    fn solve(&self, most_quiet: usize, meter: &Meter<'_>) -> Result<Outcome, Halt>;

    fn freedom(&self, meter: &Meter<'_>) -> Result<Freedom, Halt>;
}

impl Panel {
    pub(super) fn solutions(&self, most_quiet: usize, meter: &Meter<'_>) -> Result<Outcome, Halt> {
        self.system(meter)?.solve(most_quiet, meter)
    }

    pub(super) fn freedom(&self, meter: &Meter<'_>) -> Result<Freedom, Halt> {
        self.system(meter)?.freedom(meter)
    }

    fn system(&self, meter: &Meter<'_>) -> Result<Box<dyn System + '_>, Halt> {
        // The start, what is needed, a solution, and one more in the making.
        require(4 * self.ring().bytes(self.light_count().max(self.button_count())), meter)?;
        Ok(match self.wiring {
            Wiring::Grid { size, pattern: Pattern::CROSS, wrap: false }
                if self.states() == 2 && self.holes.is_none() =>
            {
                Box::new(cross::Cross::new(self, size))
            }
            Wiring::Grid { size, pattern: Pattern(Some(drawing)), wrap } => {
                let taps = Taps::new(self.ring(), size, drawing, wrap);
                if taps.is_empty() {
                    Box::new(switches::Dead(self))
                } else {
                    Box::new(reduced::Reduced(self, chase::Chase::new(self, taps, meter)?))
                }
            }
            Wiring::Grid { size, .. } => {
                Box::new(reduced::Reduced(self, row_column::RowColumn { panel: self, size }))
            }
            Wiring::Switches { ref buttons, .. } => {
                Box::new(reduced::Reduced(self, switches::Switches { panel: self, buttons }))
            }
        })
    }

    /// What must be added to each light to reach the goal. For `same`, that is to reach 0.
    pub(super) fn needed(&self, meter: &Meter<'_>) -> Digits {
        let mut needed = match &self.target {
            Target::Drawn(goal) => goal.clone(),
            Target::Named(Goal::On) => self.every_light(),
            Target::Named(Goal::Off | Goal::Same) => Digits::zeros(self.ring(), self.light_count()),
        };
        needed.add_scaled(meter.vectors(), &self.start, self.ring().neg(1));
        needed
    }

    /// 1 at every light, and 0 at the holes.
    pub(super) fn every_light(&self) -> Digits {
        let mut ones = Digits::filled(self.ring(), self.light_count(), 1);
        self.holes.iter().flat_map(Digits::entries).for_each(|(hole, _)| ones.set(hole, 0));
        ones
    }

    fn takes_any_colour(&self) -> bool {
        self.goal() == Some(Goal::Same)
    }
}

fn require(bytes: usize, meter: &Meter<'_>) -> Result<(), Halt> {
    if bytes <= meter.memory_left() {
        Ok(())
    } else {
        Err(Halt::Refused(SetupTooLarge { needed: bytes, limit: meter.memory_left() }))
    }
}

/// The memory for `count` quiet patterns. Many that are also large would prove nothing in any
/// reasonable time, so then they get less.
pub(super) fn quiet_allowance(count: usize, meter: &Meter<'_>) -> usize {
    meter.memory_left() / if count <= 64 { 2 } else { 6 }
}
