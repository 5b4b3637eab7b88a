//! Random numbers that a seed fixes for good.

use rand::Rng;

pub(crate) type Random = rand_chacha::ChaCha8Rng;

/// A number under `bound`. `rand` may change how its own ranges are drawn, which would change
/// seeds.
pub(crate) fn below(random: &mut Random, bound: usize) -> usize {
    ((u128::from(random.next_u64()) * bound as u128) >> 64) as usize
}
