//! Makes goals with a wanted par, by pressing buttons at random.

use hashbrown::HashSet;

use super::Counters;
use crate::generate::{Constraints, Template, Visitor};
use crate::search::Meter;
use crate::{GenerateError, Limit, Random};

/// How many times a goal that turns out too easy gets more presses.
const CLIMB: usize = 50;
/// With no par asked for, a button gets up to this many presses on average.
const USUAL_PRESSES: usize = 20;
/// The most goals that are visited in listing them.
const MAX_LISTED: usize = 1 << 16;

impl Counters {
    fn with_goal(&self, goal: Vec<usize>) -> Option<Self> {
        goal.iter()
            .all(|&value| value <= Self::MAX_GOAL)
            .then(|| Self { goal, buttons: self.buttons.clone() })
    }

    fn proved_best(&self, meter: &Meter<'_>) -> Result<Option<Vec<usize>>, Limit> {
        let answer = self.search_presses(meter);
        answer.limit().map_or_else(|| Ok(answer.optimal()), Err)
    }

    fn proved_par(&self, meter: &Meter<'_>) -> Result<Option<usize>, Limit> {
        Ok(self.proved_best(meter)?.map(|presses| presses.iter().sum()))
    }

    /// Whether it has only one shortest solution, if the constraints ask for that.
    fn suits(&self, constraints: &Constraints, meter: &Meter<'_>) -> Result<bool, Limit> {
        let best = if constraints.unique { self.proved_best(meter)? } else { None };
        best.map_or(Ok(true), |best| Ok(self.shortest_counts(&best, 0, meter)?.is_unique()))
    }

    /// A press that is of any use adds to some counter.
    fn highest_par(&self) -> usize {
        Self::MAX_GOAL
            * self.goal.len().min(self.buttons().filter(|named| !named.is_empty()).count())
    }
}

impl Template for Counters {
    fn attempt(
        &self,
        constraints: &Constraints,
        random: &mut Random,
        meter: &Meter<'_>,
    ) -> Result<Option<(Self, Option<usize>)>, Limit> {
        if constraints.impossible {
            let goal = self.goal.iter().map(|_| random.below(2 * USUAL_PRESSES)).collect();
            let counters = Self { goal, ..self.clone() };
            return Ok(counters.proved_par(meter)?.is_none().then_some((counters, None)));
        }
        let (least, most) =
            constraints.par.clone().unwrap_or(1..=USUAL_PRESSES * self.button_count()).into_inner();
        let Some(spread) = most.min(self.highest_par()).checked_sub(least) else { return Ok(None) };
        let (wanted, mut par) = (least + random.below(spread + 1), 0);
        let mut presses = vec![0; self.button_count()];
        for _ in 0..CLIMB {
            (par..wanted).for_each(|_| presses[random.below(self.button_count())] += 1);
            let Some(counters) = self.with_goal(self.values_after(&presses)) else { break };
            par = counters.proved_par(meter)?.unwrap_or(0);
            if par >= least {
                return Ok(counters.suits(constraints, meter)?.then_some((counters, Some(par))));
            }
        }
        Ok(None)
    }

    fn obstacle(&self, constraints: &Constraints, _: &Meter<'_>) -> Result<Option<String>, Limit> {
        let has_own_button = |counter| self.buttons().any(|named| named == [counter]);
        let all_solvable = constraints
            .obstacle_if_all_solvable()
            .filter(|_| (0..self.goal.len()).all(has_own_button));
        Ok(all_solvable.or(constraints.obstacle_if_at_most(self.highest_par())))
    }

    /// Breadth-first search from 0, whose layers are the goals of each par.
    fn list(
        &self,
        constraints: &Constraints,
        meter: &Meter<'_>,
        visit: Visitor<'_, Self>,
    ) -> Result<bool, Limit> {
        let mut layer = vec![vec![0; self.goal.len()]];
        let mut seen: HashSet<_> = layer.iter().cloned().collect();
        for par in (0..=*constraints.pars().end()).take_while(|_| !constraints.impossible) {
            let mut next = Vec::new();
            for counters in layer.into_iter().filter_map(|goal| self.with_goal(goal)) {
                for named in self.buttons().filter(|_| par < *constraints.pars().end()) {
                    let mut goal = counters.goal.clone();
                    for &counter in named {
                        goal[counter] += 1;
                    }
                    next.extend(seen.insert(goal.clone()).then_some(goal));
                }
                meter.spend(self.button_count())?;
                if seen.len() > MAX_LISTED
                    || constraints.allows(Some(par))
                        && counters.suits(constraints, meter)?
                        && visit(counters, Some(par)).is_break()
                {
                    return Ok(false);
                }
            }
            if next.is_empty() {
                return Ok(true);
            }
            layer = next;
        }
        Ok(false)
    }

    fn symmetries(&self, _: &Meter<'_>) -> Result<Vec<Vec<usize>>, GenerateError> {
        Err(GenerateError::NoSuchPuzzle(
            "counters have no rotations or reflections to leave out".to_owned(),
        ))
    }

    fn image(&self, symmetry: &[usize]) -> Self {
        Self { goal: symmetry.iter().map(|&counter| self.goal[counter]).collect(), ..self.clone() }
    }
}
