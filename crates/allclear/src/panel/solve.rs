//! The way in to the panel solvers.

use super::linear::{Equations, SetupError, Solutions, Solvability};
use super::small::Small;
use super::{Panel, Press, Presses, Turn, Wiring, Witness, ordered, stops};
use crate::algebra::{Digits, Metric};
use crate::decode::{Code, PlaceGrid, Word, minimize};
use crate::search::Meter;
use crate::solvable::Solvable;
use crate::{Answer, Limit, Method, Proof, SetupTooLarge};

impl Panel {
    /// The answer of a small panel.
    #[inline]
    pub(super) fn solve_packed(
        &self,
        needs_witness: bool,
        meter: &Meter<'_>,
    ) -> Option<Answer<Presses>> {
        match self.solve_small(needs_witness, meter) {
            Small::Fewest(pressed) => {
                Some(Answer::Optimal(Presses::from_word(pressed, self.button_count())))
            }
            Small::Impossible(lights) if needs_witness => {
                let mut weights = Box::new(Digits::zeros(self.ring(), self.light_count()));
                weights.words_mut()[0] = lights;
                Some(Answer::Impossible(Proof::Witness(Witness(weights))))
            }
            Small::Impossible(_) => Some(Answer::Impossible(Proof::Exhaustive)),
            Small::Declined => None,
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
        if self.press() == Press::InRange {
            return Ok(self.solve_between_stops(meter));
        }
        // The general way finds a witness if there is no join, and reports a limit if there is one.
        if let Ok(Some(counts)) = self.solve_as_graph(meter) {
            return Ok(Answer::Optimal(self.presses(counts)));
        }
        let upright = self.upright();
        let panel = &*upright.panel;
        Ok(match panel.solutions(usize::MAX, meter) {
            Ok(Solvability::Solvable(mut solutions)) if self.press() == Press::Any => {
                let words = std::mem::take(&mut solutions.by_colour);
                panel
                    .lightest(words, &solutions, meter)
                    .map(|counts| self.presses(upright.cells_back(counts)))
            }
            Ok(Solvability::Solvable(solutions)) => ordered::solve(panel, &solutions, meter)
                .map(|buttons| Presses::in_order(upright.buttons_back(buttons), Turn::Forward)),
            Ok(Solvability::Impossible(weights)) => {
                Answer::Impossible(Proof::Witness(Witness(upright.cells_back(weights).into())))
            }
            Err(SetupError::Stopped(limit)) => match self.first_to_change(meter) {
                Some(_) => Answer::Unknown { lower_bound: 1, limit },
                None => {
                    Answer::Optimal(self.presses(Digits::zeros(self.ring(), self.button_count())))
                }
            },
            Err(SetupError::TooLarge(refusal)) => return Err(refusal),
        })
    }

    fn solve_between_stops(&self, meter: &Meter<'_>) -> Answer<Presses> {
        let witness = || {
            let upright = self.upright();
            let Ok(Solvability::Impossible(weights)) = upright.panel.solutions(0, meter) else {
                return None;
            };
            Some(Witness(upright.cells_back(weights).into()))
        };
        stops::solve(self, &witness, meter).map(|steps| Presses::in_order(steps, self.turn()))
    }

    /// What it costs to turn a button by each amount.
    pub(super) fn metric(&self) -> Metric {
        self.turn().metric(self.ring())
    }

    /// The presses that turn each button by its digit.
    pub(crate) fn presses(&self, counts: Digits) -> Presses {
        Presses::turned(self.plainest(counts), self.turn())
    }

    /// Gives each button its [plainest turn](Self::plainest_turn).
    pub(super) fn plainest(&self, mut counts: Digits) -> Digits {
        if self.may_come_full_circle_early() {
            for (button, digit) in counts.clone().entries() {
                counts.set(button, self.plainest_turn(button, digit));
            }
        }
        counts
    }

    /// A button of switches may come full circle before the modulus does, as one that turns only a dial
    /// of 3 states does beside dials of 4. Of the amounts that then do the same, this is the shortest.
    pub(super) fn plainest_turn(&self, button: usize, digit: u8) -> u8 {
        if !self.may_come_full_circle_early() {
            return digit;
        }
        let (ring, effect) = (self.ring(), self.checks().effect(self.ring(), button));
        let is_still = |&times: &u8| effect.iter().all(|&(_, amount)| ring.mul(amount, times) == 0);
        let circle = (1..ring.modulus()).find(is_still).unwrap_or(ring.modulus());
        self.turn().shortest(digit % circle, circle).rem_euclid(ring.modulus().into()) as u8
    }

    /// Where buttons turn only forward, the fewest presses never go that far.
    fn may_come_full_circle_early(&self) -> bool {
        matches!(self.wiring, Wiring::Switches { .. }) && self.metric() != Metric::Sum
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
            metric: self.metric(),
            len: self.button_count(),
            generators: &solutions.quiet,
            cut_short: solutions.cut_short,
            checks,
            layout: self.size().map(|size| PlaceGrid { size, wraps: self.wraps() }),
        }
    }

    pub(super) fn word<'a>(&'a self, colour: u8, digits: Digits, meter: &'a Meter<'_>) -> Word<'a> {
        let bound = move || {
            meter.run(Method::Counting, || Ok::<_, Limit>(self.counting_bound(colour, meter)))
        };
        Word { digits, lower_bound: Box::new(move || bound().unwrap_or(0)) }
    }
}
