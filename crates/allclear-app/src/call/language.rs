//! Errors and advice in another language's words.

use std::fmt::Display;

use allclear::Remedy;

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
        let (option, name) = (self.word_for_option, (self.spell)(remedy.key()));
        format!("{cause}; {}", remedy.advice(format_args!("{values}the {option} `{name}`")))
    }
}
