//! A panel as one of the kinds of puzzle.

use super::model::Wiring;
use super::{Panel, Pattern, Press, Presses, Step, Turn};
use crate::search::Meter;

use crate::solvable::{Names, Solvable, length_of};
use crate::{
    Answer, BadMove, Budget, Cell, FullAnswer, Limit, Marks, Proof, SetupTooLarge, Shortest, Size,
};

impl Panel {
    /// Finds the fewest presses that reach the goal, or a [`Witness`](super::Witness) that none do.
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
    pub fn solve(&self, budget: &Budget) -> Result<Answer<Presses>, SetupTooLarge> {
        Solvable::solve(self, budget)
    }

    /// Like [`solve`](Self::solve), but a small panel that is impossible gets no witness, which makes
    /// it a little quicker.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    #[inline]
    pub fn solve_without_witness(&self, budget: &Budget) -> Result<Answer<Presses>, SetupTooLarge> {
        self.search_without_witness(&Meter::unstarted(budget))
    }

    /// Like [`solve`](Self::solve), and then counts the shortest solutions and lists up to `most`.
    /// Where the order of presses matters, each order is a solution of its own.
    ///
    /// ```
    /// use allclear::{Budget, Size, panel::Panel};
    ///
    /// let panel = Panel::grid(Size::new(5, 5)).build()?;
    /// let shortest = panel.solve_all(3, &Budget::default())?.1?;
    /// assert_eq!((shortest.count().to_string(), shortest.listed().len()), ("4".to_owned(), 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the equations alone would pass the budget's memory limit.
    pub fn solve_all(
        &self,
        most: usize,
        budget: &Budget,
    ) -> Result<FullAnswer<Presses>, SetupTooLarge> {
        Solvable::solve_all(self, most, budget)
    }

    /// The number of presses that [`solve_without_witness`](Self::solve_without_witness) would give.
    pub fn fewest_moves(&self, budget: &Budget) -> Answer<usize> {
        length_of(self.solve_without_witness(budget), Presses::len)
    }

    /// Playing `row-column` presses one by one would take hours on a large grid. A light gains the
    /// presses of its row and of its column, less those of its own button, which both count.
    fn after_row_column(&self, size: Size, presses: &Presses) -> Self {
        let (ring, mut lights) = (self.ring(), self.start.to_digits());
        let (mut by_row, mut by_col) = (vec![0; size.rows], vec![0; size.cols]);
        for button in presses.buttons() {
            let Cell { row, col } = size.cell(button);
            (by_row[row], by_col[col]) = (ring.add(by_row[row], 1), ring.add(by_col[col], 1));
            lights.set(button, ring.add(lights.get(button), ring.neg(1)));
        }
        for light in self.lights() {
            let Cell { row, col } = size.cell(light);
            lights.set(light, ring.add(lights.get(light), ring.add(by_row[row], by_col[col])));
        }
        self.with_start(lights)
    }
}

impl Solvable for Panel {
    type Moves = Presses;

    fn search(&self, meter: &Meter<'_>) -> Result<Answer<Presses>, SetupTooLarge> {
        self.solve_packed(true, meter).map_or_else(|| self.solve_any(meter), Ok)
    }

    fn all_as_short_as(
        &self,
        best: &Presses,
        most: usize,
        meter: &Meter<'_>,
    ) -> Result<Shortest<Presses>, Limit> {
        self.shortest_presses(best, most, meter)
    }

    fn is_solved_by(&self, presses: &Presses) -> bool {
        match (&self.wiring, self.press(), self.turn()) {
            (&Wiring::Grid { size, pattern: Pattern(None), .. }, Press::Any, Turn::Forward) => {
                presses.steps().all(|step| self.allows(step))
                    && self.after_row_column(size, presses).is_solved()
            }
            _ => self.after(presses.steps()).is_ok_and(|panel| panel.is_solved()),
        }
    }

    fn accepts(&self, proof: &Proof) -> bool {
        match proof {
            Proof::Witness(witness) => self.check_witness(witness.weights()).is_ok(),
            Proof::Exhaustive => self.press() != Press::Any,
        }
    }

    fn read_moves(&self, names: impl Names) -> Result<Presses, BadMove> {
        let steps: Vec<_> = steps(names, self.button_count()).collect::<Result<_, _>>()?;
        Ok(Presses::in_order(steps, self.turn()))
    }

    fn play(&self, names: impl Names) -> Result<Self, BadMove> {
        self.play_in_words(names, "light")
    }

    fn unsolved_after(&self, names: impl Names) -> Result<Option<String>, BadMove> {
        Ok(self.play(names)?.wrong_light_in_words("light", None))
    }
}

fn steps(names: impl Names, count: usize) -> impl Iterator<Item = Result<Step, BadMove>> {
    names.enumerate().map(move |(position, name)| {
        name.as_ref()
            .parse()
            .ok()
            .and_then(Step::numbered)
            .ok_or_else(|| BadMove::not_a_button(position, name.as_ref(), count))
    })
}

impl Panel {
    /// `noun` is what a refusal calls a light.
    pub(crate) fn play_in_words(&self, names: impl Names, noun: &str) -> Result<Self, BadMove> {
        // The names may be far too many to hold, so each is played as it is read.
        let mut unreadable = None;
        let readable = steps(names, self.button_count())
            .map_while(|step| step.map_err(|fault| unreadable = Some(fault)).ok());
        let after = self.after(readable).map_err(|cause| {
            BadMove::new(cause.position, &cause.step.to_string(), cause.in_words(noun))
        })?;
        unreadable.map_or(Ok(after), Err)
    }

    /// The first light that is not at its goal, and how it differs.
    pub(crate) fn wrong_light_in_words(&self, noun: &str, marks: Option<&Marks>) -> Option<String> {
        let light = self.first_wrong_light()?;
        let cell = self.size().map_or(String::new(), |size| {
            format!(" (row {}, column {})", light / size.cols + 1, light % size.cols + 1)
        });
        let shown = |state: u8| {
            marks.map_or_else(|| state.to_string(), |marks| marks.name(state).to_owned())
        };
        let is_plain = marks.is_none() && self.states() == 2;
        let state = match (self.light(light)?, self.goal_light(light)) {
            (_, None) => "differs from the first".to_owned(),
            (0, _) if is_plain => "stays off".to_owned(),
            _ if is_plain => "stays on".to_owned(),
            (state, Some(goal)) => format!("is {}, not {}", shown(state), shown(goal)),
        };
        Some(format!("{noun} {}{cell} {state}", light + 1))
    }
}
