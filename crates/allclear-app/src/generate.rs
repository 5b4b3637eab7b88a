//! New puzzles with proved pars.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use allclear::{Budget, ErrorKind, GenerateError, Generator, Level, Limit, Puzzle};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Advice, Error, fresh_seed};

/// How long a whole run may take, unless the user says otherwise.
pub const GENERATE_TIME: Duration = Duration::from_secs(60);

/// Which puzzles to make.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GenerateRequest {
    /// How many. The default is one.
    pub count: usize,
    /// One seed gives the same puzzles everywhere. The default is a new one.
    pub seed: Option<u64>,
    /// Their fewest moves.
    pub par: Option<Par>,
    /// Only one solution may be shortest.
    pub unique: bool,
    /// They must be proved impossible.
    pub impossible: bool,
    /// A panel keeps its start and gets a new 3x3 pattern, as in the contest's inputs.
    pub vary_pattern: bool,
}

impl Default for GenerateRequest {
    fn default() -> Self {
        Self {
            count: 1,
            seed: None,
            par: None,
            unique: false,
            impossible: false,
            vary_pattern: false,
        }
    }
}

/// A range of pars, written as one number or as `8..12`, with both ends included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Par(RangeInclusive<usize>);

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
        let par = match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => text.parse(),
            other => other.to_string().parse(),
        };
        par.map_err(serde::de::Error::custom)
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct GenerateReply {
    /// The seed that makes the same puzzles again.
    pub seed: u64,
    /// The limit that came before all of them were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
}

/// Makes distinct puzzles that differ from the template only in how they start, and hands each to
/// `accept` as soon as it is found.
///
/// # Errors
///
/// If it is proved that there is no such puzzle.
pub fn generate(
    template: Puzzle,
    request: GenerateRequest,
    budget: &Budget,
    accept: impl FnMut(Level),
) -> Result<GenerateReply, Error> {
    let GenerateRequest { count, seed, par, unique, impossible, vary_pattern } = request;
    if impossible && (par.is_some() || unique) {
        let error = Error::new(ErrorKind::Invalid, "an impossible puzzle has no shortest solution");
        return Err(error.advising(Advice::LeaveOut(if unique { "unique" } else { "par" })));
    }
    let seed = seed.unwrap_or_else(fresh_seed);
    let mut generator = Generator::new(template, seed);
    if let Some(Par(range)) = par {
        generator = generator.par(range);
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

    let limit = match generator.run(count, budget, accept) {
        Ok(()) => None,
        Err(GenerateError::Stopped(limit)) => Some(limit),
        Err(refusal) => return Err(Error::new(ErrorKind::Invalid, refusal)),
    };
    Ok(GenerateReply { seed, limit })
}
