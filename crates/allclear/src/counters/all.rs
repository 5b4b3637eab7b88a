//! Every shortest solution of counters, as the paths of [steps](super::steps) that take just the fewest
//! presses.

use super::Counters;
use super::steps::{Buttons, Counts, odd_counters};
use crate::search::Meter;
use crate::shortest::paths;
use crate::{Limit, Shortest};

/// What the counters lack, and how many presses are left to make that up.
type Position = (Counts, u32);

impl Counters {
    /// `length` must be the fewest presses.
    pub(super) fn shortest_counts(
        &self,
        length: usize,
        most: usize,
        meter: &Meter<'_>,
    ) -> Result<Shortest<Vec<usize>>, Limit> {
        let (buttons, count) = (Buttons::new(self), self.button_count());
        let goal: Counts = self.goal.iter().map(|&goal| goal as u32).collect();
        let digits = goal.iter().fold(1, |all, goal| all | goal).ilog2() as usize + 1;
        let children = |(lacking, left): &Position, steps_left: usize| {
            let step = digits * count - 1 - steps_left;
            let (digit, button) = (step / count, step % count);
            let (odd, mut children) = (odd_counters(lacking, digit), Vec::new());
            if *left >> digit != 0 && buttons.may_press(button, digit, lacking, odd) {
                let mut lacking = lacking.clone();
                buttons.press(button, digit, &mut lacking);
                children.push((true, (lacking, left - (1 << digit))));
            }
            if buttons.may_skip(button, odd) {
                children.push((false, (lacking.clone(), *left)));
            }
            // After the last step nothing is lacking, and no press is left as none can be spared.
            children.retain(|(_, (lacking, left))| buttons.lower_bound(lacking) <= *left);
            children
        };
        let position_bytes =
            size_of::<Position>() + size_of::<u32>() * goal.len().next_power_of_two();
        let start = vec![(goal.clone(), length as u32)];
        let all = paths(start, digits * count, most, position_bytes, meter, children)?;
        Ok(all.map(|steps| {
            let mut presses = vec![0; count];
            for (step, is_pressed) in steps.into_iter().enumerate() {
                presses[step % count] += usize::from(is_pressed) << (step / count);
            }
            presses
        }))
    }
}
