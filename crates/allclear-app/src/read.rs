//! From a user's text, documents and settings to puzzles.

use allclear::format::{Entry, Format, Options, Reader};
use allclear::{ErrorKind, Kind, Level, Setting};
use serde_json::Value;

use crate::Error;

/// The one puzzle of a value that is a puzzle document, or a string of text in any format.
///
/// # Errors
///
/// If there is not exactly one, or it is bad.
pub fn read_one(source: &Value, options: &Options) -> Result<Level, Error> {
    let entry = match source {
        Value::String(text) => Input::Text(text.as_bytes()).only_entry(options),
        // The place would be in text that the user has never seen.
        value => Input::Value(&value.to_string())
            .only_entry(options)
            .map_err(|error| Error { place: None, ..error }),
    };
    Ok(entry?.level)
}

/// Puzzles that a program has in memory.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// A file's bytes, in any format.
    Text(&'a [u8]),
    /// A value of the program's own, such as a document or a list of rows, written as JSON on
    /// one line.
    Value(&'a str),
}

impl<'a> Input<'a> {
    /// A bad puzzle costs only its own item.
    pub(crate) fn entries(
        self,
        options: &Options,
    ) -> impl Iterator<Item = Result<Entry, Error>> + use<'a> {
        let mut options = options.clone();
        let bytes = match self {
            Self::Text(bytes) => bytes,
            Self::Value(json) => json.as_bytes(),
        };
        if matches!(self, Self::Value(json) if json.starts_with('{')) {
            options.from = Some(Format::Json);
        }
        Reader::new(bytes, options).map(|entry| entry.map_err(Error::from))
    }

    pub(crate) fn only_entry(self, options: &Options) -> Result<Entry, Error> {
        let mut entries = self.entries(options);
        match (entries.next().transpose()?, entries.next().transpose()?) {
            (Some(entry), None) => Ok(entry),
            (None, _) => Err(Error::new(ErrorKind::Empty, "no puzzle in the input")),
            (Some(_), Some(second)) => {
                let message = "expected one puzzle, but the input has more";
                let place = matches!(self, Self::Text(_)).then_some((second.line, 1));
                Err(Error { place, ..Error::new(ErrorKind::Invalid, message) })
            }
        }
    }
}

/// The board that the options describe, to analyze or to generate starts for. A panel's goal is
/// `off` unless they say otherwise.
///
/// # Errors
///
/// If the options have no size, or do not fit this kind of puzzle.
pub fn template(kind: Kind, mut options: Options) -> Result<Level, Error> {
    if kind == Kind::Panel && !options.has(Setting::Goal) {
        options.set(Setting::Goal, "off")?;
    }
    Ok(options.blank(kind)?)
}
