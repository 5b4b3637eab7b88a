//! Lower bounds on the presses that need no linear algebra.

use super::Panel;
use super::linear::Taps;
use super::model::Wiring;
use crate::algebra::{Digits, Ring};
use crate::budget::Meter;
use crate::{Limit, Size};

/// No fewer presses than this add `needed` to the lights.
///
/// A light must gain at least what it needs, and a press gives only so much. That bounds the
/// presses once for all lights together, and once for a set of lights that share no button, where
/// each has to be paid for apart. If the budget ends, the set so far is as valid as a full one.
pub(super) fn floor(panel: &Panel, needed: &Digits, meter: &Meter<'_>) -> usize {
    let (most_in_all, apart) = match panel.wiring {
        Wiring::Grid { size, pattern, wrap } => match pattern.0 {
            Some(drawing) => {
                let taps = Taps::new(panel.ring(), size, drawing, wrap);
                let buttons_of = |light| {
                    taps.around(size.cell(light), -1).filter(|&(button, _)| !panel.is_hole(button))
                };
                (taps.amounts().map(usize::from).sum(), pack(panel, needed, meter, buttons_of))
            }
            None => (size.rows + size.cols - 1, empty_lines(size, needed, meter).unwrap_or(0)),
        },
        Wiring::Switches { ref buttons, .. } => {
            let mut by_light = vec![Vec::<(u16, u8)>::new(); panel.light_count()];
            for (button, lights) in (0..).zip(buttons.iter()) {
                for &light in lights {
                    match by_light[usize::from(light)].as_mut_slice() {
                        [.., (last, amount)] if *last == button => {
                            *amount = amount.saturating_add(1);
                        }
                        _ => by_light[usize::from(light)].push((button, 1)),
                    }
                }
            }
            let buttons_of = |light: usize| {
                by_light[light].iter().map(|&(button, amount)| (button.into(), amount))
            };
            (
                buttons.iter().map(Vec::len).max().unwrap_or(0),
                pack(panel, needed, meter, buttons_of),
            )
        }
    };
    apart.max(needed.weight(meter.vectors()).div_ceil(most_in_all.max(1)))
}

/// Takes each light that must change and shares no button with one already taken.
fn pack<I>(
    panel: &Panel,
    needed: &Digits,
    meter: &Meter<'_>,
    buttons_of: impl Fn(usize) -> I,
) -> usize
where
    I: Iterator<Item = (usize, u8)> + Clone,
{
    let mut taken = Digits::zeros(Ring::BINARY, panel.button_count());
    let mut presses = 0;
    for (count, (light, need)) in needed.entries().enumerate() {
        if meter.tick(count).is_err() {
            break;
        }
        let buttons = buttons_of(light);
        if buttons.clone().all(|(button, _)| taken.get(button) == 0) {
            buttons.clone().for_each(|(button, _)| taken.set(button, 1));
            presses +=
                usize::from(need.div_ceil(buttons.map(|(_, amount)| amount).max().unwrap_or(1)));
        }
    }
    presses
}

/// With `row-column`, a light that must change needs a press in its row or its column. So if there
/// are fewer presses than rows, some row has none, and each light that must change in that row has
/// a press of its own in its column.
fn empty_lines(size: Size, needed: &Digits, meter: &Meter<'_>) -> Result<usize, Limit> {
    let mut fewest = size.rows;
    for row in 0..size.rows {
        fewest = fewest
            .min((0..size.cols).map(|col| usize::from(needed.get(row * size.cols + col))).sum());
        meter.spend(size.cols)?;
    }
    Ok(fewest)
}
