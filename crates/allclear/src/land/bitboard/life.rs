//! Life on a whole group of boards at once.

use bytemuck::Pod;
use fearless_simd::prelude::*;

use super::axis::Axis;
use super::board::HASH_ROTATION;
use super::circuit::{AnyRule, Circuit, Conway, Sum, Total, add, total};
use super::word::Word;
use crate::land::{Land, Rule};
use crate::simd::{Block, vectorized};
use crate::{Size, VectorLevel};

/// What no move changes: a land's size, edges and rule, and the instructions to run it with.
#[derive(Clone, Copy)]
pub(crate) struct Life {
    pub(crate) rows: Axis,
    pub(crate) cols: Axis,
    pub(crate) vectors: VectorLevel,
    /// `None` for Conway's rule.
    pub(super) other_rule: Option<AnyRule>,
}

impl Life {
    pub(crate) fn new(land: &Land, vectors: VectorLevel) -> Self {
        let Size { rows, cols } = land.size();
        Self {
            rows: Axis::new(rows, land.wraps()),
            cols: Axis::new(cols, land.wraps()),
            vectors,
            other_rule: (land.rule() != Rule::CONWAY).then(|| AnyRule::new(land.rule())),
        }
    }

    /// Advances a group by `steps` with no vehicle.
    pub(crate) fn evolve<W: Word>(&self, group: &mut [Block], steps: usize) {
        self.advance::<W>(group, steps, None);
    }

    /// Advances a group by one step with no vehicle, and writes to `with_vehicle` what each cell
    /// would have become with the vehicle for a neighbour.
    pub(super) fn step_both_ways<W: Word>(&self, group: &mut [Block], with_vehicle: &mut [Block]) {
        self.advance::<W>(group, 1, Some(with_vehicle));
    }

    fn advance<W: Word>(
        &self,
        group: &mut [Block],
        steps: usize,
        with_vehicle: Option<&mut [Block]>,
    ) {
        macro_rules! run {
            ($circuit:expr, $wrap:literal) => {
                vectorized!(self.vectors, simd => {
                    advance::<_, W, $wrap>(simd, $circuit, self.cols, group, steps, with_vehicle);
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
    pub(crate) fn occupied<W: Word>(&self, group: &[Block]) -> (Block, Block) {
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
    mut with_vehicle: Option<&mut [Block]>,
) {
    let on_board = W::Vector::<S>::splat(simd, W::truncate(cols.all));
    for part in 0..Block::parts::<S>() {
        if let Some(with_vehicle) = &mut with_vehicle {
            sweep::<S, W::Vector<S>, WRAP>(
                simd,
                cols,
                group,
                part,
                #[inline(always)]
                |row, cells, total| {
                    with_vehicle[row].store(part, circuit.with_vehicle(cells, total) & on_board);
                    circuit.without_vehicle(cells, total) & on_board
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
                |_, cells, total| circuit.without_vehicle(cells, total) & on_board,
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

/// For each cell, how many of it and the two cells next to it in its row are alive.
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
            // Shifts in a 1 for each board that has a live cell in this row.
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
            let rotated =
                hash << HASH_ROTATION | hash >> (8 * size_of::<W>() as u32 - HASH_ROTATION);
            hash = rotated ^ block.load::<S, W::Vector<S>>(simd, part);
        }
        hashes.store(part, hash);
    }
    hashes
}
