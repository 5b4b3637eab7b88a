//! The sets of places where the words of a coset are odd.
//!
//! With an even modulus, the parities of a sum are the sums of the parities. So those sets form a coset
//! of a binary code, which is far smaller than the first. A digit that is odd is not 0, so each word's
//! support holds one of them. On Rubik's Clock, that leaves about one set in 30 to be tried.

use crate::algebra::{Digits, Span};
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::parts::Part;

/// A binary code with more dimensions than this takes too long to go through once for each size.
const MAX_DIMENSION: usize = 32;
/// A thread takes the words of this many dimensions at a time.
const STRETCH_DIMENSION: usize = 10;

pub(super) struct OddPlaces {
    /// A basis of the codewords' parities, with a bit for each place.
    basis: Vec<u128>,
}

impl OddPlaces {
    pub(super) fn of(part: &Part<'_>) -> Option<Self> {
        if !part.ring().modulus().is_multiple_of(2) || part.len() > u128::BITS as usize {
            return None;
        }
        let mut span = Span::default();
        for generator in &part.generators {
            let _ = span.insert(parities(generator));
        }
        (span.dimension() <= MAX_DIMENSION).then(|| Self { basis: span.basis().to_vec() })
    }

    /// How many such sets a coset has.
    pub(super) fn count(&self) -> f64 {
        (self.basis.len() as f64).exp2()
    }

    /// Visits each set of at most `most` places, for the coset of `word`, on all threads.
    pub(super) fn for_each(
        &self,
        word: &Digits,
        most: usize,
        search: &CosetSearch<'_>,
        visit: &(dyn Fn(&[usize]) -> Result<(), Stop> + Sync),
    ) -> Result<(), Stop> {
        let (inner, outer) = self.basis.split_at(self.basis.len().min(STRETCH_DIMENSION));
        let first = parities(word);
        search.meter.for_each(1 << outer.len(), |stretch| {
            let taken = outer.iter().enumerate().filter(|(bit, _)| stretch >> bit & 1 == 1);
            let mut odd = taken.fold(first, |sum, (_, vector)| sum ^ vector);
            for step in 1..=1_usize << inner.len() {
                if odd.count_ones() as usize <= most {
                    let places = (0..word.len()).filter(|place| odd >> place & 1 == 1);
                    visit(&places.collect::<Vec<_>>())?;
                }
                // This is a Gray code, whose last step leads nowhere.
                odd ^= inner.get(step.trailing_zeros() as usize).unwrap_or(&0);
            }
            search.spend(1 << inner.len())
        })
    }
}

fn parities(word: &Digits) -> u128 {
    word.entries().fold(0, |odd, (place, digit)| odd | u128::from(digit % 2) << place)
}
