//! One flat object of options, parted into settings, limits and a job's request.

use std::time::Duration;

use allclear::format::{Options, from_json};
use allclear::{Scope, Setting};
use serde_json::{Map, Value};

use crate::{Input, Language, Result, Runner, invalid};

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

impl CommonOptions {
    /// These options, and those that are left for the job.
    pub(super) fn parse(language: &Language, json: &str) -> Result<(Self, Map<String, Value>)> {
        let all: Map<String, Value> = from_json(json)
            .map_err(|error| invalid(format!("cannot read the options: {error}")))?;
        let (mut common, mut object) = (Self::default(), Map::new());
        for (key, value) in all {
            let setting = Setting::named(&key)
                .filter(|setting| setting.scope() != Scope::Part || *setting == Setting::Start);
            let amount = |unit| {
                let amount = value.as_f64().filter(|&amount| amount >= 0.0);
                amount.ok_or_else(|| language.bad(&key, format_args!("expected {unit}, from 0 up")))
            };
            match (setting, key.as_str()) {
                (Some(_), _) if value.is_null() => {}
                (Some(setting), _) => {
                    common
                        .settings
                        .read(setting, value)
                        .map_err(|error| language.bad(&key, error))?;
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
        Ok((common, object))
    }

    pub(super) fn limit(&self, runner: Runner) -> Runner {
        let memory_limit = self.memory_limit.unwrap_or(runner.memory_limit);
        Runner { time_limit: self.time_limit, memory_limit, ..runner }
    }
}
