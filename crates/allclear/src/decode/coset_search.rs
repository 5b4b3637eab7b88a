//! What every method shares while it works on one coset: the lightest word so far, the lower bound,
//! and the budget.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::Limit;
use crate::algebra::{Digits, Metric, Ring};
use crate::search::Meter;

/// Why a method ends before its work is done.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stop {
    /// The lightest word has met the lower bound.
    Proved,
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl Stop {
    pub(super) fn limit(self) -> Option<Limit> {
        match self {
            Self::Proved => None,
            Self::Limit(limit) => Some(limit),
        }
    }
}

/// A function that is told the lower bound and the least weight, whenever either changes.
pub(super) type BoundsListener<'a> = &'a (dyn Fn(usize, usize) + Sync);

pub(super) struct CosetSearch<'a> {
    pub(super) meter: &'a Meter<'a>,
    pub(super) metric: Metric,
    ring: Ring,
    best: Mutex<&'a mut Digits>,
    weight: AtomicUsize,
    lower_bound: AtomicUsize,
    report: BoundsListener<'a>,
}

impl<'a> CosetSearch<'a> {
    pub(super) fn new(
        best: &'a mut Digits,
        metric: Metric,
        lower_bound: usize,
        meter: &'a Meter<'a>,
        report: BoundsListener<'a>,
    ) -> Self {
        let (weight, lower_bound) =
            (metric.weigh(meter.vectors(), best).into(), lower_bound.into());
        Self {
            meter,
            metric,
            ring: best.ring(),
            best: Mutex::new(best),
            weight,
            lower_bound,
            report,
        }
    }

    pub(super) fn ring(&self) -> Ring {
        self.ring
    }

    pub(super) fn best(&self) -> Digits {
        self.best.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    #[inline(always)]
    pub(super) fn weight(&self) -> usize {
        self.weight.load(Relaxed)
    }

    pub(super) fn lower_bound(&self) -> usize {
        self.lower_bound.load(Relaxed)
    }

    /// Records that every word which has not been offered yet weighs at least `bound`.
    pub(super) fn bound_the_rest(&self, bound: usize) {
        self.lower_bound.fetch_max(bound.min(self.weight()), Relaxed);
        (self.report)(self.lower_bound(), self.weight());
    }

    /// Keeps `word` if it is lighter, or as light and lower where the two first differ.
    #[inline(always)]
    pub(super) fn offer(&self, word: &Digits, weight: usize) {
        if weight <= self.weight() {
            self.compare(word, weight);
        }
    }

    /// Like [`offer`](Self::offer), for a word that has not been weighed.
    pub(super) fn weigh(&self, word: &Digits) {
        self.offer(word, self.metric.weigh(self.meter.vectors(), word));
    }

    #[cold]
    fn compare(&self, word: &Digits, weight: usize) {
        let mut best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
        if weight < self.weight() || (weight == self.weight() && word.precedes(&best)) {
            best.blocks.copy_from_slice(&word.blocks);
            self.weight.store(weight, Relaxed);
            (self.report)(self.lower_bound(), weight);
        }
    }

    /// Counts finished work, and says whether there is a reason to stop.
    pub(super) fn spend(&self, work: usize) -> Result<(), Stop> {
        let within_budget = self.meter.spend(work);
        if self.is_proved() { Err(Stop::Proved) } else { Ok(within_budget?) }
    }

    pub(super) fn is_proved(&self) -> bool {
        self.lower_bound() >= self.weight()
    }

    /// Records how an exact method ended. Unless a limit stopped it, the best word is then proved lightest.
    pub(super) fn conclude(&self, ending: Result<(), Stop>) -> Result<(), Limit> {
        if let Err(Stop::Limit(limit)) = ending {
            return Err(limit);
        }
        self.bound_the_rest(usize::MAX);
        Ok(())
    }
}
