//! A set of positions, kept as boards that each carry a set of vehicle cells.
//!
//! Far from the infection the vehicle changes nothing, so many positions differ only in where it
//! stands. They share one board, and Life runs on that board once for them all.
//!
//! ```text
//! blocks   | group 0: cells | group 0: vehicles | group 1: cells | group 1: vehicles | ...
//!            one a row        one a row
//! ```

use std::ops::Range;

use hashbrown::HashTable;

use super::board::{BoardView, row_hash};
use super::word::Word;
use crate::land::Land;
use crate::search::Reservation;
use crate::simd::Block;
use crate::{Cell, Limit};

pub(crate) struct Layer<W> {
    rows: usize,
    /// For each group, `rows` blocks of cells and then `rows` blocks of vehicles.
    blocks: Vec<Block>,
    /// For each board, the rows that hold a vehicle.
    vehicle_rows: Vec<u64>,
    hashes: Vec<W>,
}

impl<W: Word> Layer<W> {
    pub(crate) fn new(rows: usize) -> Self {
        Self { rows, blocks: Vec::new(), vehicle_rows: Vec::new(), hashes: Vec::new() }
    }

    pub(crate) fn of(land: &Land) -> Self {
        let mut group = vec![Block::ZERO; land.rows().len()];
        let mut hash = W::default();
        for (row, &cells) in land.rows().iter().enumerate() {
            group[row].lanes_mut()[0] = W::truncate(cells);
            hash ^= row_hash(row, W::truncate(cells));
        }
        let mut layer = Self::new(group.len());
        let index = layer.push(BoardView::new(&group, 0, hash));
        layer.add_vehicle(index, land.vehicle());
        layer
    }

    pub(crate) fn clear(&mut self) {
        self.blocks.clear();
        self.vehicle_rows.clear();
        self.hashes.clear();
    }

    /// The number of boards.
    pub(crate) fn len(&self) -> usize {
        self.hashes.len()
    }

    pub(crate) fn groups(&self) -> usize {
        self.len().div_ceil(W::LANES)
    }

    pub(crate) fn boards_in(&self, groups: &Range<usize>) -> usize {
        self.len().min(groups.end * W::LANES) - groups.start * W::LANES
    }

    /// The cells and the vehicles, and about 32 bytes for a board's entries in the other tables.
    pub(crate) const fn bytes_per_board(rows: usize) -> usize {
        2 * rows * size_of::<W>() + 32
    }

    /// The memory that it has allocated, which may be twice what it uses.
    pub(crate) fn bytes(&self) -> usize {
        self.blocks.capacity() * Block::BYTES
            + self.vehicle_rows.capacity() * size_of::<u64>()
            + self.hashes.capacity() * size_of::<W>()
    }

    /// Makes room for one more group of boards.
    fn make_room(&mut self, memory: &mut Reservation<'_>) -> Result<(), Limit> {
        memory.make_room(&mut self.blocks, 2 * self.rows)?;
        memory.make_room(&mut self.vehicle_rows, W::LANES)?;
        memory.make_room(&mut self.hashes, W::LANES)
    }

    #[inline(always)]
    pub(crate) fn cells(&self, group: usize) -> &[Block] {
        &self.blocks[2 * self.rows * group..][..self.rows]
    }

    #[inline(always)]
    pub(crate) fn vehicles(&self, group: usize) -> &[Block] {
        &self.blocks[(2 * group + 1) * self.rows..][..self.rows]
    }

    #[inline(always)]
    pub(crate) fn vehicle_rows(&self, index: usize) -> u64 {
        self.vehicle_rows[index]
    }

    #[inline(always)]
    pub(crate) fn board(&self, index: usize) -> BoardView<'_, W> {
        BoardView::new(self.cells(index / W::LANES), index, self.hashes[index])
    }

    /// The cells and the vehicles of each row of a board.
    pub(super) fn rows_of(&self, index: usize) -> impl Iterator<Item = (W, W)> {
        let vehicles = self.vehicles(index / W::LANES).iter();
        self.board(index).rows().zip(vehicles.map(move |block| block.lanes()[index % W::LANES]))
    }

    /// These boards, with their vehicles.
    pub(super) fn subset(&self, indices: &[usize]) -> Self {
        let mut subset = Self::new(self.rows);
        for &index in indices {
            let copy = subset.push(self.board(index));
            let first = subset.blocks.len() - self.rows;
            for (block, (_, vehicles)) in subset.blocks[first..].iter_mut().zip(self.rows_of(index))
            {
                block.lanes_mut()[copy % W::LANES] = vehicles;
            }
            subset.vehicle_rows[copy] = self.vehicle_rows[index];
        }
        subset
    }

    /// Adds a board with no vehicles, even if the layer has it already, and returns its index.
    #[inline(always)]
    pub(crate) fn push(&mut self, board: BoardView<'_, W>) -> usize {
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
    pub(crate) fn add_vehicle(&mut self, index: usize, vehicle: Cell) -> bool {
        let block = &mut self.blocks[(2 * (index / W::LANES) + 1) * self.rows + vehicle.row];
        let cols = &mut block.lanes_mut::<W>()[index % W::LANES];
        let before = *cols;
        *cols |= W::truncate(1 << vehicle.col);
        self.vehicle_rows[index] |= 1 << vehicle.row;
        *cols != before
    }
}

/// A layer that holds each board once.
pub(crate) struct ExactLayer<W> {
    pub(crate) layer: Layer<W>,
    index: HashTable<u32>,
}

impl<W: Word> ExactLayer<W> {
    pub(crate) fn new(rows: usize) -> Self {
        Self { layer: Layer::new(rows), index: HashTable::new() }
    }

    /// Returns whether the position is new. The layer's memory is held by `memory`.
    pub(crate) fn insert(
        &mut self,
        board: BoardView<'_, W>,
        vehicle: Cell,
        memory: &mut Reservation<'_>,
    ) -> Result<bool, Limit> {
        let Self { layer, index } = self;
        let known = index.find(board.key(), |&other| layer.board(other as usize).equals(board));
        if let Some(&at) = known {
            return Ok(layer.add_vehicle(at as usize, vehicle));
        }
        let at = u32::try_from(layer.len()).map_err(|_| Limit::Memory)?;
        if layer.len().is_multiple_of(W::LANES) {
            layer.make_room(memory)?;
        }
        let key_of = |&other: &u32| layer.board(other as usize).key();
        memory.make_room(&mut (&mut *index, key_of), 1)?;
        index.insert_unique(board.key(), at, key_of);
        layer.push(board);
        Ok(layer.add_vehicle(at as usize, vehicle))
    }

    /// Leaves it empty, and gives back the memory of its index.
    pub(crate) fn take(&mut self, memory: &mut Reservation<'_>) -> Layer<W> {
        let Self { layer, index } = std::mem::replace(self, Self::new(self.layer.rows));
        memory.release(index.allocation_size());
        layer
    }
}

/// A layer that merges most equal boards, at a fraction of the cost of merging all. A repeat that
/// it misses is only searched twice.
pub(crate) struct MergingLayer<W> {
    pub(crate) layer: Layer<W>,
    /// A direct-mapped cache from a hash to the latest board that had it. An entry is checked
    /// before use, so the cache need not be cleared with the layer.
    latest: Vec<u32>,
}

impl<W: Word> MergingLayer<W> {
    const SLOTS: usize = 1 << 12;

    pub(crate) fn new(rows: usize) -> Self {
        Self { layer: Layer::new(rows), latest: vec![0; Self::SLOTS] }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.layer.bytes() + size_of_val(&self.latest[..])
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, board: BoardView<'_, W>, vehicle: Cell) {
        let slot = &mut self.latest[board.key() as usize % Self::SLOTS];
        // A stale index may be past the end. Clamping it saves a branch that is hard to predict.
        let mut at = (*slot as usize).min(self.layer.len().wrapping_sub(1));
        if self.layer.hashes.get(at) != Some(&board.hash) || !self.layer.board(at).equals(board) {
            at = self.layer.push(board);
            *slot = at as u32;
        }
        self.layer.add_vehicle(at, vehicle);
    }
}
