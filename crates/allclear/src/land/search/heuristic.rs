//! The score by which the beam ranks positions. Lower is better, and it bounds nothing.
//!
//! Life runs on with no vehicle, and is sampled on the way. How far apart the live cells are matters
//! much more than how many they are, since the vehicle has to reach them all. So the main feature is
//! the width of the infection in four directions, which tells the length of a way round it.

use fearless_simd::prelude::*;

use crate::Cell;
use crate::land::Land;
use crate::land::bitboard::{Axis, Layer, Life, Word, near_all};
use crate::simd::bits::ones;
use crate::simd::{Block, vectorized};

/// The weight of each sample of the future, from the earliest on. The early ones count for less, because the
/// vehicle will change the cells near it anyway.
const SAMPLES: [u64; 4] = [2, 3, 5, 8];

/// The cost of one unit of each feature.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// The most steps that Life is run for.
    horizon: usize,
    cell: u64,
    /// A cell that is farther from the vehicle than a third of those steps, and than half.
    remote_cell: [u64; 2],
    /// A row, a column or a diagonal of the octagon around the live cells and the vehicle.
    extent: u64,
    /// A move of a drive along the infection's longer side, which starts for the nearer end.
    sweep: u64,
    /// A move from the vehicle to the nearest live cell.
    approach: u64,
}

impl Weights {
    /// The weights to try in turn, until some find a plan.
    pub(super) fn choices(land: &Land) -> [Self; 3] {
        let (size, area) = (land.size(), land.size().area());
        let is_narrow = size.rows.max(size.cols) >= 3 * size.rows.min(size.cols);
        // The infection should stay in one small area. This finds the shortest plans. Cells grow in
        // number with the area, so on a large land the extents must count for more.
        let compact = Self {
            horizon: area.isqrt().max(36),
            cell: 1,
            remote_cell: [16, 32],
            extent: 64 * (area.max(1024) as u64).pow(2) / (1 << 20),
            sweep: if is_narrow { 64 } else { 8 },
            approach: 32,
        };
        // The nearest cells should die first, so the vehicle does not stall between two clusters.
        let nearest_first =
            Self { horizon: 30, cell: 16, remote_cell: [0, 0], extent: 8, sweep: 0, approach: 48 };
        // Under a rule where the vehicle always leaves a trail, no future without it means much.
        let short_sighted =
            Self { horizon: 0, cell: 4, remote_cell: [0, 0], extent: 1, sweep: 0, approach: 0 };
        [compact, nearest_first, short_sighted]
    }
}

pub(super) struct Scorer<'a> {
    pub(super) life: &'a Life,
    pub(super) weights: Weights,
}

/// For each board of a group: the rows and the columns within some distance of its vehicle.
type Reach = [Block; 2];

/// What is measured of each board of a group.
#[derive(Default)]
struct Features {
    cells: Block,
    remote_cells: [Block; 2],
    /// For each way that diagonals run, those that hold a live cell, as a low and a high word.
    diagonals: [[Block; 2]; 2],
}

impl Scorer<'_> {
    /// Scores each board of `layer`, whose one vehicle is in `vehicles`.
    pub(super) fn scores<W: Word>(
        &self,
        layer: &Layer<W>,
        vehicles: &[Cell],
        moves_left: usize,
    ) -> Vec<u32> {
        let Self { life, weights } = *self;
        let horizon = moves_left.min(weights.horizon);
        let samples = if horizon == 0 { &SAMPLES[..1] } else { &SAMPLES };
        let mut future = vec![Block::ZERO; life.rows.len];
        let mut scores = vec![0; layer.len()];
        let groups = vehicles.chunks(W::LANES).zip(scores.chunks_mut(W::LANES));
        for (group, (vehicles, scores)) in groups.enumerate() {
            let reaches = [3, 2].map(|part| self.reach::<W>(vehicles, horizon / part + 1));
            future.copy_from_slice(layer.cells(group));
            for (sample, &share) in samples.iter().enumerate() {
                let steps =
                    horizon * (sample + 1) / samples.len() - horizon * sample / samples.len();
                life.evolve::<W>(&mut future, steps);
                let features =
                    vectorized!(life.vectors, simd => measure::<_, W>(simd, &future, &reaches));
                let (rows, cols) = life.occupied::<W>(&future);
                for (lane, (&vehicle, score)) in vehicles.iter().zip(&mut *scores).enumerate() {
                    let read = |block: &Block| -> u64 { block.lanes::<W>()[lane].into() };
                    if read(&rows) == 0 {
                        continue;
                    }
                    let wide = |[low, high]: &[Block; 2]| {
                        u128::from(read(high)) << (8 * size_of::<W>()) | u128::from(read(low))
                    };
                    let diagonals = features.diagonals.each_ref().map(wide);
                    let mut cost = self.shape(vehicle, [read(&rows), read(&cols)], diagonals)
                        + weights.cell * read(&features.cells)
                        + weights.remote_cell[0] * read(&features.remote_cells[0])
                        + weights.remote_cell[1] * read(&features.remote_cells[1]);
                    if sample == 0 {
                        cost += weights.approach * self.approach(vehicle, |row| read(&future[row]));
                    }
                    *score += (share * cost) as u32;
                }
            }
        }
        scores
    }

    fn reach<W: Word>(&self, vehicles: &[Cell], radius: usize) -> Reach {
        let mut reach = [Block::ZERO; 2];
        for (lane, vehicle) in vehicles.iter().enumerate() {
            reach[0].lanes_mut()[lane] =
                W::truncate(near_all(self.life.rows, 1 << vehicle.row, radius));
            reach[1].lanes_mut()[lane] =
                W::truncate(near_all(self.life.cols, 1 << vehicle.col, radius));
        }
        reach
    }

    /// The cost of the infection's extents, from the rows, columns and diagonals that it is on.
    #[inline(always)]
    fn shape(&self, Cell { row, col }: Cell, [rows, cols]: [u64; 2], diagonals: [u128; 2]) -> u64 {
        let (Weights { extent, sweep, .. }, axis): (_, Axis) = (self.weights, self.life.rows);
        let (rows, cols) = (rows | 1 << row, cols | 1 << col);
        if axis.wrap {
            // A ring has no ends, so its lines are counted, and stand for the diagonals too.
            return 2 * extent * u64::from(rows.count_ones() + cols.count_ones());
        }
        let width = |set: u128| set.ilog2() - set.trailing_zeros();
        let drive = |set: u64, at: usize| {
            width(set.into()) + (at as u32 - set.trailing_zeros()).min(set.ilog2() - at as u32)
        };
        let own = [axis.len - 1 - row + col, row + col];
        let widths = width(rows.into())
            + width(cols.into())
            + width(diagonals[0] | 1 << own[0])
            + width(diagonals[1] | 1 << own[1]);
        extent * u64::from(widths) + sweep * u64::from(drive(rows, row).max(drive(cols, col)))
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

#[inline(always)]
fn measure<S: Simd, W: Word>(simd: S, group: &[Block], reaches: &[Reach; 2]) -> Features {
    let zero = W::Vector::<S>::splat(simd, W::default());
    let top_bit = 8 * size_of::<W>() as u32 - 1;
    let mut features = Features::default();
    for part in 0..Block::parts::<S>() {
        let load = |block: &Block| block.load::<S, W::Vector<S>>(simd, part);
        let (mut all, mut remote, mut diagonals) = (zero, [zero; 2], [[zero; 2]; 2]);
        let mut rows = [load(&reaches[0][0]), load(&reaches[1][0])];
        let cols = [load(&reaches[0][1]), load(&reaches[1][1])];
        for (block, mirrored) in group.iter().zip(group.iter().rev()) {
            let cells = [load(block), load(mirrored)];
            all += cells[0].count_ones();
            for at in 0..2 {
                let row_in_reach = zero - (rows[at] & W::truncate(1));
                remote[at] += (cells[0] & !(cols[at] & row_in_reach)).count_ones();
                rows[at] >>= 1;
                // Each row shifts those before it along by one, which lines up a diagonal's cells.
                let [low, high] = diagonals[at];
                diagonals[at] = [low << 1 | cells[at], high << 1 | low >> top_bit];
            }
        }
        features.cells.store(part, all);
        for at in 0..2 {
            features.remote_cells[at].store(part, remote[at]);
            features.diagonals[at][0].store(part, diagonals[at][0]);
            features.diagonals[at][1].store(part, diagonals[at][1]);
        }
    }
    features
}
