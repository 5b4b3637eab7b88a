//! One press of a button, and the ways that a button may turn.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::PuzzleError;
use crate::algebra::{Metric, Ring};

/// How a button may be turned, and what counts as one move.
///
/// It parses from, and displays as, `forward`, `both-ways` or `any-amount`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Turn {
    /// Only forward, and each step is a move.
    #[default]
    Forward,
    /// Forward or back, and each step is a move.
    BothWays,
    /// Forward or back, and a run of steps of one button in one direction is a single move.
    AnyAmount,
}

impl Turn {
    /// Every way to turn.
    pub const ALL: [Self; 3] = [Self::Forward, Self::BothWays, Self::AnyAmount];

    /// The name that parses.
    pub const fn name(self) -> &'static str {
        ["forward", "both-ways", "any-amount"][self as usize]
    }

    /// How many moves it takes to turn one button by so many steps.
    #[inline]
    pub const fn moves(self, steps: usize) -> usize {
        if matches!(self, Self::AnyAmount) && steps > 1 { 1 } else { steps }
    }

    /// What it costs to turn a button by each amount, where only the amount modulo `ring` matters.
    pub(in crate::panel) const fn metric(self, ring: Ring) -> Metric {
        match self {
            Self::BothWays if !ring.is_binary() => Metric::Lee,
            Self::AnyAmount if !ring.is_binary() => Metric::Hamming,
            _ => Metric::Sum,
        }
    }

    /// The shortest turn that comes to this amount modulo `modulus`. Back is negative.
    #[inline]
    pub(in crate::panel) const fn shortest(self, amount: u8, modulus: u8) -> isize {
        let is_back = !matches!(self, Self::Forward) && amount > modulus / 2;
        amount as isize - if is_back { modulus as isize } else { 0 }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Turn {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let named =
            Self::ALL.into_iter().find(|turn| turn.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| {
            PuzzleError::syntax("turn", "expected forward, both-ways or any-amount for `turn`")
        })
    }
}

/// One press of a button, forward or back. A button's index converts into its press forward.
///
/// It displays and serializes as the button's number from 1, which is negative for a press back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Step(isize);

impl Step {
    /// A press of the button with this index that adds to its lights as the wiring says.
    #[inline]
    pub fn forward(button: usize) -> Self {
        Self(isize::try_from(button.saturating_add(1)).unwrap_or(isize::MAX))
    }

    /// The press that undoes that one.
    #[inline]
    pub fn back(button: usize) -> Self {
        Self(-Self::forward(button).0)
    }

    /// The press with this number, unless that is 0.
    pub fn numbered(number: isize) -> Option<Self> {
        (number != 0).then_some(Self(number.max(-isize::MAX)))
    }

    /// The steps of a turn by `amount`, which is negative for a turn back.
    #[inline]
    pub fn run(button: usize, amount: isize) -> std::iter::RepeatN<Self> {
        let step = if amount < 0 { Self::back(button) } else { Self::forward(button) };
        std::iter::repeat_n(step, amount.unsigned_abs())
    }

    /// The index of its button.
    #[inline]
    pub fn button(self) -> usize {
        self.0.unsigned_abs() - 1
    }

    /// 1 for a press forward, and -1 for one back.
    #[inline]
    pub fn sign(self) -> isize {
        self.0.signum()
    }

    /// Its button's number from 1, with its sign.
    pub fn number(self) -> isize {
        self.0
    }
}

impl From<usize> for Step {
    #[inline]
    fn from(button: usize) -> Self {
        Self::forward(button)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
