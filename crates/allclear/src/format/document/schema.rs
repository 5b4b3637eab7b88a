//! The keys of a puzzle document, and the puzzle that they make.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::buttons::Buttons;
use super::whole::Whole;
use super::{Drawing, with_goal};
use crate::format::Options;
use crate::format::entry::{Found, Note};
use crate::format::error::Fault;
use crate::format::text::quoted;
use crate::land::{Land, Rule};
use crate::panel::{Goal, HOLE, Panel, PanelBuilder, Pattern, Wiring};
use crate::{AnyPuzzle, Level, Puzzle, PuzzleError, Size};

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
enum DocumentKind {
    #[default]
    Land,
    Panel,
    Switches,
    Counters,
}

impl TryFrom<String> for DocumentKind {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match name.trim().to_ascii_lowercase().as_str() {
            "land" => Ok(Self::Land),
            "panel" => Ok(Self::Panel),
            "switches" => Ok(Self::Switches),
            "counters" => Ok(Self::Counters),
            _ => Err(format!(
                "expected the kind land, panel, switches or counters, found {}",
                quoted(&name)
            )),
        }
    }
}

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle document")]
pub(in crate::format) struct Document {
    kind: DocumentKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<[Whole; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Drawing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Drawing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    buttons: Option<Buttons>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<Drawing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Drawing>,
}

impl Document {
    /// `source` is the document's own text, which begins at offset `base`.
    pub(in crate::format) fn into_found(
        mut self,
        source: &str,
        base: usize,
        options: &Options,
    ) -> Result<Found<AnyPuzzle>, Fault> {
        let mut notes = Vec::new();
        match self.take_level(options, &mut notes) {
            Ok(level) => Ok(Found { at: base, level, notes }),
            Err(error) => Err(Fault::new(base + self.locate(&error, source), error)),
        }
    }

    /// Leaves the drawings behind, so that an error can still be [located](Self::locate).
    pub(super) fn take_level(
        &mut self,
        options: &Options,
        notes: &mut Vec<Note>,
    ) -> Result<Level<AnyPuzzle>, PuzzleError> {
        self.check_keys()?;
        let puzzle = match self.kind {
            DocumentKind::Land => options.land(self.land()?)?.into(),
            DocumentKind::Counters => {
                let goal = self.goal.as_ref().ok_or_else(|| missing("a `goal`"))?.counts()?;
                options.counters(goal, self.take_buttons()?)?
            }
            DocumentKind::Panel | DocumentKind::Switches => {
                let (panel, shape) = self.take_start()?;
                options.written_panel(self.with_settings(panel, shape)?, shape, notes)?.into()
            }
        };
        Ok(Level { puzzle, name: self.name.take(), par: self.par.map(|Whole(par)| par) })
    }

    fn land(&self) -> Result<Land, PuzzleError> {
        let grid = self.grid.as_ref().ok_or_else(|| missing("a `grid`"))?;
        let rule = self.rule.as_deref().map_or(Ok(Rule::CONWAY), str::parse)?;
        Land::from_drawing(&grid.marks("grid")?)?
            .with_rule(rule)
            .with_wrap(self.wrap.unwrap_or(false))
    }

    /// A panel's lights and buttons, and the shape in which the lights are written.
    fn take_start(&mut self) -> Result<(PanelBuilder, Size), PuzzleError> {
        match (self.kind, &self.grid, self.size) {
            (DocumentKind::Switches, ..) => {
                let (shape, states) =
                    self.start.as_ref().ok_or_else(|| missing("a `start`"))?.lights("start")?;
                let panel = Panel::switches(shape.area(), self.take_buttons()?);
                Ok((panel.start_states(states), shape))
            }
            (_, Some(grid), None) => {
                let (size, states) = grid.lights("grid")?;
                Ok((Panel::grid(size).start_states(states), size))
            }
            (_, None, Some([Whole(rows), Whole(cols)])) => {
                Ok((Panel::grid(Size { rows, cols }), Size { rows, cols }))
            }
            _ => Err(missing("either a `grid` or a `size`, and not both")),
        }
    }

    /// What each button changes, counted from 0.
    fn take_buttons(&mut self) -> Result<Vec<Vec<usize>>, PuzzleError> {
        let from_zero = |named: Vec<Whole>| {
            named.into_iter().map(|Whole(number)| number.wrapping_sub(1)).collect()
        };
        let Buttons(buttons) = self.buttons.take().ok_or_else(|| missing("`buttons`"))?;
        Ok(buttons.into_iter().map(from_zero).collect())
    }

    fn with_settings(
        &self,
        mut panel: PanelBuilder,
        shape: Size,
    ) -> Result<PanelBuilder, PuzzleError> {
        match &self.pattern {
            Some(Drawing::Text(text)) => panel = panel.pattern(text.parse()?),
            Some(rows) => panel = panel.pattern(Pattern::from_drawing(&rows.marks("pattern")?)?),
            None => {}
        }
        if let Some(goal) = &self.goal {
            panel = with_goal(panel, shape, goal)?;
        }
        if let Some(Whole(states)) = self.states {
            // The builder refuses 0 with the range that is allowed.
            panel = panel.states(states.try_into().unwrap_or(0));
        }
        Ok(panel.wrap(self.wrap.unwrap_or(false)))
    }

    fn check_keys(&self) -> Result<(), PuzzleError> {
        let (kind, allowed): (_, &[&str]) = match self.kind {
            DocumentKind::Land => ("a land", &["grid", "rule", "wrap"]),
            DocumentKind::Panel => {
                ("a panel", &["grid", "size", "pattern", "states", "wrap", "goal"])
            }
            DocumentKind::Counters => ("counters", &["goal", "buttons"]),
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
            let (mut rows, mut at, mut row) = (value.texts(), key_at + key.len(), "");
            for _ in 0..=cell.row {
                row = rows.next()?;
                at += source[at..].find(row)? + row.len();
            }
            Some(at - row.chars().skip(cell.col).map(char::len_utf8).sum::<usize>())
        });
        cell_at.unwrap_or(key_at)
    }

    /// Leaves out every key that has its default.
    pub(in crate::format) fn from_level(level: &Level) -> Self {
        Self::about(level).with_board(&level.puzzle)
    }

    pub(super) fn from_any_level(level: &Level<AnyPuzzle>) -> Self {
        match &level.puzzle {
            AnyPuzzle::Board(board) => Self::about(level).with_board(board),
            AnyPuzzle::Counters(counters) => Self {
                kind: DocumentKind::Counters,
                goal: Some(Drawing::Counts(counters.goal().to_vec())),
                buttons: Some(Buttons::counted_from_one(&counters.buttons)),
                ..Self::about(level)
            },
        }
    }

    /// What the author says of the puzzle.
    fn about<P>(level: &Level<P>) -> Self {
        Self { name: level.name.clone(), par: level.par.map(Whole), ..Self::default() }
    }

    fn with_board(self, board: &Puzzle) -> Self {
        match board {
            Puzzle::Land(land) => Self {
                grid: Some(text_rows(land.to_string().lines())),
                rule: (land.rule() != Rule::CONWAY).then(|| land.rule().to_string()),
                wrap: land.wraps().then_some(true),
                ..self
            },
            Puzzle::Panel(panel) => self.with_panel(panel),
        }
    }

    fn with_panel(mut self, panel: &Panel) -> Self {
        let row = |lights: Range<usize>, state: &dyn Fn(usize) -> Option<u8>| {
            if panel.states() <= 10 {
                let digit = |light| state(light).map_or('_', |state| (b'0' + state).into());
                Drawing::Text(lights.map(digit).collect())
            } else {
                Drawing::Numbers(lights.map(|light| state(light).unwrap_or(HOLE)).collect())
            }
        };
        let picture = |state: &dyn Fn(usize) -> Option<u8>| match panel.wiring {
            Wiring::Grid { size, .. } => Drawing::Rows(
                (0..size.rows).map(|at| row(at * size.cols..(at + 1) * size.cols, state)).collect(),
            ),
            Wiring::Switches { .. } => row(0..panel.light_count(), state),
        };
        let start = Some(picture(&|light| panel.light(light)));
        match &panel.wiring {
            Wiring::Grid { pattern, wrap, .. } => {
                (self.kind, self.grid, self.wrap) =
                    (DocumentKind::Panel, start, wrap.then_some(true));
                self.pattern = (*pattern != Pattern::CROSS).then(|| match pattern.name() {
                    Some(name) => Drawing::Text(name.to_owned()),
                    None => text_rows(pattern.rows().unwrap_or_default()),
                });
            }
            Wiring::Switches { buttons, .. } => {
                (self.kind, self.start, self.buttons) =
                    (DocumentKind::Switches, start, Some(Buttons::counted_from_one(buttons)));
            }
        }
        self.states = (panel.states() != 2).then(|| Whole(panel.states().into()));
        self.goal = match panel.goal() {
            Some(Goal::Off) => None,
            Some(goal) => Some(Drawing::Text(goal.name().to_owned())),
            None => Some(picture(&|light| panel.goal_light(light))),
        };
        self
    }
}

fn missing(part: &str) -> PuzzleError {
    PuzzleError::invalid("kind", format!("this puzzle needs {part}"))
}

fn text_rows(rows: impl IntoIterator<Item = impl Into<String>>) -> Drawing {
    Drawing::Rows(rows.into_iter().map(|row| Drawing::Text(row.into())).collect())
}
