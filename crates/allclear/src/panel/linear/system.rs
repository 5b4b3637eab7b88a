//! What each kind of wiring must provide, and the memory that it may take to do so.

use crate::algebra::Digits;
use crate::decode::Codeword;
use crate::search::Meter;
use crate::{Limit, SetupTooLarge};

pub(crate) struct Solutions {
    /// One solution for each state that the lights may end in, which is more than one only for the
    /// goal `same`, after the colour that `Panel::needed` takes for it.
    pub(crate) by_colour: Vec<(u8, Digits)>,
    /// The presses that change nothing.
    pub(crate) quiet: Vec<Codeword>,
    /// What cut the quiet patterns short, if anything did.
    pub(crate) cut_short: Option<Limit>,
}

impl Solutions {
    /// How many there are, if the quiet patterns were not cut short.
    pub(crate) fn size(&self) -> f64 {
        let orders = self.quiet.iter().map(|quiet| f64::from(quiet.order));
        self.by_colour.len() as f64 * orders.product::<f64>()
    }
}

pub(crate) enum Solvability {
    Solvable(Solutions),
    /// The weights of a witness.
    Impossible(Digits),
}

/// How many solutions a solvable start has.
pub(crate) struct Freedom {
    /// The orders of the quiet patterns, each with how many have it.
    pub(crate) orders: Vec<(u8, usize)>,
    /// How many states the lights may end in.
    pub(crate) colours: u8,
}

#[derive(Clone, Copy)]
pub(crate) enum SetupError {
    TooLarge(SetupTooLarge),
    Stopped(Limit),
}

impl SetupError {
    pub(crate) fn limit(self) -> Limit {
        match self {
            Self::TooLarge(_) => Limit::Memory,
            Self::Stopped(limit) => limit,
        }
    }
}

impl From<Limit> for SetupError {
    fn from(limit: Limit) -> Self {
        Self::Stopped(limit)
    }
}

pub(super) trait System {
    /// Finds at most `most_quiet` quiet patterns.
    fn solve(&self, most_quiet: usize, meter: &Meter<'_>) -> Result<Solvability, SetupError>;

    fn freedom(&self, meter: &Meter<'_>) -> Result<Freedom, SetupError>;
}

/// Refuses work that needs more memory than is left.
pub(crate) fn require(bytes: usize, meter: &Meter<'_>) -> Result<(), SetupError> {
    if bytes <= meter.memory_left() {
        Ok(())
    } else {
        Err(SetupError::TooLarge(SetupTooLarge { needed: bytes, limit: meter.memory_left() }))
    }
}
