//! From a choice to its word, and from a score to a weight.

use serde::{Deserialize, Serialize};

use crate::algebra::Ring;
use crate::decode::coset_search::CosetSearch;
use crate::decode::systematic::Systematic;
use crate::simd::bits::wide_ones;
use crate::simd::vectorized;

#[derive(Serialize, Deserialize)]
pub(crate) struct Choices {
    /// Choices are of these rows, and are added to this word.
    pub(super) form: Systematic,
    /// 2 if every generator has an even weight, so that all words have the same parity, or else 1.
    pub(super) weight_step: i32,
}

impl Choices {
    /// A word that is lighter than the best so far scores more than this.
    pub(crate) fn score_to_beat(&self, search: &CosetSearch<'_>) -> i32 {
        self.form.word.len() as i32 - 2 * (search.weight() as i32 - self.weight_step) - 1
    }

    /// The least that a word can weigh if it scores no more than `score`.
    pub(crate) fn least_weight(&self, score: i32) -> usize {
        ((self.form.word.len() as i32 - score).max(0) as usize).div_ceil(2)
    }

    /// Weighs the word that `choice` names.
    pub(crate) fn offer(&self, choice: u128, search: &CosetSearch<'_>) {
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
