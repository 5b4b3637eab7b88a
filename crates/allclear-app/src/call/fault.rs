//! Errors and advice in another language's words.

use std::fmt::Display;

use allclear::{ErrorKind, Limit};
use serde::Serialize;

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

/// How a language speaks of its options.
#[derive(Debug)]
pub struct Language {
    /// Such as "option" or "keyword".
    pub word_for_option: &'static str,
    /// Gives the user's name for the option with this key.
    pub spell: fn(&str) -> String,
}

impl Language {
    /// The error, with its advice in this language's words.
    pub fn fault(&self, error: &Error) -> Fault {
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
        Fault { kind, message: self.advised(error, error.advice), line, column }
    }

    /// A cause or a note, and then the option that would change it.
    pub(super) fn advised(&self, message: impl Display, advice: Option<Advice>) -> String {
        let Some(advice) = advice else { return message.to_string() };
        let value = advice.value().map(|value| format!("{value:?} for ")).unwrap_or_default();
        let (option, name) = (self.word_for_option, (self.spell)(advice.key()));
        advice.after(message, format_args!("{value}the {option} `{name}`"))
    }
}
