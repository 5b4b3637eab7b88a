//! Lines such as `states: 3` above a bare grid, and the writer that uses them.
//!
//! A setting holds for every board after it.

use std::fmt::Write as _;

use super::row::is_separator;
use crate::format::Options;
use crate::format::error::Fault;
use crate::land::Rule;
use crate::panel::{Goal, Panel, Pattern};
use crate::{Level, Puzzle, PuzzleError, Size};

#[derive(Default)]
pub(super) struct Settings {
    given: Options,
    /// A setting that could not be read, which spoils every board after it.
    pub(super) fault: Option<Fault>,
}

const KEYS: [&str; 6] = ["rule", "pattern", "states", "wrap", "goal", "size"];

/// The key and the value, if the line is a setting.
fn split(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.trim_start_matches(['#', '/', ' ']).split_once([':', '='])?;
    let key = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim()))?;
    let value = value.split(" #").next()?.split(" //").next()?.trim_matches(is_separator);
    (!value.is_empty()).then_some((key, value))
}

pub(super) fn is_setting(line: &str) -> bool {
    split(line).is_some()
}

pub(super) fn states_in(line: &str) -> Option<u8> {
    split(line).filter(|(key, _)| *key == "states")?.1.parse().ok()
}

impl Settings {
    /// Returns whether the line is a setting. One that has its default is cleared.
    pub(super) fn read(&mut self, line: &str) -> Result<bool, PuzzleError> {
        let Some((key, value)) = split(line) else { return Ok(false) };
        let expected =
            |what: &str| PuzzleError::syntax("grid", format!("expected {what} for `{key}`"));
        let given = &mut self.given;
        match key {
            "rule" => given.rule = Some(value.parse()?).filter(|&rule| rule != Rule::CONWAY),
            "pattern" => {
                given.pattern = Some(value.parse()?).filter(|&pattern| pattern != Pattern::CROSS);
            }
            "states" => {
                given.states = Some(value.parse().map_err(|_| expected("a number from 2 to 255"))?)
                    .filter(|&states| states != 2);
            }
            "wrap" => {
                given.wrap = Some(
                    value.to_ascii_lowercase().parse().map_err(|_| expected("true or false"))?,
                );
            }
            "goal" => given.goal = (value != "off").then(|| value.to_owned()),
            _ => given.size = Some(value.parse()?),
        }
        Ok(true)
    }

    /// The caller's options, with these filling their gaps.
    pub(super) fn under(&self, options: &Options) -> Options {
        Options {
            size: options.size.or(self.given.size),
            rule: options.rule.or(self.given.rule),
            pattern: options.pattern.or(self.given.pattern),
            states: options.states.or(self.given.states),
            wrap: options.wrap.or(self.given.wrap),
            goal: options.goal.clone().or_else(|| self.given.goal.clone()),
            ..options.clone()
        }
    }
}

/// `None` if a puzzle cannot be drawn so.
pub(in crate::format) fn write(levels: &[Level]) -> Option<String> {
    let defaults = || {
        [
            Rule::CONWAY.to_string(),
            Pattern::CROSS.to_string(),
            "2".into(),
            "false".into(),
            Goal::Off.name().into(),
        ]
    };
    let (mut boards, mut current) = (Vec::new(), defaults());
    for level in levels {
        let mut values = defaults();
        let [rule, pattern, states, wrap, goal] = &mut values;
        let (size, rows) = match &level.puzzle {
            Puzzle::Land(land) => {
                (*rule, *wrap) = (land.rule().to_string(), land.wraps().to_string());
                (land.size(), land.to_string())
            }
            Puzzle::Panel(panel) => {
                let size = panel.size()?;
                (*pattern, *states, *wrap) = (
                    panel.pattern()?.to_string(),
                    panel.states().to_string(),
                    panel.wraps().to_string(),
                );
                *goal = match panel.goal() {
                    Some(goal) => goal.name().to_owned(),
                    None => (panel.states() <= 10)
                        .then(|| rows(panel, size, Panel::goal_light).join("/"))?,
                };
                (size, rows(panel, size, Panel::light).join("\n"))
            }
        };
        let mut board = String::new();
        for ((key, value), _) in
            KEYS.iter().zip(&values).zip(&current).filter(|((_, value), current)| value != current)
        {
            writeln!(board, "{key}: {value}").ok()?;
        }
        // Without its size, a thin board could pass for a size line or for part of another.
        if size.rows.min(size.cols) < 3 {
            writeln!(board, "{size}").ok()?;
        }
        boards.push(board + &rows + "\n");
        current = values;
    }
    Some(boards.join("\n"))
}

fn rows(panel: &Panel, size: Size, state: fn(&Panel, usize) -> Option<u8>) -> Vec<String> {
    let after = if panel.states() > 10 { "," } else { "" };
    let cell =
        |light| state(panel, light).map_or("_".to_owned(), |state| state.to_string()) + after;
    (0..size.rows).map(|row| (row * size.cols..(row + 1) * size.cols).map(cell).collect()).collect()
}
