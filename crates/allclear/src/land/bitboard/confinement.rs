//! A bound for when the infection is on both sides of the vehicle, which cannot go both ways.
//!
//! Suppose that a plan has exactly `k` moves left. Call a cell's *cone* at move `t` the cells within
//! `k - t + 1` of it. As for the [light cone](super::cone), once the vehicle has moved to a cell
//! outside it, neither that move nor any later one changes how the cell ends.
//!
//! Take any set of cells, and run [three-valued Life](super::three_valued) with the vehicle confined
//! to where all their cones meet. It may also vanish at any move. If each of the cells ends
//! infected for certain, then no plan ends clear:
//!
//! - If the plan stays in all the cones, the run covers it, and so all the cells end infected.
//! - If not, it first leaves some cell's cone at move `t`. That cell ends as it would if the vehicle
//!   vanished at that move. The run covers this too, so the cell ends infected.
//!
//! The first set to try is what plain Life leaves, and the next is what the run before was certain
//! of. Only the cones' meeting matters, so a set may stand for any other with the same one.
//!
//! The argument uses nothing about the rule or the edges. It pays where the unknown spreads much
//! slower than the vehicle, as it does over open ground under Conway's rule.

use std::ops::Range;

use super::cone::near_all;
use super::layer::Layer;
use super::life::Life;
use super::three_valued::Uncertain;
use super::word::Word;
use crate::simd::Block;

/// A board gets at most this many three-valued runs, because later ones hardly ever refute it.
const MAX_RUNS: usize = 3;

/// A board, and the rows and columns of the set of cells to try on it.
#[derive(Clone, Copy)]
struct Suspect {
    board: usize,
    lines: [u64; 2],
}

impl Suspect {
    /// The rows and columns where the cones of this radius meet.
    fn open(&self, life: &Life, radius: usize) -> [u64; 2] {
        let rows = near_all(life.rows, self.lines[0], radius);
        let cols = near_all(life.cols, self.lines[1], radius);
        if rows == 0 || cols == 0 { [0, 0] } else { [rows, cols] }
    }
}

/// The boards of these groups that may still have a plan of exactly `moves_left`, and the number of
/// three-valued runs that it took to tell.
pub(crate) fn unrefuted<W: Word>(
    life: &Life,
    layer: &Layer<W>,
    groups: Range<usize>,
    moves_left: usize,
) -> (Layer<W>, usize) {
    let height = life.rows.len;
    let mut run = Uncertain::new(height);
    let (mut suspects, mut kept, mut runs) = (Vec::new(), Vec::new(), 0);
    let read = |(rows, cols): &(Block, Block), lane: usize| {
        [rows, cols].map(|lines| lines.lanes::<W>()[lane].into())
    };
    for group in groups {
        let future = &mut run.cells.must[..height];
        future.copy_from_slice(layer.cells(group));
        life.evolve::<W>(future, moves_left);
        let (left, first) = (life.occupied::<W>(future), group * W::LANES);
        let boards = first..layer.len().min(first + W::LANES);
        suspects.extend(boards.map(|board| Suspect { board, lines: read(&left, board - first) }));
    }

    for _ in 0..MAX_RUNS {
        let is_untestable = |suspect: &mut Suspect| suspect.lines[0] == 0;
        kept.extend(suspects.extract_if(.., is_untestable).map(|suspect| suspect.board));
        // With no cell open, the run would be plain Life again.
        suspects.retain(|suspect| suspect.open(life, moves_left) != [0, 0]);
        runs += suspects.len();
        for group in std::mem::take(&mut suspects).chunks(W::LANES) {
            confine(&mut run, life, layer, group, moves_left);
            let certain = life.occupied::<W>(&run.cells.must[..height]);
            for (lane, tried) in group.iter().enumerate() {
                let next = Suspect { lines: read(&certain, lane), ..*tried };
                let is_same = |radius| next.open(life, radius) == tried.open(life, radius);
                if next.lines[0] == 0 || !(1..=moves_left).all(is_same) {
                    suspects.push(next);
                }
            }
        }
    }
    kept.extend(suspects.iter().map(|suspect| suspect.board));
    kept.sort_unstable();
    (layer.subset(&kept), runs)
}

/// Runs each suspect's board for `moves`, with its vehicles confined.
fn confine<W: Word>(
    run: &mut Uncertain,
    life: &Life,
    layer: &Layer<W>,
    suspects: &[Suspect],
    moves: usize,
) {
    for (lane, &Suspect { board, .. }) in suspects.iter().enumerate() {
        for (row, (cells, vehicles)) in layer.rows_of(board).enumerate() {
            run.cells.must[row].lanes_mut()[lane] = cells;
            run.vehicles[row].lanes_mut()[lane] = vehicles;
        }
    }
    run.cells.may.copy_from_slice(&run.cells.must);
    for radius in (1..=moves).rev() {
        let mut open = [Block::ZERO; 2];
        for (lane, suspect) in suspects.iter().enumerate() {
            for (block, lines) in open.iter_mut().zip(suspect.open(life, radius)) {
                block.lanes_mut()[lane] = W::truncate(lines);
            }
        }
        run.step::<W>(life, &open);
    }
}
