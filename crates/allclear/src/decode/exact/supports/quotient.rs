//! Vectors of 16 digits modulo a power of a prime, and the test that one is outside a span.
//!
//! Clearing a lane by a vector is a linear map that sends that vector to 0. If the syndrome is a
//! combination of some columns, then clearing by each of those in turn sends it to 0 too. So a
//! syndrome that survives is outside their span. A column with no unit for a digit is first divided
//! by the prime, which only widens the span. The test may thus pass a set wrongly, but never fails one.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::algebra::Ring;

pub(super) const LANES: usize = 16;

pub(super) type Vector = [u8; LANES];

const ZERO: Vector = [0; LANES];

pub(super) struct Quotient {
    pub(super) modulus: u8,
    prime: u8,
    /// For each digit, whether it has an inverse.
    is_unit: [bool; 256],
}

/// A vector's multiples, by their digit in one lane.
pub(super) struct Pivot {
    lane: usize,
    multiples: [Vector; 256],
}

impl Pivot {
    pub(super) fn new() -> Self {
        Self { lane: 0, multiples: [ZERO; 256] }
    }

    /// The multiple that agrees with `vector` in the pivot's lane.
    #[inline(always)]
    pub(super) fn matching(&self, vector: &Vector) -> &Vector {
        &self.multiples[usize::from(vector[self.lane % LANES])]
    }
}

impl Quotient {
    /// One for each prime of the ring, with its highest power there. The largest prime comes first, as
    /// it rules out the most.
    pub(super) fn all_of(ring: Ring) -> Vec<Self> {
        let of_prime = |prime: u8| {
            let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
            let divides = |power: &u8| ring.modulus().is_multiple_of(*power);
            let modulus = powers.take_while(divides).last().unwrap_or(prime);
            let is_unit = std::array::from_fn(|digit| digit % usize::from(prime) != 0);
            Self { modulus, prime, is_unit }
        };
        let mut all: Vec<_> = ring.primes().map(of_prime).collect();
        all.sort_by_key(|quotient| std::cmp::Reverse(quotient.prime));
        all
    }

    /// Checks past the last lane are added to earlier ones, which is a linear map too.
    pub(super) fn vector(&self, entries: impl Iterator<Item = (usize, u8)>) -> Vector {
        let (ring, mut vector) = (Ring::new(self.modulus), ZERO);
        for (check, digit) in entries {
            let lane = &mut vector[check % LANES];
            *lane = ring.add(*lane, digit % self.modulus);
        }
        vector
    }

    /// A lane where the vector has a unit, if there is one.
    #[inline(always)]
    pub(super) fn unit_lane(&self, vector: &Vector) -> Option<usize> {
        let digits = u128::from_le_bytes(*vector);
        let units = if self.prime == 2 { digits & (u128::MAX / 0xff) } else { digits };
        let first = units.trailing_zeros() as usize / 8;
        (first..LANES).find(|&lane| self.is_unit[usize::from(vector[lane])])
    }

    /// Makes `pivot` clear by this vector. The vector 0 gives one that changes nothing.
    #[inline(always)]
    pub(super) fn set_pivot<S: Simd>(&self, simd: S, pivot: &mut Pivot, mut vector: Vector) {
        pivot.lane = loop {
            match self.unit_lane(&vector) {
                Some(lane) => break lane,
                None if vector == ZERO => return pivot.multiples[..self.modulus.into()].fill(ZERO),
                None => vector = vector.map(|digit| digit / self.prime),
            }
        };
        // Taking the vector away again and again goes through all its multiples.
        let (mut multiple, mut digit) = (ZERO, 0_u8);
        for _ in 1..self.modulus {
            multiple = self.difference(simd, &multiple, &vector);
            let (rest, is_short) = digit.overflowing_sub(vector[pivot.lane]);
            digit = rest.wrapping_add(if is_short { self.modulus } else { 0 });
            pivot.multiples[usize::from(digit)] = multiple;
        }
    }

    /// The vector less the multiple of the pivot that leaves 0 in its lane.
    #[inline(always)]
    pub(super) fn clear<S: Simd>(&self, simd: S, pivot: &Pivot, vector: &Vector) -> Vector {
        self.difference(simd, vector, pivot.matching(vector))
    }

    /// Whether the first vector may be a combination of the others. They are all changed.
    #[inline(always)]
    pub(super) fn may_span<S: Simd>(
        &self,
        simd: S,
        pivot: &mut Pivot,
        vectors: &mut [Vector],
    ) -> bool {
        for last in (1..vectors.len()).rev() {
            self.set_pivot(simd, pivot, vectors[last]);
            for vector in &mut vectors[..last] {
                *vector = self.clear(simd, pivot, vector);
            }
        }
        vectors[0] == ZERO
    }

    #[inline(always)]
    fn difference<S: Simd>(&self, simd: S, from: &Vector, less: &Vector) -> Vector {
        let (from, less) = (u8x16::from_slice(simd, from), u8x16::from_slice(simd, less));
        let wrapped = from - less;
        from.simd_lt(less).select(wrapped + u8x16::splat(simd, self.modulus), wrapped).into()
    }
}
