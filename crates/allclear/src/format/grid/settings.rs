//! Lines such as `states: 3`, each of which holds for every board after it.

use crate::error::quoted;
use crate::format::drawing::is_separator;
use crate::format::text::LineSpan;
use crate::format::{Options, Values};
use crate::panel::Goal;
use crate::{PuzzleError, Scope, Setting};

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
        let Some((key, slip, value)) = parse(line.text) else { return Ok(()) };
        if let Some(slip) = slip {
            let meant = quoted(&format!("{key}: {value}"));
            return Err(PuzzleError::syntax_at(line.at, format!("{slip}; did you mean {meant}?")));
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

/// Whether a line sets a key, or was meant to.
pub(in crate::format) fn is_setting(line: &str) -> bool {
    parse(line).is_some()
}

/// The key, what is wrong with how it is written, and the value.
///
/// A title may look like a setting, as `Status: solved` does. So a key that is nearly right, or that
/// lacks its colon, counts only if the value suits it.
fn parse(line: &str) -> Option<(Setting, Option<String>, &str)> {
    let line = line.trim_start_matches(['#', '/', ' ', '"']);
    let (name, value) = line.split_once([':', '=']).or(line.split_once(is_separator))?;
    let has_colon = line[name.len()..].starts_with([':', '=']);
    let name = name.trim_matches(is_separator);
    let value =
        value.trim_start().split(" #").next()?.split(" //").next()?.trim_matches(is_separator);
    if value.is_empty() || !(3..=12).contains(&name.len()) {
        return None;
    }
    let key = nearest_key(&name.to_ascii_lowercase())?;
    let slip = match (key.name().eq_ignore_ascii_case(name), has_colon) {
        (true, true) => return Some((key, None, value)),
        (false, true) => "is not a setting",
        (true, false) if ![Setting::Size, Setting::Locked, Setting::Buttons].contains(&key) => {
            "needs a colon"
        }
        (_, false) => return None,
    };
    // Almost any text would do for some keys, so those ask for more.
    let is_suited = match key {
        Setting::Goal => {
            value.parse::<Goal>().is_ok() || value.contains('/') || (has_colon && value.len() == 1)
        }
        Setting::Pattern if has_colon => !value.contains(' '),
        Setting::Locked => !value.contains(char::is_alphabetic),
        Setting::Marks | Setting::Labels => !value.contains(char::is_alphanumeric),
        _ => Options::default().set(key, value).is_ok(),
    };
    is_suited.then(|| (key, Some(format!("`{name}` {slip}")), value))
}

fn nearest_key(name: &str) -> Option<Setting> {
    let is_near = |key: &Setting| {
        let slips = if key.name().len() > 5 { 2 } else { 1 };
        strsim::osa_distance(name, key.name()) <= slips || name.starts_with(key.name())
    };
    match name {
        "torus" | "toroidal" => Some(Setting::Wrap),
        "colors" | "colours" | "modulus" => Some(Setting::States),
        "target" => Some(Setting::Goal),
        _ => Setting::ALL.iter().copied().filter(|key| key.scope() == Scope::Rule).find(is_near),
    }
}
