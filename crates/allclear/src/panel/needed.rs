//! The right-hand side of a panel's equations.

use std::ops::Range;

use super::model::{Restrictions, Target};
use super::{Goal, Panel};
use crate::algebra::Digits;
use crate::search::Meter;

impl Panel {
    /// What must be added to each light to reach the goal. For `same`, that is to reach `colour`,
    /// which must be 0 for any other goal. Like the light's whole equation, it is multiplied by its
    /// [scale](Restrictions::scale).
    pub(super) fn needed(&self, colour: u8, meter: &Meter<'_>) -> Digits {
        let (ring, mut needed) = (self.ring(), self.goal_states(colour));
        if let Some(start) = self.start.digits() {
            needed.add_scaled(meter.vectors(), start, ring.neg(1));
        }
        self.restrictions().free.members().for_each(|light| needed.set(light, 0));
        if self.has_mixed_states() {
            let scaled = |light| ring.mul(needed.get(light), self.restrictions().scale(light));
            return Digits::from_fn(ring, needed.len(), scaled);
        }
        needed
    }

    /// The state that each light ends in. `colour` is as in [`needed`](Self::needed).
    pub(super) fn goal_states(&self, colour: u8) -> Digits {
        match &self.target {
            Target::Drawn(goal) => goal.digits().into_owned(),
            Target::State(state) => self.every_light(*state),
            Target::Named(Goal::On) => self.every_light(1),
            Target::Named(Goal::Off | Goal::Same) if colour != 0 => self.every_light(colour),
            Target::Named(Goal::Off | Goal::Same) => Digits::zeros(self.ring(), self.light_count()),
        }
    }

    /// The same for a binary panel whose `lights` fit a word, and whose goal is not `same`.
    #[inline]
    pub(super) fn needed_word(&self, lights: u64) -> u64 {
        let goal = match &self.target {
            Target::Drawn(goal) => goal.first_word(),
            Target::Named(Goal::On) | Target::State(_) => lights,
            Target::Named(Goal::Off | Goal::Same) => 0,
        };
        (goal ^ self.start.digits().map_or(0, |start| start.words()[0])) & lights
    }

    /// The first light that a solution must change. For `same`, that is to match the first light.
    pub(super) fn first_to_change(&self, meter: &Meter<'_>) -> Option<usize> {
        let first = self.lights().next()?;
        if self.start.digits().is_none() && !matches!(self.target, Target::Drawn(_)) {
            return (!matches!(self.goal(), Some(Goal::Off | Goal::Same))).then_some(first);
        }
        let colour = if self.takes_any_colour() { self.start.get(first) } else { 0 };
        self.needed(colour, meter).entries().next().map(|(light, _)| light)
    }

    /// `state` at every light, and 0 at the holes.
    fn every_light(&self, state: u8) -> Digits {
        let mut lights = Digits::filled(self.ring(), self.light_count(), state);
        self.restrictions().holes.members().for_each(|hole| lights.set(hole, 0));
        lights
    }

    /// The number of unknowns.
    pub(super) fn open_button_count(&self) -> usize {
        let Restrictions { holes, locked, .. } = self.restrictions();
        self.button_count() - holes.members().count() - locked.members().count()
    }

    /// The number of equations.
    pub(super) fn goal_light_count(&self) -> usize {
        let Restrictions { holes, free, .. } = self.restrictions();
        self.light_count() - holes.members().count() - free.members().count()
    }

    /// The states that the lights may all end in with the goal `same`, and just 0 with any other.
    pub(super) fn colours(&self) -> Range<u8> {
        0..if self.takes_any_colour() { self.states() } else { 1 }
    }

    #[inline]
    pub(super) fn takes_any_colour(&self) -> bool {
        self.goal() == Some(Goal::Same)
    }
}
