//! A solution of a puzzle of any kind.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use crate::land::Direction;
use crate::panel::{Presses, Step};

/// One move in a puzzle of any kind. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The vehicle drives this way.
    Drive(Direction),
    /// A button is pressed once.
    Press(Step),
}

impl Move {
    /// The move with this name, which is a compass point or a button's number with its sign.
    pub fn named(name: &str) -> Option<Self> {
        match name.parse() {
            Ok(number) => Step::numbered(number).map(Self::Press),
            Err(_) => name.parse().ok().map(Self::Drive),
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drive(way) => way.fmt(f),
            Self::Press(step) => step.fmt(f),
        }
    }
}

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

    /// A panel's presses, for what only those have, such as runs to shorten.
    pub fn as_presses(&self) -> Option<&Presses> {
        if let Self::Presses(presses) = self { Some(presses) } else { None }
    }

    /// The moves in playing order, each with how often it is made in a row. Each drive stands alone.
    pub fn runs(&self) -> Box<dyn Iterator<Item = (Move, usize)> + '_> {
        match self {
            Self::Moves(moves) => Box::new(moves.iter().map(|&way| (Move::Drive(way), 1))),
            Self::Presses(presses) => Box::new(presses.runs().map(|(button, amount)| {
                let step = if amount < 0 { Step::back(button) } else { Step::forward(button) };
                (Move::Press(step), amount.unsigned_abs())
            })),
            Self::Counts(counts) => {
                let pressed = counts.iter().enumerate().filter(|&(_, &times)| times > 0);
                Box::new(pressed.map(|(button, &times)| (Move::Press(button.into()), times)))
            }
        }
    }

    /// How many times the button with this index is pressed forward, less how many times back.
    #[inline]
    pub fn amount(&self, button: usize) -> isize {
        match self {
            Self::Moves(_) => 0,
            Self::Presses(presses) => presses.amount(button),
            Self::Counts(counts) => counts.get(button).map_or(0, |&times| times as isize),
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
