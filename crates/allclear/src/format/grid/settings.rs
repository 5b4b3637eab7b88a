//! Lines such as `states: 3`, each of which holds for every board after it.

use std::borrow::Cow;
use std::sync::Arc;

use super::cells::{is_separator, spelled_state};
use crate::format::error::Fault;
use crate::format::text::{Line, quoted};
use crate::format::{Format, Options, parse_buttons};
use crate::land::Rule;
use crate::panel::{Goal, Pattern, Press};
use crate::{PuzzleError, Remedy, Setting, Size};

pub(super) const KEYS: [Setting; 8] = [
    Setting::Rule,
    Setting::Pattern,
    Setting::States,
    Setting::Wrap,
    Setting::Goal,
    Setting::Locked,
    Setting::Press,
    Setting::Size,
];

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
pub(super) struct Settings {
    /// The caller's options, with the input's settings where those are not set.
    pub(super) options: Options,
    /// The input's goal is kept apart, as it may be too long to copy for each setting.
    goal: Option<Arc<str>>,
    caller: Options,
    /// The keys whose last line was bad. They spoil every board until they are set again.
    faults: Vec<(Setting, Fault)>,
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

pub(super) fn key_named(name: &str) -> Option<Setting> {
    KEYS.into_iter().find(|key| key.name().eq_ignore_ascii_case(name))
}

impl<'a> SettingLine<'a> {
    /// A title may look like a setting, as `Status: solved` does. So a key that is nearly right, or
    /// that lacks its colon, counts only if the value suits it.
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let line = line.trim_start_matches(['#', '/', ' ', '"']);
        let (name, value) = line.split_once([':', '=']).or(line.split_once(is_separator))?;
        let has_colon = line[name.len()..].starts_with([':', '=']);
        let name = name.trim_matches(is_separator);
        let value = value.split(" #").next()?.split(" //").next()?.trim_matches(is_separator);
        if value.is_empty() || !(3..=12).contains(&name.len()) {
            return None;
        }
        let (key, misspelling) = match key_named(name) {
            // These are also words of titles, such as `Press: 1 9` and `Locked 2`.
            Some(Setting::Press)
                if has_colon && !value.chars().all(|mark| mark.is_alphabetic() || mark == '-') =>
            {
                return None;
            }
            Some(Setting::Locked)
                if !has_colon || !(value == "none" || value.contains(char::is_numeric)) =>
            {
                return None;
            }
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
            _ => set(&mut Options::default(), key, value).is_ok(),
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
    synonym.or(KEYS.into_iter().find(is_near))
}

/// A default value unsets its key, so that a land can follow a panel that needed one.
fn set(options: &mut Options, key: Setting, value: &str) -> Result<(), PuzzleError> {
    let expected =
        |what| PuzzleError::syntax(key.name(), format!("expected {what} for `{}`", key.name()));
    match key {
        Setting::Rule => options.rule = Some(value.parse()?).filter(|&rule| rule != Rule::CONWAY),
        Setting::Pattern => {
            options.pattern = Some(value.parse()?).filter(|&pattern| pattern != Pattern::CROSS);
        }
        Setting::States => {
            let states = value.parse().ok().filter(|&states| states >= 2);
            options.states = Some(states.ok_or_else(|| expected("a number from 2 to 255"))?)
                .filter(|&states| states != 2);
        }
        Setting::Wrap => {
            options.wrap =
                Some(spelled_state(value).ok_or_else(|| expected("true or false"))? == 1);
        }
        Setting::Goal => {
            let is_default = value.parse() == Ok(Goal::Off) && options.from != Some(Format::Matrix);
            options.goal = (!is_default).then(|| value.to_owned());
        }
        Setting::Locked => {
            options.locked = Some(parse_buttons(value)?).filter(|all| !all.is_empty());
        }
        Setting::Press => options.press = Some(value.parse()?).filter(|&press| press != Press::Any),
        _ => options.size = Some(value.parse()?),
    }
    Ok(())
}

impl Settings {
    pub(super) fn new(caller: &Options) -> Self {
        Self { options: caller.clone(), goal: None, caller: caller.clone(), faults: Vec::new() }
    }

    pub(super) fn states(&self) -> u8 {
        self.options.states.unwrap_or(2)
    }

    /// Whether a cell may be a number of several digits.
    pub(super) fn has_wide_cells(&self) -> bool {
        self.states() > 10
    }

    pub(super) fn read(
        &mut self,
        line: Line<'_>,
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
            None if self.caller.has(key) => set(&mut Options::default(), key, value),
            None => set(&mut self.options, key, value),
        };
        if key == Setting::Goal && !self.caller.has(key) {
            self.goal = self.options.goal.take().map(Arc::from);
        }
        self.faults.retain(|(other, _)| *other != key);
        self.faults.extend(result.err().map(|error| (key, Fault::new(line.at, error))));
    }

    /// Refuses the board at `at` if a setting is bad. The text before `reached` has been reported on.
    pub(super) fn check(&self, reached: usize, at: usize) -> Result<(), Fault> {
        match self.faults.iter().map(|(_, fault)| fault).find(|fault| fault.at >= reached) {
            Some(fault) => Err(fault.clone()),
            None if self.faults.is_empty() => Ok(()),
            None => Err(Fault::syntax(at, "a setting above this board is bad")),
        }
    }

    /// All the options for a board, with the goal.
    pub(super) fn for_board(&self, size: Size) -> Result<Cow<'_, Options>, PuzzleError> {
        match &self.goal {
            None => Ok(Cow::Borrowed(&self.options)),
            Some(goal) if goal.len().saturating_sub(1000).div_ceil(8) > size.area() => Err(
                PuzzleError::invalid("goal", format!("the goal is larger than this {size} board")),
            ),
            Some(goal) => {
                Ok(Cow::Owned(Options { goal: Some(goal.to_string()), ..self.options.clone() }))
            }
        }
    }

    /// The caller cannot change a setting that the input made.
    pub(super) fn correct_remedy(&self, error: PuzzleError) -> PuzzleError {
        match error.remedy() {
            Some(Remedy::Change(key)) if !self.caller.has(key) => error.without_remedy(),
            _ => error,
        }
    }
}
