//! The value of `states`.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Value, Written, expected};
use crate::PuzzleError;
use crate::format::text::whole_number;

/// How many states the lights have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum States {
    /// Every light has so many.
    All(u8),
    /// Each light of switches has a number of its own.
    Each(Arc<[u8]>),
}

impl States {
    /// The most that any light has.
    pub fn most(&self) -> u8 {
        match self {
            Self::All(states) => *states,
            Self::Each(states) => states.iter().copied().max().unwrap_or(2),
        }
    }

    fn each(counts: impl Iterator<Item = usize>) -> Result<Self, PuzzleError> {
        let of_light = |(number, count)| {
            checked(count).ok_or_else(|| expected(&format!("{RANGE} for light {number}")))
        };
        (1_usize..).zip(counts).map(of_light).collect::<Result<_, _>>().map(Self::Each)
    }
}

impl From<u8> for States {
    fn from(states: u8) -> Self {
        Self::All(states)
    }
}

const RANGE: &str = "from 2 to 255 states";

fn checked(count: usize) -> Option<u8> {
    u8::try_from(count).ok().filter(|&states| states >= 2)
}

impl Value for States {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        let count = |text: &str| whole_number(text.trim()).unwrap_or(0);
        if text.contains(',') {
            return Self::each(text.trim_matches(['[', ']']).split(',').map(count));
        }
        checked(count(text)).map(Self::All).ok_or_else(|| expected(RANGE))
    }

    fn of_list(counts: Vec<Written>) -> Result<Self, PuzzleError> {
        Self::each(counts.iter().map(|count| count.count().unwrap_or(0)))
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::All(states) => states.serialize(serializer),
            Self::Each(states) => states[..].serialize(serializer),
        }
    }
}
