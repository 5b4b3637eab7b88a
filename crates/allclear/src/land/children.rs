//! Every legal move from a layer of positions.

use std::ops::{ControlFlow, Range};

use super::board::{Board, hash_share};
use super::cone::Cones;
use super::layer::Layer;
use super::word::Word;
use super::world::World;
use crate::Cell;
use crate::simd::Block;
use crate::simd::bits::ones;

/// A position one move after a board of the layer.
pub(super) struct Child<'a, W> {
    pub(super) parent: usize,
    pub(super) board: Board<'a, W>,
    pub(super) vehicle: Cell,
}

/// Shows `visit` the children of the boards in `groups`.
///
/// With `moves_left`, it leaves out those that the light cone proves are not on a plan of exactly
/// that many moves.
#[inline(always)]
pub(super) fn for_each_child<W: Word, T>(
    world: &World,
    layer: &Layer<W>,
    groups: Range<usize>,
    moves_left: Option<usize>,
    mut visit: impl FnMut(&Child<'_, W>) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let height = world.rows.len;
    // The spare row at the end of each stands for all that lies past an edge.
    let mut scratch = vec![Block::ZERO; 3 * (height + 1)];
    let (alone, rest) = scratch.split_at_mut(height + 1);
    let (beside, future) = rest.split_at_mut(height + 1);
    let mut all_targets = vec![Targets::default(); W::LANES * height + 1];

    for group in groups {
        alone[..height].copy_from_slice(layer.cells(group));
        world.fork::<W>(&mut alone[..height], beside);
        let hashes = world.hashes::<W>(&alone[..height]);
        let cones = Cones::new::<W>(world, &alone[..height], moves_left, &mut future[..height]);
        let count = list_targets(world, layer, group, &cones, &mut all_targets);

        // A child is the board left alone, but for the 3x3 square around the vehicle.
        for &Targets { lane, row, cols } in &all_targets[..count] {
            let (lane, row) = (usize::from(lane) % W::LANES, usize::from(row));
            let [above, below] = world.rows.neighbours(row);
            let band = [above, row, below];
            let untouched = band.map(|row| alone[row].lanes::<W>()[lane]);
            let stirred = band.map(|row| beside[row].lanes::<W>()[lane]);
            for col in ones(cols.into()) {
                let (own, sides) =
                    (W::truncate(1 << col), W::truncate(world.cols.beside(1 << col)));
                let stir = |at: usize, cols| (untouched[at] ^ stirred[at]) & cols;
                let changes = [
                    stir(0, sides | own),
                    stir(1, sides) | untouched[1] & own,
                    stir(2, sides | own),
                ];
                let mut hash = hashes.lanes::<W>()[lane];
                for at in 0..3 {
                    alone[band[at]].lanes_mut()[lane] = untouched[at] ^ changes[at];
                    hash ^= hash_share(band[at], changes[at]);
                }
                let board = Board::new(&alone[..height], lane, hash);
                visit(&Child {
                    parent: group * W::LANES + lane,
                    board,
                    vehicle: Cell { row, col },
                })?;
            }
            for at in 0..3 {
                alone[band[at]].lanes_mut()[lane] = untouched[at];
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

/// Fills the start of `list`, and returns how much of it.
#[inline(always)]
fn list_targets<W: Word>(
    world: &World,
    layer: &Layer<W>,
    group: usize,
    cones: &Cones,
    list: &mut [Targets<W>],
) -> usize {
    let (cells, vehicles) = (layer.cells(group), layer.vehicles(group));
    let mut count = 0;
    for lane in 0..W::LANES.min(layer.len() - group * W::LANES) {
        let read = |blocks: &[Block], row: usize| {
            blocks.get(row).map_or(0, |block| block.lanes::<W>()[lane].into())
        };
        let from_rows = layer.vehicle_rows(group * W::LANES + lane);
        let (open_rows, open_cols) = cones.open::<W>(world, lane);
        for row in ones((from_rows | world.rows.beside(from_rows)) & open_rows) {
            let [above, below] = world.rows.neighbours(row);
            let upright = read(vehicles, above) | read(vehicles, below);
            let reached = upright | world.cols.beside(upright | read(vehicles, row));
            let cols = reached & open_cols & !read(cells, row);
            // Always written and only sometimes kept: a branch here could not be predicted.
            list[count] = Targets { lane: lane as u8, row: row as u8, cols: W::truncate(cols) };
            count += usize::from(cols != 0);
        }
    }
    count
}
