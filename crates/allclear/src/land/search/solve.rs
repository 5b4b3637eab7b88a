//! The ways in to a land's searches. Each picks a search, and the narrowest word that holds a row.

use super::breadth_first::{BreadthFirst, Conclusion};
use super::deepening::Deepening;
use super::{all, schedule, small, with_word};
use crate::land::bitboard::{Life, Word, neighbours};
use crate::land::{Direction, Land};
use crate::search::Meter;
use crate::search::pieces::Pieces;
use crate::{Answer, Cell, Limit, Shortest};

impl Land {
    /// `length` must be the fewest moves.
    pub(in crate::land) fn shortest_plans(
        &self,
        length: usize,
        most: usize,
        meter: &Meter<'_>,
    ) -> Result<Shortest<Vec<Direction>>, Limit> {
        Ok(with_word!(all::search(self, length, most, meter))?.map(|path| self.moves_along(&path)))
    }

    pub(in crate::land) fn search_plan(&self, meter: &Meter<'_>) -> Answer<Vec<Direction>> {
        meter.start_clock();
        let path = if self.is_clear() {
            Answer::Optimal(Vec::new())
        } else if small::fits(self, meter) {
            let mut path = Vec::new();
            small::search(self, meter, Some(&mut path)).map(|_| path)
        } else if self.size().rows > self.size().cols {
            // A row costs the same however long it is, so fewer rows are faster.
            let transposed = with_word!(schedule::solve(&self.transposed(), meter));
            transposed.map(|path| path.into_iter().map(Cell::transposed).collect())
        } else {
            with_word!(schedule::solve(self, meter))
        };
        path.map(|path| self.moves_along(&path))
    }

    /// The fewest moves with no plan traced, for a land where that saves much of the time.
    #[inline]
    pub(in crate::land) fn search_length(&self, meter: &Meter<'_>) -> Option<Answer<usize>> {
        (small::fits(self, meter) && !self.is_clear()).then(|| small::search(self, meter, None))
    }

    /// The fewest moves, if `most` are enough. The result never depends on timing.
    pub(in crate::land) fn fewest_up_to(
        &self,
        most: usize,
        meter: &Meter<'_>,
    ) -> Result<Option<usize>, Limit> {
        if self.is_clear() {
            Ok(Some(0))
        } else if small::fits(self, meter) {
            let answer = small::search(self, meter, None);
            answer.limit().map_or(Ok(answer.optimal().filter(|&length| length <= most)), Err)
        } else {
            with_word!(deepen_up_to(self, most, meter))
        }
    }

    /// Whether expanding about `boards` boards proves the land impossible.
    pub(in crate::land) fn is_proved_impossible_within(
        &self,
        boards: u64,
        meter: &Meter<'_>,
    ) -> Result<bool, Limit> {
        Ok(!self.is_clear() && with_word!(exhaust(self, boards, meter))?)
    }

    /// Whether the plain rules let the vehicle move to these cells in turn, and leave nothing infected.
    pub(super) fn is_cleared_along(&self, path: &[Cell]) -> bool {
        let step_to = |land: Self, &cell: &Cell| {
            let leads_there = |&way: &Direction| land.neighbour(land.vehicle(), way) == Some(cell);
            land.step(Direction::ALL.into_iter().find(leads_there)?).ok()
        };
        path.iter().try_fold(self.clone(), step_to).is_some_and(|land| land.is_clear())
    }

    /// The moves that take the vehicle along `path`, which starts one step from where it stands.
    pub(super) fn moves_along(&self, path: &[Cell]) -> Vec<Direction> {
        let starts = std::iter::once(self.vehicle()).chain(path.iter().copied());
        let way = |(from, &to): (Cell, &Cell)| {
            let way = neighbours(self, from).iter().position(|&cell| cell == Some(to));
            Direction::ALL[way.expect("a path moves one cell at a time")]
        };
        starts.zip(path).map(way).collect()
    }
}

fn deepen_up_to<W: Word>(
    land: &Land,
    most: usize,
    meter: &Meter<'_>,
) -> Result<Option<usize>, Limit> {
    let life = Life::new(land, meter.vectors());
    let deepening = Deepening::<W>::new(land, &life, meter);
    for length in 1..=most {
        let round = deepening.round(deepening.question(length, false)?);
        Pieces::run_all(&round, meter)?;
        if round.plan().is_some() {
            return Ok(Some(length));
        }
    }
    Ok(None)
}

fn exhaust<W: Word>(land: &Land, boards: u64, meter: &Meter<'_>) -> Result<bool, Limit> {
    let life = Life::new(land, meter.vectors());
    let conclusion = BreadthFirst::<W>::new(land, &life, meter).advance(boards)?;
    Ok(matches!(conclusion, Some(Conclusion::Exhausted)))
}
