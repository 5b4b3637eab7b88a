//! A binary part's generator matrix, by columns.

use crate::Limit;
use crate::algebra::{Digits, Ring};
use crate::budget::{Meter, Reservation};
use crate::panel::minimize::parts::Part;
use crate::panel::minimize::search::Search;
use crate::panel::minimize::systematic::Systematic;
use crate::simd::bits::wide_ones;
use crate::simd::vectorized;

/// With a projection of each place, and its term in a transform.
const BYTES_PER_PLACE: usize = 32;

pub(crate) struct Columns<'m> {
    /// Choices are of these rows, and are added to this word.
    pub(super) form: Systematic,
    pub(crate) by_place: Vec<u128>,
    /// 2 if every generator has an even weight, so that all words have the same parity, or else 1.
    weight_step: i32,
    _memory: Reservation<'m>,
}

impl<'m> Columns<'m> {
    /// The most generators that a part may have.
    pub(crate) const MOST_DIMENSIONS: usize = 128;

    /// The cost of making these, and a projection of each place.
    pub(crate) fn cost(part: &Part<'_>) -> f64 {
        Systematic::cost(part) + part.len() as f64 * (2 * part.generators.len() + 32) as f64
    }

    pub(crate) fn new(part: &Part<'_>, word: Digits, meter: &'m Meter<'_>) -> Result<Self, Limit> {
        let bytes = part.len().saturating_mul(BYTES_PER_PLACE);
        let memory = meter.reserve(bytes.saturating_add(Systematic::bytes(part)))?;
        let form = Systematic::in_order(part, word, meter)?;
        let mut by_place = vec![0; part.len()];
        for (index, row) in form.rows.iter().enumerate() {
            row.entries().for_each(|(place, _)| by_place[place] |= 1 << index);
            meter.spend(part.len() / 2)?;
        }
        let weight_step = 1 + i32::from(by_place.iter().fold(0, |sum, column| sum ^ column) == 0);
        Ok(Self { form, by_place, weight_step, _memory: memory })
    }

    pub(crate) fn dimension(&self) -> usize {
        self.form.rows.len()
    }

    /// Whether the word of the empty choice has a 1 at `place`.
    pub(crate) fn is_set(&self, place: usize) -> bool {
        self.form.word.get(place) == 1
    }

    /// A word that is lighter than the best so far scores more than this.
    pub(crate) fn score_to_beat(&self, search: &Search<'_>) -> i32 {
        self.by_place.len() as i32 - 2 * (search.weight() as i32 - self.weight_step) - 1
    }

    /// The least that a word can weigh if it scores no more than `score`.
    pub(crate) fn least_weight(&self, score: i32) -> usize {
        ((self.by_place.len() as i32 - score).max(0) as usize).div_ceil(2)
    }

    /// Weighs the word that `choice` names.
    pub(crate) fn offer(&self, choice: u128, search: &Search<'_>) {
        let (ring, mut word) = (Ring::BINARY, self.form.word.clone());
        let weight = vectorized!(search.meter.vectors(), simd => {
            for row in wide_ones(choice) {
                ring.add_scaled(simd, &mut word.blocks, &self.form.rows[row].blocks, 1);
            }
            ring.weight(simd, &word.blocks)
        });
        search.offer(&word, weight);
    }
}
