//! New puzzles, with proved pars.

use std::ops::RangeInclusive;

use crate::generate::{Attempts, Constraints, GenerateError, Template};
use crate::puzzle::with_kind;
use crate::search::Meter;
use crate::{Budget, Level, Puzzle};

/// Makes distinct puzzles that differ from a template only in how they start.
///
/// One seed gives the same puzzles on every platform and with any number of threads.
///
/// ```
/// use allclear::{Budget, Generator, Size, panel::Panel};
///
/// let template = Panel::grid(Size::new(5, 5)).build()?;
/// let mut levels = Vec::new();
/// Generator::new(template, 7).par(15..=15).run(3, &Budget::default(), |level| levels.push(level))?;
/// assert!(levels.len() == 3 && levels.iter().all(|level| level.par == Some(15)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    template: Puzzle,
    seed: u64,
    constraints: Constraints,
    is_ladder: bool,
    is_distinct: bool,
}

impl Generator {
    /// Asks for solvable puzzles of at least one move. Lands then need at most 12, and panels
    /// where order matters at most 20. Counters always start at 0, so there it is the goal that
    /// varies.
    pub fn new(template: impl Into<Puzzle>, seed: u64) -> Self {
        let (template, constraints) = (template.into(), Constraints::default());
        Self { template, seed, constraints, is_ladder: false, is_distinct: false }
    }

    /// Asks for a run's count at each par of this range, in rising order.
    pub fn ladder(self, pars: RangeInclusive<usize>) -> Self {
        Self { is_ladder: true, ..self.par(pars) }
    }

    /// Asks that no puzzle be a rotation or a reflection of another. Only those count that leave
    /// the board as it is, with its holes, pattern, locks and goal.
    pub fn distinct(self) -> Self {
        Self { is_distinct: true, ..self }
    }

    /// Asks that the fewest moves be in this range.
    pub fn par(self, par: RangeInclusive<usize>) -> Self {
        Self { constraints: Constraints { par: Some(par), ..self.constraints }, ..self }
    }

    /// Asks that only one solution be shortest.
    pub fn unique(self) -> Self {
        Self { constraints: Constraints { unique: true, ..self.constraints }, ..self }
    }

    /// Asks for puzzles that are proved impossible. They have no par.
    pub fn impossible(self) -> Self {
        Self { constraints: Constraints { impossible: true, ..self.constraints }, ..self }
    }

    /// Keeps a grid panel's start and varies its 3x3 pattern, as the contest's inputs do.
    pub fn vary_pattern(self) -> Self {
        Self { constraints: Constraints { vary_pattern: true, ..self.constraints }, ..self }
    }

    /// Hands `count` levels to `accept`, each as soon as it is found.
    ///
    /// Where such puzzles are rare, this may go on until the budget ends, so set a time limit.
    ///
    /// # Errors
    ///
    /// If it is proved that too few such puzzles exist, or the budget runs out. The levels so far
    /// stand.
    pub fn run(
        &self,
        count: usize,
        budget: &Budget,
        mut accept: impl FnMut(Level),
    ) -> Result<(), GenerateError> {
        if self.constraints.par.as_ref().is_some_and(RangeInclusive::is_empty) {
            return Err(GenerateError::NoSuchPuzzle("the range of pars is empty".to_owned()));
        }
        self.run_within(count, &Meter::start(budget), &mut accept)
    }

    /// It is not generic, so that the attempts are compiled once, and not again in each caller's crate.
    fn run_within(
        &self,
        count: usize,
        meter: &Meter<'_>,
        accept: &mut dyn FnMut(Level),
    ) -> Result<(), GenerateError> {
        with_kind!(&self.template, template => self.run_on(template, count, meter, accept))
    }

    fn run_on<T: Template + Into<Puzzle>>(
        &self,
        template: &T,
        count: usize,
        meter: &Meter<'_>,
        accept: &mut dyn FnMut(Level),
    ) -> Result<(), GenerateError> {
        if self.is_distinct && self.constraints.vary_pattern {
            let why = "puzzles that differ only in their pattern have no starts to tell apart";
            return Err(GenerateError::NoSuchPuzzle(why.to_owned()));
        }
        let symmetries = if self.is_distinct { template.symmetries(meter)? } else { Vec::new() };
        let mut attempts = Attempts::new(template, self.seed, symmetries, meter);
        let mut accept = |puzzle: T, par| accept(Level::new(puzzle).with(|own| own.par = par));

        let (mut total, mut shortages) = (0, Vec::new());
        let rungs = self.constraints.par.clone().filter(|_| self.is_ladder);
        for rung in
            rungs.clone().into_iter().flatten().map(Some).chain(rungs.is_none().then_some(None))
        {
            let par = rung.map(|par| par..=par).or(self.constraints.par.clone());
            // Rungs that shared their streams would be one scramble, and that with one press more.
            let first_stream = (rung.unwrap_or(0) as u64) << 40;
            let constraints = Constraints { par, ..self.constraints };
            match attempts.run(&constraints, first_stream, count, &mut accept) {
                Ok(found) => {
                    total += found;
                    shortages.extend((found < count).then(|| shortage(found, rung)));
                }
                Err(GenerateError::NoSuchPuzzle(why)) => {
                    shortages.push(why);
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        match (shortages.join("; "), total) {
            (why, _) if why.is_empty() => Ok(()),
            (why, 0) => Err(GenerateError::NoSuchPuzzle(why)),
            (why, _) => Err(GenerateError::TooFew(why)),
        }
    }
}

fn shortage(found: usize, par: Option<usize>) -> String {
    let of_par = par.map_or(String::new(), |par| format!(" of par {par}"));
    match found {
        0 => format!("there is no such puzzle{of_par}"),
        1 => format!("there is only 1 such puzzle{of_par}"),
        _ => format!("there are only {found} such puzzles{of_par}"),
    }
}
