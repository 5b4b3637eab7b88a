//! The way in to the panel solvers.

use std::borrow::Cow;

use super::linear::{Outcome, SetupError, SetupTooLarge, Solutions};
use super::minimize::{Code, Layout, Word, minimize};
use super::model::{Target, Wiring};
use super::small::Small;
use super::{Panel, Presses, Witness};
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::{Answer, Budget, Size};

/// Narrower grids are never turned, so that their ties are broken in reading order.
const WIDE: usize = 64;

impl Panel {
    /// Finds the fewest presses that reach the goal, or a [`Witness`] that none do.
    ///
    /// Where several sets are smallest and the grid is at most 5x5 with two states and a 3x3
    /// pattern, this is the one that leaves the lowest button unpressed where they first differ.
    ///
    /// ```
    /// use allclear::{Budget, Size, panel::Panel};
    ///
    /// let panel = Panel::grid(Size::new(2, 3)).pattern("**./.*./*..".parse()?).build()?;
    /// let presses = panel.solve(&Budget::default())?.optimal().unwrap();
    /// assert_eq!(presses.buttons().collect::<Vec<_>>(), [1, 4, 5]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the equations alone would pass the budget's memory limit.
    pub fn solve(&self, budget: &Budget) -> Result<Answer<Presses, Witness>, SetupTooLarge> {
        let meter = Meter::unstarted(budget);
        match self.solve_small(&meter) {
            Small::Fewest(pressed) => {
                Ok(Answer::Optimal(Presses::from_word(pressed, self.button_count())))
            }
            Small::Impossible | Small::Declined => self.solve_any(&meter),
        }
    }

    /// Like [`solve`](Self::solve), but gives no witness, which is quicker for a small panel.
    ///
    /// # Errors
    ///
    /// If the equations alone would pass the budget's memory limit.
    #[inline]
    pub fn fewest_presses(&self, budget: &Budget) -> Result<Answer<Presses, ()>, SetupTooLarge> {
        self.fewest_presses_within(&Meter::unstarted(budget))
    }

    #[inline]
    pub(super) fn fewest_presses_within(
        &self,
        meter: &Meter<'_>,
    ) -> Result<Answer<Presses, ()>, SetupTooLarge> {
        Ok(match self.solve_small(meter) {
            Small::Fewest(pressed) => {
                Answer::Optimal(Presses::from_word(pressed, self.button_count()))
            }
            Small::Impossible => Answer::Impossible(()),
            Small::Declined => self.solve_any(meter)?.map_proof(drop),
        })
    }

    fn solve_any(&self, meter: &Meter<'_>) -> Result<Answer<Presses, Witness>, SetupTooLarge> {
        meter.start_clock();
        let (panel, turn_back) = self.upright();
        Ok(match panel.solutions(usize::MAX, meter) {
            Ok(Outcome::Solvable(solutions)) => {
                panel.fewest_of(solutions, meter).map(|counts| turn_back(counts).into())
            }
            Ok(Outcome::Impossible(weights)) => {
                Answer::Impossible(Witness(turn_back(weights).into()))
            }
            Err(SetupError::Stopped(limit)) => match self.first_to_change(meter) {
                Some(_) => Answer::Unknown { lower_bound: 1, limit },
                None => Answer::Optimal(Digits::zeros(self.ring(), self.button_count()).into()),
            },
            Err(SetupError::TooLarge(refusal)) => return Err(refusal),
        })
    }

    fn fewest_of(&self, solutions: Solutions, meter: &Meter<'_>) -> Answer<Digits, Witness> {
        let Solutions { by_colour, quiet, cut_short } = solutions;
        let code = Code {
            ring: self.ring(),
            len: self.button_count(),
            generators: &quiet,
            cut_short,
            checks: self.checks(),
            layout: self.size().map(|size| Layout { size, wraps: self.wraps() }),
        };
        let word = |(colour, digits)| Word {
            digits,
            syndrome: Box::new(move || self.needed(colour, meter)),
        };
        minimize(&code, by_colour.into_iter().map(word).collect(), meter)
    }

    /// Chasing has an unknown for each column, so a wide grid is mirrored in its diagonal. Returns
    /// the panel to work on, and the way back from its cells to these.
    pub(super) fn upright(&self) -> (Cow<'_, Self>, impl Fn(Digits) -> Digits) {
        let (mut panel, mut turned) = (Cow::Borrowed(self), None);
        if let Wiring::Grid { size, pattern, wrap } = self.wiring
            && size.cols > WIDE.max(8 * size.rows)
        {
            turned = Some(size.transposed());
            panel = Cow::Owned(Self {
                wiring: Wiring::Grid {
                    size: size.transposed(),
                    pattern: pattern.transposed(),
                    wrap,
                },
                start: match self.start.digits() {
                    Some(start) => transposed(start, size).into(),
                    None => self.start.clone(),
                },
                holes: self.holes.as_ref().map(|holes| transposed(holes, size).into()),
                target: match &self.target {
                    Target::Drawn(goal) => Target::Drawn(transposed(goal, size).into()),
                    uniform => uniform.clone(),
                },
            });
        }
        (panel, move |cells| match turned {
            Some(size) => transposed(&cells, size),
            None => cells,
        })
    }
}

fn transposed(cells: &Digits, size: Size) -> Digits {
    let mut sources = size.transposed().cells().map(|cell| size.index(cell.transposed()));
    Digits::from_fn(cells.ring(), cells.len(), |_| {
        sources.next().map_or(0, |source| cells.get(source))
    })
}
