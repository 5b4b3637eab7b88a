//! A solution of a puzzle of any kind, and why a move may be refused.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::land::Direction;
use crate::panel::{Presses, Step};

/// Moves that solve a [`Puzzle`](crate::Puzzle).
///
/// With serde, it is written as the `moves` of the command line's answers are: compass points, or
/// buttons that count from 1 and are negative for a press back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A land's moves, in order.
    Moves(Vec<Direction>),
    /// A panel's presses.
    Presses(Presses),
    /// How often each button of counters is pressed.
    Counts(Vec<usize>),
}

impl Solution {
    /// The number of moves.
    #[inline]
    pub fn length(&self) -> usize {
        match self {
            Self::Moves(moves) => moves.len(),
            Self::Presses(presses) => presses.len(),
            Self::Counts(counts) => counts.iter().sum(),
        }
    }

    /// Each press, in playing order. A land has none.
    pub fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        match self {
            Self::Moves(_) => Box::new(std::iter::empty()),
            Self::Presses(presses) => Box::new(presses.steps()),
            Self::Counts(counts) => {
                let repeated = |(button, &times)| std::iter::repeat_n(Step::forward(button), times);
                Box::new(counts.iter().enumerate().flat_map(repeated))
            }
        }
    }
}

impl From<Vec<Direction>> for Solution {
    fn from(moves: Vec<Direction>) -> Self {
        Self::Moves(moves)
    }
}

impl From<Presses> for Solution {
    fn from(presses: Presses) -> Self {
        Self::Presses(presses)
    }
}

impl From<Vec<usize>> for Solution {
    fn from(counts: Vec<usize>) -> Self {
        Self::Counts(counts)
    }
}

impl Serialize for Solution {
    /// A list of buttons is never in memory, as it may be huge.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Moves(moves) => moves.serialize(serializer),
            Self::Presses(presses) => serializer.collect_seq(presses.steps()),
            Self::Counts(_) => serializer.collect_seq(self.steps()),
        }
    }
}

/// Why some moves cannot be read or played. It displays as a sentence that names the move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadMove(pub(crate) String);

impl BadMove {
    /// `position` is how many moves came before this one.
    pub(crate) fn new(position: usize, name: &str, cause: impl Display) -> Self {
        // A name may be as long as a file.
        let name = match name.char_indices().nth(20) {
            Some((end, _)) => format!("{}...", &name[..end]),
            None => name.to_owned(),
        };
        Self(format!("move {} ({name}) is bad: {cause}", position + 1))
    }

    pub(crate) fn not_a_button(position: usize, name: &str, buttons: usize) -> Self {
        Self::new(position, name, format_args!("expected a button from 1 to {buttons}"))
    }
}

/// The index of the button with this name, which is its number from 1.
#[inline]
pub(crate) fn button_index(name: &str) -> Option<usize> {
    name.parse::<usize>().ok()?.checked_sub(1)
}
