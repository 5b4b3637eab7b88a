//! The puzzle, and its rules in plain code.

use crate::PuzzleError;
use crate::algebra::Lists;
use crate::simd::bits::bit;

/// Counters that start at 0 and never wrap, their goals, and the buttons that raise them.
///
/// Counters and buttons are indexed from 0.
///
/// ```
/// use allclear::{Budget, counters::Counters};
///
/// let counters = Counters::new(vec![3, 5, 4], vec![vec![0, 1], vec![1, 2], vec![2]])?;
/// let presses = counters.solve(&Budget::default())?.optimal().unwrap();
/// assert_eq!(presses, [3, 2, 2]);
/// assert_eq!(counters.values_after(&presses), counters.goal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Counters {
    pub(super) goal: Vec<usize>,
    pub(super) buttons: Lists<usize>,
}

impl Counters {
    /// The most counters, and the most buttons.
    pub const MAX_COUNT: usize = 64;
    /// The highest goal.
    pub const MAX_GOAL: usize = 100_000;

    /// Takes each counter's goal, and for each button the counters that it adds 1 to.
    ///
    /// # Errors
    ///
    /// If a part is past its limit, or a button names a counter that is not there, or one twice.
    pub fn new(goal: Vec<usize>, buttons: Vec<Vec<usize>>) -> Result<Self, PuzzleError> {
        Self::from_lists(goal, buttons.into())
    }

    pub(crate) fn from_lists(goal: Vec<usize>, buttons: Lists<usize>) -> Result<Self, PuzzleError> {
        for (key, what, count) in
            [("goal", "counters", goal.len()), ("buttons", "buttons", buttons.len())]
        {
            if !(1..=Self::MAX_COUNT).contains(&count) {
                let message =
                    format!("this puzzle needs from 1 to {} {what}, not {count}", Self::MAX_COUNT);
                return Err(PuzzleError::out_of_range(key, count, message));
            }
        }
        if let Some((number, &high)) = (1..).zip(&goal).find(|&(_, &goal)| goal > Self::MAX_GOAL) {
            let message = format!(
                "counter {number} has a goal of {high}, past the limit of {}",
                Self::MAX_GOAL
            );
            return Err(PuzzleError::out_of_range("goal", high, message));
        }
        for (number, named) in (1..).zip(buttons.iter()) {
            let mut seen = 0;
            for &counter in named {
                let fault = if counter >= goal.len() {
                    format!(
                        "counter {}, but they run from 1 to {}",
                        counter.wrapping_add(1),
                        goal.len()
                    )
                } else if bit(seen, counter) {
                    "a counter twice".to_owned()
                } else {
                    seen |= 1 << counter;
                    continue;
                };
                return Err(PuzzleError::invalid(
                    "buttons",
                    format!("button {number} names {fault}"),
                ));
            }
        }
        Ok(Self { goal, buttons })
    }

    /// The value that each counter must reach.
    pub fn goal(&self) -> &[usize] {
        &self.goal
    }

    /// The number of buttons.
    pub fn button_count(&self) -> usize {
        self.buttons.len()
    }

    /// For each button, the counters that it adds 1 to.
    pub fn buttons(&self) -> impl ExactSizeIterator<Item = &[usize]> {
        self.buttons.iter()
    }

    /// The counters after each button has been pressed so many times. Counts past the last button
    /// have no effect.
    pub fn values_after(&self, presses: &[usize]) -> Vec<usize> {
        let mut values = vec![0_usize; self.goal.len()];
        for (counters, &times) in self.buttons.iter().zip(presses) {
            for &counter in counters {
                values[counter] = values[counter].saturating_add(times);
            }
        }
        values
    }
}
