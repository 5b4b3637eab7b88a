//! The fewest presses for counters, as an [integer program](crate::algebra::Program): a variable for
//! each button, and an equation for each counter.

use super::Counters;
use crate::algebra::{Interval, Minimum, Program};
use crate::search::Meter;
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
        let Minimum { best, stopped } =
            meter.credit(Method::BranchAndCut, || self.program().minimize(&(), meter, &report));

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

    fn program(&self) -> Program {
        let most_presses = |named: &[usize]| {
            named.iter().map(|&counter| self.goal[counter] as i32).min().unwrap_or(0)
        };
        let mut program = Program::new(self.buttons().map(|named| (1, most_presses(named))));
        for (counter, &goal) in self.goal.iter().enumerate() {
            let adding = self.buttons().enumerate().filter(|(_, named)| named.contains(&counter));
            let terms = adding.map(|(button, _)| (button, 1)).collect();
            program.require(terms, Interval::new(goal as i32, goal as i32));
        }
        program
    }
}
