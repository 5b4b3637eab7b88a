//! Among the shortest solutions between end stops, one with the fewest runs.
//!
//! This is a second [search](crate::panel::best_first), in which every run costs 1. A position has one
//! more word, for the moves that may still be made, and a run is allowed only while those could be enough.
//! Where the [bound](super::estimate) on the moves is met, that leaves only the orders in which the
//! buttons can make their net steps.

use super::estimate::Estimate;
use super::mechanism::{Mechanism, Run};
use super::parts::parts;
use crate::panel::best_first::{BestFirst, Moves};
use crate::panel::{Panel, Press, Presses, Step, Turn};
use crate::search::Meter;
use crate::{Budget, Limit, Method};

/// A shortest solution that changes button seldom.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FewestRuns {
    /// The solution.
    pub moves: Presses,
    /// The limit that came before it was proved that no shortest solution has fewer runs.
    pub limit: Option<Limit>,
}

impl Panel {
    /// Takes a shortest solution of a panel with end stops, and finds one as short that has the fewest
    /// [runs](Presses::runs). It is `None` for a panel that has no end stops.
    ///
    /// ```
    /// use allclear::Budget;
    /// use allclear::panel::{Goal, Panel, Press, Presses, Step, Turn};
    ///
    /// let lock = Panel::dials(2, vec![vec![(0, -1)], vec![(1, -1)]]).states(3).press(Press::InRange);
    /// let lock = lock.start([Some(2), Some(2)]).goal(Goal::Off).build()?;
    /// let in_turn = Presses::in_order([0_usize, 1, 0, 1], Turn::Forward);
    /// let fewest = lock.fewest_runs(&in_turn, &Budget::default()).unwrap();
    /// assert_eq!((fewest.moves.runs().count(), fewest.limit), (2, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fewest_runs(&self, shortest: &Presses, budget: &Budget) -> Option<FewestRuns> {
        if self.press() != Press::InRange {
            return None;
        }
        let meter = &Meter::start(budget);
        let mut by_part = Vec::new();
        let limit = meter
            .run(Method::FewestRuns, || lessen_runs(self, shortest, &mut by_part, meter))
            .err();
        let moves = Presses::in_order(by_part.into_iter().flatten(), self.turn());
        let is_better = !moves.is_empty() && moves.runs().count() < shortest.runs().count();
        Some(FewestRuns { moves: if is_better { moves } else { shortest.clone() }, limit })
    }
}

/// Shares the presses among the parts, and then gives each part in turn its fewest runs.
fn lessen_runs(
    panel: &Panel,
    shortest: &Presses,
    by_part: &mut Vec<Vec<Step>>,
    meter: &Meter<'_>,
) -> Result<(), Limit> {
    // Where each run is one move, the fewest moves are the fewest runs.
    if panel.turn() == Turn::AnyAmount || shortest.is_empty() {
        return Ok(());
    }
    let (parts, mut ticker) = (parts(panel, meter)?, meter.ticker());
    let _memory = meter.reserve(size_of::<u32>() * panel.button_count())?;
    let mut owners = vec![0_u32; panel.button_count()];
    for (owner, part) in (0..).zip(&parts) {
        part.buttons.iter().for_each(|button| owners[button.index] = owner);
    }
    by_part.resize(parts.len(), Vec::new());
    for step in shortest.steps() {
        by_part[owners.get(step.button()).map_or(0, |&owner| owner as usize)].push(step);
    }
    for (part, steps) in parts.iter().zip(by_part) {
        if let Some(runs) = with_fewer_runs(part, steps, meter)? {
            *steps = part.steps(runs);
        }
        ticker.tick(steps.len())?;
    }
    Ok(())
}

/// It is `None` if `shortest` has the fewest runs already.
fn with_fewer_runs(
    part: &Mechanism<'_>,
    shortest: &[Step],
    meter: &Meter<'_>,
) -> Result<Option<Vec<Run>>, Limit> {
    let Some(estimate) = &Estimate::new(part, meter)? else { return Ok(None) };
    let start = [&estimate.start[..], &[shortest.len() as u64]].concat();
    let mut search = BestFirst::new(ByRuns(estimate), start.len(), [&start], meter)?;
    let to_beat = shortest.chunk_by(PartialEq::eq).count();
    while search.rank().is_some_and(|rank| rank < to_beat) {
        if let Some(runs) = search.look_for_goal()? {
            return Ok(Some(runs));
        }
    }
    Ok(None)
}

/// Runs that cost 1 each, and leave enough moves for the rest.
struct ByRuns<'a>(&'a Estimate<'a>);

impl Moves for ByRuns<'_> {
    type Move = Run;

    fn bound(&self, position: &[u64]) -> usize {
        self.0.runs_left(position)
    }

    fn for_each(
        &self,
        position: &[u64],
        child: &mut [u64],
        mut visit: impl FnMut(Run, usize, &[u64]) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let last = position.len() - 1;
        self.0.for_each_run(position, child, |run, moves_left, child| {
            let spare = position[last].checked_sub(run.steps.unsigned_abs().into());
            let Some(spare) = spare.filter(|&spare| spare >= moves_left as u64) else {
                return Ok(false);
            };
            child[last] = spare;
            visit(run, 1, child).map(|()| true)
        })
    }
}
