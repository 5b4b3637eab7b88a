//! The fewest moves from every position between end stops, by breadth-first search back from the goal.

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
    let (mut memory, mut ticker) = (meter.reserve_nothing(), meter.ticker());
    let mut queue: Vec<u32> = Vec::new();
    for (goal, _) in (0..).zip(distances.table()).filter(|&(_, &distance)| distance == 0) {
        memory.make_room(&mut queue, 1)?;
        queue.push(goal);
    }

    let (mut states, mut earlier) = (vec![0; panel.light_count()], vec![0; panel.light_count()]);
    let mut taken = 0;
    while let Some(index) = queue.get(taken).map(|&index| index as usize) {
        taken += 1;
        let distance = usize::from(distances.table()[index]) + 1;
        distances.digits(index).zip(lights).for_each(|(state, &light)| states[light] = state);
        for button in 0..mechanism.buttons.len() {
            for &sign in mechanism.signs() {
                earlier.copy_from_slice(&states);
                for _ in 0..mechanism.steps_per_move() {
                    if !mechanism.step(&mut earlier, button, -sign) {
                        break;
                    }
                    let index = distances.index(lights.iter().map(|&light| earlier[light]));
                    if distances.table()[index] == Distances::UNREACHED {
                        distances.set(index, distance)?;
                        memory.make_room(&mut queue, 1)?;
                        queue.push(index as u32);
                    }
                }
            }
        }
        ticker.tick(mechanism.buttons.len() * lights.len())?;
    }
    Ok(())
}
