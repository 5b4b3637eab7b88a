//! The way in to the panel solvers.

use super::linear::{Checks, Outcome, SetupError, SetupTooLarge, Solutions};
use super::small::Small;
use super::{Panel, Press, Presses, Witness, ordered};
use crate::algebra::Digits;
use crate::decode::{Code, Layout, Word, minimize};
use crate::search::Meter;
use crate::{Answer, Budget, Limit, Method};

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
            Small::Fewest(pressed) => Ok(self.checked(self.optimal_word(pressed), &meter)),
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
                self.checked(self.optimal_word(pressed), meter).map_proof(drop)
            }
            Small::Impossible => Answer::Impossible(()),
            Small::Declined => self.solve_any(meter)?.map_proof(drop),
        })
    }

    pub(super) fn solve_any(
        &self,
        meter: &Meter<'_>,
    ) -> Result<Answer<Presses, Witness>, SetupTooLarge> {
        meter.start_clock();
        let upright = self.upright();
        let panel = &*upright.panel;
        let answer = match panel.solutions(usize::MAX, meter) {
            Ok(Outcome::Solvable(mut solutions)) if self.press() == Press::Any => {
                let words = std::mem::take(&mut solutions.by_colour);
                panel
                    .lightest(words, &solutions, meter)
                    .map(|counts| upright.cells_back(counts).into())
            }
            Ok(Outcome::Solvable(solutions)) => ordered::solve(panel, &solutions, meter)
                .map(|buttons| Presses::in_order(upright.buttons_back(buttons))),
            Ok(Outcome::Impossible(weights)) => {
                Answer::Impossible(Witness(upright.cells_back(weights).into()))
            }
            Err(SetupError::Stopped(limit)) => match self.first_to_change(meter) {
                Some(_) => Answer::Unknown { lower_bound: 1, limit },
                None => Answer::Optimal(Digits::zeros(self.ring(), self.button_count()).into()),
            },
            Err(SetupError::TooLarge(refusal)) => return Err(refusal),
        };
        Ok(self.checked(answer, meter))
    }

    #[inline]
    fn optimal_word(&self, pressed: u64) -> Answer<Presses, Witness> {
        Answer::Optimal(Presses::from_word(pressed, self.button_count()))
    }

    /// Holds the answer against the plain rules, if the meter asks for that.
    #[inline]
    fn checked(
        &self,
        answer: Answer<Presses, Witness>,
        meter: &Meter<'_>,
    ) -> Answer<Presses, Witness> {
        if meter.must_check_answer() {
            let is_right = match &answer {
                Answer::Impossible(witness) if !witness.is_empty() => {
                    self.check_witness(witness.weights()).is_ok()
                }
                other => other.moves().is_none_or(|presses| self.is_solved_by(presses)),
            };
            assert!(is_right, "the solver's answer breaks the rules");
        }
        answer
    }

    /// The fewest presses in any order, from one solution for each colour.
    pub(super) fn lightest(
        &self,
        by_colour: Vec<(u8, Digits)>,
        solutions: &Solutions,
        meter: &Meter<'_>,
    ) -> Answer<Digits, Witness> {
        let words = by_colour.into_iter().map(|(colour, digits)| self.word(colour, digits, meter));
        minimize(&self.code(&self.checks(), solutions), words.collect(), meter)
    }

    pub(crate) fn code<'a>(&self, checks: &'a Checks<'_>, solutions: &'a Solutions) -> Code<'a> {
        Code {
            ring: self.ring(),
            len: self.button_count(),
            generators: &solutions.quiet,
            cut_short: solutions.cut_short,
            checks,
            layout: self.size().map(|size| Layout { size, wraps: self.wraps() }),
        }
    }

    pub(super) fn word<'a>(&'a self, colour: u8, digits: Digits, meter: &'a Meter<'_>) -> Word<'a> {
        let bound = move || {
            meter.run(Method::Counting, || Ok::<_, Limit>(self.counting_bound(colour, meter)))
        };
        Word { digits, lower_bound: Box::new(move || bound().unwrap_or(0)) }
    }
}
