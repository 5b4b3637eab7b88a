//! Lower bounds that need no linear algebra, and so reach the largest panels.
//!
//! What a light needs weighs no more than all that the moves add to it, and one move adds only so much.
//! That bounds the presses once for all the lights together, and once for a set of lights that share
//! no button, where each has to be paid for apart.

use super::Effects;
use crate::algebra::{Digits, Ring};
use crate::decode::Checks as _;
use crate::panel::{Panel, Wires};
use crate::search::Meter;
use crate::{Limit, Size};

impl Panel {
    /// No solution that ends in this colour has fewer presses. If the budget ends, the bound is weaker
    /// but still holds.
    pub(crate) fn counting_bound(&self, colour: u8, meter: &Meter<'_>) -> usize {
        let (checks, needed, buttons) =
            (self.checks(), &self.needed(colour, meter), self.button_count());
        let (ring, metric) = (self.ring(), self.metric());
        let size = |digit| usize::from(metric.of(ring, digit));
        let can_press = |button| checks.restrictions.can_press(button);
        let (most_in_all, apart) = match checks.kind {
            Effects::Drawn(ref taps) => {
                let row =
                    |light| taps.buttons_of(light).filter(move |&(button, _)| can_press(button));
                (taps.amounts().map(size).sum(), disjoint_lights(buttons, needed, size, meter, row))
            }
            Effects::RowColumn(board) => {
                (board.rows + board.cols - 1, empty_lines(board, needed, size, meter).unwrap_or(0))
            }
            Effects::Listed(columns) => {
                // The rows grow by doubling, so they may take twice their length.
                let entries: usize = columns.iter().map(Wires::len).sum();
                let Ok(_memory) = meter.reserve(2 * entries * size_of::<(u16, u8)>()) else {
                    return 0;
                };
                let (mut rows, mut ticker) = (vec![Vec::new(); needed.len()], meter.ticker());
                let mut longest = 0;
                for button in self.open_buttons() {
                    let column = checks.column(ring, button);
                    longest = longest.max(column.iter().map(|&(_, factor)| size(factor)).sum());
                    for (light, factor) in column {
                        rows[light].push((button as u16, factor));
                    }
                    if ticker.tick(columns[button].len()).is_err() {
                        return 0;
                    }
                }
                let row = |light: usize| {
                    rows[light].iter().map(|&(button, factor)| (button.into(), factor))
                };
                (longest, disjoint_lights(buttons, needed, size, meter, row))
            }
        };
        apart.max(metric.weigh(meter.vectors(), needed).div_ceil(most_in_all.max(1)))
    }
}

/// Takes each light that must change and shares no button with one already taken.
fn disjoint_lights<I: Iterator<Item = (usize, u8)> + Clone>(
    buttons: usize,
    needed: &Digits,
    size: impl Fn(u8) -> usize,
    meter: &Meter<'_>,
    row: impl Fn(usize) -> I,
) -> usize {
    let (mut taken, mut weight) = (Digits::zeros(Ring::BINARY, buttons), 0);
    for (count, (light, value)) in needed.entries().enumerate() {
        if meter.tick(count).is_err() {
            break;
        }
        let terms = row(light);
        if terms.clone().all(|(button, _)| taken.get(button) == 0) {
            terms.clone().for_each(|(button, _)| taken.set(button, 1));
            weight +=
                size(value).div_ceil(terms.map(|(_, factor)| size(factor)).max().unwrap_or(1));
        }
    }
    weight
}

/// With `row-column`, a light that must change needs a press in its row or its column. So if there
/// are fewer presses than rows, some row has none, and each light that must change in that row has
/// a press of its own in its column.
fn empty_lines(
    board: Size,
    needed: &Digits,
    size: impl Fn(u8) -> usize,
    meter: &Meter<'_>,
) -> Result<usize, Limit> {
    let mut fewest = board.rows;
    for row in 0..board.rows {
        let values = (0..board.cols).map(|col| size(needed.get(row * board.cols + col)));
        fewest = fewest.min(values.sum());
        meter.spend(board.cols)?;
    }
    Ok(fewest)
}
