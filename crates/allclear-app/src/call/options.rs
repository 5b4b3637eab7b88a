//! One flat object of options, parted into settings, limits and a job's request.

use std::fmt::Display;
use std::time::Duration;

use allclear::format::{Options, from_json};
use allclear::{PuzzleError, Scope, Setting};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Language;
use crate::{Input, Result, Runner, invalid};

/// The options that every job takes.
#[derive(Debug, Default)]
pub(super) struct CommonOptions {
    pub(super) settings: Options,
    /// A game's id or a puzzle, which gives all but the start.
    pub(super) like: Option<Argument>,
    time_limit: Option<Duration>,
    memory_limit: Option<usize>,
}

/// The value of an option that is read as a puzzle is.
#[derive(Debug)]
pub(super) enum Argument {
    Text(String),
    Json(String),
}

impl Argument {
    fn new(value: Value) -> Option<Self> {
        match value {
            Value::Null => None,
            Value::String(text) => Some(Self::Text(text)),
            other => Some(Self::Json(other.to_string())),
        }
    }

    pub(super) fn input(&self) -> Input<'_> {
        match self {
            Self::Text(text) => Input::Text(text.as_bytes()),
            Self::Json(json) => Input::Value(json),
        }
    }
}

/// The options that are left for the job, and are yet to be given a type.
pub(super) struct JobOptions<'a> {
    language: &'a Language,
    object: Map<String, Value>,
}

impl CommonOptions {
    pub(super) fn parse<'a>(language: &'a Language, json: &str) -> Result<(Self, JobOptions<'a>)> {
        let all: Map<String, Value> = from_json(json)
            .map_err(|error| invalid(format!("cannot read the options: {error}")))?;
        let (mut common, mut object) = (Self::default(), Map::new());
        for (key, value) in all {
            let setting = Setting::named(&key)
                .filter(|setting| setting.scope() != Scope::Part || *setting == Setting::Start);
            let amount = |unit| {
                let amount = value.as_f64().filter(|&amount| amount >= 0.0);
                amount
                    .ok_or_else(|| bad(language, &key, format_args!("expected {unit}, from 0 up")))
            };
            match (setting, key.as_str()) {
                (Some(_), _) if value.is_null() => {}
                (Some(setting), _) => {
                    common
                        .settings
                        .read(setting, value)
                        .map_err(|error| bad(language, &key, error))?;
                }
                (None, "like") => common.like = Argument::new(value),
                (None, "time_limit") if value.is_null() => common.time_limit = Some(Duration::MAX),
                (None, "time_limit") => {
                    let limit = Duration::try_from_secs_f64(amount("seconds")?);
                    common.time_limit = Some(limit.unwrap_or(Duration::MAX));
                }
                (None, "memory_limit") => common.memory_limit = Some(amount("bytes")? as usize),
                (None, _) => drop(object.insert(key, value)),
            }
        }
        Ok((common, JobOptions { language, object }))
    }

    pub(super) fn limit(&self, runner: Runner) -> Runner {
        let memory_limit = self.memory_limit.unwrap_or(runner.memory_limit);
        Runner { time_limit: self.time_limit, memory_limit, ..runner }
    }
}

impl JobOptions<'_> {
    pub(super) fn parse<T: DeserializeOwned>(self) -> Result<T> {
        let Self { language, object } = self;
        serde_path_to_error::deserialize(Value::Object(object)).map_err(|error| {
            let (key, cause) = (error.path().to_string(), error.inner().to_string());
            if !cause.starts_with("unknown field") {
                return bad(language, &key, cause);
            }
            let (option, name) = (language.word_for_option, (language.spell)(&key));
            invalid(format!("this function has no {option} `{name}`"))
        })
    }
}

fn bad(language: &Language, key: &str, cause: impl Display) -> PuzzleError {
    let (option, name) = (language.word_for_option, (language.spell)(key));
    invalid(format!("the {option} `{name}` is bad: {cause}"))
}
