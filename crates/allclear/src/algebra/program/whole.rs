//! A program that is solved from start to end, with no other method beside it.

use std::borrow::Cow;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::{BranchAndCut, Incumbent, Program, Separator};
use crate::Limit;
use crate::search::Meter;

/// The effort of the first turn, in vector operations.
const FIRST_EFFORT: f64 = 16_384.0;
/// The bounds are reported between turns, so a turn takes no more than a fraction of a second.
const MAX_EFFORT: f64 = 2e8;

/// What a search found.
pub(crate) struct Minimum {
    /// The value of each variable in the best solution.
    pub(crate) best: Option<Vec<i32>>,
    /// If a limit came before the proof, that limit and a cost that no solution is below.
    pub(crate) stopped: Option<(Limit, i64)>,
}

struct Best {
    cutoff: AtomicI64,
    found: Mutex<Option<Vec<i32>>>,
}

impl Incumbent for Best {
    fn cutoff(&self) -> i64 {
        self.cutoff.load(Relaxed)
    }

    fn offer(&self, values: &[i32], cost: i64) {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if cost <= self.cutoff() {
            *found = Some(values.to_vec());
            self.cutoff.store(cost - 1, Relaxed);
        }
    }
}

impl Program {
    /// Finds a solution of the least cost. `report` is told the lower bound and the best cost so far.
    pub(crate) fn minimize(
        &self,
        separator: &impl Separator,
        meter: &Meter<'_>,
        report: &dyn Fn(i64, Option<i64>),
    ) -> Minimum {
        let extremes = self.costs.iter().zip(&self.intervals);
        let extremes = extremes.map(|(&cost, interval)| i64::from(cost) * i64::from(interval.high));
        let dearest = extremes.clone().map(|cost| cost.max(0)).sum();
        self.search(extremes.map(|cost| cost.min(0)).sum(), dearest, separator, meter, report)
    }

    /// Finds a solution of just this cost, which none may be below.
    pub(crate) fn solution_of_least_cost(
        &self,
        cost: i64,
        meter: &Meter<'_>,
    ) -> Result<Option<Vec<i32>>, Limit> {
        let Minimum { best, stopped } = self.search(cost, cost, &(), meter, &|_, _| {});
        stopped.map_or(Ok(best), |(limit, _)| Err(limit))
    }

    /// Most programs end after a few branchings on their variables. One that does not is started
    /// again, with [better directions](super::directions) to branch on.
    fn search(
        &self,
        mut lower_bound: i64,
        dearest: i64,
        separator: &impl Separator,
        meter: &Meter<'_>,
        report: &dyn Fn(i64, Option<i64>),
    ) -> Minimum {
        let best = Best { cutoff: dearest.into(), found: None.into() };

        // Says whether the search finished before its turns had grown to `patience`.
        let mut search = |program: &Self, patience: f64| {
            let (mut tree, mut effort) = (
                BranchAndCut::new(Cow::Borrowed(program), separator.clone(), meter)?,
                FIRST_EFFORT,
            );
            while effort <= patience {
                let turn = tree.advance(&best, effort);
                let cutoff = best.cutoff();
                let Some(bound) =
                    tree.lower_bound().filter(|&bound| bound.max(lower_bound) <= cutoff)
                else {
                    return Ok(true);
                };
                lower_bound = lower_bound.max(bound);
                report(lower_bound, (cutoff < dearest).then_some(cutoff + 1));
                turn?;
                effort = MAX_EFFORT.min(2.0 * effort);
            }
            Ok(false)
        };
        let patience = self.directions_cost().max(2.0 * FIRST_EFFORT);
        let ending = search(self, patience).and_then(|is_finished| {
            Ok(is_finished || search(&self.with_directions(best.cutoff(), meter)?, f64::INFINITY)?)
        });
        Minimum {
            best: best.found.into_inner().unwrap_or_else(PoisonError::into_inner),
            stopped: ending.err().map(|limit| (limit, lower_bound)),
        }
    }
}
