//! Every shortest solution of a panel.

use super::linear::{Outcome, SetupError, Solutions};
use super::{Panel, Press, Presses, SetupTooLarge, Witness, ordered};
use crate::algebra::Digits;
use crate::decode::{self, Tally};
use crate::search::Meter;
use crate::{Budget, FullAnswer, Limit, Method, Shortest};

impl Panel {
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
    ) -> Result<FullAnswer<Presses, Witness>, SetupTooLarge> {
        let meter = Meter::start(budget);
        Ok(self.solve_any(&meter)?.with_all(|best| {
            meter.run(Method::AllShortest, || self.all_as_short_as(best, most, &meter))
        }))
    }

    pub(super) fn all_as_short_as(
        &self,
        best: &Presses,
        most: usize,
        meter: &Meter<'_>,
    ) -> Result<Shortest<Presses>, Limit> {
        if best.is_empty() {
            let listed = std::iter::once(best.clone()).take(most).collect();
            return Ok(Shortest { count: 1_u8.into(), listed });
        }
        let upright = self.upright();
        let solutions =
            match upright.panel.solutions(usize::MAX, meter).map_err(SetupError::limit)? {
                Outcome::Solvable(solutions) => solutions,
                Outcome::Impossible(_) => return Ok(Shortest::none()),
            };
        solutions.cut_short.map_or(Ok(()), Err)?;
        Ok(if self.press() == Press::Any {
            let all = meter
                .without_reports(|| upright.panel.all_sets(&solutions, best.len(), most, meter))?;
            all.map(|counts| upright.cells_back(counts).into())
        } else {
            let all = ordered::all(&upright.panel, &solutions, best.len(), most, meter)?;
            all.map(|buttons| Presses::in_order(upright.buttons_back(buttons)))
        })
    }

    fn all_sets(
        &self,
        solutions: &Solutions,
        length: usize,
        most: usize,
        meter: &Meter<'_>,
    ) -> Result<Shortest<Digits>, Limit> {
        let mut tally = Tally::new(most, meter);
        for word in &solutions.by_colour {
            let answer = self.lightest(vec![word.clone()], solutions, meter);
            answer.limit().map_or(Ok(()), Err)?;
            if let Some(lightest) =
                answer.optimal().filter(|word| word.weight(meter.vectors()) == length)
            {
                let lightest = self.word(word.0, lightest, meter);
                tally.merge(decode::all(
                    &self.code(&self.checks(), solutions),
                    &lightest,
                    most,
                    meter,
                )?)?;
            }
        }
        Ok(tally.finish())
    }
}
