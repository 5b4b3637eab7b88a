//! One act of a solution, in its game's words.

use allclear::land::Direction;
use allclear::panel::Step;
use allclear::view::{Content, View};
use allclear::{Face, Level, Look, Move, Words};
use serde::Serialize;

use crate::board::held_for;
use crate::terms::Terms;
use crate::text::{self, capitalised, count, joined, printable};
use crate::words::wording;

/// A button that changes more lights than this does not list them.
const MAX_NAMED: usize = 8;

#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Act {
    /// These two make its line in the workshop's list.
    name: String,
    detail: String,
    /// Its line in the guide's list.
    brief: String,
    /// What to do.
    order: String,
    /// How to do it, or what comes of it.
    note: String,
    /// The index of the face that it is made on.
    pub(super) face: Option<usize>,
    /// Which of that face's pins are up.
    pins: Vec<bool>,
}

impl Act {
    /// So many of one move. `end` is the puzzle once a turn has been made, and `held` is the face
    /// that was towards the player before.
    pub(super) fn of(
        level: &Level,
        end: &dyn View,
        (one, times): (Move, usize),
        held: usize,
    ) -> Self {
        let step = match one {
            Move::Drive(way) => return Self::drive(way),
            Move::Press(step) => step,
        };
        let terms = Terms::of(level);
        let mut act = if end.controls().turns_back {
            Self::turn(level, &terms, end, step, times)
        } else {
            Self::press(level, &terms, end, step.button(), times)
        };
        let Some(faces) = &level.faces else { return act };
        let Some((index, pins)) = held_for(faces, end, step.button()) else { return act };
        let face = &faces.all()[index];
        if let Some(shorthand) = faces.shorthand() {
            (act.name, act.detail) = (shorthand.write(step, times), face.name.to_string());
            act.brief = format!("{} {}", face.name, act.name);
            act.order = format!("{}: {}", capitalised(&face.name), act.name);
            act.note =
                how_to_turn(face, &pins, &count(times, &terms.state), terms.way(step.sign()));
        }
        // With a shorthand a player turns from face to face, and otherwise looks each one up.
        let is_new = index != held || faces.shorthand().is_none();
        if let Some(hold) = face.hold.as_ref().filter(|_| is_new) {
            act.note = format!("{} {}", printable(hold), act.note);
        }
        Self { face: Some(index), pins, ..act }
    }

    fn drive(way: Direction) -> Self {
        let arrow: String = "↑↗→↘↓↙←↖".chars().skip(way as usize).take(1).collect();
        Self {
            name: way.to_string(),
            brief: format!("{way} {arrow}"),
            detail: arrow,
            order: format!("Drive {}", heading(way)),
            note: format!("That is {way}, to the ringed cell."),
            ..Self::default()
        }
    }

    fn press(level: &Level, terms: &Terms, view: &dyn View, button: usize, times: usize) -> Self {
        let (Names { listed, spoken, place }, verb) =
            (Names::of(level, terms, button), terms.verb_or("press"));
        let repeats = if times > 1 { format!(" ×{times}") } else { String::new() };
        let amount = (times > 1 || view.most_states() > 2).then(|| format!("×{times}"));
        let note = match times {
            _ if !view.controls().are_on_tiles => what_changes(level, view, button),
            1 => "It is ringed on the board.".to_owned(),
            _ => format!("The ringed one takes {}.", count(times, verb)),
        };
        Self {
            name: listed,
            detail: place.into_iter().chain(amount).collect::<Vec<_>>().join(" "),
            brief: format!("{spoken}{repeats}"),
            order: format!("{} {spoken}{repeats}", capitalised(verb)),
            note,
            ..Self::default()
        }
    }

    fn turn(level: &Level, terms: &Terms, end: &dyn View, step: Step, times: usize) -> Self {
        let Names { listed, spoken, place } = Names::of(level, terms, step.button());
        let (way, ending) = (terms.way(step.sign()), ending(level, end, step.button()));
        let to = ending.as_ref().map(|state| format!(", to {state}")).unwrap_or_default();
        let noun = wording(&level.puzzle).noun(level);
        let note = match ending {
            Some(state) if end.controls().are_on_tiles => format!("It then shows {state}."),
            Some(state) => format!("Its {noun} is then in {} {state}.", terms.state),
            None => what_changes(level, end, step.button()),
        };
        Self {
            name: listed,
            detail: place
                .into_iter()
                .chain([format!("{way} {times}{to}")])
                .collect::<Vec<_>>()
                .join(" "),
            brief: format!("{spoken} {way} ×{times}"),
            order: format!("{} {spoken} {way} ×{times}", capitalised(terms.verb_or("turn"))),
            note,
            ..Self::default()
        }
    }
}

/// What one button is called.
struct Names {
    /// Its label or its number, to go before its place.
    listed: String,
    /// The one name that lets a player find it.
    spoken: String,
    place: Option<String>,
}

impl Names {
    fn of(level: &Level, terms: &Terms, button: usize) -> Self {
        let label = level.button_names().map(|labels| printable(&labels.names()[button]));
        let numbered = format!("{} {}", terms.button, button + 1);
        let place = wording(&level.puzzle).place(level, button);
        let listed = match (&label, &place) {
            (Some(label), _) => label.clone(),
            (None, Some(_)) => (button + 1).to_string(),
            (None, None) => capitalised(&numbered),
        };
        Self { listed, spoken: label.or_else(|| place.clone()).unwrap_or(numbered), place }
    }
}

/// A direction as it lies on the screen.
pub(super) fn heading(way: Direction) -> &'static str {
    const WAYS: [&str; 8] = [
        "up",
        "up and right",
        "right",
        "down and right",
        "down",
        "down and left",
        "left",
        "up and left",
    ];
    WAYS[way as usize]
}

/// The state in which the button's own light ends, which tells a player which way is forward.
fn ending(level: &Level, end: &dyn View, button: usize) -> Option<String> {
    let controls = end.controls();
    let is_plate = level.look == Some(Look::Pin) && controls.buttons == end.tile_count();
    let has_own = (controls.are_on_tiles || is_plate) && end.changes(button).contains(&(button, 1));
    let Content::Light { state, .. } = has_own.then(|| end.content(button))? else { return None };
    Some(text::state(state, level.marks.as_ref()))
}

/// By this a player knows a button that has no place on the board.
fn what_changes(level: &Level, view: &dyn View, button: usize) -> String {
    let (noun, changes) = (wording(&level.puzzle).noun(level), view.changes(button));
    let nouns = if changes.len() == 1 { noun.to_owned() } else { Words::plural(noun) };
    if changes.is_empty() || changes.len() > MAX_NAMED || view.arrangement().points.is_some() {
        return format!("It changes the marked {nouns}.");
    }
    let names = level.words.iter().flat_map(|words| &words.names).collect::<Vec<_>>();
    let lights = changes.iter().map(|&(light, _)| light);
    if names.len() == view.tile_count() {
        format!("It moves the {} {nouns}.", joined(lights.map(|light| names[light]), "and"))
    } else {
        format!("It changes {nouns} {}.", joined(lights.map(|light| light + 1), "and"))
    }
}

fn how_to_turn(face: &Face, pins: &[bool], amount: &str, way: &str) -> String {
    let raised: Vec<_> =
        face.pins.iter().zip(pins).filter(|(_, is_up)| **is_up).map(|(pin, _)| pin).collect();
    let setting = match raised.len() {
        0 => return format!("Turn it {amount} {way}."),
        1 => format!("only pin {}", raised[0]),
        all if all == pins.len() => "every pin".to_owned(),
        _ => format!("only pins {}", joined(&raised, "and")),
    };
    format!("Push up {setting}, and turn wheel {} {amount} {way}.", raised[0])
}
