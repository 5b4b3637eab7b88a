//! The cost of each digit of each place, shared out among the place's checks.
//!
//! The shares are improved a place at a time, so that its checks agree on what each digit is worth.
//! That is max-sum diffusion. It would stall at ties, so it works on soft minima, which a
//! *temperature* smooths. The shares are integers that never add up to more than the cost, and the
//! bound is taken in integers, so floating point cannot make it wrong.

use crate::algebra::{Metric, Ring};
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::parts::ListedChecks;

/// One unit of weight.
const ONE: i64 = 1 << 20;
/// The cost of a sum that no digits make.
const UNREACHABLE: f64 = 1e15;
/// No digit is taken to be worth more, so that one which a check forbids has a finite share.
const MAX_WORTH: f64 = (1024 * ONE) as f64;

pub(super) struct Shares {
    ring: Ring,
    checks: Vec<Check>,
    /// For each place, its checks, each with the index of its term there.
    places: Vec<Vec<(usize, usize)>>,
}

#[derive(Default)]
struct Check {
    /// What its terms must add up to.
    value: u8,
    terms: Vec<Term>,
    /// For each sum, the soft minimum of the terms that this sweep has passed.
    before: Vec<f64>,
}

struct Term {
    factor: u8,
    /// By digit.
    shares: Vec<i64>,
    /// For each sum, the soft minimum of the terms after this one.
    after: Vec<f64>,
}

impl Term {
    /// For each digit, what the other terms must add up to, and the digit's share.
    fn ways(&self, ring: Ring, sum: u8) -> impl Iterator<Item = (usize, i64)> + Clone {
        let rests = std::iter::successors(Some(sum), move |&rest| {
            Some(ring.add(rest, ring.neg(self.factor)))
        });
        rests.map(usize::from).zip(self.shares.iter().copied())
    }
}

impl Shares {
    /// About what a sweep costs for each check of a place.
    pub(super) fn term_cost(ring: Ring) -> usize {
        128 * usize::from(ring.modulus()).pow(2)
    }

    /// Starts with equal shares.
    pub(super) fn new(
        ring: Ring,
        metric: Metric,
        listed: &ListedChecks<'_>,
        syndrome: &[u8],
    ) -> Self {
        let mut checks: Vec<_> =
            syndrome.iter().map(|&value| Check { value, ..Check::default() }).collect();
        let mut places = Vec::new();
        for column in &listed.columns {
            let share =
                |digit| i64::from(metric.of(ring, digit)) * ONE / column.len().max(1) as i64;
            let costs: Vec<i64> = (0..ring.modulus()).map(share).collect();
            let mut terms = Vec::new();
            for &(check, factor) in column {
                terms.push((check, checks[check].terms.len()));
                checks[check].terms.push(Term { factor, shares: costs.clone(), after: Vec::new() });
            }
            places.push(terms);
        }
        Self { ring, checks, places }
    }

    /// No word of the coset is lighter.
    pub(super) fn bound(&self) -> usize {
        let least: Option<i64> = self.checks.iter().map(|check| check.least(self.ring)).sum();
        least.map_or(usize::MAX, |least| (least.max(0) as u64).div_ceil(ONE as u64) as usize)
    }

    /// Makes one sweep over the places, and returns the work that it took.
    pub(super) fn improve(
        &mut self,
        temperature: f64,
        search: &CosetSearch<'_>,
    ) -> Result<u64, Stop> {
        let Self { ring, checks, places } = self;
        let soft = Soft { ring: *ring, temperature: temperature * ONE as f64 };
        for check in &mut *checks {
            check.begin_sweep(soft);
            search.spend(0)?;
        }
        let (mut worths, mut work) = (Vec::new(), 0);
        for terms in &*places {
            for digit in (1..ring.modulus()).filter(|_| !terms.is_empty()) {
                worths.clear();
                worths.extend(
                    terms.iter().map(|&(check, term)| checks[check].worth(soft, term, digit)),
                );
                // Rounding down loses a little of the cost, which leaves the bound true.
                let in_all =
                    i64::from(search.metric.of(*ring, digit)) * ONE + worths.iter().sum::<i64>();
                let cost = in_all.div_euclid(terms.len() as i64);
                for (&(check, term), worth) in terms.iter().zip(&worths) {
                    checks[check].terms[term].shares[usize::from(digit)] = cost - worth;
                }
            }
            for &(check, term) in terms {
                let Check { before, terms, .. } = &mut checks[check];
                *before = soft.with_term(before, &terms[term]);
            }
            work += (terms.len() * Self::term_cost(*ring)) as u64;
            search.spend(terms.len() * Self::term_cost(*ring))?;
        }
        Ok(work.max(1))
    }
}

impl Check {
    fn begin_sweep(&mut self, soft: Soft) {
        self.before =
            (0..soft.ring.modulus()).map(|sum| if sum == 0 { 0.0 } else { UNREACHABLE }).collect();
        let mut after = self.before.clone();
        for term in self.terms.iter_mut().rev() {
            let with_it = soft.with_term(&after, term);
            term.after = std::mem::replace(&mut after, with_it);
        }
    }

    /// How much more the other terms cost if this one has `digit` than if it has 0.
    fn worth(&self, soft: Soft, term: usize, digit: u8) -> i64 {
        let (ring, Term { factor, after, .. }) = (soft.ring, &self.terms[term]);
        let others =
            |digit: u8| {
                let rest = ring.add(self.value, ring.neg(ring.mul(digit, *factor)));
                let splits = self.before.iter().zip(0..ring.modulus());
                soft.min(splits.map(|(before, sum)| {
                    before + after[usize::from(ring.add(rest, ring.neg(sum)))]
                }))
            };
        (others(digit) - others(0)).clamp(-MAX_WORTH, MAX_WORTH) as i64
    }

    /// The least that the shares of digits which pass this check add up to, if any do.
    fn least(&self, ring: Ring) -> Option<i64> {
        let mut costs: Vec<Option<i64>> =
            (0..ring.modulus()).map(|sum| (sum == 0).then_some(0)).collect();
        for term in &self.terms {
            let least = |sum| {
                term.ways(ring, sum).filter_map(|(rest, share)| Some(costs[rest]? + share)).min()
            };
            costs = (0..ring.modulus()).map(least).collect();
        }
        costs[usize::from(self.value)]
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
        // Most costs are the least itself, or too far above it to count.
        let weight = |cost: f64| match (least - cost) / self.temperature {
            ..-12.0 => 0.0,
            0.0.. => 1.0,
            exponent => exponent.exp(),
        };
        let total: f64 = costs.map(weight).sum();
        if total > 1.0 { least - self.temperature * total.ln() } else { least }
    }

    /// The cost of each sum, with one more term.
    fn with_term(self, costs: &[f64], term: &Term) -> Vec<f64> {
        let ways = |sum| term.ways(self.ring, sum).map(|(rest, share)| costs[rest] + share as f64);
        (0..self.ring.modulus()).map(|sum| self.min(ways(sum))).collect()
    }
}
