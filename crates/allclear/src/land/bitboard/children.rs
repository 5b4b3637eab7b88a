//! Every legal move from a layer of positions.
//!
//! Life is run twice on each board: as if there were no vehicle, and as if one were next to every
//! cell. A child takes the eight cells around the vehicle from the second run, and the rest from
//! the first:
//!
//! ```text
//! 1 1 1 1 1
//! 1 2 2 2 1
//! 1 2 @ 2 1
//! 1 2 2 2 1
//! ```

use std::ops::{ControlFlow, Range};

use super::board::{BoardView, row_hash};
use super::cone::LightCones;
use super::layer::Layer;
use super::life::Life;
use super::word::Word;
use crate::Cell;
use crate::simd::Block;
use crate::simd::bits::ones;

/// A position one move after a board of the layer.
pub(crate) struct Child<'a, W> {
    pub(crate) parent: usize,
    pub(crate) board: BoardView<'a, W>,
    pub(crate) vehicle: Cell,
}

/// Calls `visit` on the children of the boards in `groups`.
///
/// With `moves_left`, it leaves out those that the light cone proves are not on a plan of exactly
/// that many moves.
#[inline(always)]
pub(crate) fn for_each_child<W: Word, T>(
    life: &Life,
    layer: &Layer<W>,
    groups: Range<usize>,
    moves_left: Option<usize>,
    mut visit: impl FnMut(&Child<'_, W>) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let height = life.rows.len;
    // Each board gets a spare row, which takes the writes that fall past an edge.
    let mut scratch = vec![Block::ZERO; 3 * (height + 1)];
    let (next, rest) = scratch.split_at_mut(height + 1);
    let (with_vehicle, future) = rest.split_at_mut(height + 1);
    let mut all_targets = vec![Targets::default(); W::LANES * height + 1];

    for group in groups {
        next[..height].copy_from_slice(layer.cells(group));
        life.step_both_ways::<W>(&mut next[..height], with_vehicle);
        let hashes = life.hashes::<W>(&next[..height]);
        let cones = LightCones::new::<W>(life, &next[..height], moves_left, &mut future[..height]);
        let count = list_targets(life, layer, group, &cones, &mut all_targets);

        // Each child is made by patching three rows of its lane, which are put back afterwards.
        for &Targets { lane, row, cols } in &all_targets[..count] {
            let (lane, row) = (usize::from(lane) % W::LANES, usize::from(row));
            let [above, below] = life.rows.neighbours(row);
            let band = [above, row, below];
            let far = band.map(|row| next[row].lanes::<W>()[lane]);
            let near = band.map(|row| with_vehicle[row].lanes::<W>()[lane]);
            for col in ones(cols.into()) {
                let (own, sides) =
                    (W::truncate(1 << col), W::truncate(life.cols.adjacent(1 << col)));
                let effect = |at: usize, cols| (far[at] ^ near[at]) & cols;
                let changes = [
                    effect(0, sides | own),
                    effect(1, sides) | far[1] & own,
                    effect(2, sides | own),
                ];
                let mut hash = hashes.lanes::<W>()[lane];
                for at in 0..3 {
                    next[band[at]].lanes_mut()[lane] = far[at] ^ changes[at];
                    hash ^= row_hash(band[at], changes[at]);
                }
                let board = BoardView::new(&next[..height], lane, hash);
                visit(&Child {
                    parent: group * W::LANES + lane,
                    board,
                    vehicle: Cell { row, col },
                })?;
            }
            for at in 0..3 {
                next[band[at]].lanes_mut()[lane] = far[at];
            }
        }
    }
    ControlFlow::Continue(())
}

/// The cells of one row that a board's vehicles may move to.
#[derive(Clone, Copy, Default)]
struct Targets<W> {
    lane: u8,
    row: u8,
    cols: W,
}

/// Writes the legal moves of a group to the start of `list`, and returns how many entries they
/// take.
#[inline(always)]
fn list_targets<W: Word>(
    life: &Life,
    layer: &Layer<W>,
    group: usize,
    cones: &LightCones,
    list: &mut [Targets<W>],
) -> usize {
    let (cells, vehicles) = (layer.cells(group), layer.vehicles(group));
    let mut count = 0;
    for lane in 0..W::LANES.min(layer.len() - group * W::LANES) {
        let read = |blocks: &[Block], row: usize| {
            blocks.get(row).map_or(0, |block| block.lanes::<W>()[lane].into())
        };
        let from_rows = layer.vehicle_rows(group * W::LANES + lane);
        let (open_rows, open_cols) = cones.open::<W>(life, lane);
        for row in ones((from_rows | life.rows.adjacent(from_rows)) & open_rows) {
            let [above, below] = life.rows.neighbours(row);
            let vertical = read(vehicles, above) | read(vehicles, below);
            let reached = vertical | life.cols.adjacent(vertical | read(vehicles, row));
            let cols = reached & open_cols & !read(cells, row);
            // An empty entry is overwritten by the next. That saves a branch that is hard to
            // predict.
            list[count] = Targets { lane: lane as u8, row: row as u8, cols: W::truncate(cols) };
            count += usize::from(cols != 0);
        }
    }
    count
}
