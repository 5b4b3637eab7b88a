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
    pub(super) index: usize,
    /// The lights that a step forward changes, each with the amount, which is not 0.
    pub(super) amounts: Vec<(usize, isize)>,
}

/// The whole of a panel, or a [part](super::parts) of it.
pub(super) struct Mechanism<'a> {
    pub(super) panel: &'a Panel,
    /// Those that are not locked, and change some light.
    pub(super) buttons: Vec<TurnedButton>,
    /// The index in the panel of each of its lights.
    pub(super) lights: Vec<usize>,
    last_states: Vec<u8>,
    pub(super) memory: Reservation<'a>,
}

impl<'a> Mechanism<'a> {
    pub(super) fn new(panel: &'a Panel, meter: &'a Meter<'_>) -> Result<Self, Limit> {
        let (mut whole, mut ticker) = (Self::empty(panel, meter), meter.ticker());
        let (Self { buttons, memory, .. }, reach) = (&mut whole, panel.reach());
        memory.grow_by(panel.light_count().saturating_mul(1 + size_of::<usize>()))?;
        for index in panel.open_buttons() {
            let amounts = reach.amounts(index);
            ticker.tick(1 + amounts.len())?;
            if !amounts.is_empty() {
                memory.grow_by(amounts.capacity() * size_of::<(usize, isize)>())?;
                memory.make_room(buttons, 1)?;
                buttons.push(TurnedButton { index, amounts });
            }
        }
        whole.lights = (0..panel.light_count()).collect();
        whole.last_states = whole.lights.iter().map(|&light| panel.states_of(light) - 1).collect();
        Ok(whole)
    }

    pub(super) fn empty(panel: &'a Panel, meter: &'a Meter<'_>) -> Self {
        let memory = meter.reserve_nothing();
        Self { panel, buttons: Vec::new(), lights: Vec::new(), last_states: Vec::new(), memory }
    }

    /// Takes in a light of the panel, and returns its index here.
    pub(super) fn add_light(&mut self, light: usize) -> usize {
        self.lights.push(light);
        self.last_states.push(self.panel.states_of(light) - 1);
        self.lights.len() - 1
    }

    /// The state that a light starts in.
    pub(super) fn start(&self, light: usize) -> u8 {
        self.lights.get(light).and_then(|&light| self.panel.light(light)).unwrap_or(0)
    }

    /// Each light that has a goal, with that state. With the goal `same`, the state is 0.
    pub(super) fn goals(&self) -> impl Iterator<Item = (usize, u8)> {
        let lights = self.lights.iter().copied().enumerate();
        let bound = lights.filter(|&(_, light)| self.panel.restrictions().has_goal(light));
        bound.map(|(own, light)| (own, self.panel.goal_light(light).unwrap_or(0)))
    }

    /// The directions that a button may be turned in.
    pub(super) fn signs(&self) -> &'static [i16] {
        if self.panel.turn() == Turn::Forward { &[1] } else { &[1, -1] }
    }

    /// The most steps that one move may take.
    pub(super) fn steps_per_move(&self) -> i16 {
        if self.panel.turn() == Turn::AnyAmount { u8::MAX.into() } else { 1 }
    }

    /// Whether a button can turn by these steps with no light passing a stop.
    #[inline]
    pub(super) fn fits(&self, lights: &[u8], button: usize, steps: i16) -> bool {
        self.buttons[button].amounts.iter().all(|&(light, amount)| {
            let after = isize::from(lights[light]) + isize::from(steps) * amount;
            (0..=self.last_states[light].into()).contains(&after)
        })
    }

    /// Turns a button by one step, unless a light would pass a stop. Returns whether it did.
    #[inline]
    pub(super) fn step(&self, lights: &mut [u8], button: usize, sign: i16) -> bool {
        let is_allowed = self.fits(lights, button, sign);
        if is_allowed {
            for &(light, amount) in &self.buttons[button].amounts {
                lights[light] = (isize::from(lights[light]) + isize::from(sign) * amount) as u8;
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
