//! Random numbers that a seed fixes for good.
//!
//! The `ChaCha` stream of a seed never changes. How the `rand` crate makes ranges and shuffles out
//! of a stream may change in any of its versions, so that is done here. No method may ever change
//! how it draws, since that would change the puzzles that a seed gives.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A seeded generator of numbers, which gives the same ones on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The first stream of this seed.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// One of a seed's independent streams, so that threads can draw side by side.
    pub fn on_stream(seed: u64, stream: u64) -> Self {
        let mut random = Self::new(seed);
        random.0.set_stream(stream);
        random
    }

    /// A number under `bound`: the whole part of `bound` times a random fraction of 64 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Like [`below`](Self::below), by Canon's method. The fraction has 32 bits, and gets 32 more
    /// only if those could carry into the whole part.
    pub fn below_u32(&mut self, bound: u32) -> u32 {
        let mut scaled = || u64::from(self.0.next_u32()) * u64::from(bound);
        let product = scaled();
        let could_carry = product as u32 > bound.wrapping_neg();
        let more = if could_carry { scaled() >> 32 } else { 0 };
        ((product + more) >> 32) as u32
    }

    /// True half of the time.
    pub fn coin(&mut self) -> bool {
        self.0.next_u32() >> 31 == 1
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        const TWO_TO_64: f64 = u64::MAX as f64;
        self.0.next_u64() < (f64::from(percent) / 100.0 * TWO_TO_64) as u64
    }

    /// Fisher-Yates: item `i` swaps with one of the first `i + 1`. One draw serves as many items in
    /// a row as 32 bits allow, each taking one of its digits in a mixed radix.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let (mut digits, mut radix_product) = (0, 1);
        for index in 1..items.len() {
            let radix = index as u32 + 1;
            if radix_product == 1 {
                let products = (radix..).scan(1, |product: &mut u32, radix| {
                    *product = product.checked_mul(radix)?;
                    Some(*product)
                });
                radix_product = products.last().unwrap_or(radix);
                digits = self.below_u32(radix_product);
            }
            items.swap(index, (digits % radix) as usize);
            (digits, radix_product) = (digits / radix, radix_product / radix);
        }
    }
}
