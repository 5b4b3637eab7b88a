//! A panel's solution.

use crate::VectorLevel;
use crate::algebra::Digits;

/// How many times each button is pressed. Order is irrelevant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presses {
    counts: Box<Digits>,
    len: usize,
}

impl Presses {
    pub(in crate::panel) fn new(counts: Digits) -> Self {
        Self { len: counts.weight(VectorLevel::best()), counts: counts.into() }
    }

    /// The number of presses.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether nothing is pressed.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many times the button with this index is pressed.
    #[inline]
    pub fn times(&self, button: usize) -> u8 {
        if button < self.counts.len() { self.counts.get(button) } else { 0 }
    }

    /// The indices of the buttons in rising order, each as often as it is pressed.
    pub fn buttons(&self) -> impl Iterator<Item = usize> + '_ {
        self.counts.entries().flat_map(|(button, times)| std::iter::repeat_n(button, times.into()))
    }
}
