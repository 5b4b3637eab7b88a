//! Panels of two states whose lights and buttons each fit a word, solved with no allocation.
//!
//! Each button has a *row*: its *effect*, the lights that it flips, and then the buttons whose
//! effects were added to make that. Gaussian elimination takes the buttons in turn, and clears each
//! one's lowest light from every row at once. An effect that ends as 0 is a quiet pattern, and a
//! Gray code tries every sum of those.
//!
//! ```text
//! bit of a 2x3 grid:   0 1 2        row of one word:    | effect, 32 bits | buttons, 32 bits |
//!                      3 4 5        row of two words:   | effect | buttons |
//! ```

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::model::{Restrictions, Wiring};
use super::{Panel, Pattern, Press};
use crate::Size;
use crate::decode::SMALL_CODE;
use crate::geometry::Offset;
use crate::search::{Meter, Method};
use crate::simd::bits::{is_odd_parity, low_bits};
use crate::simd::{Block, vectorized};

const WORD: usize = 64;
const MAX_NULLITY: usize = SMALL_CODE.ilog2() as usize;

/// Lane `i` has bit `i` alone.
static UNITS: [Block; WORD / 8] = {
    let (mut lanes, mut index) = ([Block::ZERO; WORD / 8], 0);
    while index < WORD {
        lanes[index / 8].0[index % 8] = 1 << index;
        index += 1;
    }
    lanes
};

pub(super) enum Small {
    /// Of the smallest sets of buttons, the one without the lowest where they first differ.
    Fewest(u64),
    /// The lights of a witness, if one was asked for.
    Impossible(u64),
    /// The panel is not of this kind, or has too many solutions.
    Declined,
}

impl Panel {
    #[inline]
    pub(super) fn solve_small(&self, needs_witness: bool, meter: &Meter<'_>) -> Small {
        let fits = self.light_count().max(self.button_count()) <= WORD;
        if !fits
            || self.states() != 2
            || self.takes_any_colour()
            || self.press() != Press::Any
            || !meter.allows(Method::PackedElimination)
        {
            return Small::Declined;
        }
        let work = self.button_count() * self.button_count().div_ceil(8);
        meter.credit(Method::PackedElimination, || meter.count(work));
        vectorized!(meter.vectors(), simd => match (self.light_count(), self.button_count()) {
            (..=32, ..=8) => self.eliminate::<_, 1, 1>(simd, needs_witness),
            (..=32, 9..=16) => self.eliminate::<_, 1, 2>(simd, needs_witness),
            (..=32, 17..=32) => self.eliminate::<_, 1, 4>(simd, needs_witness),
            _ => self.eliminate::<_, 2, 8>(simd, needs_witness),
        })
    }

    /// With the words of a row and the blocks of rows as constants, the loops over them are unrolled.
    #[inline(always)]
    fn eliminate<S: Simd, const WORDS: usize, const BLOCKS: usize>(
        &self,
        simd: S,
        needs_witness: bool,
    ) -> Small {
        let (no_button, no_goal) = self.restrictions.as_deref().map_or((0, 0), |restrictions| {
            let Restrictions { holes, locked, free, .. } = restrictions;
            (holes.first_word() | locked.first_word(), holes.first_word() | free.first_word())
        });
        let (count, lights) = (self.button_count(), low_bits(self.light_count()) & !no_goal);
        let set_shift = if WORDS == 1 { 32 } else { 0 };
        let mut rows = [[Block::ZERO; BLOCKS]; WORDS];
        self.write_effects(simd, &mut rows[0]);
        for (block, units) in UNITS[..BLOCKS].iter().enumerate() {
            for part in 0..Block::parts::<S>() {
                let effects = rows[0][block].load::<S, S::u64s>(simd, part) & lights;
                rows[0][block].store(part, effects);
                let last = &mut rows[WORDS - 1][block];
                let sets = units.load::<S, S::u64s>(simd, part) << set_shift;
                last.store(part, last.load::<S, S::u64s>(simd, part) | sets);
            }
        }

        let mut needed = [0; WORDS];
        needed[0] = self.needed_word(lights);
        let (mut quiet, mut nullity) = ([0; MAX_NULLITY + 1], 0);
        let mut echelon = [[0; 8]; BLOCKS];
        let row = |rows: &[[Block; BLOCKS]; WORDS], index: usize| -> [u64; WORDS] {
            std::array::from_fn(|word| rows[word][index / 8 % BLOCKS].0[index % 8])
        };
        let mut next = row(&rows, 0);
        for (button, kept) in echelon.as_flattened_mut().iter_mut().enumerate().take(count) {
            let (own, is_button) = (next, no_button >> button & 1 == 0);
            *kept = if is_button { own[0] & lights } else { 0 };
            let pivot = *kept & kept.wrapping_neg();
            // There is no branch on the pivot, as it would often be guessed wrong.
            let cleared = |other: [u64; WORDS]| {
                std::array::from_fn(|word| {
                    select_unpredictable(
                        other[0] & pivot == 0,
                        other[word],
                        other[word] ^ own[word],
                    )
                })
            };
            quiet[nullity.min(MAX_NULLITY)] = own[WORDS - 1] >> set_shift;
            nullity += usize::from(is_button && pivot == 0);
            needed = cleared(needed);
            // The next pivot is worked out apart, so that it need not wait for the vectors.
            next = cleared(row(&rows, button + 1));

            for block in 0..BLOCKS {
                for part in 0..Block::parts::<S>() {
                    let effects: S::u64s = rows[0][block].load(simd, part);
                    let lacks_pivot = (effects & pivot).simd_eq(S::u64s::splat(simd, 0));
                    for (words, own) in rows.iter_mut().zip(own) {
                        let others: S::u64s = words[block].load(simd, part);
                        words[block].store(part, lacks_pivot.select(others, others ^ own));
                    }
                }
            }
        }
        let left = needed[0] & lights;
        if left != 0 {
            let effects = &echelon.as_flattened()[..count];
            Small::Impossible(if needs_witness { witness(left, effects) } else { 0 })
        } else if nullity > MAX_NULLITY {
            Small::Declined
        } else {
            Small::Fewest(fewest(needed[WORDS - 1] >> set_shift, &quiet[..nullity]))
        }
    }

    /// Writes the lights that each button flips. Holes are treated as lights here, and masked out later.
    #[inline(always)]
    fn write_effects<S: Simd>(&self, simd: S, effects: &mut [Block]) {
        match self.wiring {
            Wiring::Switches { ref buttons, .. } => {
                for (effect, lights) in
                    bytemuck::cast_slice_mut::<_, u64>(effects).iter_mut().zip(buttons.iter())
                {
                    *effect = lights.iter().fold(0, |effect, wire| effect ^ 1 << wire.light());
                }
            }
            Wiring::Grid { size, pattern: Pattern(None), .. } => {
                let grid = Grid::new(size);
                for (effect, button) in
                    bytemuck::cast_slice_mut::<_, u64>(effects).iter_mut().zip(size.cells())
                {
                    *effect = low_bits(size.cols) << (button.row * size.cols)
                        | grid.first_column << button.col;
                }
            }
            Wiring::Grid { size, pattern: Pattern(Some(drawing)), wrap } => {
                let (grid, rows, cols) = (Grid::new(size), size.rows as isize, size.cols as isize);
                for (down, right) in drawing.offsets() {
                    // A side of one cell does not wrap, so a mark that leaves by it is lost.
                    if wrap && (rows > 1 || down == 0) && (cols > 1 || right == 0) {
                        // What leaves by one edge comes back as a move in the other direction.
                        let (down, right) = (down.rem_euclid(rows), right.rem_euclid(cols));
                        for offset in [
                            (down, right),
                            (down - rows, right),
                            (down, right - cols),
                            (down - rows, right - cols),
                        ] {
                            grid.add_mark(simd, offset, effects);
                        }
                    } else {
                        grid.add_mark(simd, (down, right), effects);
                    }
                }
            }
        }
    }
}

struct Grid {
    size: Size,
    first_column: u64,
}

impl Grid {
    #[inline(always)]
    fn new(size: Size) -> Self {
        Self { size, first_column: low_bits(size.area()) / low_bits(size.cols) }
    }

    /// Flips, in each button's effect, the cell at this offset from it, if there is one. Bits past
    /// the last row may be flipped too.
    #[inline(always)]
    fn add_mark<S: Simd>(&self, simd: S, (down, right): Offset, effects: &mut [Block]) {
        let Size { rows, cols } = self.size;
        let width =
            if down.unsigned_abs() < rows { cols.saturating_sub(right.unsigned_abs()) } else { 0 };
        let staying = self.first_column * low_bits(width).wrapping_shl((-right).max(0) as u32);
        let by = (down * cols as isize + right).clamp(-63, 63);
        for (effects, units) in effects.iter_mut().zip(&UNITS) {
            for part in 0..Block::parts::<S>() {
                let moved = (units.load::<S, S::u64s>(simd, part) & staying) << by.max(0) as u32
                    >> (-by).max(0) as u32;
                effects.store(part, effects.load::<S, S::u64s>(simd, part) ^ moved);
            }
        }
    }
}

/// Lights of which each effect flips an even number, and an odd number are `left` to flip. No effect has
/// the lowest light of one before it, and neither has `left`, so adding that light spoils nothing.
#[inline(always)]
fn witness(left: u64, effects: &[u64]) -> u64 {
    let lowest = |lights: u64| lights & lights.wrapping_neg();
    effects.iter().rev().fold(lowest(left), |witness, &effect| {
        witness | if is_odd_parity(witness & effect) { lowest(effect) } else { 0 }
    })
}

#[inline(always)]
fn fewest(mut presses: u64, quiet: &[u64]) -> u64 {
    let mut best = presses;
    for step in 1..1_u32 << quiet.len() {
        presses ^= quiet[step.trailing_zeros() as usize];
        let key = |set: u64| (set.count_ones(), set.reverse_bits());
        if presses.count_ones() <= best.count_ones() && key(presses) < key(best) {
            best = presses;
        }
    }
    best
}
