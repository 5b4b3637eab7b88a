//! The bound of the linear relaxation, by its Lagrangian dual, for sparse checks of any modulus.
//!
//! Share out the cost of each digit of each place among the place's checks. A word's weight is then
//! the sum over the checks of the shares that it takes there, and in each check it takes no less
//! than the cheapest digits that pass that check alone. So the sum of those is a lower bound,
//! whatever the shares, and for the best shares it is the optimum of the relaxation.
//!
//! The shares are improved a place at a time, so that its checks agree on what each digit is worth.
//! That is max-sum diffusion. It would stall at ties, so it works on soft minima, at a temperature
//! that falls. The shares are integers that add up exactly, and the bound is taken in integers.

use super::{Bound, MOST_CHECKS_PER_PLACE, Relaxation};
use crate::algebra::{Digits, Ring};
use crate::budget::{Meter, Reservation};
use crate::panel::minimize::parts::Part;
use crate::panel::minimize::search::{Search, Stop};

/// One unit of weight.
const ONE: i64 = 1 << 20;
const FIRST_TEMPERATURE: f64 = 0.2;
const LAST_TEMPERATURE: f64 = 0.002;
/// The temperature falls by this factor after each sweep over the places.
const COOLING: f64 = 0.985;
/// The cost of a sum that no digits make.
const UNREACHABLE: f64 = 1e15;
/// No digit is taken to be worth more than this, so that one which a check forbids has a finite
/// share.
const MOST_WORTH: f64 = (1024 * ONE) as f64;

pub(super) const RELAXATION: Relaxation = Relaxation {
    setup_cost: |part| 4.0 * part.len() as f64 * term_cost(part.ring()) as f64,
    start: |part, word, meter| Some(Box::new(Lagrangian::new(part, word, meter)?)),
};

/// About what a sweep costs for each check of a place.
fn term_cost(ring: Ring) -> usize {
    128 * usize::from(ring.modulus()).pow(2)
}

struct Lagrangian<'m> {
    ring: Ring,
    checks: Vec<Check>,
    /// For each place, its checks, each with the index of the place's term there.
    terms_of: Vec<Vec<(usize, usize)>>,
    temperature: f64,
    lower_bound: usize,
    credit: f64,
    _memory: Reservation<'m>,
}

#[derive(Clone, Default)]
struct Check {
    /// What its terms must add up to.
    value: u8,
    factors: Vec<u8>,
    /// For each term, its share of the cost of each digit.
    shares: Vec<Vec<i64>>,
    /// For each term, and for each sum, the soft minimum of the terms after it that make that sum.
    after: Vec<Vec<f64>>,
    /// The same for the terms that this sweep has passed.
    before: Vec<f64>,
}

impl<'m> Lagrangian<'m> {
    fn new(part: &Part<'_>, word: &Digits, meter: &'m Meter<'_>) -> Option<Self> {
        let listed = part.checks(|_, column| column.len() <= MOST_CHECKS_PER_PLACE)?;
        let (ring, terms) = (part.ring(), listed.columns.iter().map(Vec::len).sum::<usize>());
        let memory = meter.reserve_spare(terms * (128 + 16 * usize::from(ring.modulus())))?;
        let check = |value| Check { value, ..Check::default() };
        let mut checks: Vec<Check> = listed.syndrome(word).into_iter().map(check).collect();
        let mut terms_of = Vec::new();
        for column in &listed.columns {
            terms_of.push(
                column.iter().map(|&(check, _)| (check, checks[check].factors.len())).collect(),
            );
            for &(check, factor) in column {
                let share = |digit| i64::from(digit) * ONE / column.len() as i64;
                checks[check].factors.push(factor);
                checks[check].shares.push((0..ring.modulus()).map(share).collect());
            }
        }
        Some(Self {
            ring,
            checks,
            terms_of,
            temperature: FIRST_TEMPERATURE,
            lower_bound: 0,
            credit: 0.0,
            _memory: memory,
        })
    }
}

impl Bound for Lagrangian<'_> {
    fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    fn advance(&mut self, search: &Search<'_>, effort: f64) -> Result<(), Stop> {
        let sweep_cost = self.terms_of.iter().map(Vec::len).sum::<usize>() * term_cost(self.ring);
        self.credit += effort;
        while self.credit > 0.0 && self.temperature > LAST_TEMPERATURE {
            self.sweep(search)?;
            let least: i64 = self.checks.iter().map(|check| check.least(self.ring)).sum();
            self.lower_bound =
                self.lower_bound.max((least.max(0) as u64).div_ceil(ONE as u64) as usize);
            search.bound_the_rest(self.lower_bound);
            self.temperature *= COOLING;
            self.credit -= sweep_cost as f64;
        }
        search.spend(0)
    }
}

impl Lagrangian<'_> {
    fn sweep(&mut self, search: &Search<'_>) -> Result<(), Stop> {
        let soft = Soft { ring: self.ring, temperature: self.temperature * ONE as f64 };
        for check in &mut self.checks {
            check.begin_sweep(soft);
            search.spend(check.factors.len() * term_cost(self.ring) / 3)?;
        }
        let mut worths = Vec::new();
        for terms in self.terms_of.iter().filter(|terms| !terms.is_empty()) {
            for digit in 1..self.ring.modulus() {
                worths.clear();
                worths.extend(
                    terms.iter().map(|&(check, term)| self.checks[check].worth(soft, term, digit)),
                );
                // Rounding down loses a little of the cost, which leaves the bound true.
                let level = (i64::from(digit) * ONE + worths.iter().sum::<i64>())
                    .div_euclid(terms.len() as i64);
                for (&(check, term), worth) in terms.iter().zip(&worths) {
                    self.checks[check].shares[term][usize::from(digit)] = level - worth;
                }
            }
            for &(check, term) in terms {
                let Check { before, factors, shares, .. } = &mut self.checks[check];
                *before = soft.with_term(before, factors[term], &shares[term]);
            }
            search.spend(2 * terms.len() * term_cost(self.ring) / 3)?;
        }
        Ok(())
    }
}

/// Minima that are smoothed by a temperature.
#[derive(Clone, Copy)]
struct Soft {
    ring: Ring,
    temperature: f64,
}

impl Soft {
    fn min(self, costs: impl Iterator<Item = f64> + Clone) -> f64 {
        let least = costs.clone().fold(UNREACHABLE, f64::min);
        let total: f64 = costs.map(|cost| ((least - cost) / self.temperature).exp()).sum();
        least - self.temperature * total.max(1.0).ln()
    }

    /// The cost of each sum of no terms.
    fn empty(self) -> Vec<f64> {
        (0..self.ring.modulus()).map(|sum| if sum == 0 { 0.0 } else { UNREACHABLE }).collect()
    }

    /// The cost of each sum, with one more term.
    fn with_term(self, costs: &[f64], factor: u8, shares: &[i64]) -> Vec<f64> {
        let ways = |sum| {
            ways(self.ring, sum, factor, shares).map(|(rest, share)| costs[rest] + share as f64)
        };
        (0..self.ring.modulus()).map(|sum| self.min(ways(sum))).collect()
    }
}

/// For each digit of a term, what the other terms must then add up to, and the digit's share.
fn ways(
    ring: Ring,
    sum: u8,
    factor: u8,
    shares: &[i64],
) -> impl Iterator<Item = (usize, i64)> + Clone {
    let rests =
        std::iter::successors(Some(sum), move |&rest| Some(ring.add(rest, ring.neg(factor))));
    rests.map(usize::from).zip(shares.iter().copied())
}

impl Check {
    fn begin_sweep(&mut self, soft: Soft) {
        self.before = soft.empty();
        self.after = vec![soft.empty()];
        for (&factor, shares) in self.factors.iter().zip(&self.shares).skip(1).rev() {
            self.after.push(soft.with_term(&self.after[self.after.len() - 1], factor, shares));
        }
        self.after.reverse();
    }

    /// How much more the other terms cost if this one has `digit` than if it has 0.
    fn worth(&self, soft: Soft, term: usize, digit: u8) -> i64 {
        let (ring, after) = (soft.ring, &self.after[term]);
        let others =
            |digit: u8| {
                let rest = ring.add(self.value, ring.neg(ring.mul(digit, self.factors[term])));
                let splits = self.before.iter().zip(0..ring.modulus());
                soft.min(splits.map(|(before, sum)| {
                    before + after[usize::from(ring.add(rest, ring.neg(sum)))]
                }))
            };
        (others(digit) - others(0)).clamp(-MOST_WORTH, MOST_WORTH) as i64
    }

    /// The least that the shares of digits which pass this check add up to.
    fn least(&self, ring: Ring) -> i64 {
        let mut costs: Vec<Option<i64>> =
            (0..ring.modulus()).map(|sum| (sum == 0).then_some(0)).collect();
        for (&factor, shares) in self.factors.iter().zip(&self.shares) {
            let least = |sum| {
                ways(ring, sum, factor, shares)
                    .filter_map(|(rest, share)| Some(costs[rest]? + share))
                    .min()
            };
            costs = (0..ring.modulus()).map(least).collect();
        }
        costs[usize::from(self.value)].expect("the coset's words pass every check")
    }
}
