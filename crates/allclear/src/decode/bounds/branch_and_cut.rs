//! Branch and cut, for a binary code with sparse checks: switches with a few lights each.
//!
//! The digits are relaxed to real numbers from 0 to 1, held by [parity cuts](super::parity_cuts).
//! The least sum of those bounds the weight, and where that is not enough, one digit is fixed both
//! ways. Every word lies under some open node, or under one that was shown to hold nothing lighter
//! than the best. So the least bound of the open nodes holds for all.
//!
//! Floating point only guides the search. A node is closed, or a digit fixed, on a
//! [certificate](Simplex::certificate) that is added up in integers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::parity_cuts::{ParityChecks, Point};
use super::{Bound, MAX_CHECKS_PER_PLACE, Relaxation};
use crate::algebra::{Certificate, Digits, Simplex};
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::parts::Part;
use crate::search::{Meter, Method, Reservation};

/// The tableau is dense, so a step of the simplex method costs the square of this.
const MAX_PLACES: usize = 4096;
/// A round adds at most one cut for this many places.
const PLACES_PER_CUT: usize = 12;
/// A node is split when this many rounds of cuts have raised its bound by too little.
const STALLED_ROUNDS: usize = 3;
const MIN_GAIN: i64 = Certificate::ONE;
/// The root's cuts serve every node.
const MIN_GAIN_AT_ROOT: i64 = Certificate::ONE / 16;

pub(super) const RELAXATION: Relaxation = Relaxation {
    method: Method::BranchAndCut,
    setup_cost: |part| (part.len() as f64).powi(3) / 512.0,
    start: |part, word, meter| Some(Box::new(BranchAndCut::new(part, word, meter)?)),
};

/// The words that have some digits fixed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Subproblem {
    /// In the units of a certificate. The heap gives the lowest first.
    bound: Reverse<i64>,
    depth: usize,
    fixed: Vec<Option<bool>>,
}

struct BranchAndCut<'m> {
    open: Mutex<BinaryHeap<Subproblem>>,
    workers: Vec<Mutex<Diver>>,
    lower_bound: usize,
    node_bytes: usize,
    _tableaus: Reservation<'m>,
    open_memory: Reservation<'m>,
}

/// One thread's relaxation. It follows one branch down, as its tableau suits a child best.
#[derive(Clone)]
struct Diver {
    relaxation: Simplex,
    checks: ParityChecks,
    /// 2 if all words have the same parity, or else 1.
    weight_step: usize,
    node: Option<Subproblem>,
    /// The node's bound after each round of cuts.
    history: Vec<i64>,
    /// The work that it may still do, which is below 0 after a long round.
    credit: f64,
}

impl<'m> BranchAndCut<'m> {
    fn new(part: &Part<'_>, word: &Digits, meter: &'m Meter<'_>) -> Option<Self> {
        let applies = part.ring().is_binary() && part.len() <= MAX_PLACES;
        let listed = part.checks(meter, |count, column| {
            applies && count <= MAX_PLACES && column.len() <= MAX_CHECKS_PER_PLACE
        })?;
        let bytes = Simplex::bytes(part.len());
        let count = meter.threads().min(meter.memory_left() / 2 / bytes).max(1);
        let tableaus = meter.reserve_spare(count * bytes)?;
        let is_even =
            part.generators.iter().all(|generator| generator.weight(meter.vectors()) % 2 == 0);
        let worker = Diver {
            relaxation: Simplex::new(part.len(), meter.vectors()),
            checks: ParityChecks::new(&listed, word.clone()),
            weight_step: 1 + usize::from(is_even),
            node: None,
            history: Vec::new(),
            credit: 0.0,
        };
        let root = Subproblem { bound: Reverse(0), depth: 0, fixed: vec![None; part.len()] };
        Some(Self {
            open: Mutex::new([root].into()),
            workers: vec![worker; count].into_iter().map(Mutex::new).collect(),
            lower_bound: 0,
            node_bytes: part.len() + 2 * size_of::<Subproblem>(),
            _tableaus: tableaus,
            open_memory: meter.reserve_nothing(),
        })
    }
}

impl Bound for BranchAndCut<'_> {
    fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// It does no work once its open nodes fill the memory.
    fn advance(&mut self, search: &CosetSearch<'_>, effort: f64) -> Result<(), Stop> {
        let (open, workers, meter) = (&self.open, &self.workers, search.meter);
        let most_nodes = lock(open).len() + meter.memory_left() / 2 / self.node_bytes;
        let ending = meter.for_each(workers.len(), |worker| {
            let mut worker = lock(&workers[worker]);
            worker.credit = worker.credit.min(0.0) + effort / workers.len() as f64;
            while worker.credit > 0.0 && lock(open).len() < most_nodes {
                let Some(mut node) = worker.node.take().or_else(|| lock(open).pop()) else { break };
                let is_open = worker.round(&mut node, open, search);
                if is_open.unwrap_or(true) {
                    worker.node = Some(node);
                } else {
                    worker.history.clear();
                }
                is_open?;
            }
            Ok(())
        });

        let open = lock(open);
        let in_hand =
            workers.iter().filter_map(|worker| lock(worker).node.as_ref().map(|node| node.bound));
        let least = in_hand.chain(open.peek().map(|node| node.bound)).max();
        self.lower_bound = least.map_or(usize::MAX, |Reverse(bound)| Certificate::round_up(bound));
        search.bound_the_rest(self.lower_bound);
        self.open_memory.grow_to(open.len() * self.node_bytes)?;
        ending.and_then(|()| search.spend(0))
    }
}

impl Diver {
    /// Solves a node's relaxation, and then adds cuts or splits it. Says whether it is still open.
    fn round(
        &mut self,
        node: &mut Subproblem,
        open: &Mutex<BinaryHeap<Subproblem>>,
        search: &CosetSearch<'_>,
    ) -> Result<bool, Stop> {
        let heaviest = search.weight().saturating_sub(self.weight_step);
        let closes = |bound: i64| Certificate::round_up(bound) > heaviest;
        if closes(node.bound.0) {
            return Ok(false);
        }
        self.relaxation.fix(&node.fixed);
        self.credit -= self.relaxation.solve(heaviest as f64, search.meter)? as f64;
        let Certificate { bound, penalties } = self.relaxation.certificate();
        node.bound.0 = node.bound.0.max(bound);
        if closes(bound) {
            return Ok(false);
        }
        // A digit is fixed where its other value alone would close the node.
        for (fixed, &penalty) in node.fixed.iter_mut().zip(&penalties) {
            *fixed = fixed.or(closes(bound + penalty.abs()).then_some(penalty < 0));
        }

        let values = self.relaxation.values().into_iter().zip(&node.fixed);
        let point =
            Point::new(values.map(|(value, fixed)| fixed.map_or(value, f64::from)).collect());
        let mut whole: Vec<usize> =
            (0..node.fixed.len()).filter(|&place| point.is_whole(place)).collect();
        whole.sort_by_key(|&place| (node.fixed[place].is_some(), penalties[place].abs()));
        self.checks
            .eliminate(point.fractional.iter().copied().chain(whole), search.meter.vectors());
        search.weigh(&self.checks.complete(&point.rounded));
        let cuts = self.checks.cuts(&point, node.fixed.len().div_ceil(PLACES_PER_CUT));
        self.credit -= self.checks.cost() as f64;
        search.spend(self.checks.cost())?;

        let least_gain = if node.depth == 0 { MIN_GAIN_AT_ROOT } else { MIN_GAIN };
        let earlier = self.history.iter().nth_back(STALLED_ROUNDS - 1);
        if !cuts.is_empty() && earlier.is_none_or(|earlier| bound - earlier >= least_gain) {
            self.history.push(bound);
            self.relaxation.replace_slack_rows(cuts);
            return Ok(true);
        }

        // With every digit fixed, the node is one vector, which was just offered if it is a word.
        let free = || node.fixed.iter().position(Option::is_none);
        let Some(place) = point.fractional.first().copied().or_else(free) else { return Ok(false) };
        self.history.clear();
        (node.depth, node.fixed[place]) = (node.depth + 1, Some(false));
        lock(open).push(node.clone());
        node.fixed[place] = Some(true);
        Ok(true)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
