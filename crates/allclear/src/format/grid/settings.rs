//! Lines such as `states: 3`, each of which holds for every board after it.

use super::name::{is_numbered, says};
use crate::error::quoted;
use crate::format::drawing::is_separator;
use crate::format::text::{LineSpan, is_content};
use crate::format::{Options, Values};
use crate::{PuzzleError, Scope, Setting};

/// What may stand between a key and its value.
const SIGNS: [char; 3] = [':', '=', '：'];

/// These keys have so few values that one is a setting even where its colon is missing.
const UNLIKE_TITLES: [Setting; 6] = [
    Setting::Rule,
    Setting::Pattern,
    Setting::States,
    Setting::Wrap,
    Setting::Press,
    Setting::Turn,
];

/// The settings in force at some point of the input.
pub(super) struct Settings {
    /// The caller's options, with the input's settings where those are not set.
    pub(super) options: Options,
    /// What the input has set. Its goal stays here, as that is written as its boards are.
    pub(super) own: Options,
    caller: Options,
}

impl Settings {
    pub(super) fn new(caller: &Options) -> Self {
        Self { options: caller.clone(), own: Options::default(), caller: caller.clone() }
    }

    pub(super) fn read(&mut self, line: LineSpan<'_>) -> Result<(), PuzzleError> {
        let Some(SettingLine { name, key, has_sign, value }) = parse(line.text) else {
            return Ok(());
        };
        let key = key.ok_or_else(|| PuzzleError::syntax_at(line.at, unknown(name)))?;
        if !has_sign || value.is_empty() {
            return Err(PuzzleError::syntax_at(
                line.at,
                format!(
                    "`{key}` needs a colon and then its value on the same line; if this is a title, reword it"
                ),
            ));
        }
        self.own.set(key, value).map_err(|error| error.in_key(None).at_offset(line.at))?;
        if key == Setting::Goal || self.caller.has(key) {
            Ok(())
        } else {
            self.options.set(key, value)
        }
    }

    /// How the boards are written, if that is known. They are in marks, but an input that counts its
    /// states and has no marks of its own may know nothing of the caller's.
    pub(super) fn values(&self) -> Option<Values> {
        let may_be_numbers =
            self.own.states.is_some() && self.own.marks.is_none() && self.options.marks().is_some();
        self.options.values.or((!may_be_numbers).then_some(Values::Marks))
    }
}

/// Whether a line sets a key, or could be meant to.
pub(in crate::format) fn is_setting(line: &str) -> bool {
    parse(line).is_some()
}

pub(in crate::format) fn has_known_key(line: &str) -> bool {
    parse(line).is_some_and(|setting| setting.key.is_some())
}

/// Refuses a line that a format without settings would pass over, if it could be meant as one.
pub(in crate::format) fn refuse_setting(line: LineSpan<'_>) -> Result<(), PuzzleError> {
    let key = parse(line.text).and_then(|setting| setting.key);
    let key = key.or(says(line.text, "goal").then_some(Setting::Goal));
    let Some(key) = key.filter(|_| is_content(line.text)) else { return Ok(()) };
    let message = "this could be a setting, which only a bare grid may have; begin it with `#`";
    Err(PuzzleError::ambiguous_at(line.at, message).with_remedy(key.remedy("give a setting with")))
}

struct SettingLine<'a> {
    name: &'a str,
    key: Option<Setting>,
    has_sign: bool,
    value: &'a str,
}

/// Any name with a colon and a value is taken for a setting, as to pass over one would change the puzzle.
/// The exceptions are comments, and names that end in a number, as `Level 1` does.
fn parse(line: &str) -> Option<SettingLine<'_>> {
    let text = line.trim_start_matches(['#', '/', '-', ' ', '"']);
    let (name, value) = text.split_once(SIGNS).or(text.split_once(is_separator))?;
    let (sign, name) = (&text[name.len()..], name.trim_matches(is_separator));
    let value =
        value.trim_start().split(" #").next()?.split(" //").next()?.trim_matches(is_separator);
    let key = keys().find(|key| key.name().eq_ignore_ascii_case(name));
    let (has_sign, has_value) = (sign.starts_with(SIGNS), !["", "**"].contains(&value));
    let is_meant = match key {
        Some(key) if has_sign => has_value || key != Setting::Goal,
        Some(key) => {
            UNLIKE_TITLES.contains(&key)
                && Options::default().set(key, value.trim_start_matches("- ")).is_ok()
        }
        // A program assigns to many names around its list.
        None if sign.starts_with('=') => {
            let last = name.rsplit([' ', '_', '.']).next().unwrap_or(name);
            let is_key = |key: &Setting| key.name().eq_ignore_ascii_case(last);
            nearest_key(name).is_some() || (is_content(line) && UNLIKE_TITLES.iter().any(is_key))
        }
        // With `Unnamed: 0`, pandas heads a column that has no name.
        None if name.ends_with("Unnamed") || line.starts_with(['#', '/']) => false,
        // These keys of documents change no rule.
        None if ["name", "par"].iter().any(|key| key.eq_ignore_ascii_case(name)) => false,
        None => has_sign && has_value && !is_numbered(name),
    };
    is_meant.then_some(SettingLine { name, key, has_sign, value })
}

fn keys() -> impl Iterator<Item = Setting> {
    Setting::ALL.iter().copied().filter(|key| key.scope() == Scope::Rule)
}

fn nearest_key(name: &str) -> Option<Setting> {
    let name = name.chars().take(20).collect::<String>().to_lowercase();
    keys().find(|key| strsim::osa_distance(&name, key.name()) <= key.name().len() / 3)
}

fn unknown(name: &str) -> String {
    let hint = nearest_key(name).map(|key| format!("did you mean `{key}`?"));
    format!(
        "{} is not a setting; {}",
        quoted(name),
        hint.as_deref().unwrap_or("if this line is a title, begin it with `#`")
    )
}
