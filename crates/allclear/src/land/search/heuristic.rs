//! The score by which the beam ranks positions. Lower is better, and it bounds nothing.
//!
//! Life runs with no vehicle for up to 30 steps, and is sampled on the way. How far apart the live
//! cells are matters more than how many they are, since the vehicle has to reach them all.

use fearless_simd::prelude::*;

use crate::Cell;
use crate::land::bitboard::{Axis, Layer, Life, Word, near_all};
use crate::simd::bits::ones;
use crate::simd::{Block, vectorized};

const SAMPLES: usize = 5;
const STEPS_PER_SAMPLE: usize = 6;
/// A cell farther than this from the vehicle is remote.
const REACH: usize = 10;

/// The cost of one unit of each feature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Weights {
    cell: u64,
    remote_cell: u64,
    /// A row or column of the box around the live cells and the vehicle.
    extent: u64,
    /// A move from the vehicle to the nearest live cell.
    approach: u64,
}

impl Weights {
    /// Favours an infection that stays in one small area. This finds the shortest plans.
    pub(super) const COMPACT: Self = Self { cell: 1, remote_cell: 4, extent: 32, approach: 1 };
    /// Favours killing the nearest cells, so the vehicle does not stall between two far clusters.
    pub(super) const NEAREST_FIRST: Self = Self { cell: 8, remote_cell: 0, extent: 8, approach: 8 };
}

pub(super) struct Scorer<'a> {
    life: &'a Life,
    weights: Weights,
    rows_in_reach: Vec<u64>,
    cols_in_reach: Vec<u64>,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(life: &'a Life, weights: Weights) -> Self {
        let in_reach =
            |axis: Axis| (0..axis.len).map(|at| near_all(axis, 1 << at, REACH)).collect();
        Self {
            life,
            weights,
            rows_in_reach: in_reach(life.rows),
            cols_in_reach: in_reach(life.cols),
        }
    }

    /// Scores each board of `layer`, whose one vehicle is in `vehicles`.
    pub(super) fn scores<W: Word>(
        &self,
        layer: &Layer<W>,
        vehicles: &[Cell],
        moves_left: usize,
    ) -> Vec<u32> {
        let Self { life, weights, .. } = *self;
        let horizon = moves_left.min(SAMPLES * STEPS_PER_SAMPLE);
        let mut future = vec![Block::ZERO; life.rows.len];
        let mut scores = vec![0; layer.len()];
        let groups = vehicles.chunks(W::LANES).zip(scores.chunks_mut(W::LANES));
        for (group, (vehicles, scores)) in groups.enumerate() {
            let mut reach = [Block::ZERO; 2];
            for (lane, vehicle) in vehicles.iter().enumerate() {
                reach[0].lanes_mut()[lane] = W::truncate(self.rows_in_reach[vehicle.row]);
                reach[1].lanes_mut()[lane] = W::truncate(self.cols_in_reach[vehicle.col]);
            }
            future.copy_from_slice(layer.cells(group));
            for sample in 0..SAMPLES {
                let steps = horizon * (sample + 1) / SAMPLES - horizon * sample / SAMPLES;
                life.evolve::<W>(&mut future, steps);
                let (cells, remote) =
                    vectorized!(life.vectors, simd => population::<_, W>(simd, &future, &reach));
                let (rows, cols) = life.occupied::<W>(&future);
                for (lane, (vehicle, score)) in vehicles.iter().zip(&mut *scores).enumerate() {
                    let read = |block: &Block| -> u64 { block.lanes::<W>()[lane].into() };
                    let extent = extent(life.rows, read(&rows) | 1 << vehicle.row)
                        + extent(life.cols, read(&cols) | 1 << vehicle.col);
                    let mut cost = weights.cell * read(&cells)
                        + weights.remote_cell * read(&remote)
                        + weights.extent * extent;
                    if sample == 0 && read(&cells) > 0 {
                        cost +=
                            weights.approach * self.approach(*vehicle, |row| read(&future[row]));
                    }
                    *score += cost as u32;
                }
            }
        }
        scores
    }

    /// The distance to the nearest live cell, but at least 2, since one move from there affects it.
    fn approach(&self, vehicle: Cell, live_in: impl Fn(usize) -> u64) -> u64 {
        let (mut rows, mut cols) = (1 << vehicle.row, 1 << vehicle.col);
        let (mut live, mut distance) = (live_in(vehicle.row), 0);
        while distance < 2 || live & cols == 0 {
            let new_rows = self.life.rows.adjacent(rows) & !rows;
            live = ones(new_rows).fold(live, |live, row| live | live_in(row));
            rows |= new_rows;
            cols |= self.life.cols.adjacent(cols);
            distance += 1;
        }
        distance
    }
}

/// How widely the places of a set are spread. A ring has no ends, so there they are counted.
fn extent(axis: Axis, set: u64) -> u64 {
    u64::from(if axis.wrap { set.count_ones() } else { set.ilog2() - set.trailing_zeros() })
}

/// For each board of a group, its live cells, and those outside the rows and columns in reach.
#[inline(always)]
fn population<S: Simd, W: Word>(simd: S, group: &[Block], reach: &[Block; 2]) -> (Block, Block) {
    let zero = W::Vector::<S>::splat(simd, W::default());
    let mut counts = (Block::ZERO, Block::ZERO);
    for part in 0..Block::parts::<S>() {
        let (mut all, mut remote) = (zero, zero);
        let mut rows: W::Vector<S> = reach[0].load(simd, part);
        let cols: W::Vector<S> = reach[1].load(simd, part);
        for block in group {
            let cells: W::Vector<S> = block.load(simd, part);
            let row_in_reach = zero - (rows & W::truncate(1));
            all += cells.count_ones();
            remote += (cells & !(cols & row_in_reach)).count_ones();
            rows >>= 1;
        }
        counts.0.store(part, all);
        counts.1.store(part, remote);
    }
    counts
}
