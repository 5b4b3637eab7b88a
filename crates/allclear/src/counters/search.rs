//! The fewest presses for counters, as an [integer program](crate::algebra::Program): a variable for
//! each button, and an equation for each counter.

use super::Counters;
use crate::algebra::{Interval, Lists, Minimum, Program};
use crate::search::Meter;
use crate::simd::bits::ones;
use crate::{Answer, Limit, Method, Proof};

impl Counters {
    pub(super) fn search_presses(&self, meter: &Meter<'_>) -> Answer<Vec<usize>> {
        meter.start_clock();
        if !meter.allows(Method::BranchAndCut) {
            return Answer::Unknown { lower_bound: 0, limit: Limit::Memory };
        }
        // A press adds at most 1 to a counter.
        let highest_goal = self.goal.iter().copied().fold(0, usize::max);
        let presses = |bound: i64| highest_goal.max(bound as usize);
        let report =
            |bound, best: Option<i64>| meter.report_bounds(presses(bound), best.map(presses));
        let Minimum { best, stopped } = meter.credit(Method::BranchAndCut, || {
            program(&self.goal, &self.buttons, |_| 1).minimize(&(), meter, &report)
        });

        let best = best.map(|values| values.into_iter().map(|times| times as usize).collect());
        match (best, stopped) {
            (Some(moves), None) => Answer::Optimal(moves),
            (None, None) => Answer::Impossible(Proof::Exhaustive),
            (Some(moves), Some((limit, bound))) => {
                Answer::Feasible { moves, lower_bound: presses(bound), limit }
            }
            (None, Some((limit, bound))) => Answer::Unknown { lower_bound: presses(bound), limit },
        }
    }
}

/// The ways in which `buttons` reach `goal`, at a cost of 1 for each press. A button's variable counts
/// its presses in a `unit` of so many.
pub(super) fn program(
    goal: &[usize],
    buttons: &Lists<usize>,
    unit: impl Fn(usize) -> usize,
) -> Program {
    let mut raised_by = [0; Counters::MAX_COUNT];
    let variables = buttons.iter().enumerate().map(|(button, named)| {
        let lowest_goal = named.iter().fold(usize::MAX, |lowest, &counter| {
            raised_by[counter] |= 1 << button;
            lowest.min(goal[counter])
        });
        let most_presses = if named.is_empty() { 0 } else { lowest_goal };
        (unit(button) as i32, (most_presses / unit(button)) as i32)
    });
    let mut program = Program::with_room(variables, goal.len(), buttons.items().len());
    for (&goal, &raising) in goal.iter().zip(&raised_by) {
        let terms = ones(raising).map(|button| (button, unit(button) as i32));
        program.require(terms, Interval::new(goal as i32, goal as i32));
    }
    program
}
