//! What each button adds to each light as a whole number, and how far that lets it turn.

use crate::Limit;
use crate::panel::{Panel, Step, Turn};
use crate::search::{Meter, Reservation};

/// One button turned one way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Run {
    /// Its index among the mechanism's buttons.
    pub(super) button: u32,
    /// It is negative for a turn back.
    pub(super) steps: i16,
}

pub(super) struct TurnedButton {
    /// Its index in the panel.
    index: usize,
    /// The lights that a step forward changes, each with the amount, which is not 0.
    pub(super) amounts: Vec<(usize, isize)>,
}

pub(super) struct Mechanism<'a> {
    pub(super) panel: &'a Panel,
    /// Those that are not locked, and change some light.
    pub(super) buttons: Vec<TurnedButton>,
    last_states: Vec<u8>,
    _memory: Reservation<'a>,
}

impl<'a> Mechanism<'a> {
    pub(super) fn new(panel: &'a Panel, meter: &'a Meter<'_>) -> Result<Self, Limit> {
        let (mut memory, mut ticker) = (meter.reserve(panel.light_count())?, meter.ticker());
        let (reach, mut buttons) = (panel.reach(), Vec::new());
        for index in panel.open_buttons() {
            let amounts = reach.amounts(index);
            ticker.tick(1 + amounts.len())?;
            if !amounts.is_empty() {
                memory.grow_by(amounts.capacity() * size_of::<(usize, isize)>())?;
                memory.make_room(&mut buttons, 1)?;
                buttons.push(TurnedButton { index, amounts });
            }
        }
        let last_states =
            (0..panel.light_count()).map(|light| panel.states_of(light) - 1).collect();
        Ok(Self { panel, buttons, last_states, _memory: memory })
    }

    /// The directions that a button may be turned in.
    pub(super) fn signs(&self) -> &'static [i16] {
        if self.panel.turn() == Turn::Forward { &[1] } else { &[1, -1] }
    }

    /// The most steps that one move may take.
    pub(super) fn steps_per_move(&self) -> i16 {
        if self.panel.turn() == Turn::AnyAmount { u8::MAX.into() } else { 1 }
    }

    /// Turns a button by one step, unless a light would pass a stop. Returns whether it did.
    #[inline]
    pub(super) fn step(&self, lights: &mut [u8], button: usize, sign: i16) -> bool {
        let amounts = &self.buttons[button].amounts;
        let after = |state: u8, amount: isize| isize::from(state) + isize::from(sign) * amount;
        let fits = |&(light, amount): &(usize, isize)| {
            (0..=self.last_states[light].into()).contains(&after(lights[light], amount))
        };
        let is_allowed = amounts.iter().all(fits);
        if is_allowed {
            for &(light, amount) in amounts {
                lights[light] = after(lights[light], amount) as u8;
            }
        }
        is_allowed
    }

    /// The presses that these runs come to.
    pub(super) fn steps(&self, runs: impl IntoIterator<Item = Run>) -> Vec<Step> {
        let steps = |run: Run| Step::run(self.buttons[run.button as usize].index, run.steps.into());
        runs.into_iter().flat_map(steps).collect()
    }
}
