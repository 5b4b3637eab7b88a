//! Recovers a winning path from layers that keep no links to parents.

use std::ops::{ControlFlow, Range};

use crate::Cell;
use crate::land::bitboard::{Layer, Life, Word, for_each_child};
use crate::simd::bits::ones;

/// The end of a winning path, traced back from the clear board one layer at a time. Searching for
/// each parent is cheaper than storing links, since only one path in billions is ever wanted.
pub(super) struct Traceback<W> {
    /// The earliest board so far.
    board: Vec<W>,
    /// The vehicle's cells, from the last back to the one on `board`.
    vehicles: Vec<Cell>,
}

impl<W: Word> Traceback<W> {
    pub(super) fn ending_at(life: &Life, vehicle: Cell) -> Self {
        Self { board: vec![W::default(); life.rows.len], vehicles: vec![vehicle] }
    }

    /// The end of a path whose first move takes board `parent` to `first`, which must be a legal move.
    pub(super) fn from_move(
        life: &Life,
        layer: &Layer<W>,
        parent: usize,
        first: Cell,
        rest: &[Cell],
    ) -> Self {
        let group = parent / W::LANES;
        let board = for_each_child(life, layer, group..group + 1, None, |child| {
            if (child.parent, child.vehicle) == (parent, first) {
                ControlFlow::Break(child.board.rows().collect())
            } else {
                ControlFlow::Continue(())
            }
        });
        let vehicles = rest.iter().rev().copied().chain([first]).collect();
        Self { board: board.break_value().expect("the move is legal"), vehicles }
    }

    /// Goes one move back, to a parent that is known to be in these groups.
    pub(super) fn extend(mut self, life: &Life, layer: &Layer<W>, groups: Range<usize>) -> Self {
        let target = self.vehicles[self.vehicles.len() - 1];
        let found = for_each_child(life, layer, groups, None, |child| {
            if child.vehicle == target && child.board.rows().eq(self.board.iter().copied()) {
                ControlFlow::Break(child.parent)
            } else {
                ControlFlow::Continue(())
            }
        });
        let parent = found.break_value().expect("a position comes from the layer before it");

        let [above, below] = life.rows.neighbours(target.row);
        let sides = life.cols.adjacent(1 << target.col);
        let wide = sides | 1 << target.col;
        let from = [(above, wide), (target.row, sides), (below, wide)].into_iter().find_map(
            |(row, cols)| {
                let vehicles =
                    layer.vehicles(parent / W::LANES).get(row)?.lanes::<W>()[parent % W::LANES];
                ones(cols & vehicles.into()).next().map(|col| Cell { row, col })
            },
        );
        self.vehicles.push(from.expect("a move starts next to its target"));
        self.board = layer.board(parent).rows().collect();
        self
    }

    /// The cells that the vehicle moves to, once the traceback has reached the start.
    pub(super) fn into_path(mut self) -> Vec<Cell> {
        self.vehicles.pop();
        self.vehicles.reverse();
        self.vehicles
    }
}
