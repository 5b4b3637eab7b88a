//! The light cone, which is the bound that makes large lands provable.
//!
//! Suppose that a plan has exactly `k` moves left, and that the first takes the vehicle to `v`.
//! That step can differ from plain Life only within distance 1 of `v`, distance being the larger of
//! the row and column gaps. Each later step widens the difference by at most 1, because a cell
//! depends only on its neighbours, and the vehicle moves one cell a step. So after `k` steps the
//! board equals plain Life's beyond distance `k` of `v`. If plain Life leaves a live cell out
//! there, the plan does not end clear.
//!
//! The argument uses nothing about the rule or the edges, so it holds on a torus and under `B0`.
//! It speaks only of plans of *exactly* `k` moves, which is why the search tries each length.
//!
//! One run of plain Life on a board thus decides the test for all its moves from all its vehicle
//! cells. The cone is a square, so the test splits into one for rows and one for columns.

use super::axis::Axis;
use super::life::Life;
use super::word::Word;
use crate::simd::Block;
use crate::simd::bits::{low_bits, ones};

/// For each board of a group, the rows and columns where plain Life leaves live cells.
#[derive(Default)]
pub(super) struct LightCones {
    live_rows: Block,
    live_cols: Block,
    radius: usize,
}

impl LightCones {
    /// `stepped` is the group after one step of plain Life. With no `moves_left`, no move is ruled
    /// out.
    #[inline(always)]
    pub(super) fn new<W: Word>(
        life: &Life,
        stepped: &[Block],
        moves_left: Option<usize>,
        scratch: &mut [Block],
    ) -> Self {
        let can_miss_a_cell = |&radius: &usize| radius + 1 < life.rows.len.max(life.cols.len);
        let Some(radius) = moves_left.filter(can_miss_a_cell) else { return Self::default() };
        scratch.copy_from_slice(stepped);
        life.evolve::<W>(scratch, radius - 1);
        let (live_rows, live_cols) = life.occupied::<W>(scratch);
        Self { live_rows, live_cols, radius }
    }

    /// The rows and columns that a board's next move may end in. No rows if it has no columns.
    #[inline(always)]
    pub(super) fn open<W: Word>(&self, life: &Life, lane: usize) -> (u64, u64) {
        let rows = near_all(life.rows, self.live_rows.lanes::<W>()[lane].into(), self.radius);
        let cols = near_all(life.cols, self.live_cols.lanes::<W>()[lane].into(), self.radius);
        (if cols == 0 { 0 } else { rows }, cols)
    }
}

/// The lines that are within `radius` of every line in `live`.
#[inline(always)]
pub(crate) fn near_all(axis: Axis, live: u64, radius: usize) -> u64 {
    if live == 0 {
        axis.all
    } else if axis.wrap {
        near_all_on_ring(axis, live, radius)
    } else {
        let (first, last) = (live.trailing_zeros() as usize, live.ilog2() as usize);
        low_bits(first + radius + 1) & !low_bits(last.saturating_sub(radius)) & axis.all
    }
}

/// Rotates `live` by each gap that is more than `radius` both ways round, and rules them out.
fn near_all_on_ring(axis: Axis, live: u64, radius: usize) -> u64 {
    let too_far = low_bits(axis.len.saturating_sub(radius)) & !low_bits(radius + 1);
    let shifted = ones(too_far).map(|gap| live << gap | live >> (axis.len - gap));
    !shifted.fold(0, |ruled_out, lines| ruled_out | lines) & axis.all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_all_matches_distances_on_every_short_axis() {
        for (len, wrap) in (1..=9).flat_map(|len| [(len, false), (len, true)]) {
            let gap = |a: usize, b: usize| {
                a.abs_diff(b).min(if wrap { len - a.abs_diff(b) } else { len })
            };
            for (live, radius) in (0..1 << len).flat_map(|live| (0..=len).map(move |r| (live, r))) {
                let near = (0..len).filter(|&at| ones(live).all(|other| gap(at, other) <= radius));
                let expected = near.fold(0, |set, at| set | 1 << at);
                assert_eq!(near_all(Axis::new(len, wrap), live, radius), expected);
            }
        }
    }
}
