//! A panel's rules, played out light by light.

use super::reach::Reach;
use super::{Goal, Panel, Press, Step, Turn};
use crate::algebra::Digits;

/// A press named a hole, a button past the last, or one that may not be pressed then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words("light"))]
#[non_exhaustive]
pub struct NoSuchButton {
    /// The press.
    pub step: Step,
    /// How many presses came before this one.
    pub position: usize,
    refusal: Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::panel) enum Refusal {
    Missing,
    Locked,
    OnlyForward,
    WrongState { wants_lit: bool },
    PastStop { light: usize },
}

impl NoSuchButton {
    /// `noun` is what the game calls a light.
    pub(in crate::panel) fn in_words(self, noun: &str) -> String {
        let number = self.step.button() + 1;
        match self.refusal {
            Refusal::Missing => format!("there is no button {number}"),
            Refusal::Locked => format!("button {number} is locked"),
            Refusal::OnlyForward => format!("button {number} turns only forward"),
            Refusal::WrongState { wants_lit: true } => {
                format!("button {number} is unlit, and this press must be on a lit one")
            }
            Refusal::WrongState { wants_lit: false } => {
                format!("button {number} is lit, and this press must be on an unlit one")
            }
            Refusal::PastStop { light } => {
                format!("it would take {noun} {} past its end stop", light + 1)
            }
        }
    }
}

impl Panel {
    /// Whether the button exists, and may be pressed next. A plain index is a press forward.
    pub fn allows(&self, step: impl Into<Step>) -> bool {
        self.refusal(step.into(), self.press(), |light| self.start.get(light)).is_none()
    }

    /// The panel after these presses in turn. A plain index is a press forward.
    ///
    /// # Errors
    ///
    /// At the first whose button does not exist, or may not be pressed so then.
    pub fn after(&self, steps: impl IntoIterator<Item: Into<Step>>) -> Result<Self, NoSuchButton> {
        let (mut lights, mut press, reach) = (self.start.to_digits(), self.press(), self.reach());
        for (position, step) in steps.into_iter().map(Into::into).enumerate() {
            press = self
                .make(step, press, &reach, &mut lights)
                .map_err(|refusal| NoSuchButton { step, position, refusal })?;
        }
        let mut panel = self.with_start(lights);
        if let Some(restrictions) = &mut panel.restrictions {
            restrictions.press = press;
        }
        Ok(panel)
    }

    /// Makes one press under the rule `press`, and returns the rule for the next.
    #[inline]
    pub(in crate::panel) fn make(
        &self,
        step: Step,
        press: Press,
        reach: &Reach<'_>,
        lights: &mut Digits,
    ) -> Result<Press, Refusal> {
        self.refusal(step, press, |light| lights.get(light)).map_or(Ok(()), Err)?;
        reach.add(step, lights);
        Ok(press.next())
    }

    #[inline]
    fn refusal(&self, step: Step, press: Press, state: impl Fn(usize) -> u8) -> Option<Refusal> {
        let button = step.button();
        if button >= self.button_count() || self.is_hole(button) {
            Some(Refusal::Missing)
        } else if self.is_locked(button) {
            Some(Refusal::Locked)
        } else if step.sign() < 0 && self.turn() == Turn::Forward {
            Some(Refusal::OnlyForward)
        } else if press == Press::InRange {
            self.past_stop(step, state).map(|light| Refusal::PastStop { light })
        } else {
            let wants_lit = press.wants_lit()?;
            (wants_lit != (state(button) != 0)).then_some(Refusal::WrongState { wants_lit })
        }
    }

    /// The first light that this press would take out of range, from these states.
    pub(in crate::panel) fn past_stop(
        &self,
        step: Step,
        state: impl Fn(usize) -> u8,
    ) -> Option<usize> {
        let is_past = |&(light, amount): &(usize, isize)| {
            let after = isize::from(state(light)) + step.sign() * amount;
            !(0..self.states_of(light).into()).contains(&after)
        };
        self.reach().amounts(step.button()).into_iter().find(is_past).map(|(light, _)| light)
    }

    /// The first light that is not at its goal. With the goal `same`, that is the first light's state.
    pub fn first_wrong_light(&self) -> Option<usize> {
        let first = self.lights().next().and_then(|index| self.light(index));
        self.goal_lights().find(|&index| self.light(index) != self.goal_light(index).or(first))
    }

    /// How many lights are not at their goals. With the goal `same`, that is the commonest state.
    pub fn wrong_lights(&self) -> usize {
        self.wrong_among(|light| self.start.get(light))
    }

    /// The same, were the lights in these states.
    pub(in crate::panel) fn wrong_among(&self, state: impl Fn(usize) -> u8) -> usize {
        if self.goal() != Some(Goal::Same) {
            let is_wrong = |&light: &usize| self.goal_light(light) != Some(state(light));
            return self.goal_lights().filter(is_wrong).count();
        }
        let mut counts = vec![0; self.states().into()];
        self.lights().for_each(|light| counts[usize::from(state(light))] += 1);
        counts.iter().sum::<usize>() - counts.iter().max().unwrap_or(&0)
    }

    /// Whether the lights match the goal.
    pub fn is_solved(&self) -> bool {
        self.first_wrong_light().is_none()
    }
}
