//! Branch and cut.
//!
//! A *node* confines each quantity to an interval. Its relaxation bounds the cost of its solutions,
//! and where that is not enough, cuts are added or one interval is split in two. Every solution lies
//! under some open node, or under one that was shown to hold nothing better than the best. So the
//! least bound of the open nodes holds for all.
//!
//! A node is closed, or an interval narrowed, only on a [certificate](super::certificate).

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::certificate::Certificate;
use super::pseudocosts::{Branch, Pseudocosts};
use super::simplex::Simplex;
use super::{Inequality, Interval, Program};
use crate::Limit;
use crate::search::{Meter, Reservation};

/// A value this near to a whole number is taken as that.
const TOLERANCE: f64 = 1e-5;
/// A node is split when this many rounds of cuts have raised its bound by too little.
const STALLED_ROUNDS: usize = 3;
const MIN_GAIN: i128 = Certificate::ONE;
/// The root's cuts serve every node.
const MIN_GAIN_AT_ROOT: i128 = Certificate::ONE / 16;
/// With less effort than this, waking other threads costs more than they save.
const MIN_SHARED_EFFORT: f64 = 4e6;
/// About the work that a round does for each quantity, apart from the simplex method.
const QUANTITY_COST: usize = 64;

/// The best solution so far, which all threads share.
pub(crate) trait Incumbent: Sync {
    /// The highest cost that would still be better.
    fn cutoff(&self) -> i64;

    /// Takes a solution, as the value of each variable.
    fn offer(&self, values: &[i32], cost: i64);
}

/// The solution of a node's relaxation. Each list has an entry for each variable.
pub(crate) struct Relaxed<'a> {
    pub(crate) values: &'a [f64],
    pub(crate) intervals: &'a [Interval],
    /// The larger its size, the more it would cost to move a variable.
    pub(crate) penalties: &'a [i128],
}

impl Relaxed<'_> {
    pub(crate) fn rounded(&self) -> Vec<i32> {
        self.values.iter().map(|value| (value + 0.5) as i32).collect()
    }
}

pub(crate) struct Advice {
    /// Values that may be a solution. If every variable is fixed at a solution, they must be that one.
    pub(crate) candidate: Vec<i32>,
    /// Inequalities that every solution obeys, and the relaxed values do not.
    pub(crate) cuts: Vec<Inequality>,
    pub(crate) work: usize,
}

/// What the caller knows of its program beyond the constraints. Each thread has a copy.
pub(crate) trait Separator: Clone + Send {
    fn advise(&mut self, relaxed: &Relaxed<'_>) -> Advice;
}

/// For a program that has no cuts.
impl Separator for () {
    fn advise(&mut self, relaxed: &Relaxed<'_>) -> Advice {
        Advice { candidate: relaxed.rounded(), cuts: Vec::new(), work: 0 }
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Subproblem {
    /// The heap gives the lowest first.
    least_cost: Reverse<i64>,
    /// Of those it gives the deepest, which is the nearest to a solution. But a node that is deeper than
    /// there are quantities is creeping along wide intervals, so from there on its depth counts against it.
    priority: Reverse<usize>,
    depth: usize,
    /// That cost before it was rounded up, in the units of a certificate.
    bound: Reverse<i128>,
    intervals: Vec<Interval>,
    /// The split that made it, until its relaxation has been solved.
    origin: Option<Branch>,
}

/// The nodes that no thread has in hand.
struct OpenNodes<'m> {
    heap: BinaryHeap<Subproblem>,
    memory: Reservation<'m>,
}

/// A search that is run a turn at a time.
pub(crate) struct BranchAndCut<'m, S> {
    program: Cow<'m, Program>,
    meter: &'m Meter<'m>,
    open: Mutex<OpenNodes<'m>>,
    divers: Vec<Mutex<Diver<S>>>,
    tableaus: Reservation<'m>,
}

/// One thread's relaxation. It follows one branch down, as its tableau suits a child best.
#[derive(Clone)]
struct Diver<S> {
    relaxation: Simplex,
    separator: S,
    pseudocosts: Pseudocosts,
    node: Option<Subproblem>,
    /// How often it has branched since it took a node from the heap.
    branchings: usize,
    /// The node's bound after each round of cuts.
    history: Vec<i128>,
    /// The work that it may still do, which is below 0 after a long round.
    credit: f64,
}

/// What a round did with its node.
enum Outcome {
    Closed,
    /// It needs another round, with the new cuts or the narrower intervals.
    Open,
    /// The node has become one half of itself, and this is the other.
    Split(Subproblem),
}

impl<'m, S: Separator> BranchAndCut<'m, S> {
    pub(crate) fn new(
        program: Cow<'m, Program>,
        separator: S,
        meter: &'m Meter<'_>,
    ) -> Result<Self, Limit> {
        let tableaus = meter.reserve(Simplex::bytes(&program))?;
        let costs = program.costs.iter().zip(&program.intervals);
        let least: i128 = costs
            .map(|(&cost, interval)| i128::from(cost.min(0)) * i128::from(interval.high))
            .sum();
        let root = Subproblem {
            bound: Reverse(least * Certificate::ONE),
            least_cost: Reverse(least as i64),
            priority: Reverse(program.intervals.len()),
            depth: 0,
            origin: None,
            intervals: program.intervals.clone(),
        };
        let diver = Diver {
            relaxation: Simplex::new(&program, meter.vectors()),
            separator,
            pseudocosts: Pseudocosts::new(program.intervals.len()),
            node: (!program.is_contradictory).then_some(root),
            branchings: 0,
            history: Vec::new(),
            credit: 0.0,
        };
        let open = OpenNodes { heap: BinaryHeap::new(), memory: meter.reserve_nothing() };
        Ok(Self { program, meter, open: open.into(), divers: vec![diver.into()], tableaus })
    }

    /// No solution that would be better than the incumbent costs less. With none left, it is `None`.
    pub(crate) fn lower_bound(&self) -> Option<i64> {
        let in_hand =
            self.divers.iter().filter_map(|diver| Some(lock(diver).node.as_ref()?.least_cost));
        let least = in_hand.chain(lock(&self.open).heap.peek().map(|node| node.least_cost)).max();
        least.map(|Reverse(cost)| cost)
    }

    /// Does about `effort` work, or finishes. It may be called again after any limit.
    pub(crate) fn advance(&mut self, incumbent: &dyn Incumbent, effort: f64) -> Result<(), Limit> {
        if effort >= MIN_SHARED_EFFORT {
            self.add_divers();
        }
        let Self { program, meter, open, divers, .. } = &*self;
        meter.for_each(divers.len(), |index| {
            let mut diver = lock(&divers[index]);
            diver.credit = diver.credit.min(0.0) + effort / divers.len() as f64;
            while diver.credit > 0.0 && diver.take_node(open, divers.len(), meter)? {
                diver.work(program, open, incumbent, meter)?;
            }
            Ok(())
        })
    }

    /// Copies the first diver, with its cuts, as far as there are threads, nodes and memory.
    fn add_divers(&mut self) {
        let bytes = Simplex::bytes(&self.program);
        while self.divers.len() < self.meter.threads().min(1 + lock(&self.open).heap.len())
            && self.meter.memory_left() / 2 > self.tableaus.bytes()
            && self.tableaus.grow_by(bytes).is_ok()
        {
            let copy = Diver { node: None, history: Vec::new(), ..lock(&self.divers[0]).clone() };
            self.divers.push(copy.into());
        }
    }
}

impl<S: Separator> Diver<S> {
    /// Says whether it has a node in hand, and claims the memory for every diver to split one.
    fn take_node(
        &mut self,
        open: &Mutex<OpenNodes<'_>>,
        divers: usize,
        meter: &Meter<'_>,
    ) -> Result<bool, Limit> {
        let OpenNodes { heap, memory } = &mut *lock(open);
        if self.node.is_none() {
            (self.node, self.branchings) = (heap.pop(), 0);
        }
        let Some(node) = &self.node else { return Ok(false) };
        // The heap is in memory three times over while it doubles.
        let node_bytes = size_of_val(&node.intervals[..]) + 4 * size_of::<Subproblem>();
        let bytes = (heap.len() + 2 * divers) * node_bytes;
        // Other methods may be at work too, and keep a part of the memory.
        if bytes / 4 > meter.memory_left() {
            return Err(Limit::Memory);
        }
        memory.grow_to(bytes).map(|()| true)
    }

    /// Gives the node in hand one round.
    fn work(
        &mut self,
        program: &Program,
        open: &Mutex<OpenNodes<'_>>,
        incumbent: &dyn Incumbent,
        meter: &Meter<'_>,
    ) -> Result<(), Limit> {
        let Some(mut node) = self.node.take() else { return Ok(()) };
        let outcome = self.round(&mut node, program, incumbent, meter);
        match outcome {
            Ok(Outcome::Open) | Err(_) => {
                self.node = Some(node);
                return outcome.map(drop);
            }
            Ok(Outcome::Closed) => {}
            Ok(Outcome::Split(other)) => {
                let heap = &mut lock(open).heap;
                heap.push(other);
                // A dive among wide intervals could go on almost for ever.
                self.branchings += 1;
                if self.branchings > program.variable_count() {
                    heap.push(node);
                } else {
                    self.node = Some(node);
                }
            }
        }
        self.history.clear();
        Ok(())
    }

    /// Solves a node's relaxation, and then closes it, adds cuts or splits it.
    fn round(
        &mut self,
        node: &mut Subproblem,
        program: &Program,
        incumbent: &dyn Incumbent,
        meter: &Meter<'_>,
    ) -> Result<Outcome, Limit> {
        if node.least_cost.0 > incumbent.cutoff() {
            return Ok(Outcome::Closed);
        }
        self.spend(QUANTITY_COST * node.intervals.len(), meter)?;
        self.relaxation.confine(&node.intervals);
        self.credit -= self.relaxation.solve(incumbent.cutoff() as f64, meter)? as f64;
        let certificate = self.relaxation.certificate(program);
        let bound = certificate.bound;
        if let Some(branch) = node.origin.take() {
            let reached = bound.min(i128::from(incumbent.cutoff() + 1) * Certificate::ONE);
            self.pseudocosts
                .record(branch, (reached - node.bound.0) as f64 / Certificate::ONE as f64);
        }
        node.bound.0 = node.bound.0.max(bound);
        node.least_cost.0 = Certificate::round_up(node.bound.0);
        if node.least_cost.0 > incumbent.cutoff() {
            return Ok(Outcome::Closed);
        }

        let (values, variables) = (self.relaxation.values(), program.variable_count());
        let Advice { candidate, cuts, work } = self.separator.advise(&Relaxed {
            values: &values[..variables],
            intervals: &node.intervals[..variables],
            penalties: &certificate.penalties[..variables],
        });
        if let Some(cost) = program.cost_of(&candidate) {
            incumbent.offer(&candidate, cost);
        }
        if work > 0 {
            self.spend(work, meter)?;
        }
        // With every variable fixed, the node is one point, which was just offered if it is a solution.
        let is_point = node.intervals[..variables].iter().all(|interval| interval.is_fixed());
        let cutoff = incumbent.cutoff();
        if is_point || node.least_cost.0 > cutoff {
            return Ok(Outcome::Closed);
        }
        certificate.tighten(program, &mut node.intervals, cutoff);
        if self.relaxation.has_drifted(&certificate) {
            self.relaxation.restart(program);
        }

        let least_gain = if node.depth == 0 { MIN_GAIN_AT_ROOT } else { MIN_GAIN };
        let earlier = self.history.iter().nth_back(STALLED_ROUNDS - 1);
        if !cuts.is_empty() && earlier.is_none_or(|earlier| node.bound.0 - earlier >= least_gain) {
            self.history.push(node.bound.0);
            self.relaxation.replace_slack_cuts(cuts);
            return Ok(Outcome::Open);
        }
        Ok(node.split(program, &values, &self.pseudocosts).map_or(Outcome::Open, Outcome::Split))
    }

    fn spend(&mut self, work: usize, meter: &Meter<'_>) -> Result<(), Limit> {
        self.credit -= work as f64;
        meter.spend(work)
    }
}

impl Subproblem {
    /// Keeps the half that is nearer to the values, and returns the other. The quantity that is split
    /// is the most promising fractional one of the lowest rank, or else the first that is not fixed.
    fn split(
        &mut self,
        program: &Program,
        values: &[f64],
        pseudocosts: &Pseudocosts,
    ) -> Option<Self> {
        let free = self.intervals.iter().enumerate().filter(|(_, interval)| !interval.is_fixed());
        let positions = free.map(|(quantity, interval)| {
            let stride = f64::from(program.stride(quantity));
            let last = interval.width() as f64 / stride;
            let strides = ((values[quantity] - f64::from(interval.low)) / stride).clamp(0.0, last);
            let below = (strides as i64).min(last as i64 - 1);
            (quantity, below, strides - below as f64)
        });
        let (quantity, below, fraction) =
            positions.rev().max_by_key(|&(quantity, _, fraction)| {
                let is_whole = fraction.min(1.0 - fraction) < TOLERANCE;
                let promise = pseudocosts.promise(quantity, fraction);
                // The bits of floats that are not negative are in their order.
                (!is_whole).then(|| (Reverse(program.splittings[quantity].rank), promise.to_bits()))
            })?;

        self.depth += 1;
        self.priority.0 = self.depth.abs_diff(self.intervals.len());
        let (stride, mut other) = (program.stride(quantity), self.clone());
        let low = i64::from(self.intervals[quantity].low);
        let end = (low + below * i64::from(stride)) as i32;
        self.intervals[quantity].low = end + stride;
        other.intervals[quantity].high = end;
        self.origin = Some(Branch::new(quantity, true, 1.0 - fraction));
        other.origin = Some(Branch::new(quantity, false, fraction));
        if fraction < 0.5 - TOLERANCE {
            std::mem::swap(self, &mut other);
        }
        Some(other)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
