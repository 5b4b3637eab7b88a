//! The fixed part of a land, and Life on a group of its boards at once.
//!
//! A group is one [`Block`] for each row, and each board of the group has one lane in every block:
//!
//! ```text
//!           lane 0    lane 1   ...  lane 15
//! block 0   a row 0   b row 0       p row 0
//! block 1   a row 1   b row 1       p row 1
//! ```
//!
//! Nothing ever crosses lanes, so one kernel serves every vector width and every height.

use bytemuck::Pod;
use fearless_simd::prelude::*;

use super::axis::Axis;
use super::board::HASH_TURN;
use super::life::{AnyRule, Circuit, Conway, Sum, Total, add, total};
use super::word::Word;
use super::{Land, Rule};
use crate::simd::{Block, vectorized};
use crate::{Size, VectorLevel};

#[derive(Clone, Copy)]
pub(super) struct World {
    pub(super) rows: Axis,
    pub(super) cols: Axis,
    pub(super) vectors: VectorLevel,
    /// `None` for Conway's rule.
    other_rule: Option<AnyRule>,
}

impl World {
    pub(super) fn new(land: &Land, vectors: VectorLevel) -> Self {
        let Size { rows, cols } = land.size();
        Self {
            rows: Axis::new(rows, land.wraps()),
            cols: Axis::new(cols, land.wraps()),
            vectors,
            other_rule: (land.rule() != Rule::CONWAY).then(|| AnyRule::new(land.rule())),
        }
    }

    /// Advances a group by `steps` with no vehicle.
    pub(super) fn evolve<W: Word>(&self, group: &mut [Block], steps: usize) {
        self.advance::<W>(group, steps, None);
    }

    /// Advances a group by one step with no vehicle, and writes to `beside` what each cell would
    /// have become with the vehicle for a neighbour.
    pub(super) fn fork<W: Word>(&self, group: &mut [Block], beside: &mut [Block]) {
        self.advance::<W>(group, 1, Some(beside));
    }

    fn advance<W: Word>(&self, group: &mut [Block], steps: usize, beside: Option<&mut [Block]>) {
        macro_rules! run {
            ($circuit:expr, $wrap:literal) => {
                vectorized!(self.vectors, simd => {
                    advance::<_, W, $wrap>(simd, $circuit, self.cols, group, steps, beside);
                })
            };
        }
        match (self.other_rule, self.cols.wrap) {
            (None, false) => run!(Conway, false),
            (None, true) => run!(Conway, true),
            (Some(rule), false) => run!(rule, false),
            (Some(rule), true) => run!(rule, true),
        }
    }

    /// The hash of each board of a group.
    pub(super) fn hashes<W: Word>(&self, group: &[Block]) -> Block {
        vectorized!(self.vectors, simd => hashes::<_, W>(simd, group))
    }

    /// For each board of a group, the rows and the columns that hold a live cell.
    pub(super) fn occupied<W: Word>(&self, group: &[Block]) -> (Block, Block) {
        vectorized!(self.vectors, simd => occupied::<_, W>(simd, group))
    }
}

#[inline(always)]
fn advance<S: Simd, W: Word, const WRAP: bool>(
    simd: S,
    circuit: impl Circuit,
    cols: Axis,
    group: &mut [Block],
    steps: usize,
    mut beside: Option<&mut [Block]>,
) {
    let on_board = W::Vector::<S>::splat(simd, W::truncate(cols.all));
    for part in 0..Block::parts::<S>() {
        if let Some(beside) = &mut beside {
            sweep::<S, W::Vector<S>, WRAP>(
                simd,
                cols,
                group,
                part,
                #[inline(always)]
                |row, cells, total| {
                    beside[row].store(part, circuit.beside(cells, total) & on_board);
                    circuit.alone(cells, total) & on_board
                },
            );
            continue;
        }
        for _ in 0..steps {
            sweep::<S, W::Vector<S>, WRAP>(
                simd,
                cols,
                group,
                part,
                #[inline(always)]
                |_, cells, total| circuit.alone(cells, total) & on_board,
            );
        }
    }
}

/// Replaces each row, top to bottom, by what `next` makes of it and the totals around it.
#[inline(always)]
fn sweep<S: Simd, V: SimdInt<S, Element: Pod>, const WRAP: bool>(
    simd: S,
    cols: Axis,
    group: &mut [Block],
    part: usize,
    mut next: impl FnMut(usize, V, Total<V>) -> V,
) {
    let Some(last) = group.len().checked_sub(1) else { return };
    let mut cells: V = group[0].load(simd, part);
    let mut here = row_sum::<S, V, WRAP>(cols, cells);
    let (mut above, past_last) = if WRAP {
        (row_sum::<S, V, WRAP>(cols, group[last].load(simd, part)), here)
    } else {
        let zero = V::splat(simd, false.into());
        (Sum { ones: zero, twos: zero }, Sum { ones: zero, twos: zero })
    };
    for row in 0..last {
        let cells_below: V = group[row + 1].load(simd, part);
        let below = row_sum::<S, V, WRAP>(cols, cells_below);
        group[row].store(part, next(row, cells, total([above, here, below])));
        (above, here, cells) = (here, below, cells_below);
    }
    group[last].store(part, next(last, cells, total([above, here, past_last])));
}

#[inline(always)]
fn row_sum<S: Simd, V: SimdInt<S>, const WRAP: bool>(cols: Axis, cells: V) -> Sum<V> {
    let far = cols.len as u32 - 1;
    if WRAP {
        add(cells << 1 | cells >> far, cells, cells >> 1 | cells << far)
    } else {
        add(cells << 1, cells, cells >> 1)
    }
}

#[inline(always)]
fn occupied<S: Simd, W: Word>(simd: S, group: &[Block]) -> (Block, Block) {
    let zero = W::Vector::<S>::splat(simd, W::default());
    let (mut all_rows, mut all_cols) = (Block::ZERO, Block::ZERO);
    for part in 0..Block::parts::<S>() {
        let (mut rows, mut cols) = (zero, zero);
        for block in group.iter().rev() {
            let cells: W::Vector<S> = block.load(simd, part);
            rows = (rows + rows) | cells.min(W::truncate(1));
            cols |= cells;
        }
        all_rows.store(part, rows);
        all_cols.store(part, cols);
    }
    (all_rows, all_cols)
}

#[inline(always)]
fn hashes<S: Simd, W: Word>(simd: S, group: &[Block]) -> Block {
    let mut hashes = Block::ZERO;
    for part in 0..Block::parts::<S>() {
        let mut hash = W::Vector::<S>::splat(simd, W::default());
        for block in group.iter().rev() {
            let turned = hash << HASH_TURN | hash >> (8 * size_of::<W>() as u32 - HASH_TURN);
            hash = turned ^ block.load::<S, W::Vector<S>>(simd, part);
        }
        hashes.store(part, hash);
    }
    hashes
}
