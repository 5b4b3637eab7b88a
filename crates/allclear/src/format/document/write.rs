//! A puzzle's document, which leaves out every key that has its default.

use std::ops::Range;

use super::buttons::Buttons;
use super::point::Point;
use super::schema::DocumentKind;
use super::whole::Whole;
use super::{Document, Drawing};
use crate::land::Rule;
use crate::panel::{Goal, HOLE, Panel, Pattern, Press, Wiring};
use crate::{Level, Puzzle};

impl Document {
    pub(in crate::format) fn from_level(level: &Level) -> Self {
        let (name, meta) = (level.name.clone(), level.meta.clone());
        let about = Self { name, par: level.par.map(Whole), meta, ..Self::default() };
        match &level.puzzle {
            Puzzle::Land(land) => Self {
                grid: Some(text_rows(land.to_string().lines())),
                rule: (land.rule() != Rule::CONWAY).then(|| land.rule().to_string()),
                wrap: land.wraps().then_some(true),
                ..about
            },
            Puzzle::Panel(panel) => about.with_panel(panel),
            Puzzle::Counters(counters) => Self {
                kind: DocumentKind::Counters,
                goal: Some(Drawing::Counts(counters.goal().to_vec())),
                buttons: Some(Buttons(
                    counters.buttons().map(|named| from_one(named.iter().copied())).collect(),
                )),
                ..about
            },
        }
    }

    fn with_panel(mut self, panel: &Panel) -> Self {
        let start = Some(picture(panel, |light| Some(panel.light(light).unwrap_or(HOLE))));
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
                let numbered =
                    |lights: &Vec<u16>| from_one(lights.iter().map(|&light| light.into()));
                (self.kind, self.start) = (DocumentKind::Switches, start);
                self.buttons = Some(Buttons(buttons.iter().map(numbered).collect()));
                self.layout =
                    (0..panel.light_count()).map(|at| panel.place(at).map(Point)).collect();
            }
        }
        self.states = (panel.states() != 2).then(|| Whole(panel.states().into()));
        self.goal = match panel.goal() {
            Some(Goal::Off) => None,
            Some(goal) => Some(Drawing::Text(goal.name().to_owned())),
            None => Some(picture(panel, |light| {
                (!panel.is_free(light)).then(|| panel.goal_light(light).unwrap_or(HOLE))
            })),
        };
        self.locked = Some(from_one(panel.locked())).filter(|locked| !locked.is_empty());
        self.press = (panel.press() != Press::Any).then(|| panel.press().to_string());
        self
    }
}

/// `state` is `None` for `?`.
fn picture(panel: &Panel, state: impl Fn(usize) -> Option<u8>) -> Drawing {
    let mark = |state| match state {
        None => '?',
        Some(HOLE) => '_',
        Some(state) => char::from(b'0' + state),
    };
    let row = |lights: Range<usize>| match panel.states() {
        ..=10 => Drawing::Text(lights.map(&state).map(mark).collect()),
        _ => Drawing::row(lights.map(&state).collect()),
    };
    match panel.wiring {
        Wiring::Grid { size, .. } => Drawing::Rows(
            (0..size.rows).map(|at| row(at * size.cols..(at + 1) * size.cols)).collect(),
        ),
        Wiring::Switches { .. } => row(0..panel.light_count()),
    }
}

fn from_one(indices: impl Iterator<Item = usize>) -> Vec<Whole> {
    indices.map(|index| Whole(index + 1)).collect()
}

fn text_rows(rows: impl IntoIterator<Item = impl Into<String>>) -> Drawing {
    Drawing::Rows(rows.into_iter().map(|row| Drawing::Text(row.into())).collect())
}
