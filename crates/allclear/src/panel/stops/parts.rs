//! Splits a mechanism into parts that share no light.
//!
//! No move of one part allows or forbids a move of another. So the fewest moves, and the fewest runs, are
//! the sums of the parts' own, and a thousand free dials are a thousand searches of one dial.

use super::mechanism::Mechanism;
use crate::Limit;
use crate::algebra::UnionFind;
use crate::panel::Panel;
use crate::search::Meter;

/// About what the smallest part takes, with its estimate and the room that its lists start with.
const PART_BYTES: usize = 1024;

/// There is at least one part. The first also has the lights that no button changes.
pub(super) fn parts<'a>(
    panel: &'a Panel,
    meter: &'a Meter<'_>,
) -> Result<Vec<Mechanism<'a>>, Limit> {
    let mut first = Mechanism::new(panel, meter)?;
    // The goal `same` ties every light to every other.
    if panel.takes_any_colour() {
        return Ok(vec![first]);
    }
    let _memory = meter.reserve(3 * size_of::<u32>() * panel.light_count())?;
    let (mut sets, mut ticker) = (UnionFind::new(panel.light_count()), meter.ticker());
    for button in &first.buttons {
        let ((own, _), others) = (button.amounts[0], &button.amounts[1..]);
        for &(light, _) in others {
            sets.merge_into(light, own);
        }
        ticker.tick(button.amounts.len())?;
    }
    // Parts are numbered from 1 here, in the order of their first buttons.
    let (mut numbers, mut count) = (vec![0_u32; panel.light_count()], 0);
    for button in &first.buttons {
        let number = &mut numbers[sets.find(button.amounts[0].0)];
        if *number == 0 {
            count += 1;
            *number = count;
        }
    }
    if count <= 1 {
        return Ok(vec![first]);
    }

    first.memory.grow_by(count as usize * PART_BYTES + 2 * size_of_val(&first.buttons[..]))?;
    let mut parts: Vec<_> = (0..count).map(|_| Mechanism::empty(panel, meter)).collect();
    let mut part_of = |light| numbers[sets.find(light)].saturating_sub(1) as usize;
    let add = |light| parts[part_of(light)].add_light(light) as u32;
    let places: Vec<u32> = (0..panel.light_count()).map(add).collect();
    for mut button in first.buttons {
        let part = &mut parts[part_of(button.amounts[0].0)];
        button.amounts.iter_mut().for_each(|(light, _)| *light = places[*light] as usize);
        ticker.tick(button.amounts.len())?;
        part.buttons.push(button);
    }
    parts[0].memory = first.memory;
    Ok(parts)
}
