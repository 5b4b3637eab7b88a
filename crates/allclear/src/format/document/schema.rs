//! The keys of a puzzle document, and the puzzle that they make.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::lights::{Lights, with_goal};
use crate::format::Options;
use crate::format::entry::Found;
use crate::format::error::Fault;
use crate::geometry::drawn_rows;
use crate::land::{Land, Rule};
use crate::panel::{Goal, Panel, Pattern, Wiring};
use crate::{Level, Puzzle, PuzzleError, Size};

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum DocumentKind {
    #[default]
    Land,
    Panel,
    Switches,
}

/// Keys that take several shapes are checked by hand, which gives better messages than serde's.
#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle document")]
pub(in crate::format) struct Document {
    kind: DocumentKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    buttons: Option<Vec<Vec<usize>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Value>,
}

impl Document {
    /// `source` is the document's own text, which begins at offset `base`.
    pub(in crate::format) fn into_found(
        mut self,
        source: &str,
        base: usize,
        options: &Options,
    ) -> Result<Found, Fault> {
        let level = self.take_level(options);
        level
            .map(|level| Found::new(base, level))
            .map_err(|error| Fault::new(base + self.locate(&error, source), error))
    }

    /// Leaves the drawings behind, so that an error can still be [located](Self::locate).
    pub(super) fn take_level(&mut self, options: &Options) -> Result<Level, PuzzleError> {
        Ok(Level { puzzle: self.puzzle(options)?, name: self.name.take(), par: self.par })
    }

    fn puzzle(&mut self, options: &Options) -> Result<Puzzle, PuzzleError> {
        self.check_keys()?;
        let missing = |key| PuzzleError::invalid("kind", format!("this puzzle needs {key}"));
        let (mut panel, shape) = match (self.kind, &self.grid, self.size) {
            (DocumentKind::Land, grid, _) => {
                let land = Land::from_drawing(&drawing(
                    "grid",
                    grid.as_ref().ok_or_else(|| missing("a `grid`"))?,
                )?)?;
                let rule = self.rule.as_deref().map_or(Ok(Rule::CONWAY), str::parse)?;
                return options.land(land.with_rule(rule).with_wrap(self.wrap.unwrap_or(false))?);
            }
            (DocumentKind::Panel, Some(grid), None) => {
                let lights = Lights::read("grid", grid)?;
                let size = lights.size;
                (Panel::grid(size).start(lights.into_lights()), size)
            }
            (DocumentKind::Panel, None, Some([rows, cols])) => {
                (Panel::grid(Size { rows, cols }), Size { rows, cols })
            }
            (DocumentKind::Panel, ..) => {
                return Err(missing("either a `grid` or a `size`, and not both"));
            }
            (DocumentKind::Switches, ..) => {
                let lights = Lights::read(
                    "start",
                    self.start.as_ref().ok_or_else(|| missing("a `start`"))?,
                )?;
                let mut buttons = self.buttons.take().ok_or_else(|| missing("`buttons`"))?;
                buttons.iter_mut().flatten().for_each(|light| *light = light.wrapping_sub(1));
                let shape = lights.size;
                (Panel::switches(shape.area(), buttons).start(lights.into_lights()), shape)
            }
        };
        match &self.pattern {
            Some(Value::String(text)) => panel = panel.pattern(text.parse()?),
            Some(rows) => panel = panel.pattern(Pattern::from_drawing(&drawing("pattern", rows)?)?),
            None => {}
        }
        if let Some(goal) = &self.goal {
            panel = with_goal(panel, shape, goal)?;
        }
        let states = self.states.map_or(2, |states| u8::try_from(states).unwrap_or(0));
        options.panel(panel.states(states).wrap(self.wrap.unwrap_or(false)), shape)
    }

    fn check_keys(&self) -> Result<(), PuzzleError> {
        let (kind, allowed): (_, &[&str]) = match self.kind {
            DocumentKind::Land => ("a land", &["grid", "rule", "wrap"]),
            DocumentKind::Panel => {
                ("a panel", &["grid", "size", "pattern", "states", "wrap", "goal"])
            }
            DocumentKind::Switches => ("switches", &["start", "buttons", "states", "goal"]),
        };
        let keys = [
            ("size", self.size.is_some()),
            ("grid", self.grid.is_some()),
            ("start", self.start.is_some()),
            ("buttons", self.buttons.is_some()),
            ("rule", self.rule.is_some()),
            ("pattern", self.pattern.is_some()),
            ("states", self.states.is_some()),
            ("wrap", self.wrap.is_some()),
            ("goal", self.goal.is_some()),
        ];
        match keys.iter().find(|(key, is_given)| *is_given && !allowed.contains(key)) {
            Some((key, _)) => {
                Err(PuzzleError::invalid(key, format!("`{key}` does not apply to {kind}")))
            }
            None => Ok(()),
        }
    }

    /// Parsers keep no places, so the key at fault is looked up in the source, and then its cell.
    fn locate(&self, error: &PuzzleError, source: &str) -> usize {
        let is_key = |&(at, key): &(usize, &str)| {
            let after = source[at + key.len()..].trim_start_matches(['"', '\'']).trim_start();
            after.starts_with([':', '=']) && !source[..at].ends_with(char::is_alphanumeric)
        };
        let Some(key) = error.key() else { return 0 };
        let Some((key_at, _)) = source.match_indices(key).find(is_key) else { return 0 };
        let value = match key {
            "grid" => &self.grid,
            "start" => &self.start,
            "goal" => &self.goal,
            _ => &self.pattern,
        };
        let cell_at = error.cell().zip(value.as_ref()).and_then(|(cell, value)| {
            let rows = drawing(key, value).ok()?;
            let mut at = key_at + key.len();
            for row in rows.get(..=cell.row)? {
                at += source[at..].find(row)? + row.len();
            }
            Some(at - rows[cell.row].chars().skip(cell.col).map(char::len_utf8).sum::<usize>())
        });
        cell_at.unwrap_or(key_at)
    }

    /// Leaves out every key that has its default.
    pub(in crate::format) fn from_level(level: &Level) -> Self {
        let document = Self { name: level.name.clone(), par: level.par, ..Self::default() };
        match &level.puzzle {
            Puzzle::Land(land) => Self {
                grid: Some(land.to_string().lines().collect()),
                rule: (land.rule() != Rule::CONWAY).then(|| land.rule().to_string()),
                wrap: land.wraps().then_some(true),
                ..document
            },
            Puzzle::Panel(panel) => document.with_panel(panel),
        }
    }

    fn with_panel(mut self, panel: &Panel) -> Self {
        let row = |lights: std::ops::Range<usize>, state: &dyn Fn(usize) -> Option<u8>| -> Value {
            if panel.states() <= 10 {
                lights
                    .map(|light| state(light).map_or('_', |state| (b'0' + state).into()))
                    .collect::<String>()
                    .into()
            } else {
                lights.map(|light| state(light).map_or(json!("_"), Value::from)).collect()
            }
        };
        let picture = |state: &dyn Fn(usize) -> Option<u8>| match panel.wiring {
            Wiring::Grid { size, .. } => {
                (0..size.rows).map(|at| row(at * size.cols..(at + 1) * size.cols, state)).collect()
            }
            Wiring::Switches { .. } => row(0..panel.light_count(), state),
        };
        let start = Some(picture(&|light| panel.light(light)));
        match &panel.wiring {
            Wiring::Grid { pattern, wrap, .. } => {
                (self.kind, self.grid, self.wrap) =
                    (DocumentKind::Panel, start, wrap.then_some(true));
                self.pattern = (*pattern != Pattern::CROSS)
                    .then(|| pattern.name().map_or_else(|| json!(pattern.rows()), Value::from));
            }
            Wiring::Switches { buttons, .. } => {
                let from_one = |lights: &Vec<u16>| {
                    lights.iter().map(|&light| usize::from(light) + 1).collect()
                };
                (self.kind, self.start, self.buttons) =
                    (DocumentKind::Switches, start, Some(buttons.iter().map(from_one).collect()));
            }
        }
        self.states = (panel.states() != 2).then(|| panel.states().into());
        self.goal = match panel.goal() {
            Some(Goal::Off) => None,
            Some(goal) => Some(goal.name().into()),
            None => Some(picture(&|light| panel.goal_light(light))),
        };
        self
    }
}

/// The rows of a value that is a list of strings, or one string.
fn drawing<'v>(key: &'static str, value: &'v Value) -> Result<Vec<&'v str>, PuzzleError> {
    let rows = match value {
        Value::String(text) => Some(drawn_rows(text).collect()),
        Value::Array(rows) => rows.iter().map(Value::as_str).collect(),
        _ => None,
    };
    rows.ok_or_else(|| {
        PuzzleError::syntax(key, format!("`{key}` must be a list of strings, or one string"))
    })
}
