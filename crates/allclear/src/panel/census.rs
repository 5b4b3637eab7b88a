//! The fewest presses from every start of a small panel.
//!
//! A start is an integer with a digit for each light. The table begins with 0 at the goal, and is
//! then given one button after another: a start is at most `n` presses worse than the start that
//! `n` presses of that button lead to.

use super::Panel;
use crate::Budget;
use crate::algebra::{Digits, Ring};
use crate::budget::Meter;
use crate::census::{Census, CensusError};

const MOST_STARTS: usize = 1 << 26;
const UNSOLVED: u16 = u16::MAX;
/// About how many starts one thread takes at a time.
const SLICE: usize = 1 << 16;

impl Panel {
    /// Counts how many starts need each number of presses, with this wiring and goal.
    ///
    /// # Errors
    ///
    /// If there are more than 2^26 starts, or the budget runs out.
    pub fn census(&self, budget: &Budget) -> Result<Census<Self>, CensusError> {
        self.census_within(&Meter::start(budget))
    }

    pub(super) fn census_within(&self, meter: &Meter<'_>) -> Result<Census<Self>, CensusError> {
        let (ring, base) = (self.ring(), usize::from(self.states()));
        let lights: Vec<usize> = self.lights().take(usize::BITS as usize).collect();
        let starts = base.checked_pow(lights.len() as u32).filter(|&starts| starts <= MOST_STARTS);
        let starts = starts.ok_or_else(|| {
            CensusError::too_large("2^26 starts, such as 26 lights of two states".to_owned())
        })?;
        let _memory = meter.reserve(2 * starts * size_of::<u16>())?;

        let (mut fewest, mut next) = (vec![UNSOLVED; starts], vec![0; starts]);
        for colour in 0..if self.takes_any_colour() { self.states() } else { 1 } {
            let digit = |&light: &usize| usize::from(self.goal_light(light).unwrap_or(colour));
            fewest[lights.iter().rev().map(digit).fold(0, |start, digit| start * base + digit)] = 0;
        }
        let reach = self.reach();
        for button in (0..self.button_count()).filter(|&button| self.has_button(button)) {
            // Runs of 1, 2, 4... presses add up to any number of them.
            for times in
                (0..8).map(|doublings| 1_u8 << doublings).take_while(|&times| times < self.states())
            {
                let mut change = vec![0; lights.len()];
                reach.for_each(button, |light| {
                    let digit = &mut change[lights.partition_point(|&other| other < light)];
                    *digit = ring.add(*digit, times);
                });
                // Digits do not carry, so the two halves of a start change apart.
                let (low, high) = change.split_at(lights.len().div_ceil(2));
                let (low, high) = (shifted(ring, low), shifted(ring, high));
                let runs = SLICE.div_ceil(low.len());
                meter.for_chunks(&mut next, runs * low.len(), |(slice, next)| {
                    for (run, next) in (slice * runs..).zip(next.chunks_mut(low.len())) {
                        let (own, after) =
                            (&fewest[run * low.len()..], &fewest[high[run] * low.len()..]);
                        for ((next, own), &place) in next.iter_mut().zip(own).zip(&low) {
                            *next = after[place].saturating_add(times.into()).min(*own);
                        }
                    }
                    meter.spend(next.len())
                })?;
                std::mem::swap(&mut fewest, &mut next);
            }
        }

        let (mut by_length, mut hardest) = (Vec::new(), 0);
        for (start, &length) in fewest.iter().enumerate().filter(|&(_, &length)| length != UNSOLVED)
        {
            if usize::from(length) >= by_length.len() {
                by_length.resize(usize::from(length) + 1, 0);
                hardest = start;
            }
            by_length[usize::from(length)] += 1;
        }
        let mut start = Digits::zeros(ring, self.light_count());
        for (digit, &light) in (0..).zip(&lights) {
            start.set(light, ring.reduce(hardest / base.pow(digit)));
        }
        Ok(Census::new(by_length, starts as u64, self.with_start(start)))
    }
}

/// For each number with as many digits as `change`, that number with `change` added digit by digit.
fn shifted(ring: Ring, change: &[u8]) -> Vec<usize> {
    change.iter().fold(vec![0], |lower, &by| {
        let tops = (0..ring.modulus()).map(|digit| usize::from(ring.add(digit, by)) * lower.len());
        tops.flat_map(|top| lower.iter().map(move |rest| top + rest)).collect()
    })
}
