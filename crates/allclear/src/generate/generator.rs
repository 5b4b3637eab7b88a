//! New puzzles, with proved pars.

use std::ops::RangeInclusive;

use super::{Constraints, Template, attempts};
use crate::budget::Meter;
use crate::{Budget, Level, Limit, Puzzle};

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
}

/// Why a generator made fewer puzzles than it was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can meet the request, for this reason.
    #[error("{0}")]
    NoSuchPuzzle(String),
    /// The budget ran out.
    #[error(transparent)]
    Stopped(Limit),
}

impl Generator {
    /// Asks for solvable puzzles of at least one move. Lands then need at most 12.
    pub fn new(template: impl Into<Puzzle>, seed: u64) -> Self {
        Self { template: template.into(), seed, constraints: Constraints::default() }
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
    /// If fewer such puzzles exist, this may go on until the budget ends, so set a time limit.
    ///
    /// # Errors
    ///
    /// If it is proved that no such puzzle exists, or the budget runs out. The levels so far stand.
    pub fn run(
        &self,
        count: usize,
        budget: &Budget,
        accept: impl FnMut(Level),
    ) -> Result<(), GenerateError> {
        if self.constraints.par.as_ref().is_some_and(RangeInclusive::is_empty) {
            return Err(GenerateError::NoSuchPuzzle("the range of pars is empty".to_owned()));
        }
        match &self.template {
            Puzzle::Land(land) => self.run_on(land, count, budget, accept),
            Puzzle::Panel(panel) => self.run_on(panel, count, budget, accept),
        }
    }

    fn run_on<P: Template + Into<Puzzle>>(
        &self,
        template: &P,
        count: usize,
        budget: &Budget,
        mut accept: impl FnMut(Level),
    ) -> Result<(), GenerateError> {
        let accept = |puzzle: P, par| accept(Level { par, ..Level::new(puzzle) });
        attempts::run(template, &self.constraints, self.seed, count, &Meter::start(budget), accept)
    }
}
