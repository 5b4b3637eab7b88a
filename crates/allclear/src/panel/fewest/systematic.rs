//! Generators rearranged so that each owns a button, its pivot, that no other touches.
//!
//! The pivots are then an *information set*: what a solution does on them fixes all the rest.

use super::parts::Part;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::generate::{Random, below};
use crate::simd::vectorized;
use crate::{Limit, VectorLevel};

/// The places of a part in a random order, to [choose pivots](Systematic::choose_pivots) from.
pub(super) fn shuffled_places(
    part: &Part<'_>,
    random: &mut Random,
    meter: &Meter<'_>,
) -> Result<Vec<u32>, Limit> {
    let mut places = Vec::with_capacity(part.buttons.len());
    for place in 0..part.buttons.len() {
        places.push(place as u32);
        places.swap(place, below(random, place + 1));
        meter.tick(place)?;
    }
    Ok(places)
}

#[derive(Clone)]
pub(super) struct Systematic {
    pub(super) rows: Vec<Digits>,
    /// A solution. It is 0 at each pivot when that is made.
    pub(super) solution: Digits,
}

impl Systematic {
    /// The cost of giving every row a pivot.
    pub(super) fn cost(part: &Part<'_>) -> f64 {
        let rows = part.generators.len() as f64;
        rows * rows * (part.generators[0].blocks.len() as f64 + 4.0)
    }

    /// Starts with no pivots.
    pub(super) fn new(part: &Part<'_>, solution: &Digits) -> Self {
        Self { rows: part.generators.clone(), solution: solution.clone() }
    }

    /// Makes `place` the pivot of `row`, whose digit there must have an inverse.
    pub(super) fn pivot(&mut self, level: VectorLevel, row: usize, place: usize) {
        let ring = self.solution.ring();
        if self.rows[row].get(place) != 1 {
            self.rows[row] =
                self.rows[row].scaled(level, ring.normaliser(self.rows[row].get(place)));
        }
        let (above, rest) = self.rows.split_at_mut(row);
        let (own, below) = rest.split_at_mut(1);
        vectorized!(level, simd => for other in above.iter_mut().chain(below).chain([&mut self.solution]) {
            let factor = ring.neg(other.get(place));
            if factor != 0 {
                ring.add_scaled(simd, &mut other.blocks, &own[0].blocks, factor);
            }
        });
    }

    /// Gives each row a pivot out of `unused`, the last that will do, and returns them. Returns
    /// `None` if some row can have none, after giving one to all that can.
    pub(super) fn choose_pivots(
        &mut self,
        unused: &mut Vec<u32>,
        meter: &Meter<'_>,
    ) -> Result<Option<Vec<usize>>, Limit> {
        let (ring, mut pivots, mut row) = (self.solution.ring(), Vec::new(), 0);
        while row < self.rows.len() {
            let own = &self.rows[row];
            if let Some(at) =
                unused.iter().rposition(|&place| ring.is_unit(own.get(place as usize)))
            {
                let place = unused.swap_remove(at) as usize;
                self.pivot(meter.vectors(), row, place);
                pivots.push(place);
            } else if own.is_zero() {
                // Modulo a composite number, a generator can be a multiple of another.
                self.rows.swap_remove(row);
                continue;
            }
            row += 1;
            meter.spend(self.rows.len() * self.solution.blocks.len())?;
        }
        Ok((pivots.len() == self.rows.len()).then_some(pivots))
    }
}
