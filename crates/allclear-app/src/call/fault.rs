//! An error as another language raises it.

use std::fmt::Display;

use allclear::{ErrorKind, Limit};
use serde::Serialize;

use super::Caller;
use crate::{Advice, Cause, Error};

/// The fields of the exception that a failed call raises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    /// `syntax`, `ambiguous`, `invalid`, `too_large`, `empty`, `unreadable` or `stopped`.
    pub kind: &'static str,
    /// The place, the cause, and any option that may mend it.
    pub message: String,
    /// The line of the text that was read, counted from 1.
    pub line: Option<usize>,
    /// The column in that line, counted from 1.
    pub column: Option<usize>,
}

impl Fault {
    /// The error, with its advice in the caller's words.
    pub fn new(caller: &impl Caller, error: &Error) -> Self {
        let kind = match error.cause {
            Cause::BadInput(ErrorKind::Syntax) => "syntax",
            Cause::BadInput(ErrorKind::Ambiguous) => "ambiguous",
            Cause::BadInput(ErrorKind::Empty) => "empty",
            Cause::BadInput(ErrorKind::Unreadable) => "unreadable",
            Cause::BadInput(ErrorKind::TooLarge) | Cause::Stopped(Limit::Memory) => "too_large",
            Cause::BadInput(_) => "invalid",
            Cause::Stopped(_) => "stopped",
        };
        let (line, column) = error.place.unzip();
        Self { kind, message: advised(caller, error, error.advice), line, column }
    }
}

/// A cause or a note, and then the option that would change it.
pub(super) fn advised<C: Caller>(
    caller: &C,
    message: impl Display,
    advice: Option<Advice>,
) -> String {
    let Some(advice) = advice else { return message.to_string() };
    let value = advice.value().map(|value| format!("{value:?} for ")).unwrap_or_default();
    let name = caller.option_name(advice.key());
    advice.after(message, format_args!("{value}the {} `{name}`", C::OPTION))
}
