//! The rules of a panel.

use allclear::panel::{Panel, Press, Turn};
use allclear::view::Content;
use allclear::{Level, Look, Size};

use super::reach;
use crate::board::Board;
use crate::words::kind::Wording;
use crate::words::lesson::{Figure, Point};
use crate::{Result, words};

/// More states than this make too long a row of pictures.
const MAX_STATES_DRAWN: u8 = 6;

pub(super) fn rules(level: &Level, panel: &Panel) -> Result<Vec<Point>> {
    let (mut points, noun) = (reach::points(level, panel)?, panel.noun(level));
    points.push(states(level, panel));
    let lights = || 0..panel.light_count();
    let others =
        if panel.has_buttons_on_lights() { ", but other presses can change it" } else { "" };
    let extras = [
        (
            panel.turn() != Turn::Forward,
            "A button also turns back, which undoes a press forward.".to_owned(),
        ),
        (
            panel.turn() == Turn::AnyAmount,
            "A turn of one button, one way, is one move however far it goes.".to_owned(),
        ),
        (
            lights().any(|at| panel.light(at).is_none()),
            format!("A hole has no {noun}, and no button."),
        ),
        (panel.locked().next().is_some(), format!("A locked button cannot be pressed{others}.")),
        (
            lights().any(|at| panel.is_free(at)),
            "A “?” in the goal may end in any state.".to_owned(),
        ),
    ];
    points.extend(extras.into_iter().filter(|extra| extra.0).map(|(_, text)| Point::new(text, [])));
    points.push(Point::new(order(level, panel), []));
    Ok(points)
}

fn states(level: &Level, panel: &Panel) -> Point {
    let (noun, count) = (panel.noun(level), panel.states());
    let mark = |state| words::state(state, level.marks.as_ref());
    let (first, has_stops) = (mark(0), panel.press() == Press::InRange);
    if panel.has_mixed_states() {
        let then = if has_stops { "and never goes round" } else { "and then starts again" };
        let text = format!(
            "Each {noun} has its own number of states. It counts up from “{first}”, {then}."
        );
        return Point::new(text, []);
    }
    let (second, last) = (mark(1), mark(count - 1));
    let is_plain = level.marks.is_none() && level.look.is_none();
    let text = match count {
        _ if has_stops => format!(
            "Each {noun} runs from “{first}” to “{last}”, and stops at both ends. A step forward \
             goes towards “{last}”."
        ),
        2 if is_plain => "A light that changes goes from off to on, or from on to off.".to_owned(),
        _ if is_plain => format!(
            "A light has {count} states. A change adds 1, and after {last} comes 0. “Off” is state \
             0, and “on” is state 1."
        ),
        _ => format!(
            "Each {noun} has {count} states. A step takes it from “{first}” to “{second}” and so \
             on, and after “{last}” comes “{first}”."
        ),
    };
    let board = Board::of(level);
    let figure = |state| {
        Figure::new(board.sample(Size::new(1, 1), [Content::Light { state, states: count }]), None)
    };
    let is_drawn = count <= MAX_STATES_DRAWN && level.look != Some(Look::Pin);
    let cycle = (0..count).chain((!has_stops).then_some(0)).filter(|_| is_drawn);
    Point::new(text, cycle.map(figure))
}

fn order(level: &Level, panel: &Panel) -> String {
    let (noun, states) = (panel.noun(level), panel.states());
    let rule = match panel.press() {
        Press::Any => {
            let times = if states == 2 { "twice".to_owned() } else { format!("{states} times") };
            return format!(
                "The order of presses does not matter, and pressing one button {times} changes \
                 nothing."
            );
        }
        Press::InRange => {
            return format!(
                "A press is allowed only if it takes no {noun} past an end. The order of presses \
                 matters."
            );
        }
        Press::Lit => "Only a lit button may be pressed",
        Press::Alternate => "Press a lit button, then an unlit one, and so on",
        _ => "Press an unlit button, then a lit one, and so on",
    };
    let unlit = words::state(0, level.marks.as_ref());
    let lit =
        if states == 2 { String::new() } else { format!(" Any state but “{unlit}” is lit.") };
    format!("{rule}. The order of presses matters.{lit}")
}
