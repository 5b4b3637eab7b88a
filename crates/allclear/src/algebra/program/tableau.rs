//! The numbers of the [simplex method](super::simplex), and the vector kernels that work on them.
//!
//! ```text
//! directions    | the way in which each column's variable can move: 1, -1, or 0 if it is fixed
//! costs         | how the objective changes with it
//! spare         | the pivot's row, while that is added to the others
//! a row         | how the row's variable changes with it
//! ...
//! ```

use fearless_simd::prelude::*;

use crate::simd::Block;
use crate::simd::bits::ones;

const MIN_PIVOT: f64 = 1e-6;
/// A smaller slope is taken for a 0 that rounding has spoilt.
const MIN_SLOPE: f64 = 1e-11;

const DIRECTIONS: usize = 0;
const COSTS: usize = 1;
const SPARE: usize = 2;
const FIRST_ROW: usize = 3;

#[derive(Clone)]
pub(super) struct Tableau {
    /// The blocks in a line.
    width: usize,
    blocks: Vec<Block>,
}

impl Tableau {
    /// Every number is 0.
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(8).max(1);
        let mut tableau = Self { width, blocks: Vec::new() };
        tableau.resize(rows);
        tableau
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// Drops the last rows, or adds rows of 0.
    pub(super) fn resize(&mut self, rows: usize) {
        let len = (FIRST_ROW + rows) * self.width;
        self.blocks.reserve_exact(len.saturating_sub(self.blocks.len()));
        self.blocks.resize(len, Block::ZERO);
    }

    pub(super) fn copy_row(&mut self, from: usize, to: usize) {
        let (from, to) = ((FIRST_ROW + from) * self.width, (FIRST_ROW + to) * self.width);
        self.blocks.copy_within(from..from + self.width, to);
    }

    #[inline(always)]
    fn line(&self, line: usize) -> &[Block] {
        &self.blocks[line * self.width..][..self.width]
    }

    #[inline(always)]
    fn floats_mut(&mut self, line: usize) -> &mut [f64] {
        bytemuck::cast_slice_mut(&mut self.blocks[line * self.width..][..self.width])
    }

    #[inline(always)]
    pub(super) fn directions_mut(&mut self) -> &mut [f64] {
        self.floats_mut(DIRECTIONS)
    }

    #[inline(always)]
    pub(super) fn costs(&self) -> &[f64] {
        floats(self.line(COSTS))
    }

    #[inline(always)]
    pub(super) fn costs_mut(&mut self) -> &mut [f64] {
        self.floats_mut(COSTS)
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> &[f64] {
        floats(self.line(FIRST_ROW + row))
    }

    #[inline(always)]
    pub(super) fn row_mut(&mut self, row: usize) -> &mut [f64] {
        self.floats_mut(FIRST_ROW + row)
    }

    /// Adds `factor` times an earlier row to a row.
    #[inline(always)]
    pub(super) fn add_row<S: Simd>(&mut self, simd: S, row: usize, earlier: usize, factor: f64) {
        let (before, own) = self.blocks.split_at_mut((FIRST_ROW + row) * self.width);
        let term = &before[(FIRST_ROW + earlier) * self.width..][..self.width];
        add_scaled(simd, own, term, factor);
    }

    /// Harris's ratio test: of the columns that move the row the way of `sign` for nearly the least
    /// cost, the one with the largest pivot.
    #[inline(always)]
    pub(super) fn entering<S: Simd>(&self, simd: S, row: usize, sign: f64) -> Option<usize> {
        let (slopes, costs) = (self.line(FIRST_ROW + row), self.line(COSTS));
        let directions = self.line(DIRECTIONS);
        let mut least = S::f64s::splat(simd, f64::INFINITY);
        for block in 0..self.width {
            for part in 0..Block::parts::<S>() {
                let direction: S::f64s = directions[block].load(simd, part);
                let pivot = direction * slopes[block].load::<S, S::f64s>(simd, part) * sign;
                let cost = direction * costs[block].load::<S, S::f64s>(simd, part);
                let ratio = (cost.max(0.0) + 1e-9) / pivot;
                least = pivot.simd_gt(MIN_PIVOT).select(least.min(ratio), least);
            }
        }
        let (least, mut best, mut largest) = (least.reduce_min(), None, 0.0);
        for block in 0..self.width {
            let mut near = 0;
            for part in 0..Block::parts::<S>() {
                let direction: S::f64s = directions[block].load(simd, part);
                let pivot = direction * slopes[block].load::<S, S::f64s>(simd, part) * sign;
                let cost = direction * costs[block].load::<S, S::f64s>(simd, part);
                let is_near = pivot.simd_gt(MIN_PIVOT) & cost.simd_le(pivot * least);
                near |= is_near.to_bitmask() << (part * S::f64s::LEN);
            }
            for lane in ones(near) {
                let pivot = slopes[block].lanes::<f64>()[lane].abs();
                if pivot >= largest {
                    (best, largest) = (Some(8 * block + lane), pivot);
                }
            }
        }
        best
    }

    /// Rewrites every line for the variables of a row and a column to have changed places. `changed` is
    /// told of each other row that this changes: its slope in that column before, and the sum of the
    /// squares of its slopes after.
    #[inline(always)]
    pub(super) fn pivot<S: Simd>(
        &mut self,
        simd: S,
        row: usize,
        column: usize,
        mut changed: impl FnMut(usize, f64, f64),
    ) {
        let (width, inverse) = (self.width, 1.0 / self.row(row)[column]);
        let (head, mut rows) = self.blocks.split_at_mut(FIRST_ROW * width);
        let (head, spare) = head.split_at_mut(SPARE * width);
        for (spare, own) in spare.iter_mut().zip(&mut rows[row * width..]) {
            for part in 0..Block::parts::<S>() {
                let scaled = own.load::<S, S::f64s>(simd, part) * -inverse;
                own.store(part, scaled);
                spare.store(part, scaled);
            }
        }
        floats_mut(spare)[column] = inverse;

        let mut other = 0;
        while let Some((slopes, rest)) = rows.split_at_mut_checked(width) {
            // To subtract the old slope instead would lose digits of the new one where the pivot is large.
            let slope = std::mem::take(&mut floats_mut(slopes)[column]);
            if slope.abs() > MIN_SLOPE && other != row {
                changed(other, slope, add_scaled(simd, slopes, spare, slope));
            }
            (rows, other) = (rest, other + 1);
        }
        let costs = &mut head[COSTS * width..];
        let cost = std::mem::take(&mut floats_mut(costs)[column]);
        add_scaled(simd, costs, spare, cost);
        self.row_mut(row)[column] = inverse;
    }
}

#[inline(always)]
fn floats(blocks: &[Block]) -> &[f64] {
    bytemuck::cast_slice(blocks)
}

#[inline(always)]
fn floats_mut(blocks: &mut [Block]) -> &mut [f64] {
    bytemuck::cast_slice_mut(blocks)
}

/// Adds `factor` times `term`, and returns the sum of the squares of the result.
#[inline(always)]
fn add_scaled<S: Simd>(simd: S, sum: &mut [Block], term: &[Block], factor: f64) -> f64 {
    let mut squares = S::f64s::splat(simd, 0.0);
    for (sum, term) in sum.iter_mut().zip(term) {
        for part in 0..Block::parts::<S>() {
            let result =
                sum.load::<S, S::f64s>(simd, part) + term.load::<S, S::f64s>(simd, part) * factor;
            sum.store(part, result);
            squares += result * result;
        }
    }
    squares.reduce_sum()
}
