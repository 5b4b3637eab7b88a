//! The way in to the panel solvers.

use super::linear::{Equations, SetupError, Solutions, Solvability};
use super::small::Small;
use super::{Panel, Press, Presses, Witness, ordered};
use crate::algebra::Digits;
use crate::decode::{Code, Layout, Word, minimize};
use crate::search::Meter;
use crate::solvable::Solvable;
use crate::{Answer, Limit, Method, Proof, SetupTooLarge};

impl Panel {
    /// The answer of a small panel, unless it is impossible and a witness is wanted.
    #[inline]
    pub(super) fn solve_packed(
        &self,
        needs_witness: bool,
        meter: &Meter<'_>,
    ) -> Option<Answer<Presses>> {
        match self.solve_small(meter) {
            Small::Fewest(pressed) => {
                Some(Answer::Optimal(Presses::from_word(pressed, self.button_count())))
            }
            Small::Impossible if !needs_witness => Some(Answer::Impossible(Proof::Exhaustive)),
            Small::Impossible | Small::Declined => None,
        }
    }

    #[inline]
    pub(super) fn search_without_witness(
        &self,
        meter: &Meter<'_>,
    ) -> Result<Answer<Presses>, SetupTooLarge> {
        match self.solve_packed(false, meter) {
            Some(impossible @ Answer::Impossible(_)) => Ok(impossible),
            Some(answer) => Ok(self.checked(answer, meter)),
            None => Ok(self.checked(self.solve_any(meter)?, meter)),
        }
    }

    pub(super) fn solve_any(&self, meter: &Meter<'_>) -> Result<Answer<Presses>, SetupTooLarge> {
        meter.start_clock();
        let upright = self.upright();
        let panel = &*upright.panel;
        Ok(match panel.solutions(usize::MAX, meter) {
            Ok(Solvability::Solvable(mut solutions)) if self.press() == Press::Any => {
                let words = std::mem::take(&mut solutions.by_colour);
                panel
                    .lightest(words, &solutions, meter)
                    .map(|counts| upright.cells_back(counts).into())
            }
            Ok(Solvability::Solvable(solutions)) => ordered::solve(panel, &solutions, meter)
                .map(|buttons| Presses::in_order(upright.buttons_back(buttons))),
            Ok(Solvability::Impossible(weights)) => {
                Answer::Impossible(Proof::Witness(Witness(upright.cells_back(weights).into())))
            }
            Err(SetupError::Stopped(limit)) => match self.first_to_change(meter) {
                Some(_) => Answer::Unknown { lower_bound: 1, limit },
                None => Answer::Optimal(Digits::zeros(self.ring(), self.button_count()).into()),
            },
            Err(SetupError::TooLarge(refusal)) => return Err(refusal),
        })
    }

    /// The fewest presses in any order, from one solution for each colour.
    pub(super) fn lightest(
        &self,
        by_colour: Vec<(u8, Digits)>,
        solutions: &Solutions,
        meter: &Meter<'_>,
    ) -> Answer<Digits> {
        let words = by_colour.into_iter().map(|(colour, digits)| self.word(colour, digits, meter));
        minimize(&self.code(&self.checks(), solutions), words.collect(), meter)
    }

    pub(crate) fn code<'a>(&self, checks: &'a Equations<'_>, solutions: &'a Solutions) -> Code<'a> {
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
