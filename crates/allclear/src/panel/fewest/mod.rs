//! The smallest of a panel's solutions.
//!
//! The solutions are one of them plus any quiet pattern, so this is the decoding of a linear code,
//! which is NP-hard. The code is [split](parts) into independent parts, and each gets the method
//! that costs it least. Parts with no cheap exact method are worked on in rounds of doubling
//! effort, from above and from below, until their bounds meet or an exact method is worth its cost.

mod champion;
mod descent;
mod enumerate;
mod information_sets;
mod local_search;
mod parts;
mod symmetry;
mod systematic;
mod task;
#[cfg(test)]
mod tests;
mod transform;
mod trellis;
mod walsh;

use super::floor::floor;
use super::linear::{Quiet, Solutions};
use super::{Panel, Witness};
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::{Answer, Limit};
use parts::Part;
use task::Task;

/// A code with no more patterns than this is not worth splitting.
const SMALL_CODE: f64 = 4096.0;
/// A vector of this size is filled in a moment, so a small panel is finished even past its limit.
const QUICK_BYTES: usize = 1 << 20;
/// The effort of the first round, in vector operations.
const FIRST_EFFORT: f64 = 65_536.0;

/// The search among the solutions that end in one colour.
struct Colour {
    shift: u8,
    presses: Digits,
    length: usize,
    /// A bound on the whole, once one has been needed.
    floor: Option<usize>,
    /// How many presses the parts could still save, at most.
    slack: usize,
}

impl Colour {
    fn lower_bound(&self) -> usize {
        self.length.saturating_sub(self.slack).max(self.floor.unwrap_or(0))
    }
}

struct Search<'a> {
    panel: &'a Panel,
    meter: &'a Meter<'a>,
    colours: Vec<Colour>,
}

pub(super) fn minimise(
    panel: &Panel,
    solutions: Solutions,
    meter: &Meter<'_>,
) -> Answer<Digits, Witness> {
    let Solutions { by_colour, quiet, cut_short } = solutions;
    let is_unique = quiet.is_empty() && cut_short.is_none();
    let colour = |(shift, presses): (u8, Digits)| {
        let length = presses.weight(meter.vectors());
        Colour { shift, presses, length, floor: None, slack: if is_unique { 0 } else { length } }
    };
    let mut search = Search { panel, meter, colours: by_colour.into_iter().map(colour).collect() };
    let stopped = search.run(quiet, cut_short).err();
    if !search.is_proved() {
        search.find_floors();
    }

    let (lower_bound, is_proved) = (search.lower_bound(), search.is_proved());
    let best = search.colours.into_iter().min_by_key(|colour| colour.length);
    let moves = best.expect("a solvable panel has a solution").presses;
    if is_proved {
        Answer::Optimal(moves)
    } else {
        Answer::Feasible {
            moves,
            lower_bound,
            limit: stopped.or(cut_short).unwrap_or(Limit::Memory),
        }
    }
}

impl Search<'_> {
    fn best_length(&self) -> usize {
        self.colours.iter().map(|colour| colour.length).min().unwrap_or(0)
    }

    fn lower_bound(&self) -> usize {
        self.colours.iter().map(Colour::lower_bound).min().unwrap_or(0)
    }

    fn is_proved(&self) -> bool {
        self.lower_bound() == self.best_length()
    }

    fn find_floors(&mut self) {
        for colour in
            self.colours.iter_mut().filter(|colour| colour.floor.is_none() && colour.slack > 0)
        {
            let needed = self.panel.needed(colour.shift, self.meter);
            colour.floor = Some(floor(self.panel, &needed, self.meter));
        }
    }

    fn run(&mut self, quiet: Vec<Quiet>, cut_short: Option<Limit>) -> Result<(), Limit> {
        if self.is_proved() {
            return Ok(());
        }
        let meter = self.meter;
        if cut_short.is_none()
            && parts::code_size(quiet.iter().map(|pattern| pattern.order)) <= SMALL_CODE
        {
            return self.enumerate_whole(quiet);
        }

        let _memory = meter.reserve(quiet.iter().map(|pattern| pattern.presses.bytes()).sum())?;
        self.find_floors();
        for colour in &mut self.colours {
            let descent = descent::descend(&mut colour.presses, &quiet, meter);
            colour.length = colour.presses.weight(meter.vectors());
            descent?;
        }
        meter.report_bounds(self.lower_bound(), Some(self.best_length()));
        if self.is_proved() || cut_short.is_some() {
            return Ok(());
        }
        let parts = parts::split(self.panel, &quiet, meter)?;
        self.work_on(&parts)
    }

    fn enumerate_whole(&mut self, quiet: Vec<Quiet>) -> Result<(), Limit> {
        let (ring, len) = (self.panel.ring(), self.panel.button_count());
        let _memory = self.meter.reserve(quiet.len() * ring.bytes(len))?;
        let orders: Vec<u8> = quiet.iter().map(|pattern| pattern.order).collect();
        let mut generators = Vec::with_capacity(quiet.len());
        for pattern in quiet {
            generators.push(pattern.presses.to_dense(ring, len));
            if ring.bytes(len) > QUICK_BYTES {
                self.meter.spend(0)?;
            }
        }
        for colour in &mut self.colours {
            let search = enumerate::search(&generators, &orders, &mut colour.presses, self.meter);
            colour.length = colour.presses.weight(self.meter.vectors());
            search?;
            colour.slack = 0;
        }
        Ok(())
    }

    fn work_on(&mut self, parts: &[Part<'_>]) -> Result<(), Limit> {
        let mut tasks = Vec::new();
        for (index, colour) in self.colours.iter_mut().enumerate() {
            let first = tasks.len();
            tasks.extend(
                parts.iter().map(|part| (index, Task::new(part, &colour.presses, self.meter))),
            );
            colour.slack = tasks[first..].iter().map(|(_, task)| task.slack()).sum();
        }
        let mut effort = FIRST_EFFORT;
        while !tasks.is_empty() {
            for (index, task) in &mut tasks {
                if self.colours[*index].lower_bound() >= self.best_length() {
                    continue;
                }
                let (colour, length, slack) =
                    (&mut self.colours[*index], task.length(), task.slack());
                let turn = task.advance(effort, self.meter);
                task.write_to(&mut colour.presses);
                colour.length -= length - task.length();
                colour.slack -= slack - task.slack();
                self.meter.report_bounds(self.lower_bound(), Some(self.best_length()));
                turn?;
            }
            tasks.retain(|(index, task)| {
                task.slack() > 0 && self.colours[*index].lower_bound() < self.best_length()
            });
            effort *= 2.0;
        }
        Ok(())
    }
}
