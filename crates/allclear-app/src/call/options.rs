//! One flat object of options, parted into settings, limits and a job's request.

use std::time::Duration;

use allclear::ErrorKind;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::{Fault, Language};
use crate::{Error, Runner, Settings};

type Object = Map<String, Value>;

/// The options that every job takes.
#[derive(Debug, Deserialize)]
pub(super) struct Options {
    #[serde(flatten)]
    pub(super) settings: Settings,
    #[serde(flatten)]
    pub(super) limits: Limits,
    #[serde(flatten)]
    rest: Object,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Limits {
    #[serde(default, deserialize_with = "seconds")]
    time_limit: Option<Duration>,
    #[serde(default, deserialize_with = "bytes")]
    memory_limit: Option<usize>,
}

/// Options that are yet to be given a type.
pub(super) struct Unparsed<'a> {
    language: &'a Language,
    object: Object,
}

impl Options {
    /// Returns the job's own options too.
    pub(super) fn parse<'a>(
        language: &'a Language,
        json: &str,
    ) -> Result<(Self, Unparsed<'a>), Fault> {
        let mut object: Object = serde_json::from_str(json).map_err(|error| {
            invalid(language, format!("cannot read the options: {}", without_place(&error)))
        })?;
        for (key, value) in &mut object {
            write_as_flag(key, value);
        }
        let mut options: Self = Unparsed { language, object }.parse()?;
        let object = std::mem::take(&mut options.rest);
        Ok((options, Unparsed { language, object }))
    }
}

impl Unparsed<'_> {
    pub(super) fn parse<T: DeserializeOwned>(self) -> Result<T, Fault> {
        let Self { language, object } = self;
        T::deserialize(&object).map_err(|error| {
            // Serde does not say which key is at fault, but that key fails alone too.
            let culprit = object.into_iter().find_map(|(key, value)| {
                let name = (language.spell)(&key);
                let error = T::deserialize(Object::from_iter([(key, value)])).err()?;
                Some((name, error.to_string()))
            });
            let option = language.word_for_option;
            let message = match culprit {
                Some((name, cause)) if cause.starts_with("unknown field") => {
                    format!("this function has no {option} `{name}`")
                }
                Some((name, cause)) => format!("the {option} `{name}` is bad: {cause}"),
                None => format!("cannot read the options: {error}"),
            };
            invalid(language, message)
        })
    }
}

fn invalid(language: &Language, message: String) -> Fault {
    language.fault(&Error::new(ErrorKind::Invalid, message))
}

impl Limits {
    pub(super) fn apply(self, runner: Runner) -> Runner {
        let memory_limit = self.memory_limit.unwrap_or(runner.memory_limit);
        Runner { time_limit: self.time_limit, memory_limit, ..runner }
    }
}

/// A program has a list or a number where a flag has text, such as `[5, 7]` for `5x7`.
fn write_as_flag(key: &str, value: &mut Value) {
    fn join(items: &[Value], between: &str) -> String {
        let text = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
        items.iter().map(text).collect::<Vec<_>>().join(between)
    }

    *value = match (key, &*value) {
        ("size", Value::Array(sides)) => join(sides, "x").into(),
        ("vehicle" | "locked", Value::Array(numbers)) => join(numbers, ",").into(),
        ("par", Value::Array(ends)) => join(ends, "..").into(),
        ("pattern" | "goal", Value::Array(rows)) if rows.iter().all(Value::is_string) => {
            join(rows, "/").into()
        }
        ("goal", Value::Array(rows)) => match digit_rows(rows) {
            Some(text) => text.into(),
            None => return,
        },
        ("goal" | "size" | "locked", Value::Number(number)) => number.to_string().into(),
        // Not every language has numbers of 64 bits.
        ("seed", Value::String(digits)) => match digits.parse::<u64>() {
            Ok(seed) => seed.into(),
            Err(_) => return,
        },
        _ => return,
    };
}

/// Rows of states up to 9, or one such row. The last `/` keeps `[1, 0]` from meaning state 10.
fn digit_rows(rows: &[Value]) -> Option<String> {
    let mark = |cell: &Value| match cell {
        Value::Bool(is_lit) => char::from_digit((*is_lit).into(), 10),
        Value::String(mark) => mark.parse().ok().filter(|mark| "?_".contains(*mark)),
        _ => char::from_digit(cell.as_f64().filter(|n| n.fract() == 0.0 && *n >= 0.0)? as u32, 10),
    };
    let row =
        |cells: &[Value]| cells.iter().map(mark).chain([Some('/')]).collect::<Option<String>>();
    row(rows).or_else(|| rows.iter().map(|cells| row(cells.as_array()?)).collect())
}

fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Duration>, D::Error> {
    let value = Value::deserialize(deserializer)?;
    let seconds = if value.is_null() { Some(f64::INFINITY) } else { value.as_f64() };
    let seconds = seconds.filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or_else(|| D::Error::custom("expected seconds, from 0 up"))?;
    Ok(Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
}

fn bytes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<usize>, D::Error> {
    let bytes = Value::deserialize(deserializer)?.as_f64().filter(|&bytes| bytes >= 0.0);
    Ok(Some(bytes.ok_or_else(|| D::Error::custom("expected bytes, from 0 up"))? as usize))
}

/// The cause alone, as the place is in JSON that the user has never seen.
pub(super) fn without_place(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}
