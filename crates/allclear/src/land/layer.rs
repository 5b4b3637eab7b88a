//! A set of positions, kept as boards that each carry a set of vehicle cells.
//!
//! Paths that differ only where the vehicle touched nothing end on one board, and Life on that
//! board then runs once for them all.

use std::ops::Range;

use hashbrown::HashTable;

use super::Land;
use super::board::{Board, hash_share};
use super::word::Word;
use crate::Cell;
use crate::simd::Block;

pub(super) struct Layer<W> {
    rows: usize,
    /// For each group, `rows` blocks of cells and then `rows` blocks of vehicles.
    blocks: Vec<Block>,
    /// For each board, the rows that hold a vehicle.
    vehicle_rows: Vec<u64>,
    hashes: Vec<W>,
}

impl<W: Word> Layer<W> {
    pub(super) fn new(rows: usize) -> Self {
        Self { rows, blocks: Vec::new(), vehicle_rows: Vec::new(), hashes: Vec::new() }
    }

    pub(super) fn of(land: &Land) -> Self {
        let mut group = vec![Block::ZERO; land.rows.len()];
        let mut hash = W::default();
        for (row, &cells) in land.rows.iter().enumerate() {
            group[row].lanes_mut()[0] = W::truncate(cells);
            hash ^= hash_share(row, W::truncate(cells));
        }
        let mut layer = Self::new(group.len());
        let index = layer.push(Board::new(&group, 0, hash));
        layer.add_vehicle(index, land.vehicle());
        layer
    }

    pub(super) fn clear(&mut self) {
        self.blocks.clear();
        self.vehicle_rows.clear();
        self.hashes.clear();
    }

    /// The number of boards.
    pub(super) fn len(&self) -> usize {
        self.hashes.len()
    }

    pub(super) fn groups(&self) -> usize {
        self.len().div_ceil(W::LANES)
    }

    pub(super) fn boards_in(&self, groups: &Range<usize>) -> usize {
        self.len().min(groups.end * W::LANES) - groups.start * W::LANES
    }

    pub(super) const fn bytes_per_board(rows: usize) -> usize {
        2 * rows * size_of::<W>() + 32
    }

    pub(super) fn bytes(&self) -> usize {
        self.groups() * W::LANES * Self::bytes_per_board(self.rows)
    }

    #[inline(always)]
    pub(super) fn cells(&self, group: usize) -> &[Block] {
        &self.blocks[2 * self.rows * group..][..self.rows]
    }

    #[inline(always)]
    pub(super) fn vehicles(&self, group: usize) -> &[Block] {
        &self.blocks[(2 * group + 1) * self.rows..][..self.rows]
    }

    #[inline(always)]
    pub(super) fn vehicle_rows(&self, index: usize) -> u64 {
        self.vehicle_rows[index]
    }

    #[inline(always)]
    pub(super) fn board(&self, index: usize) -> Board<'_, W> {
        Board::new(self.cells(index / W::LANES), index, self.hashes[index])
    }

    /// Adds a board with no vehicles, whether or not it is there.
    #[inline(always)]
    pub(super) fn push(&mut self, board: Board<'_, W>) -> usize {
        let index = self.len();
        if index.is_multiple_of(W::LANES) {
            self.blocks.resize(self.blocks.len() + 2 * self.rows, Block::ZERO);
        }
        let first = self.blocks.len() - 2 * self.rows;
        for (block, cells) in self.blocks[first..].iter_mut().zip(board.rows()) {
            block.lanes_mut()[index % W::LANES] = cells;
        }
        self.vehicle_rows.push(0);
        self.hashes.push(board.hash);
        index
    }

    /// Returns whether the vehicle is new to that board.
    #[inline(always)]
    pub(super) fn add_vehicle(&mut self, index: usize, vehicle: Cell) -> bool {
        let block = &mut self.blocks[(2 * (index / W::LANES) + 1) * self.rows + vehicle.row];
        let cols = &mut block.lanes_mut::<W>()[index % W::LANES];
        let before = *cols;
        *cols |= W::truncate(1 << vehicle.col);
        self.vehicle_rows[index] |= 1 << vehicle.row;
        *cols != before
    }
}

/// A layer that holds each board once.
pub(super) struct ExactLayer<W> {
    pub(super) layer: Layer<W>,
    index: HashTable<u32>,
}

impl<W: Word> ExactLayer<W> {
    pub(super) fn new(rows: usize) -> Self {
        Self { layer: Layer::new(rows), index: HashTable::new() }
    }

    /// Returns whether the position is new.
    pub(super) fn insert(&mut self, board: Board<'_, W>, vehicle: Cell) -> bool {
        let Self { layer, index } = self;
        let known = index.find(board.key(), |&other| layer.board(other as usize).equals(board));
        let at = known.copied().unwrap_or_else(|| {
            let at = layer.push(board) as u32;
            index.insert_unique(board.key(), at, |&other| layer.board(other as usize).key());
            at
        });
        layer.add_vehicle(at as usize, vehicle)
    }
}

/// A layer that merges most equal boards, at a fraction of the cost of merging all. A repeat that
/// it misses is only searched twice.
pub(super) struct MergingLayer<W> {
    pub(super) layer: Layer<W>,
    /// By hash, the latest board. An entry is checked before use, so stale ones do no harm.
    latest: Vec<u32>,
}

impl<W: Word> MergingLayer<W> {
    const SLOTS: usize = 1 << 12;

    pub(super) fn new(rows: usize) -> Self {
        Self { layer: Layer::new(rows), latest: vec![0; Self::SLOTS] }
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, board: Board<'_, W>, vehicle: Cell) {
        let slot = &mut self.latest[board.key() as usize % Self::SLOTS];
        // Clamping, unlike testing, a stale index keeps the branch below predictable.
        let mut at = (*slot as usize).min(self.layer.len().wrapping_sub(1));
        if self.layer.hashes.get(at) != Some(&board.hash) || !self.layer.board(at).equals(board) {
            at = self.layer.push(board);
            *slot = at as u32;
        }
        self.layer.add_vehicle(at, vehicle);
    }
}
