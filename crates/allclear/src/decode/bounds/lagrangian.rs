//! Branch and bound on the Lagrangian dual of the linear relaxation, for sparse checks of any
//! modulus.
//!
//! [Share out](super::shares) the cost of each digit of each place among the place's checks. A
//! word's weight is then the sum over the checks of the shares that it takes there, and in each
//! check it takes no less than the cheapest digits that pass that check alone. So the sum of those
//! is a lower bound, whatever the shares, and for the best shares it is the optimum of the
//! relaxation.
//!
//! Where that is not enough, one place is fixed to each digit in turn. Every word lies under an
//! open node, or under one whose bound met the best, so the least bound of the open nodes holds for
//! all.

use super::shares::Shares;
use super::{Bound, MAX_CHECKS_PER_PLACE, Relaxation};
use crate::algebra::{Digits, Metric, Ring};
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::parts::{ListedChecks, Part};
use crate::search::{Meter, Method, Reservation};

/// A larger code would never be proved, so it gets the root's bound alone.
const MAX_BRANCHED_PLACES: usize = 1024;
/// The temperatures at which the root's shares are improved, a sweep at each.
const AT_ROOT: Cooling = Cooling { first: 0.2, factor: 0.985, last: 0.002 };
/// Other nodes start from shares that are nearly right.
const IN_TREE: Cooling = Cooling { first: 0.03, factor: 0.85, last: 0.01 };

pub(super) const RELAXATION: Relaxation = Relaxation {
    method: Method::Lagrangian,
    setup_cost: |part| 4.0 * part.len() as f64 * Shares::term_cost(part.ring()) as f64,
    start: |part, word, meter| match part.metric() {
        Metric::Sum => Some(Box::new(Lagrangian::new(part, word, meter)?)),
        Metric::Lee | Metric::Hamming => None,
    },
};

#[derive(Clone, Copy)]
struct Cooling {
    first: f64,
    factor: f64,
    last: f64,
}

/// The words that have some digits fixed.
#[derive(Clone)]
struct DualNode {
    bound: usize,
    fixed: Vec<Option<u8>>,
}

struct Lagrangian<'m> {
    ring: Ring,
    checks: ListedChecks<'m>,
    syndrome: Vec<u8>,
    shares: Shares,
    /// The last is the one being worked on.
    open: Vec<DualNode>,
    cooling: Cooling,
    temperature: f64,
    /// The work that may still be done, which is below 0 after a long sweep.
    credit: f64,
    _memory: Reservation<'m>,
}

impl<'m> Lagrangian<'m> {
    fn new(part: &Part<'_>, word: &Digits, meter: &'m Meter<'_>) -> Option<Self> {
        let checks = part.checks(meter, |_, column| column.len() <= MAX_CHECKS_PER_PLACE)?;
        let (ring, syndrome) = (part.ring(), checks.syndrome(word));
        let (modulus, terms) = (usize::from(ring.modulus()), checks.columns.iter().map(Vec::len));
        let depth = if part.len() <= MAX_BRANCHED_PLACES { part.len() } else { 1 };
        let memory = meter.reserve_spare(
            terms.sum::<usize>() * (192 + 24 * modulus) + 2 * depth * modulus * part.len(),
        )?;
        Some(Self {
            ring,
            shares: Shares::new(ring, &checks, &syndrome),
            checks,
            syndrome,
            open: vec![DualNode { bound: 0, fixed: vec![None; part.len()] }],
            cooling: AT_ROOT,
            temperature: AT_ROOT.first,
            credit: 0.0,
            _memory: memory,
        })
    }

    /// Offers the digits that the shares favour, and opens a node for each digit of the place where
    /// they are least sure. With every digit fixed, the node was just that one vector.
    fn branch(&mut self, node: &DualNode, search: &CosetSearch<'_>) {
        let favoured =
            |place: usize| node.fixed[place].unwrap_or_else(|| self.shares.ranking(place)[0].1);
        let vector = Digits::from_fn(self.ring, node.fixed.len(), favoured);
        if self.checks.syndrome(&vector) == self.syndrome {
            search.weigh(&vector);
        }
        let free = (0..node.fixed.len()).filter(|&place| node.fixed[place].is_none());
        let rankings = free.map(|place| (place, self.shares.ranking(place)));
        if let Some((place, ranking)) =
            rankings.min_by_key(|(_, ranking)| ranking[1].0 - ranking[0].0)
        {
            for &(_, digit) in ranking.iter().rev() {
                let mut child = node.clone();
                child.fixed[place] = Some(digit);
                self.open.push(child);
            }
        }
    }
}

impl Bound for Lagrangian<'_> {
    fn lower_bound(&self) -> usize {
        self.open.iter().map(|node| node.bound).min().unwrap_or(usize::MAX)
    }

    fn advance(&mut self, search: &CosetSearch<'_>, effort: f64) -> Result<(), Stop> {
        self.credit = self.credit.min(0.0) + effort;
        while let Some(node) = self.open.last_mut().filter(|_| self.credit > 0.0) {
            let is_closed = node.bound >= search.weight();
            if !is_closed && self.temperature > self.cooling.last {
                self.credit -= self.shares.improve(&node.fixed, self.temperature, search)? as f64;
                node.bound = node.bound.max(self.shares.bound());
                self.temperature *= self.cooling.factor;
            } else if node.fixed.len() > MAX_BRANCHED_PLACES {
                break;
            } else {
                let node = self.open.pop().filter(|_| !is_closed);
                node.inspect(|node| self.branch(node, search));
                (self.cooling, self.temperature) = (IN_TREE, IN_TREE.first);
            }
            search.bound_the_rest(self.lower_bound());
        }
        search.spend(0)
    }
}
