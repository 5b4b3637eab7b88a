//! Every shortest solution of counters, a binary digit at a time.
//!
//! Press once each button that a shortest solution presses an odd number of times. Half of what is then
//! left of the goal is a goal of its own, and half of the presses that are left are a shortest solution
//! to it. Choices that leave the same goal are merged, so a count may be far larger than any list.
//!
//! Modulo 2, some buttons are independent, and whether the others, the *free* ones, are odd fixes whether
//! they are. So a step settles one free button. Each position carries one of its solutions, which shows
//! one choice to be possible, and the [integer program](super::search) decides the other.

use std::hash::{Hash, Hasher};

use super::Counters;
use super::search::program;
use crate::algebra::Span;
use crate::search::Meter;
use crate::shortest::paths;
use crate::simd::bits::{bit, low_bits, ones};
use crate::{Limit, Shortest};

/// What is left after some steps. Its goal alone tells it from the others of its layer.
#[derive(Clone)]
struct Rest {
    goal: Vec<usize>,
    /// A shortest way there, in which each button that has been settled is even.
    presses: Vec<usize>,
}

impl PartialEq for Rest {
    fn eq(&self, other: &Self) -> bool {
        self.goal == other.goal
    }
}

impl Eq for Rest {}

impl Hash for Rest {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.goal.hash(state);
    }
}

impl Counters {
    /// `best` must be a shortest solution.
    pub(super) fn shortest_counts(
        &self,
        best: &[usize],
        most: usize,
        meter: &Meter<'_>,
    ) -> Result<Shortest<Vec<usize>>, Limit> {
        let mut span = Span::default();
        let is_free = |&button: &usize| {
            span.insert(self.buttons[button].iter().fold(0, |set, counter| set | 1 << counter))
                .is_err()
        };
        let free: Vec<usize> = (0..self.button_count()).filter(is_free).collect();
        if free.is_empty() {
            let listed = std::iter::once(best.to_vec()).take(most).collect();
            return Ok(Shortest { count: 1_u8.into(), listed });
        }
        let digits = self.goal.iter().fold(1, |all, goal| all | goal).ilog2() as usize + 1;

        // A step is named by the buttons that it finds to be odd.
        let children = |rest: &Rest, steps_left: usize| {
            let (&button, earlier) =
                free[..free.len() - steps_left % free.len()].split_last().expect("one is free");
            let settled = earlier.iter().fold(1 << button, |set, button| set | 1 << button);
            let other = self.with_other_parity(rest, button, settled, meter)?;
            let ends_digit = earlier.len() + 1 == free.len();
            let taken = if ends_digit { low_bits(self.button_count()) } else { 1 << button };
            let child = |presses: Vec<usize>| {
                let mut child = Rest { goal: rest.goal.clone(), presses };
                let odd = self.take_odd_presses(&mut child, taken);
                if ends_digit {
                    child.goal.iter_mut().chain(&mut child.presses).for_each(|even| *even /= 2);
                }
                (odd, child)
            };
            let mut children: Vec<_> =
                [rest.presses.clone()].into_iter().chain(other).map(child).collect();
            children.sort_by_key(|&(odd, _)| odd);
            Ok(children)
        };
        let whole = Rest { goal: self.goal.clone(), presses: best.to_vec() };
        let position_bytes =
            2 * size_of::<Rest>() + size_of_val(&self.goal[..]) + size_of_val(best);
        let all = paths(vec![whole], digits * free.len(), most, position_bytes, meter, children)?;
        Ok(all.map(|steps| {
            let mut presses = vec![0; self.button_count()];
            for (step, odd) in steps.into_iter().enumerate() {
                ones(odd).for_each(|button| presses[button] += 1 << (step / free.len()));
            }
            presses
        }))
    }

    /// Another shortest way to the goal, in which `button` is odd if it was even, and even if it was odd.
    /// The other buttons that are `settled` stay even.
    fn with_other_parity(
        &self,
        rest: &Rest,
        button: usize,
        settled: u64,
        meter: &Meter<'_>,
    ) -> Result<Option<Vec<usize>>, Limit> {
        let (mut goal, first) = (rest.goal.clone(), 1 - rest.presses[button] % 2);
        for &counter in &self.buttons[button] {
            let Some(left) = goal[counter].checked_sub(first) else { return Ok(None) };
            goal[counter] = left;
        }
        let unit = |button| 1 + usize::from(bit(settled, button));
        let length = rest.presses.iter().sum::<usize>() as i64 - first as i64;
        let found = program(&goal, &self.buttons, unit).solution_of_least_cost(length, meter)?;
        Ok(found.map(|values| {
            let mut presses: Vec<_> =
                values.iter().enumerate().map(|(at, &times)| unit(at) * times as usize).collect();
            presses[button] += first;
            presses
        }))
    }

    /// Makes one press of each of these buttons that is odd, and returns those.
    fn take_odd_presses(&self, rest: &mut Rest, buttons: u64) -> u64 {
        let mut odd = 0;
        for button in ones(buttons) {
            if rest.presses[button] % 2 == 1 {
                odd |= 1 << button;
                rest.presses[button] -= 1;
                self.buttons[button].iter().for_each(|&counter| rest.goal[counter] -= 1);
            }
        }
        odd
    }
}
