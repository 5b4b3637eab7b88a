//! The rotations and reflections that leave a board as it is, but for its start.
//!
//! The lights' places suggest them, and each is then checked against the buttons and the goal.

use super::{Panel, Press};
use crate::Limit;
use crate::budget::Meter;
use crate::geometry::isometries;
use crate::sort::sort;

/// Each gives the image of every light. The lights must have places.
pub(super) fn find(panel: &Panel, meter: &Meter<'_>) -> Result<Vec<Vec<usize>>, Limit> {
    let lights = 0..panel.light_count();
    let _memory = meter.reserve(lights.len().saturating_mul(size_of::<[usize; 8]>()))?;
    let candidates = match panel.size() {
        Some(size) => size.symmetries().map(|map| lights.clone().map(map).collect()).collect(),
        None => isometries(
            &lights.clone().filter_map(|light| panel.place(light)).collect::<Vec<_>>(),
            meter,
        )?,
    };
    let role = |light| (panel.is_hole(light), panel.is_free(light), panel.goal_light(light));
    let (own, mut symmetries) = (buttons(panel, |light| light, meter)?, Vec::new());
    for map in candidates {
        if lights.clone().all(|light| role(light) == role(map[light]))
            && buttons(panel, |light| map[light], meter)? == own
        {
            symmetries.push(map);
        }
    }
    Ok(symmetries)
}

/// A button's own light, where the rule minds that, and what it adds to each light.
type Button = (Option<usize>, Vec<(usize, u8)>);

/// The buttons that can be pressed, with their lights moved, in an order that ignores their numbers.
fn buttons(
    panel: &Panel,
    map: impl Fn(usize) -> usize,
    meter: &Meter<'_>,
) -> Result<Vec<Button>, Limit> {
    let (checks, mut buttons) = (panel.checks(), Vec::new());
    let (mut memory, mut bytes) = (meter.reserve_nothing(), 0);
    for button in panel.open_buttons() {
        let mut effect = checks.effect(panel.ring(), button);
        for (light, _) in &mut effect {
            *light = map(*light);
        }
        sort(&mut effect);
        // Two such lists are held at once.
        bytes += 2 * (size_of::<Button>() + size_of_val(&*effect));
        memory.grow_to(bytes)?;
        meter.tick(button)?;
        buttons.push(((panel.press() != Press::Any).then(|| map(button)), effect));
    }
    sort(&mut buttons);
    Ok(buttons)
}
