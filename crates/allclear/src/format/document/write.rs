//! A puzzle's document, which leaves out every key that has its default.

use std::ops::Range;

use super::Document;
use crate::format::Options;
use crate::format::drawing::Written;
use crate::format::value::{Buttons, DocumentKind, LayoutPoint, Locked, Signed, States, Values};
use crate::land::Rule;
use crate::panel::{Goal, HOLE, Panel, Pattern, Press, Turn, Wires, Wiring};
use crate::{Level, Marks, Puzzle};

impl Document {
    pub(in crate::format) fn from_level(level: &Level) -> Self {
        let (labels, marks) = (level.labels.clone(), level.marks.clone());
        let values =
            marks.as_ref().is_some_and(Marks::look_like_numbers).then_some(Values::Numbers);
        let mut keys = Options { marks, values, labels, look: level.look, ..Options::default() };
        (keys.words, keys.faces) = (level.words.clone(), level.faces.clone());
        keys.transposed = level.is_transposed.then_some(true);
        let kind = match &level.puzzle {
            Puzzle::Land(land) => {
                let rows = land.to_string().lines().map(|row| Written::Text(row.into())).collect();
                keys.grid = Some(Written::List(rows));
                keys.rule = Some(land.rule()).filter(|&rule| rule != Rule::CONWAY);
                keys.wrap = land.wraps().then_some(true);
                DocumentKind::Land
            }
            Puzzle::Panel(panel) => describe_panel(panel, &mut keys),
            Puzzle::Counters(counters) => {
                let buttons = counters.buttons().map(|named| from_one(named.iter().copied()));
                keys.buttons = Some(Buttons(buttons.collect()));
                keys.goal =
                    Some(list(counters.goal().iter().map(|&count| Written::Number(count as i64))));
                DocumentKind::Counters
            }
        };
        Self { kind, name: level.name.clone(), par: level.par, keys, meta: level.meta.clone() }
    }
}

fn describe_panel(panel: &Panel, keys: &mut Options) -> DocumentKind {
    keys.states = if panel.has_mixed_states() {
        Some(States::Each((0..panel.light_count()).map(|light| panel.states_of(light)).collect()))
    } else {
        Some(panel.states()).filter(|&states| states != 2).map(States::All)
    };
    keys.goal = match panel.goal() {
        Some(Goal::Off) => None,
        Some(goal) => Some(Written::Text(goal.name().into())),
        None => Some(picture(panel, |light| {
            (!panel.is_free(light)).then(|| panel.goal_light(light).unwrap_or(HOLE))
        })),
    };
    keys.locked = panel.locked().next().map(|_| Locked::from_indices(panel.locked()));
    keys.press = Some(panel.press()).filter(|&press| press != Press::Any);
    keys.turn = Some(panel.turn()).filter(|&turn| turn != Turn::Forward);

    let start = Some(picture(panel, |light| Some(panel.light(light).unwrap_or(HOLE))));
    match &panel.wiring {
        Wiring::Grid { pattern, wrap, .. } => {
            keys.grid = start;
            keys.pattern = Some(*pattern).filter(|&pattern| pattern != Pattern::CROSS);
            keys.wrap = wrap.then_some(true);
            DocumentKind::Panel
        }
        Wiring::Switches { buttons, .. } => {
            keys.start = start;
            (keys.shape, keys.size) = panel.shape().unzip();
            if keys.shape.is_none() {
                let numbered =
                    |wires: &Wires| wires.iter().map(|wire| Signed(wire.number())).collect();
                keys.buttons = Some(Buttons(buttons.iter().map(numbered).collect()));
                keys.layout =
                    (0..panel.light_count()).map(|at| panel.point(at).map(LayoutPoint)).collect();
            }
            DocumentKind::Switches
        }
    }
}

/// `state` is `None` for `?`.
fn picture(panel: &Panel, state: impl Fn(usize) -> Option<u8>) -> Written {
    let mark = |state| match state {
        None => '?',
        Some(HOLE) => '_',
        Some(state) => char::from(b'0' + state),
    };
    let row = |lights: Range<usize>| match panel.most_states() {
        ..=10 => Written::Text(lights.map(&state).map(mark).collect::<String>().into()),
        _ => list(
            lights.map(|light| state(light).map_or(Written::Text("?".into()), Written::of_byte)),
        ),
    };
    match panel.wiring {
        Wiring::Grid { size, .. } => Written::List(
            (0..size.rows).map(|at| row(at * size.cols..(at + 1) * size.cols)).collect(),
        ),
        Wiring::Switches { .. } => row(0..panel.light_count()),
    }
}

fn list(items: impl Iterator<Item = Written>) -> Written {
    let mut list = Written::EMPTY;
    items.for_each(|item| list.push(item));
    list
}

fn from_one(indices: impl Iterator<Item = usize>) -> Vec<Signed> {
    indices.map(|index| Signed(index as isize + 1)).collect()
}
