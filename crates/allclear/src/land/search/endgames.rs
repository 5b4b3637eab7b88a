//! Positions that are a few moves from a clear board, found backwards.
//!
//! Under a rule where the infection never shrinks, no score leads a beam anywhere, and it finds a
//! plan only by luck. But a board has few predecessors under such a rule, so those of the clear board
//! can be listed many moves back. The beam then has that many more boards to hit.
//!
//! If the list ends, and no predecessor was left out, it is all the positions that can be cleared:
//! each one's next position is clear or, by induction, listed. This holds for any rule and on a torus.

use std::collections::VecDeque;

use hashbrown::HashMap;

use crate::land::Land;
use crate::land::bitboard::neighbours;
use crate::search::{Meter, Reservation, Ticker};
use crate::simd::bits::{bit, ones};
use crate::{Cell, Limit};

/// On a land with more cells, even a table of millions of boards is too small a target for the beam to hit.
const MAX_CELLS: usize = 42;
/// The most predecessors that are kept of one position.
const MAX_PREDECESSORS: usize = 1 << 10;

/// A set of cells, with a bit for each in the order of the rows.
type Cells = u64;

/// A board, and the vehicle's cell on it.
type Position = (Cells, usize);

pub(super) struct Endgames<'a> {
    land: &'a Land,
    memory: Reservation<'a>,
    around: Vec<Cells>,
    /// The cells in the order that they are chosen, each with the cells whose next state is fixed
    /// once it has been.
    choices: Vec<(usize, Cells)>,
    /// For each board, the cells from which it can be cleared.
    starts: HashMap<Cells, Cells>,
    /// The position that the next move leads to, and the moves in all.
    onward: HashMap<Position, (Position, usize)>,
    queue: VecDeque<(Position, usize)>,
    work: usize,
    /// Some position had too many predecessors to keep.
    has_gaps: bool,
}

impl<'a> Endgames<'a> {
    pub(super) fn new(land: &'a Land, meter: &'a Meter<'_>) -> Option<Self> {
        let size = Some(land.size()).filter(|size| size.area() <= MAX_CELLS)?;
        let set = |cell| {
            neighbours(land, cell)
                .into_iter()
                .flatten()
                .fold(0, |set, other| set | 1 << size.index(other))
        };
        let around: Vec<Cells> = size.cells().map(set).collect();
        // A searched land is never taller than it is wide, so going by columns fixes cells soonest.
        let by_columns = size.transposed().cells().map(|cell| size.index(cell.transposed()));
        let mut choices: Vec<(usize, Cells)> = by_columns.map(|cell| (cell, 0)).collect();
        for (cell, others) in around.iter().enumerate() {
            let affects_it =
                |&&mut (other, _): &&mut (usize, Cells)| bit(others | 1 << cell, other);
            choices.iter_mut().rfind(affects_it).expect("a cell affects itself").1 |= 1 << cell;
        }
        let queue = (0..size.area()).map(|vehicle| ((0, vehicle), 0)).collect();
        let (starts, onward, memory) = (HashMap::new(), HashMap::new(), meter.reserve_nothing());
        Some(Self {
            land,
            memory,
            around,
            choices,
            starts,
            onward,
            queue,
            work: 0,
            has_gaps: false,
        })
    }

    /// Goes on until it has tried about `work` cells in all.
    pub(super) fn grow_to(&mut self, work: usize, meter: &Meter<'_>) -> Result<(), Limit> {
        let mut ticker = meter.ticker();
        while let Some((after, moves)) =
            (self.work < work).then(|| self.queue.pop_front()).flatten()
        {
            let mut boards = Vec::new();
            self.work += self.predecessors(after, 0, 0, &mut boards, &mut ticker)?;
            // Each board may be cleared from any of the eight cells around the vehicle.
            self.memory.make_room(&mut self.starts, boards.len())?;
            self.memory.make_room(&mut self.onward, 8 * boards.len())?;
            self.memory.make_room(&mut self.queue, 8 * boards.len())?;
            self.has_gaps |= boards.len() >= MAX_PREDECESSORS;
            for board in boards.into_iter().filter(|&board| board != 0) {
                let known = self.starts.entry(board).or_default();
                let new = self.around[after.1] & !board & !*known;
                *known |= new;
                for vehicle in ones(new) {
                    self.onward.insert((board, vehicle), (after, moves + 1));
                    self.queue.push_back(((board, vehicle), moves + 1));
                }
            }
        }
        Ok(())
    }

    /// Lists the boards that a move to the vehicle's cell turns into this one, and that agree with the
    /// first `depth` choices in `chosen`. Returns how many cells it tried.
    fn predecessors(
        &self,
        after: Position,
        chosen: Cells,
        depth: usize,
        found: &mut Vec<Cells>,
        ticker: &mut Ticker<'_>,
    ) -> Result<usize, Limit> {
        let (board, vehicle) = after;
        ticker.tick(1)?;
        let Some(&(cell, fixed)) = self.choices.get(depth) else {
            found.push(chosen);
            return Ok(1);
        };
        let mut work = 1;
        for is_infected in [false, true] {
            let chosen = chosen | u64::from(is_infected) << cell;
            let is_right = |other: usize| {
                let count = ((chosen | 1 << vehicle) & self.around[other]).count_ones();
                self.land.rule().infects(bit(chosen, other), count as usize) == bit(board, other)
            };
            let is_open = found.len() < MAX_PREDECESSORS && !bit(chosen, vehicle);
            if is_open && ones(fixed & !(1 << vehicle)).all(is_right) {
                work += self.predecessors(after, chosen, depth + 1, found, ticker)?;
            }
        }
        Ok(work)
    }

    /// Whether this position, which is not clear, is proved never to be.
    pub(super) fn rules_out(&self, land: &Land) -> bool {
        let path = || self.path(land.rows().iter().copied(), land.vehicle(), usize::MAX);
        self.queue.is_empty() && !self.has_gaps && path().is_none()
    }

    /// The path of a plan of at most `most_moves` from this position, if one is known.
    #[inline]
    pub(super) fn path(
        &self,
        rows: impl Iterator<Item = u64>,
        vehicle: Cell,
        most_moves: usize,
    ) -> Option<Vec<Cell>> {
        let size = self.land.size();
        let board =
            (0..).step_by(size.cols).zip(rows).fold(0, |board, (at, row)| board | row << at);
        let start = (board, size.index(vehicle));
        self.onward.get(&start).filter(|&&(_, moves)| moves <= most_moves)?;
        let positions =
            std::iter::successors(Some(start), |position| Some(self.onward.get(position)?.0));
        Some(positions.skip(1).map(|(_, vehicle)| size.cell(vehicle)).collect())
    }
}
