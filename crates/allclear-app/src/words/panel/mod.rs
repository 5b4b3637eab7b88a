//! What is said of a panel, or of switches.

mod analysis;
mod lesson;
mod reach;

use allclear::panel::{Goal, Panel, Pattern, Press, Shape, Turn, Witness};
use allclear::view::{Action, View};
use allclear::{Labels, Level, Look, Words};
pub(crate) use analysis::analysis;

use super::kind::{TAP_A_BUTTON, Wording};
use super::lesson::Point;
use super::{button, count, state};
use crate::Result;
use crate::terms::Terms;
use crate::text::joined;

impl Wording for Panel {
    fn kind_name(&self) -> &'static str {
        if self.size().is_some() { "panel" } else { "switches" }
    }

    fn board(&self, level: &Level) -> String {
        let terms = Terms::of(level);
        let is_plain = level.look.is_none() && level.words.is_none();
        let parts = [
            Some(match (self.size(), self.shape()) {
                (Some(size), _) => format!("{size} panel"),
                (_, Some((Shape::Lines, size))) => format!("{size} lines"),
                (_, Some((Shape::Ring, size))) => format!("ring of {}", size.rows),
                (_, Some((shape, size))) => format!("{shape} of side {}", size.rows),
                (None, None) => format!(
                    "{} and {}",
                    count(self.light_count(), self.noun(level)),
                    count(self.button_count(), if is_plain { "switch" } else { &terms.button })
                ),
            }),
            self.pattern()
                .filter(|&pattern| pattern != Pattern::CROSS)
                .map(|pattern| format!("pattern {pattern}")),
            states(self, &Words::plural(&terms.state)),
            self.wraps().then(|| if self.is_ring() { "ring" } else { "torus" }.to_owned()),
            locks(self, level.button_names().as_ref()),
            match self.turn() {
                Turn::Forward => None,
                Turn::BothWays => Some("turns both ways".to_owned()),
                _ => Some("turns by any amount".to_owned()),
            },
            match self.press() {
                Press::Any => None,
                Press::InRange => Some("end stops".to_owned()),
                Press::Lit => Some("lit buttons only".to_owned()),
                Press::Alternate => Some("lit and unlit in turn".to_owned()),
                _ => Some("unlit and lit in turn".to_owned()),
            },
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn goal_name(&self, level: &Level) -> Option<String> {
        Some(match goal_mark(level, self) {
            Some(mark) => format!("all {mark}"),
            None => self.goal().map_or("as drawn", Goal::name).to_owned(),
        })
    }

    fn task(&self, level: &Level) -> String {
        let (noun, is_lamp) = (self.noun(level), level.look.is_none());
        match (goal_mark(level, self), self.goal()) {
            (Some(mark), _) => format!("Bring every {noun} to “{mark}”."),
            (_, Some(goal @ (Goal::Off | Goal::On))) => {
                match (u8::from(goal == Goal::On), self.states()) {
                    (_, 2) if is_lamp => format!("Turn every {noun} {}.", goal.name()),
                    (state, _) if is_lamp => {
                        format!("Turn every {noun} {}, which is state {state}.", goal.name())
                    }
                    (state, _) => format!("Bring every {noun} to {state}."),
                }
            }
            (_, Some(_)) => format!("Bring every {noun} to the same state."),
            (_, None) => format!("Make the {} match the goal.", Words::plural(noun)),
        }
    }

    fn noun<'a>(&self, level: &'a Level) -> &'a str {
        if let Some(own) = level.words.as_ref().and_then(|words| words.light.as_ref()) {
            return own;
        }
        match level.look {
            Some(Look::Ring) => "ring",
            Some(Look::Arrow) => "arrow",
            Some(Look::Dial) => "dial",
            Some(Look::Pin) => "pin",
            Some(Look::Colour) => "tile",
            _ => "light",
        }
    }

    fn how_to_move(&self, level: &Level) -> String {
        match self.press().wants_lit() {
            _ if !self.has_buttons_on_lights() => TAP_A_BUTTON.to_owned(),
            None => format!("Tap any {} to press it.", self.noun(level)),
            Some(true) => "Tap a lit one to press it.".to_owned(),
            Some(false) => "Tap an unlit one to press it.".to_owned(),
        }
    }

    fn place(&self, level: &Level, button: usize) -> Option<String> {
        if !self.has_buttons_on_lights() || button >= self.light_count() {
            return None;
        }
        if let Some(faces) = &level.faces {
            let (face, at) = faces.find(button).map(|(face, at)| (&faces.all()[face], at))?;
            return Some(format!("{}, {}", face.name, face.size().cell(at)));
        }
        if let Some(size) = self.size() {
            // In a game's one row, “cube 3” says it all.
            let is_named = size.rows == 1 && level.words.is_some();
            return (!is_named).then(|| size.cell(button).to_string());
        }
        self.shape().filter(|(shape, _)| matches!(shape, Shape::Hexagon | Shape::Triangle))?;
        let height = |light| self.point(light).map(|[_, y]| y.to_bits());
        let firsts = (0..=button).filter(|&light| light == 0 || height(light) != height(light - 1));
        let (row, first) = firsts.enumerate().last()?;
        let line = if level.is_transposed { "column" } else { "row" };
        Some(format!("{line} {}, place {}", row + 1, button - first + 1))
    }

    fn why_impossible(&self, level: &Level, witness: Option<&Witness>) -> String {
        match (witness, self.press()) {
            (Some(witness), _) => how_it_proves(level, self, witness),
            (None, Press::InRange) => {
                let noun = self.noun(level);
                let article = if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
                format!(
                    "No order of presses reaches the goal without taking {article} {noun} past its end stop."
                )
            }
            (None, _) => {
                "Some presses would reach the goal, but the rule allows no order for any that do."
                    .to_owned()
            }
        }
    }

    fn rules(&self, level: &Level) -> Result<Vec<Point>> {
        lesson::rules(level, self)
    }
}

/// The lights' states if they are not 2: each light's own if they are few, and else their range.
fn states(panel: &Panel, states: &str) -> Option<String> {
    const MAX_LISTED: usize = 8;
    let each = (0..panel.light_count()).map(|light| panel.states_of(light));
    if !panel.has_mixed_states() {
        (panel.states() != 2).then(|| format!("{} {states}", panel.states()))
    } else if panel.light_count() <= MAX_LISTED {
        Some(format!(
            "{} {states}",
            each.map(|states| states.to_string()).collect::<Vec<_>>().join("/")
        ))
    } else {
        Some(format!("{} to {} {states}", each.min()?, panel.most_states()))
    }
}

/// The names of the locked buttons if they are few, and else how many they are.
fn locks(panel: &Panel, labels: Option<&Labels>) -> Option<String> {
    let first: Vec<_> = panel.locked().take(4).map(|index| button(index, labels)).collect();
    match first.as_slice() {
        [] => None,
        [only] => Some(format!("button {only} locked")),
        [_, _, _, _] => Some(format!("{} buttons locked", panel.locked().count())),
        few => Some(format!("buttons {} locked", joined(few, "and"))),
    }
}

/// The mark of the one state that every light must reach. It is for dials and marked states, which are
/// neither off nor on.
fn goal_mark(level: &Level, panel: &Panel) -> Option<String> {
    let turns = panel.controls().action == Action::Turn || level.look == Some(Look::Ring);
    let is_dial = turns && panel.states() > 2;
    let shared = (is_dial || level.marks.is_some()).then(|| panel.goal_state())??;
    Some(state(shared, level.marks.as_ref()))
}

fn how_it_proves(level: &Level, panel: &Panel, witness: &Witness) -> String {
    let states = u64::from(panel.states());
    let (terms, light) = (Terms::of(level), panel.noun(level));
    let press = terms.verb_or("press");
    if states == 2 {
        let lights = Words::plural(light);
        return format!(
            "Each {press} changes an even number of the marked {lights}, and an odd number of them must change."
        );
    }
    let sum = |state: &dyn Fn(usize) -> Option<u8>| {
        let terms = witness
            .weights()
            .enumerate()
            .map(|(light, weight)| u64::from(weight) * u64::from(state(light).unwrap_or(0)));
        terms.sum::<u64>() % states
    };
    let counting = level.marks.as_ref().map_or(String::new(), |marks| {
        format!("Count {} as 0, {} as 1, and so on. ", state(0, Some(marks)), state(1, Some(marks)))
    });
    let multiple =
        if panel.has_mixed_states() { ", the least common multiple of the states" } else { "" };
    format!(
        "{counting}Multiply each marked {light} by its weight, and add them up. No {press} changes that sum's remainder after dividing \
         by {states}{multiple}. It is {} now, and the goal needs {}.",
        sum(&|light| panel.light(light)),
        sum(&|light| panel.goal_light(light)),
    )
}
