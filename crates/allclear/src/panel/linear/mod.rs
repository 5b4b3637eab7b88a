//! Every solution of a panel, as one solution and the ways to vary it.
//!
//! Presses `x` solve a panel when `A x = needed`, where `A` says what each button does. `A` is far
//! too large to write down, so each kind of wiring has its own way to a much smaller system.

mod chase;
mod cross;
mod reduced;
mod row_column;
mod switches;
mod system;

use super::model::Wiring;
use super::{Panel, Pattern};
use crate::budget::Meter;
pub(super) use chase::Taps;
pub use system::SetupTooLarge;
pub(super) use system::{Freedom, Halt, Outcome, Quiet, Solutions, quiet_allowance};
use system::{System, require};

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
}
