//! Lower bounds that need no linear algebra, and so reach the largest codes.
//!
//! The terms of a check must add up to at least its value in the syndrome, and one unit of weight
//! gives only so much. That bounds the weight once for all checks together, and once for a set of
//! checks that share no place, where each has to be paid for apart.

use crate::algebra::{Digits, Ring};
use crate::budget::Meter;
use crate::panel::linear::Kind;
use crate::panel::minimize::Code;
use crate::{Limit, Size};

/// No word with this syndrome is lighter. If the budget ends, the bound is weaker but still holds.
pub(crate) fn bound(code: &Code<'_>, syndrome: &Digits, meter: &Meter<'_>) -> usize {
    let is_place = |place| code.checks.restrictions.can_press(place);
    let (most_in_all, apart) = match code.checks.kind {
        Kind::Drawn(ref taps) => {
            let row = |check| taps.buttons_of(check).filter(move |&(place, _)| is_place(place));
            (taps.amounts().map(usize::from).sum(), disjoint_checks(code, syndrome, meter, row))
        }
        Kind::RowColumn(size) => {
            (size.rows + size.cols - 1, empty_lines(size, syndrome, meter).unwrap_or(0))
        }
        Kind::Listed(columns) => {
            let mut rows = vec![Vec::new(); syndrome.len()];
            for place in (0..code.len).filter(|&place| is_place(place)) {
                for (check, factor) in code.checks.column(code.ring, place) {
                    rows[check].push((place as u16, factor));
                }
            }
            let row =
                |check: usize| rows[check].iter().map(|&(place, factor)| (place.into(), factor));
            let longest = columns.iter().map(Vec::len).max().unwrap_or(0);
            (longest, disjoint_checks(code, syndrome, meter, row))
        }
    };
    apart.max(syndrome.weight(meter.vectors()).div_ceil(most_in_all.max(1)))
}

/// Takes each check that is not 0 and shares no place with one already taken.
fn disjoint_checks<I: Iterator<Item = (usize, u8)> + Clone>(
    code: &Code<'_>,
    syndrome: &Digits,
    meter: &Meter<'_>,
    row: impl Fn(usize) -> I,
) -> usize {
    let (mut taken, mut weight) = (Digits::zeros(Ring::BINARY, code.len), 0);
    for (count, (check, value)) in syndrome.entries().enumerate() {
        if meter.tick(count).is_err() {
            break;
        }
        let terms = row(check);
        if terms.clone().all(|(place, _)| taken.get(place) == 0) {
            terms.clone().for_each(|(place, _)| taken.set(place, 1));
            weight +=
                usize::from(value.div_ceil(terms.map(|(_, factor)| factor).max().unwrap_or(1)));
        }
    }
    weight
}

/// With `row-column`, a light that must change needs a press in its row or its column. So if there
/// are fewer presses than rows, some row has none, and each light that must change in that row has
/// a press of its own in its column.
fn empty_lines(size: Size, syndrome: &Digits, meter: &Meter<'_>) -> Result<usize, Limit> {
    let mut fewest = size.rows;
    for row in 0..size.rows {
        let values = (0..size.cols).map(|col| usize::from(syndrome.get(row * size.cols + col)));
        fewest = fewest.min(values.sum());
        meter.spend(size.cols)?;
    }
    Ok(fewest)
}
