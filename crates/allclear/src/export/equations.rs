//! A panel or counters as one equation for each light, in how often each button is pressed.

use crate::PuzzleError;
use crate::counters::Counters;
use crate::panel::{Panel, Press};

/// The most buttons, the most lights, and the most pairs of a button and one of its lights.
const MAX_TERMS: usize = 1 << 22;

pub(super) struct Equations {
    /// `None` for counters, which never wrap.
    pub(super) states: Option<usize>,
    /// Those that may be pressed.
    pub(super) buttons: Vec<usize>,
    pub(super) rows: Vec<Equation>,
}

pub(super) struct Equation {
    pub(super) light: usize,
    pub(super) start: usize,
    /// Each button that changes the light, and what a press of it adds.
    pub(super) terms: Vec<(usize, usize)>,
    /// `None` where all the lights must only end alike.
    pub(super) goal: Option<usize>,
}

impl Equations {
    pub(super) fn of_panel(panel: &Panel) -> Result<Self, PuzzleError> {
        if panel.press() != Press::Any {
            let message = "presses whose order matters cannot be written for an outside solver";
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
        let buttons: Vec<usize> = panel.open_buttons().collect();
        let (mut terms, mut count, reach) =
            (vec![Vec::new(); panel.light_count()], 0, panel.reach());
        for &button in &buttons {
            reach.for_each(button, |light, _| {
                add(&mut terms[light], button);
                count += 1;
            });
            check(count)?;
        }
        let row = |(light, terms)| {
            let start = panel.light(light).filter(|_| !panel.is_free(light))?.into();
            Some(Equation { light, start, terms, goal: panel.goal_light(light).map(usize::from) })
        };
        let rows = terms.into_iter().enumerate().filter_map(row).collect();
        Ok(Self { states: Some(panel.states().into()), buttons, rows })
    }

    pub(super) fn of_counters(counters: &Counters) -> Self {
        let row =
            |(light, &goal)| Equation { light, start: 0, terms: Vec::new(), goal: Some(goal) };
        let mut rows: Vec<_> = counters.goal().iter().enumerate().map(row).collect();
        for (button, own) in counters.buttons().enumerate() {
            for &counter in own {
                add(&mut rows[counter].terms, button);
            }
        }
        Self { states: None, buttons: (0..counters.button_count()).collect(), rows }
    }
}

fn add(terms: &mut Vec<(usize, usize)>, button: usize) {
    match terms.last_mut() {
        Some((last, amount)) if *last == button => *amount += 1,
        _ => terms.push((button, 1)),
    }
}
