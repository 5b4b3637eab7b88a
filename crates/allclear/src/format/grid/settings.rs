//! Lines such as `states: 3`, each of which holds for every board after it.

use std::sync::Arc;

use super::cells::is_separator;
use crate::format::error::TextFault;
use crate::format::text::{LineSpan, quoted};
use crate::format::value::Marks;
use crate::format::{Format, Options};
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
#[derive(Clone)]
pub(super) struct GridSettings {
    /// The caller's options, with the input's settings where those are not set.
    pub(super) options: Options,
    caller: Arc<Options>,
    /// The keys whose last line was bad. They spoil every board until they are set again.
    faults: Vec<(Setting, TextFault)>,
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

pub(super) fn key_named(name: &str) -> Option<Setting> {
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
            // These are also words of titles, such as `Press: 1 9`, `Turn: 3` and `Locked 2`.
            Some(Setting::Press | Setting::Turn | Setting::Shape)
                if has_colon && !value.chars().all(|mark| mark.is_alphabetic() || mark == '-') =>
            {
                return None;
            }
            Some(Setting::Locked) if !has_colon => return None,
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
            Setting::Locked => {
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
        Self { options: caller.clone(), caller: caller.clone().into(), faults: Vec::new() }
    }

    /// Whether the caller gave the setting, which then overrides the input's.
    pub(super) fn is_from_caller(&self, setting: Setting) -> bool {
        self.caller.has(setting)
    }

    /// Whether a cell may be a word, or a number of several digits.
    pub(super) fn has_wide_cells(&self) -> bool {
        self.options.marks.as_ref().map_or(self.options.state_count() > 10, Marks::has_words)
    }

    /// The same for this text. A matrix of nothing but 0 and 1 may have its rows run together.
    pub(super) fn has_wide_cells_in(&self, text: &str) -> bool {
        let is_matrix = self.options.from == Some(Format::Matrix);
        self.has_wide_cells()
            || (is_matrix && text.contains(|mark| matches!(mark, '2'..='9' | '-')))
    }

    pub(super) fn read(
        &mut self,
        line: LineSpan<'_>,
        SettingLine { key, misspelling, value }: SettingLine<'_>,
    ) {
        let result = match misspelling {
            Some(name) => {
                let meant = quoted(&format!("{}: {value}", key.name()));
                let slip =
                    if key_named(name).is_some() { "needs a colon" } else { "is not a setting" };
                Err(PuzzleError::syntax(
                    key.name(),
                    format!("`{name}` {slip}; did you mean {meant}?"),
                ))
            }
            None if self.is_from_caller(key) => Options::default().set(key, value),
            None => self.options.set(key, value),
        };
        self.faults.retain(|(other, _)| *other != key);
        self.faults
            .extend(result.err().map(|error| (key, TextFault::new(line.at, error.without_key()))));
    }

    /// Refuses the board at `at` if a setting is bad. The text before `reached` has been reported on.
    pub(super) fn check(&self, reached: usize, at: usize) -> Result<(), TextFault> {
        match self.faults.iter().map(|(_, fault)| fault).find(|fault| fault.at >= reached) {
            Some(fault) => Err(fault.clone()),
            None if self.faults.is_empty() => Ok(()),
            None => Err(TextFault::syntax(at, "a setting above this board is bad")),
        }
    }
}
