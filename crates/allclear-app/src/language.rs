//! Errors and advice in another language's words.

use std::fmt::Display;

use allclear::{PuzzleError, Remedy};

use crate::invalid;

/// How a language speaks of its options.
#[derive(Debug)]
pub struct Language {
    /// Such as "option" or "keyword".
    pub word_for_option: &'static str,
    /// Gives the user's name for the option with this key.
    pub spell: fn(&str) -> String,
}

impl Language {
    /// A cause, and then the option that would change it.
    pub fn advised(&self, cause: impl Display, remedy: Option<&Remedy>) -> String {
        let Some(remedy) = remedy else { return cause.to_string() };
        let values: Vec<_> = remedy.values().iter().map(|value| format!("{value:?}")).collect();
        let values = if values.is_empty() { String::new() } else { values.join(" or ") + " for " };
        let option = self.option(remedy.key());
        format!("{cause}; {}", remedy.advice(format_args!("{values}the {option}")))
    }

    pub(crate) fn bad(&self, key: &str, cause: impl Display) -> PuzzleError {
        invalid(format_args!("the {} is bad: {cause}", self.option(key)))
    }

    pub(crate) fn unknown(&self, key: &str) -> PuzzleError {
        invalid(format_args!("this function has no {}", self.option(key)))
    }

    fn option(&self, key: &str) -> String {
        format!("{} `{}`", self.word_for_option, (self.spell)(key))
    }
}
