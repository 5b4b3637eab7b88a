//! The fewest moves from every start of a small land, by working back from the clear board.
//!
//! A board is an integer with a bit for each cell. One table gives, for each board, the vehicle
//! cells from which it is won within the moves counted so far. Each pass extends that by one move.
//! Only the least board of each family of reflections is worked on, and its findings are copied to
//! the others.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{Direction, Land};
use crate::budget::Meter;
use crate::census::{Census, CensusError};
use crate::simd::bits::{bit, low_bits, ones};
use crate::{Budget, Limit};

const MOST_CELLS: usize = 25;
/// How many boards one thread takes at a time.
const SLICE: usize = 1 << 14;

impl Land {
    /// Counts how many starts need each number of moves, over every infection and vehicle cell that
    /// a land of this size, rule and edges can have.
    ///
    /// # Errors
    ///
    /// If the land has more than 25 cells, or the budget runs out.
    pub fn census(&self, budget: &Budget) -> Result<Census<Self>, CensusError> {
        self.census_within(&Meter::start(budget))
    }

    pub(super) fn census_within(&self, meter: &Meter<'_>) -> Result<Census<Self>, CensusError> {
        let (size, cells) = (self.size(), self.size().area());
        if cells > MOST_CELLS {
            return Err(CensusError::too_large(format!("{MOST_CELLS} cells")));
        }
        let geometry = Geometry::new(self);
        let family_bytes = size_of::<Family>().div_ceil(geometry.symmetries.len() - 1);
        let _memory = meter.reserve((size_of::<u32>() + family_bytes) << cells)?;
        let mut slices = meter.map((1_usize << cells).div_ceil(SLICE), |slice| {
            meter.spend(SLICE)?;
            let boards =
                (slice * SLICE).max(1) as u32..((slice + 1) * SLICE).min(1 << cells) as u32;
            Ok::<Vec<_>, Limit>(boards.filter_map(|board| geometry.family(self, board)).collect())
        })?;

        let won: Vec<AtomicU32> = (0..1 << cells).map(|_| AtomicU32::new(0)).collect();
        won[0].store(low_bits(cells) as u32, Relaxed);
        let (mut by_length, mut hardest) = (vec![cells as u64], (0, 1));
        loop {
            meter.report_bounds(by_length.len() - 1, None);
            meter.for_chunks(&mut slices, 1, |(_, slice)| {
                slice[0].retain_mut(|family| family.look_ahead(&geometry, &won));
                meter.spend(slice[0].len())
            })?;
            let tallies = meter.map(slices.len(), |slice| {
                let gainers = slices[slice].iter().filter(|family| family.gained != 0);
                let count: u64 =
                    gainers.clone().map(|family| family.publish(&geometry, &won)).sum();
                meter
                    .spend(0)
                    .map(|()| (count, gainers.map(|family| (family.board, family.gained)).next()))
            })?;
            let Some(example) = tallies.iter().find_map(|&(_, example)| example) else { break };
            hardest = example;
            by_length.push(tallies.iter().map(|&(count, _)| count).sum());
        }

        let (board, vehicles) = hardest;
        let vehicle = size.cell(vehicles.trailing_zeros() as usize);
        let hardest = self.redrawn(vehicle, |cell| bit(board.into(), size.index(cell)));
        Ok(Census::new(by_length, (cells as u64) << (cells - 1), hardest))
    }
}

/// A board that stands for all its reflections.
struct Family {
    board: u32,
    /// The next generation away from the vehicle, and next to it.
    alone: u32,
    beside: u32,
    /// The clean cells that are not yet known to be a winning first move.
    doubtful: u32,
    /// The clean cells from which no win is known, and those that the latest pass took from them.
    unsolved: u32,
    gained: u32,
}

impl Family {
    /// Finds the vehicle cells that win in one more move. Returns false once none are left to find.
    fn look_ahead(&mut self, geometry: &Geometry, won: &[AtomicU32]) -> bool {
        let (mut reach, mut still_useful) = (0, 0);
        for target in ones(self.doubtful.into()) {
            let around = geometry.around[target];
            let child = (self.beside & around | self.alone & !around) & !(1 << target);
            // Masks in place of branches let the table reads overlap.
            let wins = (won[child as usize].load(Relaxed) >> target & 1).wrapping_neg();
            reach |= around & wins;
            still_useful |= u32::from(around & self.unsolved != 0) << target & !wins;
        }
        self.gained = reach & self.unsolved;
        self.unsolved &= !reach;
        self.doubtful = if self.unsolved == 0 { 0 } else { still_useful };
        self.gained != 0 || self.doubtful != 0
    }

    /// Records the gains on every board of the family, and returns how many starts they are.
    fn publish(&self, geometry: &Geometry, won: &[AtomicU32]) -> u64 {
        let solved = geometry.all & !self.board & !self.unsolved;
        let mut fixed = 0;
        for symmetry in &geometry.symmetries {
            let image = symmetry.apply(self.board);
            won[image as usize].store(symmetry.apply(solved), Relaxed);
            fixed += u64::from(image == self.board);
        }
        u64::from(self.gained.count_ones()) * geometry.symmetries.len() as u64 / fixed
    }
}

struct Geometry {
    all: u32,
    around: Vec<u32>,
    symmetries: Vec<Symmetry>,
}

impl Geometry {
    fn new(land: &Land) -> Self {
        let size = land.size();
        let around = |cell| {
            let neighbours = Direction::ALL.iter().filter_map(|&way| land.neighbour(cell, way));
            neighbours.fold(0, |set, other| set | 1 << size.index(other))
        };
        Self {
            all: low_bits(size.area()) as u32,
            around: size.cells().map(around).collect(),
            symmetries: size.symmetries().map(|map| Symmetry::new(size.area(), map)).collect(),
        }
    }

    fn family(&self, land: &Land, board: u32) -> Option<Family> {
        if self.symmetries.iter().any(|symmetry| symmetry.apply(board) < board) {
            return None;
        }
        let (mut alone, mut beside) = (0, 0);
        for (cell, around) in self.around.iter().enumerate() {
            let (infected, neighbours) =
                (bit(board.into(), cell), (board & around).count_ones() as usize);
            alone |= u32::from(land.rule().infects(infected, neighbours)) << cell;
            beside |= u32::from(land.rule().infects(infected, neighbours + 1)) << cell;
        }
        let clean = self.all & !board;
        Some(Family { board, alone, beside, doubtful: clean, unsolved: clean, gained: 0 })
    }
}

/// A rearrangement of cells, as a table for each byte of a board.
struct Symmetry([[u32; 256]; 4]);

impl Symmetry {
    fn new(cells: usize, map: impl Fn(usize) -> usize) -> Self {
        let image =
            |set: u64| ones(set & low_bits(cells)).fold(0, |image, cell| image | 1 << map(cell));
        Self(std::array::from_fn(|byte| {
            std::array::from_fn(|bits| image((bits as u64) << (8 * byte)))
        }))
    }

    fn apply(&self, board: u32) -> u32 {
        let bytes = self.0.iter().zip(board.to_le_bytes());
        bytes.fold(0, |image, (table, byte)| image | table[usize::from(byte)])
    }
}
