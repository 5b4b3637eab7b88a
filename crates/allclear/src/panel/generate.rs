//! Makes panels with a wanted par, by pressing buttons backwards from the goal.

use std::ops::RangeInclusive;

use super::linear::{Halt, Outcome};
use super::model::Wiring;
use super::{AnalysisError, Panel, Pattern, Presses};
use crate::Limit;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::generate::{Constraints, Random, Template, below};

/// How many changes one climb tries.
const CLIMB: usize = 200;
const PATTERNS: u16 = 1 << 9;

impl Template for Panel {
    fn attempt(
        &self,
        constraints: &Constraints,
        random: &mut Random,
        meter: &Meter<'_>,
    ) -> Result<Option<(Self, Option<usize>)>, Limit> {
        let pars = constraints.par.clone().unwrap_or(1..=usize::MAX);
        if constraints.vary_pattern {
            return self.with_pattern(below(random, PATTERNS.into()) as u16).judged(
                constraints,
                &pars,
                meter,
            );
        }
        if constraints.impossible {
            let state = |light| {
                if self.is_hole(light) { 0 } else { below(random, self.states().into()) as u8 }
            };
            let start = Digits::from_fn(self.ring(), self.light_count(), state);
            return self.with_start(start).judged(constraints, &pars, meter);
        }
        let found = self.climb(&pars, constraints.unique, random, meter)?;
        Ok(found.map(|(panel, par)| (panel, Some(par))))
    }

    fn obstacle(
        &self,
        constraints: &Constraints,
        meter: &Meter<'_>,
    ) -> Result<Option<String>, Limit> {
        if constraints.vary_pattern {
            let pars = constraints.par.clone().unwrap_or(1..=usize::MAX);
            for marks in 0..PATTERNS {
                if self.with_pattern(marks).judged(constraints, &pars, meter)?.is_some() {
                    return Ok(None);
                }
            }
            return Ok(Some("no 3x3 pattern gives such a puzzle".to_owned()));
        }
        let analysis = self.analyze_within(meter).map_err(|error| match error {
            AnalysisError::TooLarge(_) => Limit::Memory,
            AnalysisError::Stopped(limit) => limit,
        })?;
        if constraints.impossible {
            return Ok(constraints
                .obstacle_if_all_solvable()
                .filter(|_| analysis.starts_per_solvable().to_u64() == Some(1)));
        }
        // Over a field, as many buttons as the rank can do the work of all.
        let is_field = analysis.ranks_by_prime()[0].0 == self.states();
        let buttons = analysis.rank() + if is_field { 0 } else { analysis.nullity() };
        let by_census = constraints.obstacle_in(self.census_within(meter))?;
        Ok(by_census
            .or_else(|| constraints.obstacle_if_at_most(buttons * usize::from(self.states() - 1))))
    }
}

impl Panel {
    fn with_pattern(&self, marks: u16) -> Self {
        let mut panel = self.clone();
        if let Wiring::Grid { pattern, .. } = &mut panel.wiring {
            *pattern = Pattern::three_by_three(marks);
        }
        panel
    }

    /// The panel and its par, if it meets the constraints.
    fn judged(
        self,
        constraints: &Constraints,
        pars: &RangeInclusive<usize>,
        meter: &Meter<'_>,
    ) -> Result<Option<(Self, Option<usize>)>, Limit> {
        if constraints.impossible {
            return match self.upright().0.solutions(0, meter) {
                Ok(outcome) => {
                    Ok(matches!(outcome, Outcome::Impossible(_)).then(|| (self.clone(), None)))
                }
                Err(Halt::Limit(limit)) => Err(limit),
                Err(Halt::Refused(_)) => Err(Limit::Memory),
            };
        }
        let Some(best) = self.proved(meter)?.filter(|best| pars.contains(&best.len())) else {
            return Ok(None);
        };
        Ok((!constraints.unique || self.has_no_rival_to(&best, meter)?)
            .then_some((self, Some(best.len()))))
    }

    fn proved(&self, meter: &Meter<'_>) -> Result<Option<Presses>, Limit> {
        meter.spend(0)?;
        let answer = self.solve_within(meter).map_err(|_| Limit::Memory)?;
        answer.limit().map_or_else(|| Ok(answer.optimal()), Err)
    }

    fn climb(
        &self,
        pars: &RangeInclusive<usize>,
        unique: bool,
        random: &mut Random,
        meter: &Meter<'_>,
    ) -> Result<Option<(Self, usize)>, Limit> {
        let buttons: Vec<usize> =
            (0..self.button_count()).filter(|&button| self.has_button(button)).collect();
        let colour = below(random, self.states().into()) as u8;
        let goal =
            |light| self.light(light).map_or(0, |_| self.goal_light(light).unwrap_or(colour));
        let solved = self.with_start(Digits::from_fn(self.ring(), self.light_count(), goal));

        let (mut current, mut gap) =
            (solved.before(self.scramble(&buttons, pars, random)), usize::MAX);
        let mut panel = current.clone();
        for _ in 0..CLIMB {
            let Some(best) = panel.proved(meter)? else { break };
            let off_by =
                pars.start().saturating_sub(best.len()).max(best.len().saturating_sub(*pars.end()));
            if off_by == 0 && (!unique || panel.has_no_rival_to(&best, meter)?) {
                return Ok(Some((panel, best.len())));
            }
            if off_by <= gap {
                (current, gap) = (panel, off_by);
            }
            let changes = 1 + below(random, 2);
            panel = current.before((0..changes).map(|_| buttons[below(random, buttons.len())]));
        }
        Ok(None)
    }

    /// Random presses: as many as a par in the range, but no more than a random start takes.
    fn scramble(
        &self,
        buttons: &[usize],
        pars: &RangeInclusive<usize>,
        random: &mut Random,
    ) -> Vec<usize> {
        let times = usize::from(self.states() - 1);
        let mut unused: Vec<usize> =
            buttons.iter().flat_map(|&button| std::iter::repeat_n(button, times)).collect();
        let typical = (0..unused.len()).map(|_| below(random, 2)).sum::<usize>().max(*pars.start());
        let count = if *pars.end() == usize::MAX {
            typical
        } else {
            pars.start() + below(random, typical.min(*pars.end()) - pars.start() + 1)
        };
        (0..count.min(unused.len()))
            .map(|_| unused.swap_remove(below(random, unused.len())))
            .collect()
    }

    /// The panel that these presses turn into this one.
    fn before(&self, buttons: impl IntoIterator<Item = usize>) -> Self {
        self.shifted(buttons, self.ring().neg(1)).expect("the buttons are the panel's own")
    }

    /// Another solution of the same length presses some button more often than `best` does. After
    /// that many presses of that button, the rest of it would still be a solution.
    fn has_no_rival_to(&self, best: &Presses, meter: &Meter<'_>) -> Result<bool, Limit> {
        if self.analyze_within(meter).is_ok_and(|analysis| analysis.solutions().to_u64() == Some(1))
        {
            return Ok(true);
        }
        for button in 0..self.button_count() {
            let times = usize::from(best.times(button)) + 1;
            if times < self.states().into()
                && let Ok(after) = self.after(std::iter::repeat_n(button, times))
                && after.proved(meter)?.is_some_and(|rest| times + rest.len() == best.len())
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
