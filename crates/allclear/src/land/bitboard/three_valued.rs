//! Life on boards that are only partly known, with a vehicle that may be on any of some cells.
//!
//! A cell is infected, clean or unknown. After a step it is known only if every count of neighbours
//! that it could have gives the same state. There is one vehicle at most, so that adds 1 at most to
//! a count, and open ground stays known however much of it the vehicle may have crossed.

use fearless_simd::prelude::*;

use super::axis::Axis;
use super::circuit::{Bounds, Circuit, Conway, Sum, add, total};
use super::life::Life;
use super::word::Word;
use crate::simd::{Block, vectorized};

/// A group of such boards. Each list has a spare row at its end, which stays empty.
pub(super) struct Uncertain {
    pub(super) cells: Bounds<Vec<Block>>,
    pub(super) vehicles: Vec<Block>,
    spare: [Vec<Block>; 3],
}

impl Uncertain {
    pub(super) fn new(rows: usize) -> Self {
        let empty = || vec![Block::ZERO; rows + 1];
        let cells = Bounds { must: empty(), may: empty() };
        Self { cells, vehicles: empty(), spare: [empty(), empty(), empty()] }
    }

    /// Makes a move to any cell in the `open` rows and columns, or takes the vehicle away.
    pub(super) fn step<W: Word>(&mut self, life: &Life, open: &[Block; 2]) {
        match life.other_rule {
            None => {
                vectorized!(life.vectors, simd => self.advance::<_, W>(simd, Conway, life, open));
            }
            Some(rule) => {
                vectorized!(life.vectors, simd => self.advance::<_, W>(simd, rule, life, open));
            }
        }
        let [must, may, vehicles] = &mut self.spare;
        std::mem::swap(must, &mut self.cells.must);
        std::mem::swap(may, &mut self.cells.may);
        std::mem::swap(vehicles, &mut self.vehicles);
    }

    #[inline(always)]
    fn advance<S: Simd, W: Word>(
        &mut self,
        simd: S,
        circuit: impl Circuit,
        life: &Life,
        open: &[Block; 2],
    ) {
        let Self { cells, vehicles: before, spare: [must, may, vehicles] } = self;
        for part in 0..Block::parts::<S>() {
            let reader = CellReader::<S, W>::new(simd, life.cols, part);
            let mut open_rows: W::Vector<S> = open[0].load(simd, part);
            let open_cols: W::Vector<S> = open[1].load(simd, part);
            for (row, after) in vehicles[..life.rows.len].iter_mut().enumerate() {
                let is_open = reader.zero - (open_rows & W::truncate(1));
                let free = is_open & open_cols & !reader.load(&cells.must, row);
                after.store(part, reader.around(before, life.rows, row) & free);
                open_rows >>= 1;
            }

            let [above_first, _] = life.rows.neighbours(0);
            let (mut above, mut here) = (reader.sums(cells, above_first), reader.sums(cells, 0));
            for row in 0..life.rows.len {
                let below = reader.sums(cells, life.rows.neighbours(row)[1]);
                let own = Bounds {
                    must: reader.load(&cells.must, row),
                    may: reader.load(&cells.may, row),
                };
                let mut count = Bounds {
                    must: total([above.must, here.must, below.must]).neighbours(own.must),
                    may: total([above.may, here.may, below.may]).neighbours(own.may),
                };
                let is_near = reader.around(vehicles, life.rows, row);
                for n in (1..9).rev() {
                    count.may[n] |= count.may[n - 1] & is_near;
                }
                let next = circuit.within(own, count);
                must[row].store(part, next.must & reader.on_board & !reader.load(vehicles, row));
                may[row].store(part, next.may & reader.on_board);
                (above, here) = (here, below);
            }
        }
    }
}

/// Reads one vector of each row.
struct CellReader<S: Simd, W: Word> {
    simd: S,
    part: usize,
    zero: W::Vector<S>,
    on_board: W::Vector<S>,
    /// The cells that cross an edge, which are none unless it is joined.
    crossing: W::Vector<S>,
    far: u32,
}

impl<S: Simd, W: Word> CellReader<S, W> {
    #[inline(always)]
    fn new(simd: S, cols: Axis, part: usize) -> Self {
        let zero = W::Vector::<S>::splat(simd, W::default());
        let on_board = zero | W::truncate(cols.all);
        let crossing = if cols.wrap { on_board } else { zero };
        Self { simd, part, zero, on_board, crossing, far: cols.len as u32 - 1 }
    }

    #[inline(always)]
    fn load(&self, rows: &[Block], row: usize) -> W::Vector<S> {
        rows[row].load(self.simd, self.part)
    }

    /// The cells moved one column each way.
    #[inline(always)]
    fn sides(&self, cells: W::Vector<S>) -> [W::Vector<S>; 2] {
        let crossing = cells & self.crossing;
        [cells << 1 | crossing >> self.far, cells >> 1 | crossing << self.far]
    }

    /// The cells of `row` that are in the set or next to it.
    #[inline(always)]
    fn around(&self, set: &[Block], rows: Axis, row: usize) -> W::Vector<S> {
        let [above, below] = rows.neighbours(row);
        let column = self.load(set, above) | self.load(set, row) | self.load(set, below);
        let [left, right] = self.sides(column);
        (left | column | right) & self.on_board
    }

    #[inline(always)]
    fn sums(&self, cells: &Bounds<Vec<Block>>, row: usize) -> Bounds<Sum<W::Vector<S>>> {
        let (must, may) = (self.load(&cells.must, row), self.load(&cells.may, row));
        let ([must_left, must_right], [may_left, may_right]) = (self.sides(must), self.sides(may));
        Bounds { must: add(must_left, must, must_right), may: add(may_left, may, may_right) }
    }
}
