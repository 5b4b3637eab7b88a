//! Lines such as `states: 3`, each of which holds for every board after it.

use std::ops::Range;

use crate::error::quoted;
use crate::format::Options;
use crate::format::drawing::is_separator;
use crate::format::text::Text;
use crate::format::value::Values;
use crate::panel::Goal;
use crate::{PuzzleError, Scope, Setting};

/// Other words that people take for the keys.
const SYNONYMS: [(&str, Setting); 7] = [
    ("torus", Setting::Wrap),
    ("toroidal", Setting::Wrap),
    ("wraparound", Setting::Wrap),
    ("colors", Setting::States),
    ("colours", Setting::States),
    ("modulus", Setting::States),
    ("target", Setting::Goal),
];

/// The settings in force at some point of the input.
pub(super) struct GridSettings {
    /// The caller's options, with the input's settings where those are not set.
    pub(super) options: Options,
    /// What the input has set. Its goal stays here, as that is written as its boards are.
    pub(super) own: Options,
    caller: Options,
    /// The keys whose last line was bad. They spoil every board until they are set again.
    errors: Vec<(Setting, PuzzleError)>,
}

/// A line that sets a key, or was meant to.
pub(super) struct SettingLine<'a> {
    key: Setting,
    /// The key as it is written, if that is wrong.
    misspelling: Option<&'a str>,
    value: &'a str,
}

pub(in crate::format) fn is_setting(line: &str) -> bool {
    SettingLine::parse(line).is_some()
}

fn keys() -> impl Iterator<Item = Setting> {
    Setting::ALL.iter().copied().filter(|key| key.scope() == Scope::Rule)
}

fn key_named(name: &str) -> Option<Setting> {
    keys().find(|key| key.name().eq_ignore_ascii_case(name))
}

impl<'a> SettingLine<'a> {
    /// A title may look like a setting, as `Status: solved` does. So a key that is nearly right, or
    /// that lacks its colon, counts only if the value suits it.
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let line = line.trim_start_matches(['#', '/', ' ', '"']);
        let (name, value) = line.split_once([':', '=']).or(line.split_once(is_separator))?;
        let has_colon = line[name.len()..].starts_with([':', '=']);
        let name = name.trim_matches(is_separator);
        let value =
            value.trim_start().split(" #").next()?.split(" //").next()?.trim_matches(is_separator);
        if value.is_empty() || !(3..=12).contains(&name.len()) {
            return None;
        }
        let (key, misspelling) = match key_named(name) {
            Some(Setting::Locked | Setting::Buttons) if !has_colon => return None,
            Some(key) if has_colon => return Some(Self { key, misspelling: None, value }),
            Some(key) if key != Setting::Size => (key, Some(name)),
            None if has_colon => (nearest_key(name)?, Some(name)),
            _ => return None,
        };
        let is_suited = match key {
            Setting::Goal => {
                let is_state = has_colon && value.len() == 1 && name.starts_with(['g', 'G']);
                value.parse::<Goal>().is_ok() || value.contains('/') || is_state
            }
            Setting::Pattern if has_colon => !value.contains(' '),
            // Almost any text would do for these, so it must look like a list.
            Setting::Locked | Setting::Buttons => {
                value.chars().all(|mark| mark.is_ascii_digit() || is_separator(mark))
            }
            Setting::Marks | Setting::Labels => !value.contains(char::is_alphanumeric),
            _ => Options::default().set(key, value).is_ok(),
        };
        is_suited.then_some(Self { key, misspelling, value })
    }
}

fn nearest_key(name: &str) -> Option<Setting> {
    let name = name.to_ascii_lowercase();
    let is_near = |key: &Setting| {
        let slips = if key.name().len() > 5 { 2 } else { 1 };
        strsim::osa_distance(&name, key.name()) <= slips || name.starts_with(key.name())
    };
    let synonym = SYNONYMS.into_iter().find(|(word, _)| *word == name).map(|(_, key)| key);
    synonym.or(keys().find(is_near))
}

impl GridSettings {
    pub(super) fn new(caller: &Options) -> Self {
        let (options, own) = (caller.clone(), Options::default());
        Self { options, own, caller: caller.clone(), errors: Vec::new() }
    }

    pub(super) fn read(&mut self, text: &mut Text<'_>, line: Range<usize>) {
        let Some(setting) = SettingLine::parse(text.slice(line.clone())) else { return };
        let (key, outcome) = (setting.key, self.apply(&setting));
        self.record(text, key, outcome.map_err(|error| error.in_key(None).at_offset(line.start)));
    }

    fn apply(
        &mut self,
        &SettingLine { key, misspelling, value }: &SettingLine<'_>,
    ) -> Result<(), PuzzleError> {
        if let Some(name) = misspelling {
            let meant = quoted(&format!("{key}: {value}"));
            let slip = if key_named(name).is_some() { "needs a colon" } else { "is not a setting" };
            return Err(PuzzleError::syntax(
                key.name(),
                format!("`{name}` {slip}; did you mean {meant}?"),
            ));
        }
        self.own.set(key, value)?;
        if key == Setting::Goal || self.caller.has(key) {
            Ok(())
        } else {
            self.options.set(key, value)
        }
    }

    /// Notes whether a key was set. An error is placed now, while its line is still at hand.
    pub(super) fn record(
        &mut self,
        text: &mut Text<'_>,
        key: Setting,
        outcome: Result<(), PuzzleError>,
    ) {
        self.errors.retain(|(other, _)| *other != key);
        self.errors.extend(outcome.err().map(|error| (key, text.explain(error))));
    }

    /// Refuses a board if a setting above it is bad.
    pub(super) fn check(&self) -> Result<(), PuzzleError> {
        self.errors.first().map_or(Ok(()), |(_, error)| Err(error.clone()))
    }

    /// How the boards are written, if that is known. They are in marks, but an input that counts its
    /// states and has no marks of its own may know nothing of the caller's.
    pub(super) fn values(&self) -> Option<Values> {
        let may_be_numbers =
            self.own.states.is_some() && self.own.marks.is_none() && self.options.marks().is_some();
        self.options.values.or((!may_be_numbers).then_some(Values::Marks))
    }
}
