//! From a user's text, documents and settings to puzzles.

use allclear::format::{Options, Reader, read_value};
use allclear::{ErrorKind, Level, PuzzleError};
use serde_json::Value;

use crate::{Result, invalid};

/// The one puzzle of a value that is a puzzle document, or a string of text in any format.
///
/// # Errors
///
/// If there is not exactly one, or it is bad.
pub fn read_one(source: &Value, options: &Options) -> Result<Level> {
    match source {
        Value::String(text) => Input::Text(text.as_bytes()).only_level(options, &mut |_| {}),
        value => Input::Value(&value.to_string()).only_level(options, &mut |_| {}),
    }
}

/// Puzzles that a program has in memory.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// A file's bytes, in any format.
    Text(&'a [u8]),
    /// A value of the program's own, such as a document or a list of rows, written as JSON.
    Value(&'a str),
}

/// A puzzle, and the notes on how it was read.
type Noted = Result<(Level, Vec<&'static str>)>;

impl<'a> Input<'a> {
    /// The bytes of a text, or else those of a value's JSON.
    pub fn new(bytes: &'a [u8], is_value: bool) -> Self {
        is_value
            .then(|| str::from_utf8(bytes).ok())
            .flatten()
            .map_or(Self::Text(bytes), Self::Value)
    }

    /// In text, a bad puzzle costs only its own item.
    pub(crate) fn levels(self, options: &Options) -> Box<dyn Iterator<Item = Noted> + 'a> {
        match self {
            Self::Text(bytes) => Box::new(Reader::new(bytes, options.clone()).map(|entry| {
                entry.map(|entry| {
                    (entry.level, entry.notes.iter().map(|note| note.message).collect())
                })
            })),
            Self::Value(json) => match read_value(json, options) {
                Ok(levels) => Box::new(levels.into_iter().map(|level| Ok((level, Vec::new())))),
                Err(error) => Box::new(std::iter::once(Err(error))),
            },
        }
    }

    pub(crate) fn only_level(self, options: &Options, note: &mut dyn FnMut(&str)) -> Result<Level> {
        let mut levels = self.levels(options);
        match (levels.next().transpose()?, levels.next().transpose()?) {
            (Some((level, notes)), None) => {
                notes.into_iter().for_each(note);
                Ok(level)
            }
            (None, _) => Err(PuzzleError::new(ErrorKind::Empty, "no puzzle in the input")),
            (Some(_), Some(_)) => Err(invalid("expected one puzzle, but the input has more")),
        }
    }
}
