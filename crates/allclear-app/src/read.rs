//! From a user's text, documents and settings to puzzles.

use std::io::Read;
use std::str::FromStr;

use allclear::format::{Entry, Format, Options, Reader, parse_buttons};
use allclear::{Cell, ErrorKind, Kind, Level, Puzzle, PuzzleError, Remedy, Setting};
use serde::Deserialize;
use serde_json::Value;

use crate::Error;

/// How to read an input, as a user writes it. Each is the field of [`Options`] of the same name.
#[derive(Clone, Debug, Default, Deserialize)]
#[expect(missing_docs, reason = "they are documented in `Options`")]
pub struct Settings {
    pub from: Option<String>,
    pub lit: Option<String>,
    pub vehicle: Option<String>,
    pub size: Option<String>,
    pub rule: Option<String>,
    pub wrap: Option<bool>,
    pub pattern: Option<String>,
    pub states: Option<u8>,
    pub goal: Option<String>,
    pub counters: Option<bool>,
    pub locked: Option<String>,
    pub press: Option<String>,
}

impl Settings {
    /// The settings, parsed.
    ///
    /// # Errors
    ///
    /// At the first that is badly written.
    pub fn options(&self) -> Result<Options, Error> {
        fn parse<T: FromStr<Err = PuzzleError>>(
            setting: Setting,
            text: Option<&str>,
        ) -> Result<Option<T>, Error> {
            let parsed = text.map(str::parse).transpose();
            parsed.map_err(|error| Error::from(error).advising(Remedy::Change(setting)))
        }

        let mut options = Options::default();
        options.from = parse(Setting::From, self.from.as_deref())?;
        options.lit.clone_from(&self.lit);
        options.vehicle = self.vehicle.as_deref().map(parse_cell).transpose()?;
        options.size = parse(Setting::Size, self.size.as_deref())?;
        options.rule = parse(Setting::Rule, self.rule.as_deref())?;
        options.wrap = self.wrap;
        options.pattern = parse(Setting::Pattern, self.pattern.as_deref())?;
        options.states = self.states;
        options.goal.clone_from(&self.goal);
        options.counters = self.counters.unwrap_or(false);
        let locked = self.locked.as_deref().map(parse_buttons).transpose();
        options.locked =
            locked.map_err(|error| Error::from(error).advising(Remedy::Change(Setting::Locked)))?;
        options.press = parse(Setting::Press, self.press.as_deref())?;
        Ok(options)
    }
}

/// The vehicle's cell from `ROW,COL`, counted from 1.
///
/// # Errors
///
/// If the text is anything else.
pub fn parse_cell(text: &str) -> Result<Cell, Error> {
    let from_one = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let cell =
        text.split_once(',').and_then(|(row, col)| Some(Cell::new(from_one(row)?, from_one(col)?)));
    cell.ok_or_else(|| {
        Error::new(ErrorKind::Syntax, "expected a row and a column, counted from 1, such as 1,5")
            .advising(Remedy::Change(Setting::Vehicle))
    })
}

/// The puzzles of an input in any format. A bad puzzle costs only its own item.
///
/// # Errors
///
/// If a setting is badly written.
pub fn read<R: Read>(
    source: R,
    settings: &Settings,
) -> Result<impl Iterator<Item = Result<Entry, Error>> + use<R>, Error> {
    Ok(Reader::new(source, settings.options()?).map(|entry| entry.map_err(Error::from)))
}

/// The one puzzle of a value that is a puzzle document, or a string of text in any format.
///
/// # Errors
///
/// If there is not exactly one, or it or a setting is bad.
pub fn read_one(source: &Value, settings: &Settings) -> Result<Level, Error> {
    let entry = match source {
        Value::String(text) => Input::Text(text.as_bytes()).only_entry(settings),
        // The place would be in text that the user has never seen.
        value => Input::Value(&value.to_string())
            .only_entry(settings)
            .map_err(|error| Error { place: None, ..error }),
    };
    Ok(entry?.level)
}

/// Puzzles that a program has in memory.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// Text in any format and encoding.
    Text(&'a [u8]),
    /// A value of the program's own, such as a document or a list of rows, written as JSON on
    /// one line.
    Value(&'a str),
}

impl<'a> Input<'a> {
    pub(crate) fn entries(
        self,
        settings: &Settings,
    ) -> Result<impl Iterator<Item = Result<Entry, Error>> + use<'a>, Error> {
        let mut options = settings.options()?;
        let bytes = match self {
            Self::Text(bytes) => bytes,
            Self::Value(json) => json.as_bytes(),
        };
        if matches!(self, Self::Value(json) if json.starts_with('{')) {
            options.from = Some(Format::Json);
        }
        Ok(Reader::new(bytes, options).map(|entry| entry.map_err(Error::from)))
    }

    pub(crate) fn only_entry(self, settings: &Settings) -> Result<Entry, Error> {
        let mut entries = self.entries(settings)?;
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
pub fn template(kind: Kind, mut options: Options) -> Result<Puzzle, Error> {
    if kind == Kind::Panel {
        options.goal.get_or_insert_with(|| "off".to_owned());
    }
    Ok(options.blank(kind)?)
}
