//! New puzzles with proved pars.

use std::ops::RangeInclusive;
use std::str::FromStr;

use std::time::Duration;

use allclear::{Budget, GenerateError, Generator, Level, Limit, Remedy};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use super::{Job, Runner};
use crate::{Result, fresh_seed, invalid};

/// How long a whole run may take, unless the user says otherwise.
pub const GENERATE_TIME: Duration = Duration::from_mins(1);

/// Which puzzles to make.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub struct GenerateRequest {
    /// How many puzzles.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", default_value_t = 1))]
    pub count: usize,
    /// A number or any text. One seed gives the same puzzles everywhere. With none, a new one is
    /// chosen and shown.
    #[cfg_attr(feature = "flags", arg(long, value_parser = seed_of))]
    #[serde(deserialize_with = "number_or_text")]
    pub seed: Option<u64>,
    /// The fewest moves: a number, or a range such as 8..12 with both ends included.
    #[cfg_attr(feature = "flags", arg(long, value_name = "L|A..B"))]
    pub par: Option<Par>,
    /// Make a ladder: this many puzzles of each par, in rising order.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", requires = "par"))]
    #[cfg_attr(feature = "flags", arg(conflicts_with = "count"))]
    pub each: Option<usize>,
    /// Leave out rotations and reflections of earlier puzzles.
    #[cfg_attr(feature = "flags", arg(long))]
    pub distinct: bool,
    /// Only puzzles with one shortest solution.
    #[cfg_attr(feature = "flags", arg(long))]
    pub unique: bool,
    /// Only puzzles that are proved impossible.
    #[cfg_attr(feature = "flags", arg(long, conflicts_with_all = ["par", "unique"]))]
    pub impossible: bool,
    /// A panel keeps its start and gets a new 3x3 pattern, as in the contest's inputs.
    #[cfg_attr(feature = "flags", arg(skip))]
    pub vary_pattern: bool,
}

impl Default for GenerateRequest {
    fn default() -> Self {
        Self {
            count: 1,
            seed: None,
            par: None,
            each: None,
            distinct: false,
            unique: false,
            impossible: false,
            vary_pattern: false,
        }
    }
}

impl GenerateRequest {
    /// How many puzzles it asks for in all.
    pub fn total(&self) -> usize {
        match (self.each, &self.par) {
            (Some(each), Some(Par(pars))) => {
                each.saturating_mul((pars.end() - pars.start()).saturating_add(1))
            }
            _ => self.count,
        }
    }
}

/// A range of pars, written as one number or as `8..12`, with both ends included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Par(pub(crate) RangeInclusive<usize>);

const PAR_SYNTAX: &str = "expected a number, or a rising range such as 8..12";

impl FromStr for Par {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match (least.parse(), most.trim_start_matches('=').parse()) {
            (Ok(least), Ok(most)) if least <= most => Ok(Self(least..=most)),
            _ => Err(PAR_SYNTAX),
        }
    }
}

impl<'de> Deserialize<'de> for Par {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let par = match Value::deserialize(deserializer)? {
            Value::String(text) => text.parse(),
            Value::Array(ends) if ends.len() == 2 => format!("{}..{}", ends[0], ends[1]).parse(),
            other => other.to_string().parse(),
        };
        par.map_err(D::Error::custom)
    }
}

/// The seed that a text stands for: the number that it spells, or else its hash.
///
/// # Errors
///
/// If it is empty, which is more likely a variable that was never set than a seed.
pub fn seed_of(text: &str) -> Result<u64, &'static str> {
    if text.is_empty() {
        return Err("expected a number, or some text such as a date");
    }
    Ok(text.parse().unwrap_or_else(|_| xxh3_64(text.as_bytes())))
}

fn number_or_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::String(text) => seed_of(&text).map(Some).map_err(D::Error::custom),
        other => Option::deserialize(other).map_err(D::Error::custom),
    }
}

/// The new puzzles, and how the run ended.
#[derive(Clone, Debug, Serialize)]
pub struct GenerateReply {
    /// The puzzles, in the order that they were found.
    pub puzzles: Vec<Level>,
    /// The seed that makes the same puzzles again.
    pub seed: u64,
    /// The limit that came before all of them were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// How few exist, as a clause, if that is proved to be fewer than were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortage: Option<String>,
    #[serde(skip)]
    wanted: usize,
}

impl GenerateReply {
    /// Why there are fewer puzzles than were asked for, if there are. It ends with their number and
    /// `verb`, which says what became of them.
    pub fn shortfall(&self, verb: &str) -> Option<String> {
        let cause = self.limit.map(|limit| limit.to_string()).or_else(|| self.shortage.clone())?;
        Some(format!("{cause}, so {} of {} {verb}", self.puzzles.len(), self.wanted))
    }
}

/// Makes distinct puzzles that differ from a level only in how they start. They keep its labels,
/// its marks and its `meta`. It is an error if it is proved that there is no such puzzle.
impl Job for GenerateRequest {
    type Reply = GenerateReply;

    fn default_time(&self) -> Duration {
        GENERATE_TIME
    }

    fn run(&self, level: &Level, budget: &Budget, runner: &Runner) -> Result<GenerateReply> {
        let (seed, mut puzzles) = (self.seed.unwrap_or_else(fresh_seed), Vec::new());
        let accept = |found: Level| {
            let (par, mut new) = (found.par, level.with_puzzle(found.puzzle));
            (new.par, new.meta) = (par, level.meta.clone());
            puzzles.push(new);
            runner.count_finished();
        };
        let generator = self.configure(Generator::new(level.puzzle.clone(), seed))?;
        let (limit, shortage) = match generator.run(self.each.unwrap_or(self.count), budget, accept)
        {
            Ok(()) => (None, None),
            Err(GenerateError::Stopped(limit)) => (Some(limit), None),
            Err(GenerateError::TooFew(shortage)) => (None, Some(shortage)),
            Err(refusal) => return Err(invalid(refusal)),
        };
        Ok(GenerateReply { puzzles, seed, limit, shortage, wanted: self.total() })
    }

    fn is_complete(reply: &GenerateReply) -> bool {
        reply.limit.is_none() && reply.shortage.is_none()
    }
}

impl GenerateRequest {
    fn configure(&self, mut generator: Generator) -> Result<Generator> {
        let Self { par, each, distinct, unique, impossible, vary_pattern, .. } = self.clone();
        if impossible && (par.is_some() || unique) {
            let error = invalid("an impossible puzzle has no shortest solution");
            return Err(error.with_remedy(Remedy::leave_out(if unique {
                "unique"
            } else {
                "par"
            })));
        }
        match (par, each) {
            (Some(Par(range)), Some(_)) => generator = generator.ladder(range),
            (Some(Par(range)), None) => generator = generator.par(range),
            (None, Some(_)) => {
                let error = invalid("a ladder needs a range of pars");
                return Err(error.with_remedy(Remedy::leave_out("each")));
            }
            (None, None) => {}
        }
        if distinct {
            generator = generator.distinct();
        }
        if unique {
            generator = generator.unique();
        }
        if impossible {
            generator = generator.impossible();
        }
        if vary_pattern {
            generator = generator.vary_pattern();
        }

        Ok(generator)
    }
}
