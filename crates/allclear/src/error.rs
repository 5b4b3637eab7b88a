//! Why some input makes no puzzle, and what would mend it.

use std::fmt::{self, Display};

use crate::format::Format;
use crate::{Cell, Setting, Size};

/// The parts given do not make a puzzle. It displays as its cause, without the
/// [remedy](Self::remedy).
///
/// ```
/// use allclear::{Cell, ErrorKind, Remedy, Size, panel::Panel};
///
/// let error = Panel::grid(Size::new(1, 2)).start([Some(0), Some(2)]).build().unwrap_err();
/// assert_eq!(error.to_string(), "the grid has a 2, but lights run from 0 to 1");
/// assert_eq!(error.kind(), ErrorKind::Invalid);
/// assert_eq!((error.key(), error.cell()), (Some("grid"), Some(Cell::new(0, 1))));
/// assert_eq!(error.remedy(), Some(Remedy::RaiseStates));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct PuzzleError(Box<Details>);

/// Boxed, so that a `Result` costs no more than the puzzle that it usually holds.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    key: Option<&'static str>,
    cell: Option<Cell>,
    remedy: Option<Remedy>,
}

/// What is wrong with an input, in broad terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// It is not written as its format requires.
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
}

impl PuzzleError {
    /// What is wrong, in broad terms.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The part at fault, named by its key in a puzzle document, such as `grid`.
    pub fn key(&self) -> Option<&'static str> {
        self.0.key
    }

    /// The cell at fault within that part.
    pub fn cell(&self) -> Option<Cell> {
        self.0.cell
    }

    /// A setting that may mend it.
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, message, key: None, cell: None, remedy: None }))
    }

    pub(crate) fn syntax(key: &'static str, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message).in_key(key)
    }

    pub(crate) fn invalid(key: &'static str, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message).in_key(key)
    }

    /// A count is not from 1 to its limit.
    pub(crate) fn out_of_range(key: &'static str, count: usize, message: String) -> Self {
        let kind = if count == 0 { ErrorKind::Invalid } else { ErrorKind::TooLarge };
        Self::new(kind, message).in_key(key)
    }

    /// A row has `found` cells in place of `cols`.
    pub(crate) fn ragged(key: &'static str, row: usize, cols: usize, found: usize) -> Self {
        Self::syntax(key, format!("expected a row of {cols} cells, found {found}"))
            .at(Cell::new(row, cols.min(found)))
    }

    pub(crate) fn in_key(mut self, key: &'static str) -> Self {
        self.0.key = Some(key);
        self
    }

    pub(crate) fn without_key(mut self) -> Self {
        self.0.key = None;
        self
    }

    pub(crate) fn at(mut self, cell: Cell) -> Self {
        self.0.cell = Some(cell);
        self
    }

    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.0.remedy = Some(remedy);
        self
    }

    pub(crate) fn without_remedy(mut self) -> Self {
        self.0.remedy = None;
        self
    }
}

/// A change of one [`Setting`] that may mend an input, or read it another way.
///
/// The library does not know how its user gives a setting: by a flag, a field or a keyword. A
/// front end puts its own words for that into the [advice](Self::advice).
///
/// ```
/// use allclear::{Remedy, Size};
///
/// let remedy = Remedy::GiveSize(Size::new(5, 5));
/// let keyword = format!("{}={:?}", remedy.setting().name(), remedy.value().unwrap());
/// assert_eq!(remedy.advice(keyword), r#"to read it as 5x5, use size="5x5""#);
/// assert_eq!(Remedy::NameLitMarks.to_string(), "name the lit marks with `lit`");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Say which marks are lit.
    NameLitMarks,
    /// Say which mark stands for each state.
    NameMarks,
    /// Say whether the first line is a header.
    SayHeader,
    /// Say where the vehicle stands.
    PlaceVehicle,
    /// Give the lights more states.
    RaiseStates,
    /// Give this size.
    GiveSize(Size),
    /// Name this format.
    ReadAs(Format),
    /// This setting does not fit the input.
    Change(Setting),
}

impl Remedy {
    /// The setting to change.
    pub const fn setting(self) -> Setting {
        match self {
            Self::NameLitMarks => Setting::Lit,
            Self::NameMarks => Setting::Marks,
            Self::SayHeader => Setting::Header,
            Self::PlaceVehicle => Setting::Vehicle,
            Self::RaiseStates => Setting::States,
            Self::GiveSize(_) => Setting::Size,
            Self::ReadAs(_) => Setting::From,
            Self::Change(setting) => setting,
        }
    }

    /// The value to give it, where the input tells.
    pub fn value(self) -> Option<String> {
        match self {
            Self::GiveSize(size) => Some(size.to_string()),
            Self::ReadAs(format) => Some(format.to_string()),
            _ => None,
        }
    }

    /// A clause to follow the cause. `control` is how the user gives the [setting](Self::setting)
    /// and its [value](Self::value).
    pub fn advice(self, control: impl Display) -> String {
        match self {
            Self::NameLitMarks => format!("name the lit marks with {control}"),
            Self::NameMarks => format!("list the marks, from state 0 on, with {control}"),
            Self::SayHeader => format!("say which with {control}"),
            Self::PlaceVehicle => format!("place one with {control}"),
            Self::RaiseStates => format!("if they have more states, say how many with {control}"),
            Self::GiveSize(size) => format!("to read it as {size}, use {control}"),
            Self::ReadAs(_) => format!("to read it so, use {control}"),
            Self::Change(_) => format!("change {control}, or leave it out"),
        }
    }
}

/// The advice, with the setting called by its [name](Setting::name).
impl Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.value().map(|value| format!(": {value}")).unwrap_or_default();
        f.write_str(&self.advice(format_args!("`{}{value}`", self.setting().name())))
    }
}
