//! A panel or counters as one equation for each light, in how often each button is pressed.

use crate::PuzzleError;
use crate::counters::Counters;
use crate::panel::{Panel, Press, Step, Turn};

/// The most buttons, the most lights, and the most pairs of a button and one of its lights.
const MAX_TERMS: usize = 1 << 22;

pub(super) struct ExportedEquations {
    /// After so many presses, any button has changed nothing. It is `None` for counters, which never wrap.
    pub(super) states: Option<usize>,
    pub(super) turn: Turn,
    /// The presses that are allowed. A turn by any amount can always be made forward, so only
    /// [`Turn::BothWays`] has presses back.
    pub(super) steps: Vec<Step>,
    pub(super) rows: Vec<Equation>,
}

pub(super) struct Equation {
    pub(super) light: usize,
    pub(super) start: usize,
    /// How many states the light has, or 0 for a counter.
    pub(super) states: usize,
    /// Each press that changes the light, and what it adds. To take 1 is to add all the states but 1.
    pub(super) terms: Vec<(Step, usize)>,
    /// `None` where all the lights must only end alike.
    pub(super) goal: Option<usize>,
}

impl ExportedEquations {
    pub(super) fn of_panel(panel: &Panel) -> Result<Self, PuzzleError> {
        if panel.press() != Press::Any {
            let message = if panel.press() == Press::InRange {
                "end stops make the order of presses matter, which cannot be written for an outside solver"
            } else {
                "presses whose order matters cannot be written for an outside solver"
            };
            return Err(PuzzleError::invalid("press", message));
        }
        let check = |count: usize| {
            let message = "the panel is too large to write out: its buttons may change \
                           4,194,304 lights in all";
            (count <= MAX_TERMS)
                .then_some(())
                .ok_or_else(|| PuzzleError::out_of_range("size", count, message.to_owned()))
        };
        check(panel.light_count())?;
        let back = panel.open_buttons().filter(|_| panel.turn() == Turn::BothWays).map(Step::back);
        let steps: Vec<Step> = panel.open_buttons().map(Step::forward).chain(back).collect();
        let (mut terms, mut count, reach) =
            (vec![Vec::new(); panel.light_count()], 0, panel.reach());
        for &step in &steps {
            reach.for_each(step.button(), |light, sign| {
                let amount = if sign == step.sign() { 1 } else { panel.states_of(light) - 1 };
                add(&mut terms[light], step, amount.into());
                count += 1;
            });
            check(count)?;
        }
        let row = |(light, terms)| {
            let start = panel.light(light).filter(|_| !panel.is_free(light))?.into();
            let states = panel.states_of(light).into();
            Some(Equation {
                light,
                start,
                states,
                terms,
                goal: panel.goal_light(light).map(usize::from),
            })
        };
        let rows = terms.into_iter().enumerate().filter_map(row).collect();
        Ok(Self { states: Some(panel.states().into()), turn: panel.turn(), steps, rows })
    }

    /// What the optimum counts.
    pub(super) fn unit(&self) -> &'static str {
        if self.turn == Turn::AnyAmount { "moves" } else { "presses" }
    }

    pub(super) fn of_counters(counters: &Counters) -> Self {
        let row = |(light, &goal)| Equation {
            light,
            start: 0,
            states: 0,
            terms: Vec::new(),
            goal: Some(goal),
        };
        let mut rows: Vec<_> = counters.goal().iter().enumerate().map(row).collect();
        for (button, own) in counters.buttons().enumerate() {
            for &counter in own {
                add(&mut rows[counter].terms, Step::forward(button), 1);
            }
        }
        let steps = (0..counters.button_count()).map(Step::forward).collect();
        Self { states: None, turn: Turn::Forward, steps, rows }
    }
}

fn add(terms: &mut Vec<(Step, usize)>, step: Step, amount: usize) {
    match terms.last_mut() {
        Some((last, sum)) if *last == step => *sum += amount,
        _ => terms.push((step, amount)),
    }
}
