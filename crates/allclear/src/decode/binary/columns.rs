//! A binary part's generator matrix, by columns.

use super::Choices;
use crate::Limit;
use crate::algebra::Digits;
use crate::decode::parts::Part;
use crate::decode::systematic::Systematic;
use crate::search::{Meter, Reservation};

/// With a projection of each place, and its term in a transform.
const BYTES_PER_PLACE: usize = 32;

pub(crate) struct Columns<'m> {
    pub(crate) choices: Choices,
    pub(crate) by_place: Vec<u128>,
    _memory: Reservation<'m>,
}

impl<'m> Columns<'m> {
    /// The most generators that a part may have.
    pub(crate) const MAX_DIMENSIONS: usize = 128;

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
        Ok(Self { choices: Choices { form, weight_step }, by_place, _memory: memory })
    }

    pub(crate) fn dimension(&self) -> usize {
        self.choices.form.rows.len()
    }

    /// Whether the word of the empty choice has a 1 at `place`.
    pub(crate) fn is_set(&self, place: usize) -> bool {
        self.choices.form.word.get(place) == 1
    }
}
