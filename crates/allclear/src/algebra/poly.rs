//! Polynomials over GF(2).

/// Bit `i` is the coefficient of `x^i`. The last word is never 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Poly(Vec<u64>);

impl Poly {
    pub(crate) fn one() -> Self {
        Self(vec![1])
    }

    /// `None` for the zero polynomial.
    pub(crate) fn degree(&self) -> Option<usize> {
        self.0.last().map(|top| 64 * (self.0.len() - 1) + top.ilog2() as usize)
    }

    pub(crate) fn has_term(&self, power: usize) -> bool {
        self.0.get(power / 64).is_some_and(|word| word >> (power % 64) & 1 == 1)
    }

    /// Adds `term * x^power`.
    pub(crate) fn add_shifted(&mut self, term: &Self, power: usize) {
        let Some(&top) = term.0.last() else { return };
        let (words, bits) = (power / 64, power % 64);
        let carried = |word: u64| word >> 1 >> (63 - bits);
        let end = words + term.0.len();
        self.0.resize(self.0.len().max(end + 1), 0);
        self.0[words] ^= term.0[0] << bits;
        for (sum, (&low, &high)) in
            self.0[words + 1..].iter_mut().zip(term.0.iter().zip(&term.0[1..]))
        {
            *sum ^= high << bits | carried(low);
        }
        self.0[end] ^= carried(top);
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }

    pub(crate) fn times(&self, other: &Self) -> Self {
        let mut product = Self::default();
        for power in (0..64 * other.0.len()).filter(|&power| other.has_term(power)) {
            product.add_shifted(self, power);
        }
        product
    }

    /// The quotient and the remainder.
    pub(crate) fn divided_by(mut self, divisor: &Self) -> (Self, Self) {
        let (mut quotient, one) = (Self::default(), Self::one());
        while let Some(power) = self.excess_over(divisor) {
            self.add_shifted(divisor, power);
            quotient.add_shifted(&one, power);
        }
        (quotient, self)
    }

    /// The greatest common divisor with `modulus`, and a factor that turns `self` into it, modulo
    /// `modulus`.
    pub(crate) fn gcd_and_factor(&self, modulus: &Self) -> (Self, Self) {
        let (mut kept, mut shrinking) =
            ((modulus.clone(), Self::default()), (self.clone(), Self::one()));
        loop {
            while let Some(power) = shrinking.0.excess_over(&kept.0) {
                shrinking.0.add_shifted(&kept.0, power);
                shrinking.1.add_shifted(&kept.1, power);
            }
            if shrinking.0.degree().is_none() {
                return kept;
            }
            std::mem::swap(&mut kept, &mut shrinking);
        }
    }

    /// How far the degree is above `other`'s, if neither is zero and it is not below.
    fn excess_over(&self, other: &Self) -> Option<usize> {
        self.degree()?.checked_sub(other.degree()?)
    }
}
