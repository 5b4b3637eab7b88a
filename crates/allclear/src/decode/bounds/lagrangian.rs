//! The Lagrangian dual of the linear relaxation, for sparse checks of any modulus. It needs no
//! tableau, so it bounds codes that are too large for [branch and cut](super::branch_and_cut).
//!
//! [Share out](super::shares) the cost of each digit of each place among the place's checks. A
//! word's weight is then the sum over the checks of the shares that it takes there, and in each
//! check it takes no less than the cheapest digits that pass that check alone. So the sum of those
//! is a lower bound, whatever the shares, and for the best shares it is the optimum of the
//! relaxation.

use super::shares::Shares;
use super::{Bound, MAX_CHECKS_PER_PLACE, Relaxation};
use crate::algebra::Digits;
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::parts::Part;
use crate::search::{Meter, Method, Reservation};

/// The shares are improved by one sweep at each of a falling series of temperatures.
const FIRST_TEMPERATURE: f64 = 0.2;
const COOLING: f64 = 0.985;
const LAST_TEMPERATURE: f64 = 0.002;

pub(super) const RELAXATION: Relaxation = Relaxation {
    method: Method::Lagrangian,
    setup_cost: |part| 4.0 * part.len() as f64 * Shares::term_cost(part.ring()) as f64,
    start: |part, word, meter| Some(Box::new(Lagrangian::new(part, word, meter)?)),
};

struct Lagrangian<'m> {
    shares: Shares,
    bound: usize,
    temperature: f64,
    /// The work that may still be done, which is below 0 after a long sweep.
    credit: f64,
    _memory: Reservation<'m>,
}

impl<'m> Lagrangian<'m> {
    fn new(part: &Part<'_>, word: &Digits, meter: &'m Meter<'_>) -> Option<Self> {
        let checks = part.checks(meter, |_, column| column.len() <= MAX_CHECKS_PER_PLACE)?;
        let terms: usize = checks.columns.iter().map(Vec::len).sum();
        let memory =
            meter.reserve_spare(terms * (192 + 24 * usize::from(part.ring().modulus())))?;
        Some(Self {
            shares: Shares::new(part.ring(), part.metric(), &checks, &checks.syndrome(word)),
            bound: 0,
            temperature: FIRST_TEMPERATURE,
            credit: 0.0,
            _memory: memory,
        })
    }
}

impl Bound for Lagrangian<'_> {
    fn lower_bound(&self) -> usize {
        self.bound
    }

    fn advance(&mut self, search: &CosetSearch<'_>, effort: f64) -> Result<(), Stop> {
        self.credit = self.credit.min(0.0) + effort;
        while self.credit > 0.0 && self.temperature > LAST_TEMPERATURE {
            self.credit -= self.shares.improve(self.temperature, search)? as f64;
            self.bound = self.bound.max(self.shares.bound());
            self.temperature *= COOLING;
            search.bound_the_rest(self.bound);
        }
        search.spend(0)
    }
}
