//! Generators rearranged so that each owns a place, its *pivot*.
//!
//! The pivots are an *information set*: a word's digits there fix all its others. Over a field this
//! is the systematic form, in which a row is 1 at its own pivot and 0 at the rest. Modulo a
//! composite number it is the Howell form: a row's digit at its pivot, its *lead*, divides the
//! modulus, later rows are 0 there, and earlier rows are below the lead.

use serde::{Deserialize, Serialize};

use super::parts::Part;
use crate::Random;
use crate::algebra::{Digits, make_pivot};
use crate::search::Meter;
use crate::simd::vectorized;
use crate::{Limit, VectorLevel};

/// The places of a part in a random order, to [choose pivots](Systematic::choose_pivots) from.
pub(super) fn shuffled_places(
    part: &Part<'_>,
    random: &mut Random,
    meter: &Meter<'_>,
) -> Result<Vec<u32>, Limit> {
    let mut places = Vec::with_capacity(part.len());
    for place in 0..part.len() {
        places.push(place as u32);
        places.swap(place, random.below(place + 1));
        meter.tick(place)?;
    }
    Ok(places)
}

#[derive(Serialize, Deserialize)]
pub(super) struct Systematic {
    pub(super) rows: Vec<Digits>,
    pub(super) pivots: Vec<usize>,
    /// A word of the coset. It is brought below the lead at each pivot when that is made.
    pub(super) word: Digits,
}

impl Systematic {
    /// The cost of giving every row a pivot.
    pub(super) fn cost(part: &Part<'_>) -> f64 {
        let rows = part.generators.len() as f64;
        rows * rows * (part.generators[0].blocks.len() as f64 + 4.0)
    }

    pub(super) fn bytes(part: &Part<'_>) -> usize {
        part.generators.len() * part.ring().bytes(part.len())
    }

    /// Starts with no pivots.
    pub(super) fn new(part: &Part<'_>, word: Digits) -> Self {
        Self { rows: part.generators.clone(), pivots: Vec::new(), word }
    }

    /// The form whose pivots are the last places that will do.
    pub(super) fn in_order(
        part: &Part<'_>,
        word: Digits,
        meter: &Meter<'_>,
    ) -> Result<Self, Limit> {
        let mut form = Self::new(part, word);
        form.choose_pivots(&mut (0..part.len() as u32).collect(), meter)?;
        Ok(form)
    }

    pub(super) fn lead(&self, row: usize) -> u8 {
        self.rows[row].get(self.pivots[row])
    }

    /// How many multiples of the row differ at its pivot.
    pub(super) fn order(&self, row: usize) -> u8 {
        self.word.ring().modulus() / self.lead(row)
    }

    /// Gives each row a pivot out of `unused`, and says whether that was possible.
    pub(super) fn choose_pivots(
        &mut self,
        unused: &mut Vec<u32>,
        meter: &Meter<'_>,
    ) -> Result<bool, Limit> {
        let (ring, level) = (self.word.ring(), meter.vectors());
        self.pivots.clear();
        while let Some(own) = self.rows.get(self.pivots.len()) {
            let row = self.pivots.len();
            if own.is_zero() {
                // Modulo a composite number, a generator can be a multiple of another.
                self.rows.swap_remove(row);
                continue;
            }
            let Some(index) = unused.iter().rposition(|&place| own.get(place as usize) != 0) else {
                return Ok(false);
            };
            let place = unused.swap_remove(index) as usize;
            self.pivots.push(place);
            self.pivot(level, row, place);
            if !ring.is_unit(self.lead(row)) {
                self.rows.push(self.rows[row].scaled(level, self.order(row)));
            }
            meter.spend(self.rows.len() * self.word.blocks.len())?;
        }
        Ok(true)
    }

    /// Clears `place` from the other rows and the word as far as `row` can. It must not be 0 there.
    pub(super) fn pivot(&mut self, level: VectorLevel, row: usize, place: usize) {
        let ring = self.word.ring();
        let (above, rest) = self.rows.split_at_mut(row);
        let (own, below) = rest.split_first_mut().expect("the row exists");
        make_pivot(level, own, below, place);
        let lead = own.get(place);
        let others = above.iter_mut().chain(below).chain([&mut self.word]);
        vectorized!(level, simd => for other in others {
            if other.get(place) >= lead {
                let factor = ring.neg(other.get(place) / lead);
                ring.add_scaled(simd, &mut other.blocks, &own.blocks, factor);
            }
        });
    }
}
