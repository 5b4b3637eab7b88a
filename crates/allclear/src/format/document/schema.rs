//! The keys of a puzzle document, and the puzzle that they make.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::buttons::Buttons;
use super::point::Point;
use super::whole::Whole;
use super::{Drawing, with_goal};
use crate::format::Options;
use crate::format::entry::{Found, Note};
use crate::format::error::Fault;
use crate::format::text::quoted;
use crate::land::{Land, Rule};
use crate::panel::{Panel, PanelBuilder, Pattern};
use crate::{Level, PuzzleError, Size};

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub(super) enum DocumentKind {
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
    pub(super) kind: DocumentKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) par: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) size: Option<[Whole; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) grid: Option<Drawing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<Drawing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) buttons: Option<Buttons>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pattern: Option<Drawing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) states: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) wrap: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) goal: Option<Drawing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) locked: Option<Vec<Whole>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) press: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) layout: Option<Vec<Point>>,
    #[serde(default, deserialize_with = "even_null", skip_serializing_if = "Option::is_none")]
    pub(super) meta: Option<Box<Value>>,
}

fn even_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Box<Value>>, D::Error> {
    Box::deserialize(deserializer).map(Some)
}

impl Document {
    /// `source` is the document's own text, which begins at offset `base`.
    pub(in crate::format) fn into_found(
        mut self,
        source: &str,
        base: usize,
        options: &Options,
    ) -> Result<Found, Fault> {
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
    ) -> Result<Level, PuzzleError> {
        self.check_keys()?;
        let puzzle = match self.kind {
            DocumentKind::Land => options.land(self.land()?)?,
            DocumentKind::Counters => {
                let goal = self.goal.as_ref().ok_or_else(|| missing("a `goal`"))?.counts()?;
                options.counters(goal, self.take_buttons()?)?
            }
            DocumentKind::Panel | DocumentKind::Switches => {
                let (panel, shape) = self.take_start()?;
                options.written_panel(self.with_settings(panel, shape)?, shape, notes)?
            }
        };
        let par = self.par.map(|Whole(par)| par);
        Ok(Level { puzzle, name: self.name.take(), par, meta: self.meta.take() })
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
        if let Some(locked) = &self.locked {
            panel = panel.locked(locked.iter().map(|Whole(number)| number.wrapping_sub(1)));
        }
        if let Some(press) = &self.press {
            panel = panel.press(press.parse()?);
        }
        if let Some(layout) = &self.layout {
            panel = panel.layout(layout.iter().map(|&Point(place)| place));
        }
        Ok(panel.wrap(self.wrap.unwrap_or(false)))
    }

    fn check_keys(&self) -> Result<(), PuzzleError> {
        let (kind, allowed): (_, &[&str]) = match self.kind {
            DocumentKind::Land => ("a land", &["grid", "rule", "wrap"]),
            DocumentKind::Panel => (
                "a panel",
                &["grid", "size", "pattern", "states", "wrap", "goal", "locked", "press"],
            ),
            DocumentKind::Counters => ("counters", &["goal", "buttons"]),
            DocumentKind::Switches => {
                ("switches", &["start", "buttons", "states", "goal", "locked", "layout"])
            }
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
            ("locked", self.locked.is_some()),
            ("press", self.press.is_some()),
            ("layout", self.layout.is_some()),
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
}

fn missing(part: &str) -> PuzzleError {
    PuzzleError::invalid("kind", format!("this puzzle needs {part}"))
}
