//! The random draws of `stress`, which a seed fixes for good.
//!
//! The `ChaCha` stream of a seed never changes. How the `rand` crate makes ranges and shuffles out
//! of a stream may change in any of its versions, so that is done here.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(super) struct Random(ChaCha8Rng);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number under `bound`, by Canon's method: the whole part of `bound` times a random
    /// fraction. The fraction has 32 bits, and 32 more if those could carry into the whole part.
    pub(super) fn below(&mut self, bound: u32) -> u32 {
        let mut scaled = || u64::from(self.0.next_u32()) * u64::from(bound);
        let product = scaled();
        let could_carry = product as u32 > bound.wrapping_neg();
        let more = if could_carry { scaled() >> 32 } else { 0 };
        ((product + more) >> 32) as u32
    }

    /// True `percent` times in a hundred.
    pub(super) fn chance(&mut self, percent: u32) -> bool {
        const TWO_TO_64: f64 = u64::MAX as f64;
        self.0.next_u64() < (f64::from(percent) / 100.0 * TWO_TO_64) as u64
    }

    /// Fisher-Yates: item `i` swaps with one of the first `i + 1`. One draw serves as many items in
    /// a row as 32 bits allow, each taking one of its digits in a mixed radix.
    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        let (mut digits, mut radix_product) = (0, 1);
        for index in 1..items.len() {
            let radix = index as u32 + 1;
            if radix_product == 1 {
                let products = (radix..).scan(1, |product: &mut u32, radix| {
                    *product = product.checked_mul(radix)?;
                    Some(*product)
                });
                radix_product = products.last().unwrap_or(radix);
                digits = self.below(radix_product);
            }
            items.swap(index, (digits % radix) as usize);
            (digits, radix_product) = (digits / radix, radix_product / radix);
        }
    }
}
