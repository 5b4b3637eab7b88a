//! Lower bounds on the cost that are added up in integers.
//!
//! Take any multiplier for each constraint. The cost is then the constraints' sums times their
//! multipliers, plus what is left of each variable's cost times that variable. Each of those terms
//! is least at one end of its interval, so their least values add up to a lower bound. This holds
//! for any multipliers at all, so those of the simplex method are simply rounded. A rounding error
//! can weaken the bound, but cannot make it false.

use super::{Inequality, Interval, Program};

/// Multipliers are large where a constraint fails by little, and the cutoff is high.
const MAX_MULTIPLIER: f64 = (1_u64 << 40) as f64;

/// A bound in fixed point.
pub(super) struct Certificate {
    pub(super) bound: i128,
    /// For each quantity, what the bound gains for each unit that it lies above its low end. If that
    /// is negative, the bound gains as much for each unit below the high end.
    pub(super) penalties: Vec<i128>,
}

impl Certificate {
    pub(super) const ONE: i128 = 1 << 40;

    /// The least whole cost that a bound allows.
    pub(super) fn round_up(bound: i128) -> i64 {
        let whole = -(-bound).div_euclid(Self::ONE);
        whole.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    /// Takes the multipliers of some quantities and of some cuts. A multiplier has at most 80 bits, so
    /// nothing overflows while the greatest sizes of all the terms add up to less than 2^46.
    pub(super) fn new<'c>(
        program: &Program,
        intervals: &[Interval],
        of_quantities: impl Iterator<Item = (usize, f64)>,
        of_cuts: impl Iterator<Item = (&'c Inequality, f64)>,
    ) -> Self {
        let mut penalties = Vec::with_capacity(intervals.len());
        penalties.extend(program.costs.iter().map(|&cost| i128::from(cost) * Self::ONE));
        penalties.resize(intervals.len(), 0);
        let subtract = |penalties: &mut [i128], terms: &[(usize, i32)], multiplier: i128| {
            for &(variable, factor) in terms {
                penalties[variable] -= multiplier * i128::from(factor);
            }
        };

        let mut bound = 0;
        for (quantity, multiplier) in of_quantities {
            if let Some(terms) = program.terms(quantity) {
                let multiplier = fixed_point(multiplier);
                penalties[quantity] += multiplier;
                subtract(&mut penalties, terms, multiplier);
            }
        }
        for (cut, multiplier) in of_cuts {
            // A cut has no high end, so its multiplier must not be negative.
            let multiplier = fixed_point(multiplier).max(0);
            bound += multiplier * i128::from(cut.at_least);
            subtract(&mut penalties, &cut.terms, multiplier);
        }
        for (&penalty, interval) in penalties.iter().zip(intervals) {
            bound += penalty * i128::from(if penalty < 0 { interval.high } else { interval.low });
        }
        Self { bound, penalties }
    }

    /// Drops each value whose penalty alone would take the cost past `cutoff`. The bound itself must
    /// not be past it.
    pub(super) fn tighten(&self, program: &Program, intervals: &mut [Interval], cutoff: i64) {
        let room = i128::from(cutoff) * Self::ONE - self.bound;
        for (quantity, (interval, &penalty)) in
            intervals.iter_mut().zip(&self.penalties).enumerate()
        {
            if penalty.abs() * i128::from(interval.width()) > room {
                let (units, stride) = ((room / penalty.abs()) as i64, program.stride(quantity));
                let width = units - units % i64::from(stride);
                if penalty > 0 {
                    interval.high = (i64::from(interval.low) + width) as i32;
                } else {
                    interval.low = (i64::from(interval.high) - width) as i32;
                }
            }
        }
    }
}

/// It is rounded in two halves, as no processor makes 128 bits of a float.
fn fixed_point(multiplier: f64) -> i128 {
    let multiplier = multiplier.clamp(-MAX_MULTIPLIER, MAX_MULTIPLIER);
    let whole = multiplier as i64;
    let fraction = ((multiplier - whole as f64) * Certificate::ONE as f64) as i64;
    i128::from(whole) * Certificate::ONE + i128::from(fraction)
}
