//! The way in to the land solvers: picks one, and the narrowest word that holds the board.

use super::breadth::{Breadth, Finding};
use super::deepening::{Deepening, Verdict};
use super::layer::Layer;
use super::word::Word;
use super::world::World;
use super::{Direction, Exhausted, Land, schedule, small};
use crate::budget::Meter;
use crate::{Answer, Budget, Cell, Limit};

/// Calls `$function::<W>` with the narrowest word `W` that fits `$land`.
macro_rules! with_word {
    ($($function:ident)::+($land:expr $(, $argument:expr)*)) => {
        if $land.size().rows.max($land.size().cols) <= 32 {
            $($function)::+::<u32>($land $(, $argument)*)
        } else {
            $($function)::+::<u64>($land $(, $argument)*)
        }
    };
}

impl Land {
    /// Finds the fewest moves after which nothing is infected.
    ///
    /// Random boards are proved in milliseconds up to 16x16, and in seconds near 24x24. Past that,
    /// set a time limit, and the answer is a good plan with a proved lower bound.
    ///
    /// ```
    /// use allclear::{Budget, land::Land};
    ///
    /// let land: Land = "....@/##.../#..../...#./##.##".parse()?;
    /// let moves = land.solve(&Budget::default()).optimal().unwrap();
    /// assert_eq!(moves.len(), 3);
    /// assert!(moves.iter().try_fold(land, |land, &way| land.step(way))?.is_clear());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, budget: &Budget) -> Answer<Vec<Direction>, Exhausted> {
        let meter = Meter::start(budget);
        let path = if self.is_clear() {
            Answer::Optimal(Vec::new())
        } else if small::fits(self) {
            let mut path = Vec::new();
            small::search(self, &meter, Some(&mut path)).map(|_| path)
        } else if self.size().rows > self.size().cols {
            // A row costs the same however long it is, so fewer rows are faster.
            let turned = with_word!(schedule::solve(&self.transposed(), &meter));
            turned.map(|path| path.into_iter().map(Cell::transposed).collect())
        } else {
            with_word!(schedule::solve(self, &meter))
        };
        path.map(|path| self.moves_along(&path))
    }

    /// The number of moves that [`solve`](Self::solve) would give. At contest sizes this is several
    /// times faster, because the moves are not traced.
    pub fn fewest_moves(&self, budget: &Budget) -> Answer<usize, Exhausted> {
        if small::fits(self) && !self.is_clear() {
            small::search(self, &Meter::unstarted(budget), None)
        } else {
            self.solve(budget).map(|moves| moves.len())
        }
    }

    /// The fewest moves, if `most` are enough. The result never depends on timing.
    pub(super) fn fewest_up_to(
        &self,
        most: usize,
        meter: &Meter<'_>,
    ) -> Result<Option<usize>, Limit> {
        if self.is_clear() {
            Ok(Some(0))
        } else if small::fits(self) {
            let answer = small::search(self, meter, None);
            answer.limit().map_or(Ok(answer.optimal().filter(|&length| length <= most)), Err)
        } else {
            with_word!(deepen_up_to(self, most, meter))
        }
    }

    /// Whether expanding about `boards` boards proves the land impossible.
    pub(super) fn is_soon_exhausted(
        &self,
        boards: usize,
        meter: &Meter<'_>,
    ) -> Result<bool, Limit> {
        Ok(!self.is_clear() && with_word!(exhaust(self, boards, meter))?)
    }
}

fn deepen_up_to<W: Word>(
    land: &Land,
    most: usize,
    meter: &Meter<'_>,
) -> Result<Option<usize>, Limit> {
    let (world, start) = (World::new(land, meter.vectors()), Layer::<W>::of(land));
    let deepening = Deepening::new(&world, meter);
    for length in 1..=most {
        if let (Verdict::Plan(_), _) = deepening.search(&start, length, usize::MAX)? {
            return Ok(Some(length));
        }
    }
    Ok(None)
}

fn exhaust<W: Word>(land: &Land, boards: usize, meter: &Meter<'_>) -> Result<bool, Limit> {
    let world = World::new(land, meter.vectors());
    let finding = Breadth::<W>::new(land, &world, meter).advance(boards)?;
    Ok(matches!(finding, Some(Finding::Exhausted)))
}
