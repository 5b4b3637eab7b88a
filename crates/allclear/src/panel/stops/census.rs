//! The fewest moves from every position between end stops, by breadth-first search back from the goal.
//!
//! A position is just its start's number, and the table of distances tells whether it has been seen.

use super::mechanism::Mechanism;
use crate::Limit;
use crate::algebra::Distances;
use crate::panel::Panel;
use crate::search::Meter;

/// `distances` has a digit for each of the `lights`, and its goals have been added.
pub(in crate::panel) fn fill_distances(
    panel: &Panel,
    lights: &[usize],
    distances: &mut Distances<'_>,
    meter: &Meter<'_>,
) -> Result<(), Limit> {
    let mechanism = Mechanism::new(panel, meter)?;
    let changes = changes(&mechanism, lights);
    let (mut memory, mut ticker) = (meter.reserve_nothing(), meter.ticker());
    let (mut layer, mut next) = (Vec::<u32>::new(), Vec::new());
    for (goal, _) in (0..).zip(distances.table()).filter(|&(_, &distance)| distance == 0) {
        memory.make_room(&mut layer, 1)?;
        layer.push(goal);
    }

    let (mut states, mut distance) = (vec![0; panel.light_count()], 0);
    while !layer.is_empty() {
        distance += 1;
        for number in layer.drain(..) {
            let mut rest = number as usize;
            for &light in lights {
                states[light] = panel.take_state(light, &mut rest);
            }
            for (button, change) in changes.iter().enumerate() {
                for &sign in mechanism.signs() {
                    let back = (1..=mechanism.steps_per_move()).map(|steps| -sign * steps);
                    for steps in back.take_while(|&steps| mechanism.fits(&states, button, steps)) {
                        let earlier = (i64::from(number) + i64::from(steps) * change) as usize;
                        if distances.table()[earlier] == Distances::UNREACHED {
                            distances.set(earlier, distance)?;
                            memory.make_room(&mut next, 1)?;
                            next.push(earlier as u32);
                        }
                    }
                }
            }
            ticker.tick(changes.len() * lights.len())?;
        }
        std::mem::swap(&mut layer, &mut next);
    }
    Ok(())
}

/// What a step forward of each button adds to a start's number.
fn changes(mechanism: &Mechanism<'_>, lights: &[usize]) -> Vec<i64> {
    let unit = |light: usize| -> i64 {
        let lower = lights.iter().take_while(|&&other| other < light);
        lower.map(|&other| i64::from(mechanism.panel.states_of(other))).product()
    };
    let change = |&(light, amount): &(usize, isize)| unit(light) * amount as i64;
    mechanism.buttons.iter().map(|button| button.amounts.iter().map(change).sum()).collect()
}
