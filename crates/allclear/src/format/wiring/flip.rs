//! Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, both in hexadecimal, highest bit first.
//!
//! With `N` cells, bit `i * N + j` of the matrix says that button `i` toggles light `j`.

use crate::format::Options;
use crate::format::error::Fault;
use crate::format::text::offset;
use crate::panel::Panel;
use crate::{Level, Size};

pub(in crate::format) fn is_game_id(line: &str) -> bool {
    without_lead_in(line).split_once([':', '#']).is_some_and(|(parameters, rest)| {
        size(parameters).is_some()
            && rest.starts_with(|digit: char| digit.is_ascii_hexdigit())
            && !rest.contains(' ')
    })
}

/// An ID may follow a label, or end the address of the game's web page.
fn without_lead_in(line: &str) -> &str {
    line.rsplit_once(".html#").or(line.rsplit_once(": ")).map_or(line, |(_, id)| id)
}

/// The letter after the size names how the game was made, which no longer matters.
fn size(parameters: &str) -> Option<Size> {
    let (cols, rows) = parameters.trim_end_matches(['c', 'r']).split_once('x')?;
    Some(Size::new(rows.parse().ok()?, cols.parse().ok()?))
}

pub(in crate::format) fn read(whole: &str, line: &str, options: &Options) -> Result<Level, Fault> {
    let (at, line) = (|part: &str| offset(whole, part), without_lead_in(line));
    let parts = line
        .split_once(':')
        .and_then(|(parameters, rest)| Some((size(parameters)?, rest.split_once(',')?)));
    let (size, (matrix, grid)) = parts.ok_or_else(|| {
        Fault::syntax(
            at(line),
            "expected a Flip game ID, WxH:MATRIX,GRID; a random seed will not do",
        )
    })?;
    let cells = size.area();
    if !(1..=Panel::MAX_SWITCHES).contains(&cells) {
        return Err(Fault::too_large(
            at(line),
            format!("a Flip game needs from 1 to {} cells, not {size}", Panel::MAX_SWITCHES),
        ));
    }
    for (hex, bits) in [(matrix, cells * cells), (grid, cells)] {
        if let Some((place, mark)) = hex.char_indices().find(|(_, mark)| !mark.is_ascii_hexdigit())
        {
            return Err(Fault::syntax(
                at(hex) + place,
                format!("expected a hexadecimal digit, found {mark:?}"),
            ));
        }
        if hex.len() != bits.div_ceil(4) {
            return Err(Fault::syntax(
                at(hex),
                format!(
                    "expected {} hexadecimal digits here, found {}",
                    bits.div_ceil(4),
                    hex.len()
                ),
            ));
        }
    }
    let bit = |hex: &str, index: usize| {
        char::from(hex.as_bytes()[index / 4]).to_digit(16).unwrap_or(0) >> (3 - index % 4) & 1 == 1
    };
    let lights_of =
        |button| (0..cells).filter(|light| bit(matrix, button * cells + light)).collect();
    let buttons: Vec<Vec<usize>> = (0..cells).map(lights_of).collect();

    let cross = Panel::grid(size).build().map_err(|error| Fault::new(at(line), error))?;
    let panel = if buttons == toggles(&cross) {
        Panel::grid(size)
    } else {
        Panel::wired_grid(size, buttons)
    };
    let panel = panel.start((0..cells).map(|light| Some(bit(grid, light).into())));
    options.panel(panel, size).map(Level::new).map_err(|error| Fault::new(at(line), error))
}

/// For each button, the lights that it changes an odd number of times, in rising order.
fn toggles(panel: &Panel) -> Vec<Vec<usize>> {
    let reach = panel.reach();
    let lights_of = |button| {
        let mut lights = Vec::new();
        reach.for_each(button, |light| lights.push(light));
        lights.sort_unstable();
        lights
            .chunk_by(PartialEq::eq)
            .filter(|same| same.len() % 2 == 1)
            .map(|same| same[0])
            .collect()
    };
    (0..panel.button_count()).map(lights_of).collect()
}

/// Flip's goal is all 0, so the grid written is the lights that must change. `None` if the panel
/// has more states, holes, the goal `same`, or a button that does nothing.
pub(in crate::format) fn write(panel: &Panel) -> Option<String> {
    let size =
        panel.size().filter(|size| panel.states() == 2 && size.area() <= Panel::MAX_SWITCHES)?;
    let cells = size.area();
    let grid: Vec<bool> = (0..cells)
        .map(|light| Some(panel.light(light)? != panel.goal_light(light)?))
        .collect::<Option<_>>()?;
    let mut matrix = vec![false; cells * cells];
    for (row, lights) in matrix.chunks_mut(cells).zip(toggles(panel)) {
        lights.first()?;
        for light in lights {
            row[light] = true;
        }
    }
    let digit = |bits: &[bool]| {
        char::from_digit(
            bits.iter().zip([8, 4, 2, 1]).map(|(&bit, value)| u32::from(bit) * value).sum(),
            16,
        )
    };
    let hex = |bits: &[bool]| bits.chunks(4).map(digit).collect::<Option<String>>();
    Some(format!("{}x{}:{},{}\n", size.cols, size.rows, hex(&matrix)?, hex(&grid)?))
}
