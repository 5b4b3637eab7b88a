//! A* search for the fewest moves between end stops.
//!
//! Positions are taken in order of the moves made plus a [lower bound](super::estimate) on the moves
//! left. That sum never falls along a path, so the first solution that is taken is a shortest one,
//! and the sum at hand is a lower bound on any.
//!
//! Among equal sums it prefers positions that are near the goal and were reached in few runs. That
//! finds a solution soon, and one that changes button seldom, though not always as seldom as can be.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::estimate::Estimate;
use super::mechanism::{Mechanism, Run};
use crate::panel::positions::Positions;
use crate::panel::{Panel, Step, Turn, Witness};
use crate::search::Meter;
use crate::{Answer, Limit, Method, Proof};

/// In that preference, one more run counts as much as being this many moves farther from the goal.
/// On real locks, 4 would save a tenth of the runs for over twenty times the work.
const MOVES_PER_RUN: usize = 2;

/// How a position was reached.
#[derive(Clone, Copy, Default)]
struct Arrival {
    run: Run,
    moves: u32,
    runs: u32,
}

/// A run from a position that has been taken. The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueuedRun {
    least_length: u32,
    preference: u32,
    /// The newest positions come first, so that ties are followed in depth.
    from: Reverse<u32>,
    run: Run,
}

/// A lock is usually solved before this many positions are seen, in less time than it would take to look
/// for a witness.
const POSITIONS_BEFORE_WITNESS: usize = 1 << 12;

/// `witness` gives weights that show the panel to be impossible, if any do. That proof is preferred, since
/// anyone can check it.
pub(in crate::panel) fn solve(
    panel: &Panel,
    witness: &dyn Fn() -> Option<Witness>,
    meter: &Meter<'_>,
) -> Answer<Vec<Step>> {
    let (witness, mut lower_bound) = (LazyCell::new(witness), 0);
    let search = || search(panel, &|| witness.is_some(), &mut lower_bound, meter);
    let ending = match meter.run(Method::EndStops, search) {
        Ok(Some(steps)) => return Answer::Optimal(steps),
        Ok(None) => Answer::Impossible(Proof::Exhaustive),
        Err(limit) => Answer::Unknown { lower_bound, limit },
    };
    Option::clone(&witness).map_or(ending, |weights| Answer::Impossible(Proof::Witness(weights)))
}

fn search(
    panel: &Panel,
    has_witness: &dyn Fn() -> bool,
    lower_bound: &mut usize,
    meter: &Meter<'_>,
) -> Result<Option<Vec<Step>>, Limit> {
    let mechanism = &Mechanism::new(panel, meter)?;
    let Some(estimate) = &Estimate::new(mechanism, meter)? else { return Ok(None) };
    let mut seen = Positions::new(estimate.start.len(), meter);
    let (mut queue, mut memory, mut ticker) =
        (BinaryHeap::new(), meter.reserve_nothing(), meter.ticker());
    let (mut position, mut child) = (estimate.start.clone(), estimate.start.clone());
    let mut arrival = Arrival::default();
    seen.insert(&position, None)?;

    loop {
        let here = seen.len() - 1;
        let Some(moves_left) = estimate.moves_left(&position) else { return Ok(None) };
        if moves_left == 0 {
            let runs = seen.trail(here).into_iter().rev().map(|arrival: Arrival| arrival.run);
            return Ok(Some(mechanism.steps(runs)));
        }
        if here == POSITIONS_BEFORE_WITNESS && has_witness() {
            return Ok(None);
        }
        let least_length = arrival.moves as usize + moves_left;
        if least_length > *lower_bound {
            *lower_bound = least_length;
            meter.report_bounds(least_length, None);
        }

        for button in 0..mechanism.buttons.len() {
            for &sign in mechanism.signs() {
                child.copy_from_slice(&position);
                let mut run = Run { button: button as u32, steps: 0 };
                while estimate.step(&mut child, button, sign) {
                    run.steps += sign;
                    let Some(left) = estimate.moves_left(&child) else { break };
                    let Arrival { moves, runs, .. } = arrival.after(run, panel.turn());
                    let length = moves as usize + left;
                    memory.make_room(&mut queue, 1)?;
                    queue.push(Reverse(QueuedRun {
                        least_length: length.try_into().map_err(|_| Limit::Memory)?,
                        preference: (left + MOVES_PER_RUN * runs as usize) as u32,
                        from: Reverse(here as u32),
                        run,
                    }));
                    // Where each step is a move, a longer run is only a short cut to what single steps
                    // reach. It is not worth queuing once the run has become a detour.
                    if length > least_length && panel.turn() != Turn::AnyAmount {
                        break;
                    }
                }
                ticker.tick(position.len() * usize::from(1 + run.steps.unsigned_abs()))?;
            }
        }

        // The next position is the first in the queue that is new.
        loop {
            let Some(Reverse(QueuedRun { from: Reverse(from), run, .. })) = queue.pop() else {
                return Ok(None);
            };
            position.copy_from_slice(seen.get(from as usize));
            for _ in 0..run.steps.abs() {
                estimate.step(&mut position, run.button as usize, run.steps.signum());
            }
            arrival = seen.label(from as usize).after(run, panel.turn());
            if seen.insert(&position, Some((from as usize, arrival)))? {
                break;
            }
            ticker.tick(position.len())?;
        }
    }
}

impl Arrival {
    #[inline]
    fn after(self, run: Run, turn: Turn) -> Self {
        let goes_on =
            run.button == self.run.button && run.steps.signum() == self.run.steps.signum();
        let moves = self.moves + turn.moves(run.steps.unsigned_abs().into()) as u32;
        Self { run, moves, runs: self.runs + u32::from(!goes_on) }
    }
}
