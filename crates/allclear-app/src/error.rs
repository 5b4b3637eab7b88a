//! Why a request failed, and what its user can change.
//!
//! No message here names a flag, a field or a keyword. An error carries [`Advice`] instead, and
//! each front end supplies its own name for the control that the advice is about.

use std::fmt::{self, Display};

use allclear::SetupTooLarge;
use allclear::format::ReadError;
use allclear::{ErrorKind, Limit, PuzzleError, Remedy};

/// A request failed. It displays as its place and its message, without the advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Whether the input or a limit is the cause.
    pub cause: Cause,
    /// The line and the column in the text that was read, counted from 1.
    pub place: Option<(usize, usize)>,
    /// What went wrong. It may quote the input, so escape it before showing it.
    pub message: String,
    /// What may mend it.
    pub advice: Option<Advice>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The puzzle or the request is at fault, in this way.
    BadInput(ErrorKind),
    /// This limit came before the work was done.
    Stopped(Limit),
}

/// A change to one key of a request that may mend an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Change one of the reader's [`Options`](allclear::format::Options).
    Read(Remedy),
    /// Allow more time.
    RaiseTimeLimit,
    /// Allow more memory.
    RaiseMemoryLimit,
    /// Leave out the key of this name.
    LeaveOut(&'static str),
    /// Turn on the key of this name.
    Set(&'static str),
}

impl Advice {
    /// The key to change, in snake case.
    pub fn key(self) -> &'static str {
        match self {
            Self::Read(remedy) => remedy.setting().name(),
            Self::RaiseTimeLimit => "time_limit",
            Self::RaiseMemoryLimit => "memory_limit",
            Self::LeaveOut(key) | Self::Set(key) => key,
        }
    }

    /// The value to give that key, where the input tells.
    pub fn value(self) -> Option<String> {
        match self {
            Self::Read(remedy) => remedy.value(),
            _ => None,
        }
    }

    /// The message and then this advice. `control` is the front end's name for the
    /// [`key`](Self::key), with the [`value`](Self::value) if there is one.
    pub fn after(self, message: impl Display, control: impl Display) -> String {
        match self {
            Self::Read(remedy) => format!("{message}; {}", remedy.advice(control)),
            Self::RaiseTimeLimit | Self::RaiseMemoryLimit => format!("{message}; raise {control}"),
            Self::LeaveOut(_) => format!("{message}; leave out {control}"),
            Self::Set(_) => format!("{message}; set {control}"),
        }
    }
}

impl From<Remedy> for Advice {
    fn from(remedy: Remedy) -> Self {
        Self::Read(remedy)
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self {
            cause: Cause::BadInput(kind),
            place: None,
            message: message.to_string(),
            advice: None,
        }
    }

    /// `limit` came before `what`, which is a clause such as "the census was done".
    pub fn stopped(limit: Limit, what: impl Display) -> Self {
        let message = format!("{limit} before {what}");
        Self { cause: Cause::Stopped(limit), place: None, message, advice: None }
    }

    pub(crate) fn advising(self, advice: impl Into<Advice>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<PuzzleError> for Error {
    fn from(error: PuzzleError) -> Self {
        Self { advice: error.remedy().map(Advice::Read), ..Self::new(error.kind(), error) }
    }
}

impl From<ReadError> for Error {
    fn from(ReadError { kind, line, column, message, remedy, .. }: ReadError) -> Self {
        let (cause, advice) = (Cause::BadInput(kind), remedy.map(Advice::Read));
        Self { cause, place: Some((line, column)), message, advice }
    }
}

impl From<SetupTooLarge> for Error {
    fn from(error: SetupTooLarge) -> Self {
        Self::new(ErrorKind::TooLarge, error).advising(Advice::RaiseMemoryLimit)
    }
}
