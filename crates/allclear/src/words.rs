//! What a game calls its parts and its moves.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::error::quoted;

/// A game's own words, which take the place of the usual ones. They change no rule.
///
/// ```
/// let document = r#"{"kind": "panel", "grid": ["110"], "words": {"light": "torch"}}"#;
/// let level: allclear::Level = serde_json::from_str(document)?;
/// assert_eq!(level.words.as_ref().unwrap().light.as_deref(), Some("torch"));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Words {
    /// What a light is, such as `pin`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub light: Option<Word>,
    /// What goes before that word to name each light, such as `inner`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<Word>,
    /// What a button is, such as `plate`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub button: Option<Word>,
    /// What a state is, such as `hole`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<Word>,
    /// What a press is, as both a verb and a noun, such as `slide`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verb: Option<Word>,
    /// Which way a step forward goes, such as `left`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forward: Option<Word>,
    /// Which way a step back goes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub back: Option<Word>,
}

impl Words {
    /// What a light is called in a game that may have no words of its own.
    pub(crate) fn for_a_light(words: Option<&Self>) -> &str {
        words.and_then(|words| words.light.as_deref()).unwrap_or("light")
    }

    /// The plural of a noun that follows the usual rule.
    pub fn plural(noun: &str) -> String {
        let is_hissed = ["s", "x", "ch", "sh"].iter().any(|ending| noun.ends_with(ending));
        format!("{noun}{}", if is_hissed { "es" } else { "s" })
    }
}

/// One word of letters and hyphens, which is thus safe to show and simple to read back.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Word(String);

impl Word {
    const MAX_LETTERS: usize = 24;
}

impl TryFrom<String> for Word {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_word = text.starts_with(char::is_alphabetic)
            && text.chars().all(|mark| mark.is_alphabetic() || mark == '-')
            && text.chars().count() <= Self::MAX_LETTERS;
        if is_word {
            return Ok(Self(text));
        }
        let (most, found) = (Self::MAX_LETTERS, quoted(&text));
        Err(format!("expected one word of up to {most} letters, found {found}"))
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}
