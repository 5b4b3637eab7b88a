//! The best solution so far, shared between threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::VectorLevel;
use crate::algebra::Digits;

pub(super) struct Champion<'a> {
    best: Mutex<&'a mut Digits>,
    weight: AtomicUsize,
}

impl<'a> Champion<'a> {
    pub(super) fn new(best: &'a mut Digits, level: VectorLevel) -> Self {
        Self { weight: AtomicUsize::new(best.weight(level)), best: Mutex::new(best) }
    }

    #[inline(always)]
    pub(super) fn weight(&self) -> usize {
        self.weight.load(Relaxed)
    }

    /// Keeps `rival` if it is lighter, or as light and lower where the two first differ.
    #[inline(always)]
    pub(super) fn offer(&self, rival: &Digits, weight: usize) {
        if weight <= self.weight() {
            self.compare(rival, weight);
        }
    }

    #[cold]
    fn compare(&self, rival: &Digits, weight: usize) {
        let mut best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
        if weight < self.weight() || (weight == self.weight() && rival.precedes(&best)) {
            best.blocks.copy_from_slice(&rival.blocks);
            self.weight.store(weight, Relaxed);
        }
    }
}
