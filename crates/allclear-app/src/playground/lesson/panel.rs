//! The rules of a panel.

use allclear::Size;
use allclear::panel::{Goal, Panel, Pattern, Press, Turn};

use super::{Board, Figure, Point};
use crate::Error;

/// More states than this make too long a row of pictures.
const MAX_STATES_DRAWN: u8 = 5;
/// More switches than this are too small to make out in a picture.
const MAX_SWITCHES_DRAWN: usize = 60;

pub(super) fn goal(panel: &Panel) -> String {
    let (state, name) = match panel.goal() {
        Some(Goal::Off) => (0, "off"),
        Some(Goal::On) => (1, "on"),
        Some(_) => return "Bring every light to the same state.".to_owned(),
        None => return "Make the lights match the goal picture.".to_owned(),
    };
    match panel.states() {
        2 => format!("Turn every light {name}."),
        _ => format!("Turn every light {name}, which is state {state}."),
    }
}

pub(super) fn rules(panel: &Panel) -> Result<Vec<Point>, Error> {
    let mut points = match panel.pattern() {
        Some(pattern) => reach(panel, pattern)?.into(),
        None => vec![wiring(panel)],
    };
    points.push(states(panel));
    points.extend(turn(panel).map(|text| Point::new(text, [])));
    let lights = || 0..panel.light_count();
    let locked = if panel.has_buttons_on_lights() {
        "A locked button cannot be pressed, but other presses still change its light."
    } else {
        "A locked button cannot be pressed."
    };
    let extras = [
        (lights().any(|at| panel.light(at).is_none()), "A hole has no light, and no button."),
        (panel.locked().next().is_some(), locked),
        (
            lights().any(|at| panel.is_free(at)),
            "A light with “?” in the goal picture may end in any state.",
        ),
    ];
    points.extend(extras.into_iter().filter(|extra| extra.0).map(|(_, text)| Point::new(text, [])));
    points.push(Point::new(order(panel), []));
    Ok(points)
}

fn wiring(panel: &Panel) -> Point {
    if !panel.has_buttons_on_lights() {
        return Point::new("A button changes the lights that it lists.", []);
    }
    let text = "Each light is also a button, and is wired to change its own set of lights.";
    let buttons = panel.button_count();
    let open = (buttons / 2..buttons).find(|&button| panel.allows(button));
    let shown = open.filter(|_| buttons <= MAX_SWITCHES_DRAWN);
    Point::new(text, shown.into_iter().flat_map(|button| pressing(panel, &[button])))
}

/// What a press changes, in the middle of a board and at its edge.
fn reach(panel: &Panel, pattern: Pattern) -> Result<[Point; 2], Error> {
    let lights = match pattern.to_string().as_str() {
        "cross" => "that light, and the four above, below and beside it",
        "x" => "that light, and the four at its corners",
        "box" => "that light, and the eight around it",
        "knight" => "that light, and those a knight’s move away",
        "row-column" => "every light in its row and its column",
        _ => "the lights of the pattern, laid over the pressed one",
    };
    let edge = if panel.wraps() {
        "Opposite edges are joined, so a press reaches around to the other side."
    } else {
        "A press does not reach past the edge of the board."
    };
    let side = pattern.rows().map_or(5, |rows| rows.len().max(rows[0].len()).max(3));
    // The pictures show only presses that the rule would allow.
    let state = Some((panel.press().wants_lit() == Some(true)).into());
    let sample = Panel::grid(Size::new(side, side)).pattern(pattern).states(panel.states());
    let sample = sample.start(vec![state; side * side]).wrap(panel.wraps()).build()?;
    let centre = side * side / 2;
    let presses = &[centre, centre + 1][..if panel.press() == Press::Any { 2 } else { 1 }];
    Ok([
        Point::new(format!("A press changes {lights}."), pressing(&sample, presses)),
        Point::new(edge, pressing(&sample, &[0])),
    ])
}

/// The panel before each press, with its button ringed, and after the last.
fn pressing(panel: &Panel, buttons: &[usize]) -> Vec<Figure> {
    let figure = |made: usize| {
        let now = panel.after(buttons[..made].iter().copied()).expect("the presses are allowed");
        Figure::of(Board::of_panel(&now), buttons.get(made).copied())
    };
    (0..=buttons.len()).map(figure).collect()
}

fn turn(panel: &Panel) -> Option<&'static str> {
    match panel.turn() {
        Turn::Forward => None,
        Turn::BothWays => Some("A solution may also press a button back, which undoes a press."),
        _ => Some("Presses of one button in a row, forward or back, count as one move."),
    }
}

fn states(panel: &Panel) -> Point {
    if panel.press() == Press::InRange {
        return Point::new("A light stops at 0 and at its last state, and never wraps round.", []);
    }
    if panel.has_mixed_states() {
        return Point::new(
            "Each light has its own number of states, and after its last comes 0.",
            [],
        );
    }
    let states = panel.states();
    let text = match states {
        2 => "A light that changes goes from off to on, or from on to off.".to_owned(),
        _ => format!(
            "A light has {states} states. A change adds 1, and after {} comes 0. “Off” is state \
             0, and “on” is state 1.",
            states - 1
        ),
    };
    let cycle =
        (0..states).chain([0]).map(|state| Figure::cells(1, vec![Some(state.into())], None));
    Point::new(text, cycle.filter(|_| states <= MAX_STATES_DRAWN))
}

fn order(panel: &Panel) -> String {
    let (rule, states) = match (panel.press(), panel.states()) {
        (Press::Any, states) => {
            let times = if states == 2 { "twice".to_owned() } else { format!("{states} times") };
            return format!(
                "The order of presses does not matter, and pressing one button {times} changes \
                 nothing."
            );
        }
        (Press::InRange, _) => {
            return "A press is allowed only if it takes no light past an end stop. The order of \
                    presses matters."
                .to_owned();
        }
        (Press::Lit, states) => ("Only a lit button may be pressed", states),
        (Press::Alternate, states) => ("Press a lit button, then an unlit one, and so on", states),
        (_, states) => ("Press an unlit button, then a lit one, and so on", states),
    };
    let lit = if states == 2 { "" } else { " A light is lit in any state but 0." };
    format!("{rule}. The order of presses matters.{lit}")
}
