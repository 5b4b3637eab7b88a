//! The one diagnostic: what is wrong, where, and what would mend it.
//!
//! No message names a flag, a field or a keyword. A [`Remedy`] holds the key to change, and each
//! front end puts in its own name for that key.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::io;

use crate::Cell;
use crate::search::{Limit, SetupTooLarge};

/// Why an input makes no puzzle, or a job on one has no result. It displays as its origin, its
/// place and its message, without the [remedy](Self::remedy).
///
/// The message and the place may quote the input, so escape them before showing them.
///
/// ```
/// use allclear::{Cell, ErrorKind, Size, panel::Panel};
///
/// let error = Panel::grid(Size::new(1, 2)).start([Some(0), Some(2)]).build().unwrap_err();
/// assert_eq!(error.to_string(), "the grid has a 2, but lights run from 0 to 1");
/// assert_eq!(error.kind(), ErrorKind::Invalid);
/// assert_eq!((error.key(), error.cell()), (Some("grid"), Some(Cell::new(0, 1))));
/// assert_eq!(error.remedy().unwrap().key(), "states");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleError(Box<Details>);

/// These are boxed, so that a `Result` costs no more than the puzzle that it usually holds.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    key: Option<&'static str>,
    cell: Option<Cell>,
    /// Where it is in the decoded text, until the reader has worked out the `place`.
    offset: usize,
    place: Option<Place>,
    origin: Option<String>,
    remedy: Option<Remedy>,
}

/// What is wrong, in broad terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is not written as its format requires.
    Syntax,
    /// It could mean more than one puzzle.
    Ambiguous,
    /// It is well written, but a part is missing or does not fit the others.
    Invalid,
    /// It passes a limit.
    TooLarge,
    /// It holds no puzzle.
    Empty,
    /// It could not be read, or is not text.
    Unreadable,
    /// The input is sound, but this limit came before the work was done.
    Stopped(Limit),
    /// The system refused a file or a stream that the work goes to.
    Io(io::ErrorKind),
}

impl ErrorKind {
    /// Its name in snake case, as another language knows it. Too little memory is `too_large`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::Ambiguous => "ambiguous",
            Self::Invalid => "invalid",
            Self::TooLarge | Self::Stopped(Limit::Memory) => "too_large",
            Self::Empty => "empty",
            Self::Unreadable => "unreadable",
            Self::Stopped(_) => "stopped",
            Self::Io(_) => "io",
        }
    }
}

/// Where in an input an error is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// It is in text.
    Text {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1 in characters.
        column: usize,
        /// The line up to that column, or the last of it if it is long.
        before: String,
        /// The rest of the line, or the first of it if it is long.
        after: String,
    },
    /// It is in a program's value, at subscripts such as `grid[2][0]`.
    Value(String),
}

impl PuzzleError {
    /// An error with no place and no remedy.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Display) -> Self {
        let (message, key, cell, place, remedy) = (message.to_string(), None, None, None, None);
        Self(Box::new(Details { kind, message, key, cell, offset: 0, place, origin: None, remedy }))
    }

    /// `limit` came before `what`, which is a clause such as "the census was done".
    pub fn stopped(limit: Limit, what: impl Display) -> Self {
        Self::new(ErrorKind::Stopped(limit), format_args!("{limit} before {what}"))
    }

    /// What is wrong, in broad terms.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause alone.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The part at fault, named by its key in a puzzle document, such as `grid`.
    pub fn key(&self) -> Option<&'static str> {
        self.0.key
    }

    /// The cell at fault within that part, for a puzzle that was built and not read.
    pub fn cell(&self) -> Option<Cell> {
        self.0.cell
    }

    /// Where it is, if it is in an input.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// Its line and column, if it is in text.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        match self.0.place {
            Some(Place::Text { line, column, .. }) => Some((line, column)),
            _ => None,
        }
    }

    /// The input that it is in, such as a file, if the caller has [named one](Self::with_origin).
    pub fn origin(&self) -> Option<&str> {
        self.0.origin.as_deref()
    }

    /// What may mend it.
    pub fn remedy(&self) -> Option<&Remedy> {
        self.0.remedy.as_ref()
    }

    /// The same error with another message.
    #[must_use]
    pub fn reworded(mut self, reword: impl FnOnce(&str) -> String) -> Self {
        self.0.message = reword(&self.0.message);
        self
    }

    /// The same error with another place, or none.
    #[must_use]
    pub fn with_place(mut self, place: impl Into<Option<Place>>) -> Self {
        (self.0.place, self.0.cell) = (place.into(), None);
        self
    }

    /// The same error in the input of this name. An empty name is none.
    #[must_use]
    pub fn with_origin(mut self, origin: impl Display) -> Self {
        self.0.origin = Some(origin.to_string()).filter(|origin| !origin.is_empty());
        self
    }

    /// The same error with another remedy, or none.
    #[must_use]
    pub fn with_remedy(mut self, remedy: impl Into<Option<Remedy>>) -> Self {
        self.0.remedy = remedy.into();
        self
    }

    pub(crate) fn syntax(key: &'static str, message: impl Display) -> Self {
        Self::new(ErrorKind::Syntax, message).in_key(key)
    }

    pub(crate) fn invalid(key: &'static str, message: impl Display) -> Self {
        Self::new(ErrorKind::Invalid, message).in_key(key)
    }

    pub(crate) fn ambiguous(message: impl Display) -> Self {
        Self::new(ErrorKind::Ambiguous, message)
    }

    /// A count is not from 1 to its limit.
    pub(crate) fn out_of_range(key: &'static str, count: usize, message: impl Display) -> Self {
        let kind = if count == 0 { ErrorKind::Invalid } else { ErrorKind::TooLarge };
        Self::new(kind, message).in_key(key)
    }

    /// A row has `found` cells in place of `cols`.
    pub(crate) fn ragged(key: &'static str, row: usize, cols: usize, found: usize) -> Self {
        Self::syntax(key, format_args!("expected a row of {cols} cells, found {found}"))
            .at(Cell::new(row, cols.min(found)))
    }

    pub(crate) fn syntax_at(offset: usize, message: impl Display) -> Self {
        Self::new(ErrorKind::Syntax, message).at_offset(offset)
    }

    pub(crate) fn ambiguous_at(offset: usize, message: impl Display) -> Self {
        Self::ambiguous(message).at_offset(offset)
    }

    pub(crate) fn too_large_at(offset: usize, message: impl Display) -> Self {
        Self::new(ErrorKind::TooLarge, message).at_offset(offset)
    }

    pub(crate) fn in_key(mut self, key: impl Into<Option<&'static str>>) -> Self {
        self.0.key = key.into();
        self
    }

    pub(crate) fn at(mut self, cell: Cell) -> Self {
        self.0.cell = Some(cell);
        self
    }

    pub(crate) fn at_offset(mut self, offset: usize) -> Self {
        self.0.offset = offset;
        self
    }

    pub(crate) fn offset(&self) -> usize {
        self.0.offset
    }
}

impl Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.0.origin, &self.0.place) {
            (Some(origin), Some(Place::Text { line, column, .. })) => {
                write!(f, "{origin}:{line}:{column}: ")?;
            }
            (Some(origin), _) => write!(f, "{origin}: ")?,
            (None, Some(Place::Text { line, column, .. })) => {
                write!(f, "line {line}, column {column}: ")?;
            }
            (None, Some(Place::Value(path))) => write!(f, "at {path}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for PuzzleError {}

/// An error in writing results. One in reading is [`ErrorKind::Unreadable`], and names its input.
impl From<io::Error> for PuzzleError {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io(error.kind()), format_args!("cannot write the output: {error}"))
    }
}

impl From<SetupTooLarge> for PuzzleError {
    fn from(error: SetupTooLarge) -> Self {
        Self::new(ErrorKind::TooLarge, error).with_remedy(Remedy::raise(Limit::Memory))
    }
}

/// A change to one key that may mend an error. A key is a setting or an option of a job.
///
/// ```
/// let remedy = allclear::Remedy::new("say which with", "header").with_values(["yes", "no"]);
/// assert_eq!(remedy.advice("--header"), "say which with --header");
/// assert_eq!(remedy.to_string(), "say which with `header: yes|no`");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    lead: Cow<'static, str>,
    key: &'static str,
    values: Vec<String>,
}

impl Remedy {
    /// `lead` is the advice up to where it names the key.
    pub fn new(lead: impl Into<Cow<'static, str>>, key: &'static str) -> Self {
        Self { lead: lead.into(), key, values: Vec::new() }
    }

    /// The advice to do without a key.
    pub fn leave_out(key: &'static str) -> Self {
        Self::new("leave out", key)
    }

    /// The advice to allow more of what ran out, unless the caller cancelled.
    pub fn raise(limit: Limit) -> Option<Self> {
        match limit {
            Limit::Time => Some(Self::new("raise", "time_limit")),
            Limit::Memory => Some(Self::new("raise", "memory_limit")),
            Limit::Cancelled => None,
        }
    }

    /// The same advice, with the values to choose from.
    #[must_use]
    pub fn with_values(self, values: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { values: values.into_iter().map(|value| value.to_string()).collect(), ..self }
    }

    /// The key to change, in snake case.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The values that it may be given, where the input tells.
    pub fn values(&self) -> &[String] {
        &self.values
    }

    /// A clause to follow the cause. `control` is how the user gives the key and its values.
    pub fn advice(&self, control: impl Display) -> String {
        format!("{} {control}", self.lead)
    }
}

/// The advice, with the key as a document writes it.
impl Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colon = if self.values.is_empty() { "" } else { ": " };
        f.write_str(&self.advice(format_args!("`{}{colon}{}`", self.key, self.values.join("|"))))
    }
}

/// A user's text, short enough to quote in a message.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(24).collect();
    format!("`{shown}{}`", if shown.len() < text.len() { "..." } else { "" })
}
