//! Counters as one of the kinds of puzzle.

use super::Counters;
use crate::search::Meter;
use crate::solvable::{Names, Solvable, length_of};
use crate::{Answer, BadMove, Budget, FullAnswer, Limit, SetupTooLarge, Shortest};

impl Counters {
    /// Finds how often to press each button, so that the goal is reached in the fewest presses.
    ///
    /// A search that is stopped gives a proved lower bound, and the best solution that it has found.
    ///
    /// # Errors
    ///
    /// Never. Only a panel can be too large to set up, but every kind has the same signature.
    pub fn solve(&self, budget: &Budget) -> Result<Answer<Vec<usize>>, SetupTooLarge> {
        Solvable::solve(self, budget)
    }

    /// Like [`solve`](Self::solve), and then counts the shortest solutions and lists up to `most`.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn solve_all(
        &self,
        most: usize,
        budget: &Budget,
    ) -> Result<FullAnswer<Vec<usize>>, SetupTooLarge> {
        Solvable::solve_all(self, most, budget)
    }

    /// The number of presses that [`solve`](Self::solve) would give.
    pub fn fewest_moves(&self, budget: &Budget) -> Answer<usize> {
        length_of(self.solve(budget), |counts| counts.iter().sum())
    }
}

impl Solvable for Counters {
    type Moves = Vec<usize>;

    fn search(&self, meter: &Meter<'_>) -> Result<Answer<Self::Moves>, SetupTooLarge> {
        Ok(self.search_presses(meter))
    }

    fn all_as_short_as(
        &self,
        best: &Self::Moves,
        most: usize,
        meter: &Meter<'_>,
    ) -> Result<Shortest<Self::Moves>, Limit> {
        self.shortest_counts(best, most, meter)
    }

    fn is_solved_by(&self, presses: &Self::Moves) -> bool {
        presses.len() == self.button_count() && self.values_after(presses) == self.goal
    }

    fn read_moves(&self, names: impl Names) -> Result<Self::Moves, BadMove> {
        let mut presses = vec![0; self.button_count()];
        for (position, name) in names.enumerate() {
            let button =
                name.as_ref().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let times = button.and_then(|button| presses.get_mut(button));
            *times.ok_or_else(|| {
                BadMove::not_a_button(position, name.as_ref(), self.button_count())
            })? += 1;
        }
        Ok(presses)
    }

    /// Counters always start at 0, so what is left is a lower goal.
    fn play(&self, names: impl Names) -> Result<Self, BadMove> {
        let values = self.values_after(&self.read_moves(names)?);
        let left = (1..).zip(self.goal.iter().zip(values)).map(|(number, (goal, value))| {
            goal.checked_sub(value).ok_or_else(|| {
                BadMove(format!("the presses take counter {number} past its goal of {goal}"))
            })
        });
        Ok(Self { goal: left.collect::<Result<_, _>>()?, ..self.clone() })
    }

    fn unsolved_after(&self, names: impl Names) -> Result<Option<String>, BadMove> {
        let values = self.values_after(&self.read_moves(names)?);
        let wrong =
            (1..).zip(values.iter().zip(&self.goal)).find(|(_, (value, goal))| value != goal);
        Ok(wrong.map(|(number, (value, goal))| format!("counter {number} is {value}, not {goal}")))
    }
}
