//! The fewest moves from every start of a small land, by retrograde analysis: working back from the
//! clear board, as endgame tables are built.
//!
//! A board is an integer with a bit for each cell, row by row. `won[board]` is the set of vehicle
//! cells from which that board is cleared within the moves counted so far, and each pass adds one
//! move. The rotations and reflections of a board are its *orbit*. Only the least board of an orbit
//! is worked on, and its results are copied to the others.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::bitboard::neighbours;
use super::{Land, Rule};
use crate::census::{Census, CensusError};
use crate::search::Meter;
use crate::simd::bits::{bit, low_bits, ones};
use crate::{Budget, Limit};

const MAX_CELLS: usize = 25;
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
        self.census_showing(meter, &mut |_, _| {})
    }

    /// Also shows `visit` the starts of each par in turn, and last those that have none. A start
    /// may come more than once.
    pub(super) fn census_showing(
        &self,
        meter: &Meter<'_>,
        visit: &mut impl FnMut(Option<usize>, &mut dyn Iterator<Item = Self>),
    ) -> Result<Census<Self>, CensusError> {
        let (size, cells) = (self.size(), self.size().area());
        if cells > MAX_CELLS {
            return Err(CensusError::too_large(format!("{MAX_CELLS} cells")));
        }
        let geometry = Geometry::new(self);
        let orbit_bytes = size_of::<Orbit>().div_ceil(geometry.symmetries.len() - 1);
        let _memory = meter.reserve((size_of::<u32>() + orbit_bytes) << cells)?;
        let mut slices = meter.map((1_usize << cells).div_ceil(SLICE), |slice| {
            meter.spend(SLICE)?;
            let boards =
                (slice * SLICE).max(1) as u32..((slice + 1) * SLICE).min(1 << cells) as u32;
            Ok::<Vec<_>, Limit>(
                boards.filter_map(|board| geometry.orbit(self.rule(), board)).collect(),
            )
        })?;

        let won: Vec<AtomicU32> = (0..1 << cells).map(|_| AtomicU32::new(0)).collect();
        won[0].store(low_bits(cells) as u32, Relaxed);
        let start = |board: u32, vehicle: usize| {
            self.with_cells(size.cell(vehicle), |cell| bit(board.into(), size.index(cell)))
        };
        let starts =
            |(board, vehicles): (u32, u32)| ones(vehicles.into()).map(move |at| start(board, at));
        visit(Some(0), &mut starts((0, geometry.all)));
        let (mut by_length, mut hardest) = (vec![cells as u64], (0, 1));
        loop {
            meter.report_bounds(by_length.len() - 1, None);
            meter.for_chunks(&mut slices, 1, |(_, slice)| {
                slice[0].retain_mut(|orbit| orbit.extend(&geometry, &won));
                meter.spend(slice[0].len())
            })?;
            let tallies = meter.map(slices.len(), |slice| {
                let improved = slices[slice].iter().filter(|orbit| orbit.gained != 0);
                let count: u64 = improved.clone().map(|orbit| orbit.record(&geometry, &won)).sum();
                meter
                    .spend(0)
                    .map(|()| (count, improved.map(|orbit| (orbit.board, orbit.gained)).next()))
            })?;
            let Some(example) = tallies.iter().find_map(|&(_, example)| example) else { break };
            hardest = example;
            let improved = slices.iter().flatten().filter(|orbit| orbit.gained != 0);
            let images = improved.flat_map(|orbit| {
                geometry
                    .symmetries
                    .iter()
                    .map(|map| (map.apply(orbit.board), map.apply(orbit.gained)))
            });
            visit(Some(by_length.len()), &mut images.flat_map(starts));
            by_length.push(tallies.iter().map(|&(count, _)| count).sum());
        }

        let lost =
            (0..).zip(&won).map(|(board, won)| (board, geometry.all & !board & !won.load(Relaxed)));
        visit(None, &mut lost.flat_map(starts));
        let hardest = start(hardest.0, hardest.1.trailing_zeros() as usize);
        Ok(Census::new(by_length, (cells as u64) << (cells - 1), hardest))
    }
}

/// The least board of an orbit, and what is known of it.
struct Orbit {
    board: u32,
    /// The next generation away from the vehicle, and next to it.
    without_vehicle: u32,
    with_vehicle: u32,
    /// The clean cells that are not yet known to be a winning first move.
    undecided: u32,
    /// The vehicle cells from which no win is known.
    unsolved: u32,
    /// The vehicle cells that the latest pass found a win from.
    gained: u32,
}

impl Orbit {
    /// Finds the vehicle cells that win in one more move. Returns false once none are left to find.
    fn extend(&mut self, geometry: &Geometry, won: &[AtomicU32]) -> bool {
        let (mut reach, mut still_useful) = (0, 0);
        for target in ones(self.undecided.into()) {
            let around = geometry.around[target];
            let child =
                (self.with_vehicle & around | self.without_vehicle & !around) & !(1 << target);
            // `wins` is all ones or all zeros. With no branch on it, the cache misses overlap.
            let wins = (won[child as usize].load(Relaxed) >> target & 1).wrapping_neg();
            reach |= around & wins;
            still_useful |= u32::from(around & self.unsolved != 0) << target & !wins;
        }
        self.gained = reach & self.unsolved;
        self.unsolved &= !reach;
        self.undecided = if self.unsolved == 0 { 0 } else { still_useful };
        self.gained != 0 || self.undecided != 0
    }

    /// Records the gains on every board of the orbit, and returns how many starts they are.
    fn record(&self, geometry: &Geometry, won: &[AtomicU32]) -> u64 {
        let solved = geometry.all & !self.board & !self.unsolved;
        let mut fixed = 0;
        for symmetry in &geometry.symmetries {
            let image = symmetry.apply(self.board);
            won[image as usize].store(symmetry.apply(solved), Relaxed);
            fixed += u64::from(image == self.board);
        }
        // The orbit's size is the number of symmetries, divided by how many leave the board as it
        // is.
        u64::from(self.gained.count_ones()) * geometry.symmetries.len() as u64 / fixed
    }
}

struct Geometry {
    all: u32,
    /// The neighbours of each cell.
    around: Vec<u32>,
    symmetries: Vec<LandSymmetry>,
}

impl Geometry {
    fn new(land: &Land) -> Self {
        let size = land.size();
        let around = |cell| {
            neighbours(land, cell)
                .into_iter()
                .flatten()
                .fold(0, |set, other| set | 1 << size.index(other))
        };
        Self {
            all: low_bits(size.area()) as u32,
            around: size.cells().map(around).collect(),
            symmetries: size.symmetries().map(|map| LandSymmetry::new(size.area(), map)).collect(),
        }
    }

    /// `None` unless the board is the least of its orbit.
    fn orbit(&self, rule: Rule, board: u32) -> Option<Orbit> {
        if self.symmetries.iter().any(|symmetry| symmetry.apply(board) < board) {
            return None;
        }
        let (mut without_vehicle, mut with_vehicle) = (0, 0);
        for (cell, around) in self.around.iter().enumerate() {
            let counts = if bit(board.into(), cell) { rule.survival } else { rule.birth };
            // Bit 0 is the cell's next state, and bit 1 is that with one more neighbour.
            let next = u32::from(counts) >> (board & around).count_ones();
            without_vehicle |= (next & 1) << cell;
            with_vehicle |= (next >> 1 & 1) << cell;
        }
        let clean = self.all & !board;
        Some(Orbit {
            board,
            without_vehicle,
            with_vehicle,
            undecided: clean,
            unsolved: clean,
            gained: 0,
        })
    }
}

/// A rearrangement of cells, as a table for each byte of a board.
struct LandSymmetry([[u32; 256]; 4]);

impl LandSymmetry {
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
