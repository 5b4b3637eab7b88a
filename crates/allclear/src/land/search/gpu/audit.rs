//! Does a sample of a GPU's refutation again, and holds what it meets against the GPU's [`Trace`].

use std::ops::{ControlFlow, Range};

use crate::Random;
use crate::device::Trace;
use crate::land::bitboard::{Layer, Life, MergingLayer, Word, for_each_child};

/// A refutation of no more boards than this is done again whole.
const MIN_BOARDS: usize = 512;
/// One more board is expanded for this many of the GPU's moves. The GPU waits meanwhile, and one that is
/// 150 times as fast as a core loses a fiftieth of its time.
const MOVES_PER_BOARD: usize = 8192;

/// Whether a sample of the tree below a slice has no plan, and no board that the trace lacks.
pub(super) fn agrees<W: Word>(
    life: &Life,
    layer: &Layer<W>,
    groups: &Range<usize>,
    moves_left: usize,
    trace: &Trace,
    work: usize,
) -> bool {
    let (boards_left, random) = (MIN_BOARDS + work / MOVES_PER_BOARD, Random::new(work as u64));
    let mut audit = Audit { life, trace, length: moves_left, boards_left, random };
    audit.descend(layer, groups.clone(), moves_left).is_continue()
}

struct Audit<'a> {
    life: &'a Life,
    trace: &'a Trace,
    /// The moves left at the slice itself, whose boards the GPU was given and did not make.
    length: usize,
    boards_left: usize,
    random: Random,
}

impl Audit<'_> {
    /// Searches depth first, with each layer's groups in a random order. It breaks at a disagreement.
    fn descend<W: Word>(
        &mut self,
        layer: &Layer<W>,
        groups: Range<usize>,
        moves_left: usize,
    ) -> ControlFlow<()> {
        let mut groups: Vec<usize> = groups.collect();
        self.random.shuffle(&mut groups);
        let mut next = MergingLayer::new(self.life.rows.len);
        for group in groups.into_iter().map(|group| group..group + 1) {
            if self.boards_left == 0 {
                break;
            }
            self.boards_left = self.boards_left.saturating_sub(layer.boards_in(&group));
            let mut last_parent = None;
            for_each_child(self.life, layer, group, Some(moves_left), |child| {
                let is_new = last_parent.replace(child.parent) != Some(child.parent);
                if is_new && !self.is_traced(layer.board(child.parent).rows(), moves_left) {
                    return ControlFlow::Break(());
                }
                if moves_left > 1 {
                    next.insert(child.board, child.vehicle);
                } else if child.board.is_clear() || !self.is_traced(child.board.rows(), 0) {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            })?;
            if next.layer.len() > 0 {
                self.descend(&next.layer, 0..next.layer.groups(), moves_left - 1)?;
                next.layer.clear();
            }
        }
        ControlFlow::Continue(())
    }

    fn is_traced<W: Word>(&self, rows: impl Iterator<Item = W>, moves_left: usize) -> bool {
        let rows = rows.map(|cells| cells.into() as u32);
        moves_left == self.length || self.trace.covers(Trace::hash(rows, moves_left))
    }
}
