//! What another program gives a job, before it has a type.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Language, Result, invalid};

#[derive(Clone, Copy)]
pub(crate) struct Arguments<'a> {
    pub(crate) language: &'a Language,
    pub(crate) keys: &'a Map<String, Value>,
    /// The JSON of moves or of an answer, or else `null`. It may be too long to hold as a `Value`.
    pub(crate) claim: &'a str,
}

/// A request that can be made by its job's name.
pub(crate) trait FromArguments: Sized {
    fn from_arguments(arguments: Arguments<'_>) -> Result<Self>;
}

/// Most requests are only their keys.
impl<T: DeserializeOwned> FromArguments for T {
    fn from_arguments(Arguments { language, keys, .. }: Arguments<'_>) -> Result<Self> {
        serde_path_to_error::deserialize(keys).map_err(|error| {
            let (key, cause) = (error.path().to_string(), error.inner().to_string());
            match key.as_str() {
                "." => invalid(cause),
                _ if cause.starts_with("unknown field") => language.unknown(&key),
                _ => language.bad(&key, cause),
            }
        })
    }
}

impl Arguments<'_> {
    /// Refuses any key, for a job that has none of its own.
    pub(crate) fn check_no_keys(self) -> Result<()> {
        self.keys.keys().next().map_or(Ok(()), |key| Err(self.language.unknown(key)))
    }
}
