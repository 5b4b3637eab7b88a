//! How many moves to expand in one dispatch.

use std::time::Duration;

/// Even a software adapter expands this many in a moment.
const FIRST: usize = 1 << 13;
const SMALLEST: usize = 1 << 8;
/// A larger batch fills the GPU better, and merges more boards. But a desktop resets a GPU that is busy
/// for two seconds, and a batch near the top of the tree takes up to 30 times as long as one at the bottom.
const GROW_BELOW: Duration = Duration::from_millis(5);
const SHRINK_ABOVE: Duration = Duration::from_millis(40);

pub(super) struct BatchSize(usize);

impl BatchSize {
    pub(super) fn new() -> Self {
        Self(FIRST)
    }

    /// The size of the next batch. The untried moves are split evenly, so that the last is no small remnant.
    pub(super) fn next(&self, untried: usize, room: usize) -> usize {
        untried.div_ceil(untried.div_ceil(self.0.min(room)))
    }

    pub(super) fn learn(&mut self, moves: usize, time: Duration) {
        if time > SHRINK_ABOVE {
            self.0 = SMALLEST.max(self.0 / 2);
        } else if time < GROW_BELOW {
            self.0 = self.0.max(2 * moves);
        }
    }
}
