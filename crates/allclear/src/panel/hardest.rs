//! The start of a panel that needs the most presses.
//!
//! With two states, a set of presses is a shortest solution of its own start just when it holds at
//! most half of each quiet pattern, since adding the pattern would otherwise shorten it. So the greatest
//! par is the size of the largest such set. Buttons that are in the same quiet patterns are alike, so
//! that is an integer program with a variable for each kind of button, whatever the panel's size.

use super::linear::{SetupError, Solvability};
use super::{Panel, Press};
use crate::algebra::{
    Advice, Digits, Interval, Metric, Minimum, Program, Relaxed, Separator, Sparse,
};
use crate::search::Meter;
use crate::{Answer, Budget, CensusError, Limit, Random};

/// The program has a constraint for each quiet pattern, which is 2 to the power of the nullity.
const MAX_NULLITY: usize = 10;
/// Up to this nullity, the program is quicker than a census.
const QUICK_NULLITY: usize = 4;
/// With no time limit to use up, the search for a harder start ends after so many fruitless climbs in a row.
const CLIMBS_WITHOUT_LIMIT: usize = 8;

/// The hardest start that was found, and what is known of any harder one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hardest {
    /// A start that can be solved.
    pub start: Panel,
    /// That start needs at least so many moves.
    pub length: usize,
    /// No start that can be solved needs more moves. If this is `length`, the start is a hardest one.
    pub upper_bound: usize,
    /// The limit that ended the search before a proof, if one did.
    pub limit: Option<Limit>,
}

impl Panel {
    /// Finds a start that needs the most moves, with this wiring, rule and goal.
    ///
    /// That is proved for any panel that a [census](Self::census) takes, and for two states and a small
    /// nullity at any size. Otherwise the bounds may differ, and the search goes on for all of the
    /// budget's time limit, if it has one.
    ///
    /// ```
    /// use allclear::{Budget, Size, panel::Panel};
    ///
    /// let hardest = Panel::grid(Size::new(17, 17)).build()?.hardest(&Budget::default())?;
    /// assert_eq!((hardest.length, hardest.upper_bound), (199, 199));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the order of presses matters and a census fails, or the budget ends before the quiet patterns
    /// are known.
    pub fn hardest(&self, budget: &Budget) -> Result<Hardest, CensusError> {
        let meter = &Meter::start(budget);
        if self.press() != Press::Any {
            return self.hardest_by_census(meter);
        }
        let goal = |light| self.goal_light(light).unwrap_or(0);
        let solved = self.with_start(Digits::from_fn(self.ring(), self.light_count(), goal));
        let kinds = (self.states() == 2).then(|| Kinds::new(&solved, meter)).transpose()?;
        let nullity = kinds.as_ref().map_or(usize::MAX, |kinds| kinds.nullity);
        let mut census_limit = None;
        if nullity > QUICK_NULLITY {
            match self.hardest_by_census(meter) {
                Ok(hardest) => return Ok(hardest),
                Err(CensusError::Stopped(limit)) => census_limit = Some(limit),
                Err(CensusError::TooLarge { .. }) => {}
            }
        }
        let mut hardest = match kinds {
            Some(kinds) if nullity <= MAX_NULLITY => kinds.hardest(&solved, meter),
            kinds => {
                let every_button =
                    self.open_button_count() * usize::from(self.metric().max(self.ring()));
                let upper_bound = kinds.map_or(every_button, |kinds| kinds.upper_bound());
                let mut hardest = Hardest { start: solved, length: 0, upper_bound, limit: None };
                hardest.limit = meter.without_reports(|| hardest.climb(meter)).err();
                hardest
            }
        };
        hardest.limit =
            hardest.limit.or(census_limit).filter(|_| hardest.length < hardest.upper_bound);
        Ok(hardest)
    }

    fn hardest_by_census(&self, meter: &Meter<'_>) -> Result<Hardest, CensusError> {
        let census = self.census_within(meter)?;
        let length = census.by_length().len() - 1;
        Ok(Hardest { start: census.hardest().clone(), length, upper_bound: length, limit: None })
    }

    /// The panel after each of some open buttons has been pressed so many times.
    fn after_each(&self, buttons: impl Iterator<Item = usize>, times: u8) -> Self {
        let presses = buttons.flat_map(|button| std::iter::repeat_n(button, times.into()));
        self.after(presses).expect("an open button may be pressed at any time")
    }
}

impl Hardest {
    /// Turns every button as far from the goal as it goes, and then asks the generator again and again for
    /// a harder start. Every other climb begins at the hardest so far.
    fn climb(&mut self, meter: &Meter<'_>) -> Result<(), Limit> {
        let solved = self.start.clone();
        let farthest = if solved.metric() == Metric::Lee { solved.states() / 2 } else { 1 };
        self.consider(solved.after_each(solved.open_buttons(), farthest), meter)?;
        let patience = if meter.time_left().is_some() { usize::MAX } else { CLIMBS_WITHOUT_LIMIT };
        let (mut climbs, mut fruitless) = (0, 0);
        while self.length < self.upper_bound && fruitless < patience {
            let harder = self.length + 1..=usize::MAX;
            let results = meter.map_all(meter.threads(), |index| {
                let random = &mut Random::on_stream(0, (climbs + index) as u64);
                if (climbs + index) % 2 == 0 {
                    self.start.climb(&harder, false, random, meter)
                } else {
                    solved.climb_from_scramble(&harder, false, random, meter)
                }
            });
            (climbs, fruitless) = (climbs + results.len(), fruitless + results.len());
            let limit = results.iter().find_map(|result| result.as_ref().err().copied());
            let found = results.into_iter().flatten().flatten();
            if let Some(hardest) = found.max_by_key(|&(_, length)| length) {
                ((self.start, self.length), fruitless) = (hardest, 0);
            }
            limit.map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    fn consider(&mut self, start: Panel, meter: &Meter<'_>) -> Result<(), Limit> {
        let answer = start.search_without_witness(meter).map_err(|_| Limit::Memory)?;
        let length = match &answer {
            Answer::Optimal(presses) => presses.len(),
            Answer::Feasible { lower_bound, .. } | Answer::Unknown { lower_bound, .. } => {
                *lower_bound
            }
            Answer::Impossible(_) => unreachable!("presses can be undone"),
        };
        if length > self.length {
            (self.start, self.length) = (start, length);
        }
        answer.limit().map_or_else(|| meter.spend(self.start.light_count()), Err)
    }
}

/// The buttons of a panel of two states, by the quiet patterns that they are in.
struct Kinds {
    /// If it is over [`MAX_NULLITY`], it may be more still, and some patterns are left out.
    nullity: usize,
    rank: usize,
    /// For each button, a bit for each generating pattern that it is in.
    of_button: Vec<u16>,
    /// How many open buttons there are of each kind.
    sizes: Vec<usize>,
}

impl Kinds {
    fn new(solved: &Panel, meter: &Meter<'_>) -> Result<Self, Limit> {
        let (upright, ring, buttons) = (solved.upright(), solved.ring(), solved.button_count());
        let outcome = upright.panel.solutions(MAX_NULLITY + 1, meter).map_err(SetupError::limit)?;
        let Solvability::Solvable(solutions) = outcome else {
            unreachable!("it is solved already")
        };
        solutions.cut_short.map_or(Ok(()), Err)?;
        let _memory = meter.reserve(buttons * size_of::<u16>() + 4 * ring.bytes(buttons))?;
        let mut patterns: Vec<_> = solutions.quiet.into_iter().map(|quiet| quiet.digits).collect();
        // With the goal `same`, presses that change every light are as good as quiet.
        if let [(_, one), (_, other)] = &solutions.by_colour[..] {
            let mut difference = one.clone();
            difference.add_scaled(meter.vectors(), other, 1);
            patterns.push(Sparse::from_dense(&difference, meter)?);
        }

        let mut of_button = vec![0_u16; buttons];
        for (bit, pattern) in patterns.iter().enumerate() {
            for (button, _) in upright.cells_back(pattern.to_dense(ring, buttons)).entries() {
                of_button[button] |= 1 << bit;
            }
            meter.spend(buttons)?;
        }
        let mut sizes = vec![0; 1 << patterns.len()];
        solved.open_buttons().for_each(|button| sizes[usize::from(of_button[button])] += 1);
        let freedom = upright.panel.freedom(meter).map_err(SetupError::limit)?;
        let quiet: usize = freedom.orders.iter().map(|&(_, count)| count).sum();
        Ok(Self {
            nullity: patterns.len(),
            rank: solved.open_button_count() - quiet,
            of_button,
            sizes,
        })
    }

    /// Some solution has only independent buttons. And a button that is in a quiet pattern is in just
    /// half of a start's solutions, of which the shortest is no longer than the average.
    fn upper_bound(&self) -> usize {
        self.rank.min(self.sizes[0] + self.sizes[1..].iter().sum::<usize>() / 2)
    }

    fn hardest(&self, solved: &Panel, meter: &Meter<'_>) -> Hardest {
        let kinds: Vec<usize> =
            (1..self.sizes.len()).filter(|&kind| self.sizes[kind] > 0).collect();
        let mut program = Program::new(kinds.iter().map(|&kind| (-1, self.sizes[kind] as i32)));
        let mut halves = Vec::new();
        for pattern in 1..self.sizes.len() {
            let members = (0..kinds.len()).filter(|&variable| is_in(kinds[variable], pattern));
            let size: usize = members.clone().map(|variable| self.sizes[kinds[variable]]).sum();
            halves.push((size / 2) as i32);
            let terms = members.map(|variable| (variable, 1));
            program.require(terms, Interval::new(0, (size / 2) as i32));
        }

        // Every button that is in no quiet pattern is pressed.
        let length_at =
            |cost: i64| self.upper_bound().min(self.sizes[0] + cost.unsigned_abs() as usize);
        let report = |bound, best: Option<i64>| {
            meter.report_bounds(length_at(best.unwrap_or(0)), Some(length_at(bound)));
        };
        let Minimum { best, stopped } =
            program.minimize(&Filling { kinds: &kinds, halves: &halves }, meter, &report);
        let mut left = vec![0; self.sizes.len()];
        left[0] = self.sizes[0];
        for (&kind, count) in kinds.iter().zip(best.unwrap_or_default()) {
            left[kind] = count as usize;
        }
        let length = left.iter().sum();
        let pressed = solved.open_buttons().filter(|&button| {
            let left = &mut left[usize::from(self.of_button[button])];
            std::mem::replace(left, left.saturating_sub(1)) > 0
        });
        Hardest {
            start: solved.after_each(pressed, 1),
            length,
            upper_bound: stopped.map_or(length, |(_, bound)| length_at(bound)),
            limit: stopped.map(|(limit, _)| limit),
        }
    }
}

/// Whether a kind of button is in the sum of the generating patterns that have a bit in `pattern`.
fn is_in(kind: usize, pattern: usize) -> bool {
    (kind & pattern).count_ones() % 2 == 1
}

/// Rounds a relaxed solution down, and then adds whatever presses still fit.
#[derive(Clone)]
struct Filling<'a> {
    kinds: &'a [usize],
    /// The most presses that each quiet pattern may hold.
    halves: &'a [i32],
}

impl Separator for Filling<'_> {
    fn advise(&mut self, relaxed: &Relaxed<'_>) -> Advice {
        let (mut candidate, mut room) = (vec![0; self.kinds.len()], self.halves.to_vec());
        let mut add = |variable: usize, up_to: i32| {
            let holds = |pattern| is_in(self.kinds[variable], pattern);
            let rooms = (1..).zip(&room).filter(|&(pattern, _)| holds(pattern));
            let more = rooms.map(|(_, &room)| room).fold(up_to - candidate[variable], i32::min);
            candidate[variable] += more;
            (1..)
                .zip(&mut room)
                .for_each(|(pattern, room)| *room -= more * i32::from(holds(pattern)));
        };
        let mut order: Vec<usize> = (0..self.kinds.len()).collect();
        for &variable in &order {
            add(variable, (relaxed.values[variable] + 1e-6) as i32);
        }
        order.sort_by(|&a, &b| relaxed.values[b].fract().total_cmp(&relaxed.values[a].fract()));
        for variable in order {
            add(variable, relaxed.intervals[variable].high);
        }
        Advice { candidate, cuts: Vec::new(), work: 8 * self.kinds.len() * self.halves.len() }
    }
}
