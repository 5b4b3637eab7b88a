//! An answer as JSON gives it, before any of it is believed.

use std::collections::HashSet;
use std::fmt::{self, Display, Write};
use std::marker::PhantomData;

use allclear::format::from_json;
use allclear::{ErrorKind, Labels, Level, PuzzleError};
use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::{Result, Status, invalid, words};

/// An answer to be checked, in the JSON of a [`SolveReply`](crate::SolveReply).
#[derive(Debug, Deserialize)]
#[serde(expecting = "an answer, as JSON with a `status`")]
pub struct Claim {
    pub(super) status: Status,
    pub(super) length: Option<usize>,
    pub(super) lower_bound: Option<usize>,
    pub(super) moves: Option<TextList<Move>>,
    pub(super) witness: Option<TextList<i64>>,
    pub(super) count: Option<Count>,
    pub(super) solutions: Option<Vec<TextList<Move>>>,
    pub(super) nearest: Option<NearestClaim>,
    pub(super) par: Option<usize>,
    #[serde(default)]
    labels: Value,
    #[serde(default)]
    pub(super) stats: Value,
}

pub(crate) fn parse_claim<T: DeserializeOwned>(json: &str) -> Result<T> {
    from_json(json).map_err(|error| {
        PuzzleError::new(ErrorKind::Syntax, format_args!("cannot read the answer: {error}"))
    })
}

/// What an answer says of the ending with the fewest wrong lights.
#[derive(Debug, Deserialize)]
pub(super) struct NearestClaim {
    pub(super) wrong: usize,
    pub(super) moves: Option<TextList<Move>>,
    #[serde(default)]
    pub(super) proved: bool,
}

impl Claim {
    /// Whether it admits that some of it is not proved.
    pub fn is_unproved(&self) -> bool {
        matches!(self.status, Status::Feasible | Status::Unknown)
            || self.nearest.as_ref().is_some_and(|nearest| !nearest.proved)
    }

    /// Refuses an answer that has the level's labels in another order, as its numbers mean other buttons.
    pub(super) fn check_labels(&self, level: &Level) -> Result<()> {
        let own: Vec<_> =
            self.labels.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let names = level.labels.as_ref().map_or(&[][..], Labels::names);
        let known: HashSet<_> = names.iter().map(String::as_str).collect();
        if own == names || known != own.iter().copied().collect() {
            return Ok(());
        }
        Err(invalid(
            "the answer has the puzzle's `labels` in another order; give its moves by their labels",
        ))
    }

    /// The status that it states.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The length that it states, or else the number of its moves.
    pub fn length(&self) -> Option<usize> {
        self.length.or_else(|| Some(self.moves.as_ref()?.items().count()))
    }
}

/// A number of solutions in decimal, with no leading zeros. It may be too large for any integer.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Count(pub(super) String);

impl TryFrom<Value> for Count {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err("a count must be a whole number");
        }
        let zeros = text.bytes().take_while(|&digit| digit == b'0').count();
        Ok(Self(text[zeros.min(text.len() - 1)..].to_owned()))
    }
}

#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "a move must be a compass point or a button number")]
pub(super) enum Move {
    Button(i64),
    Direction(String),
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Button(number) => number.fmt(f),
            Self::Direction(name) => words::printable(name).fmt(f),
        }
    }
}

/// A list that is kept as text, one item a line. An answer may have a billion items, and as text
/// they take no more memory than their JSON did, where a `Vec` would take up to twelve times that.
#[derive(Debug)]
pub(super) struct TextList<T> {
    lines: String,
    item: PhantomData<T>,
}

impl<T> TextList<T> {
    pub(super) fn items(&self) -> impl Iterator<Item = &str> {
        self.lines.split_terminator('\n')
    }
}

impl TextList<i64> {
    pub(super) fn modulo(&self, states: u8) -> impl Iterator<Item = u8> {
        let numbers = self.items().map(|item| item.parse::<i64>().expect("an `i64` was written"));
        numbers.map(move |number| number.rem_euclid(states.into()) as u8)
    }
}

impl<'de, T: Deserialize<'de> + Display> Deserialize<'de> for TextList<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self { lines: String::new(), item: PhantomData })
    }
}

impl<'de, T: Deserialize<'de> + Display> Visitor<'de> for TextList<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element::<T>()? {
            writeln!(self.lines, "{item}").map_err(A::Error::custom)?;
        }
        Ok(self)
    }
}
