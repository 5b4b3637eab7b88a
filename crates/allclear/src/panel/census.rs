//! The fewest presses from every start of a small panel.

use super::Panel;
use crate::Budget;
use crate::algebra::{Digits, Distances};
use crate::budget::Meter;
use crate::census::{Census, CensusError};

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
        let starts = Distances::size(ring, lights.len()).ok_or_else(|| {
            CensusError::too_large("2^26 starts, such as 26 lights of two states".to_owned())
        })?;

        let mut distances = Distances::new(ring, lights.len(), meter)?;
        for colour in 0..if self.takes_any_colour() { self.states() } else { 1 } {
            let state = |&light: &usize| self.goal_light(light).unwrap_or(colour);
            distances.add_goal(&lights.iter().map(state).collect::<Vec<_>>());
        }
        let checks = self.checks();
        for button in (0..self.button_count()).filter(|&button| self.has_button(button)) {
            let mut step = vec![0; lights.len()];
            for (light, amount) in checks.column(ring, button) {
                step[lights.partition_point(|&other| other < light)] = amount;
            }
            distances.add_step(&step, meter)?;
        }

        let (mut by_length, mut hardest) = (Vec::new(), 0);
        for (start, &length) in distances
            .table()
            .iter()
            .enumerate()
            .filter(|&(_, &length)| length != Distances::UNREACHED)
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
