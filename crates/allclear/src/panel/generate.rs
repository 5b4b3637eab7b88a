//! Makes panels with a wanted par, by pressing buttons backwards from the goal.

use std::ops::RangeInclusive;

use super::linear::{Outcome, SetupError};
use super::model::Wiring;
use super::{AnalysisError, Panel, Pattern, Presses};
use crate::Limit;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::generate::{Constraints, Random, Template, below};

/// How many changes one climb tries.
const CLIMB: usize = 200;
/// How many presses are made between looks at the budget.
const STRETCH: usize = 256;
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
            return self.with_pattern(below(random, PATTERNS.into()) as u16).if_suitable(
                constraints,
                &pars,
                meter,
            );
        }
        // The starts in hand, and the buttons that a scramble draws from.
        let per_button =
            if constraints.impossible { 0 } else { usize::from(self.states()) * size_of::<u32>() };
        let bytes = self.button_count().saturating_mul(per_button);
        let _memory =
            meter.reserve(bytes.saturating_add(4 * self.ring().bytes(self.light_count())))?;
        if constraints.impossible {
            let mut start = Digits::zeros(self.ring(), self.light_count());
            for light in self.lights() {
                start.set(light, below(random, self.states().into()) as u8);
                meter.tick(light)?;
            }
            return self.with_start(start).if_suitable(constraints, &pars, meter);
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
                if self.with_pattern(marks).if_suitable(constraints, &pars, meter)?.is_some() {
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
    fn if_suitable(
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
                Err(SetupError::Stopped(limit)) => Err(limit),
                Err(SetupError::TooLarge(_)) => Err(Limit::Memory),
            };
        }
        let Some(best) = self.proved(meter)?.filter(|best| pars.contains(&best.len())) else {
            return Ok(None);
        };
        Ok((!constraints.unique || self.is_only_shortest(&best, meter)?)
            .then_some((self, Some(best.len()))))
    }

    fn proved(&self, meter: &Meter<'_>) -> Result<Option<Presses>, Limit> {
        meter.spend(0)?;
        let answer = self.fewest_presses_within(meter).map_err(|_| Limit::Memory)?;
        answer.limit().map_or_else(|| Ok(answer.optimal()), Err)
    }

    /// Hill climbing from a scramble: a change of a press or two is kept unless it takes the par
    /// farther from the range.
    fn climb(
        &self,
        pars: &RangeInclusive<usize>,
        unique: bool,
        random: &mut Random,
        meter: &Meter<'_>,
    ) -> Result<Option<(Self, usize)>, Limit> {
        let buttons = (0..self.button_count()).filter(|&button| self.has_button(button));
        let buttons = collect_within(buttons.map(|button| button as u32), meter)?;
        let colour = below(random, self.states().into()) as u8;
        let mut goal = self.needed(if self.takes_any_colour() { colour } else { 0 }, meter);
        self.start.digits().inspect(|start| goal.add_scaled(meter.vectors(), start, 1));

        let scramble = self.scramble(&buttons, pars, random, meter)?;
        let (mut current, mut gap) = (self.with_start(goal).before(scramble, meter)?, usize::MAX);
        let mut panel = current.clone();
        for _ in 0..CLIMB {
            let Some(best) = panel.proved(meter)? else { break };
            let off_by =
                pars.start().saturating_sub(best.len()).max(best.len().saturating_sub(*pars.end()));
            if off_by == 0 && (!unique || panel.is_only_shortest(&best, meter)?) {
                return Ok(Some((panel, best.len())));
            }
            if off_by <= gap {
                (current, gap) = (panel, off_by);
            }
            let changes = 1 + below(random, 2);
            panel = current
                .before((0..changes).map(|_| buttons[below(random, buttons.len())]), meter)?;
        }
        Ok(None)
    }

    /// Random presses: as many as a par in the range, but no more than a random start takes.
    fn scramble<'r>(
        &self,
        buttons: &[u32],
        pars: &RangeInclusive<usize>,
        random: &'r mut Random,
        meter: &Meter<'_>,
    ) -> Result<impl Iterator<Item = u32> + use<'r>, Limit> {
        let times = usize::from(self.states() - 1);
        let mut unused = collect_within(
            buttons.iter().flat_map(|&button| std::iter::repeat_n(button, times)),
            meter,
        )?;
        let tosses = (0..unused.len()).map(|toss| meter.tick(toss).map(|()| below(random, 2)));
        let typical = tosses.sum::<Result<usize, _>>()?.max(*pars.start());
        let count = if *pars.end() == usize::MAX {
            typical
        } else {
            pars.start() + below(random, typical.min(*pars.end()) - pars.start() + 1)
        };
        Ok((0..count.min(unused.len()))
            .map(move |_| unused.swap_remove(below(random, unused.len()))))
    }

    /// The panel that these presses turn into this one.
    fn before(&self, buttons: impl Iterator<Item = u32>, meter: &Meter<'_>) -> Result<Self, Limit> {
        let mut within_budget = Ok(());
        let buttons = buttons.zip(1..).map_while(|(button, count): (u32, usize)| {
            within_budget = if count % STRETCH == 0 { meter.spend(STRETCH) } else { Ok(()) };
            within_budget.ok().map(|()| button as usize)
        });
        let panel =
            self.shifted(buttons, self.ring().neg(1)).expect("the buttons are the panel's own");
        within_budget.map(|()| panel)
    }

    /// Another solution of the same length presses some button more often than `best` does. After
    /// that many presses of that button, the rest of it would still be a solution.
    fn is_only_shortest(&self, best: &Presses, meter: &Meter<'_>) -> Result<bool, Limit> {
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

fn collect_within<T>(items: impl Iterator<Item = T>, meter: &Meter<'_>) -> Result<Vec<T>, Limit> {
    items.enumerate().map(|(index, item)| meter.tick(index).map(|()| item)).collect()
}
