//! Matrices with a row for each button and a column for each light. They are written as bare
//! grids are, so that reader finds their entries.

use crate::error::quoted;
use crate::format::Options;
use crate::format::bare::wrong_size;
use crate::format::draft::PanelDraft;
use crate::format::drawing::{Drawing, Row};
use crate::format::text::whole_number;
use crate::panel::{HOLE, Panel, Press, Wire};
use crate::{Cell, PuzzleError, Size};

/// An entry takes memory in proportion to its size. They may add up to this much more than a matrix
/// of ones does.
const MAX_EXCESS: usize = 1 << 24;

/// The entry that a text spells for this light, if it is a whole number. One that is as large as the
/// light's states is cut down to one that does the same.
fn entry(text: &str, light: usize, options: &Options) -> Option<i16> {
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let states = usize::from(options.states_of(light));
    // Between end stops, no amount of that size can ever be added.
    let cut = |amount: usize| match options.press {
        Some(Press::InRange) => amount.min(states),
        _ => amount % states.max(1),
    };
    let amount = if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        digits.bytes().fold(0, |amount, digit| cut(amount * 10 + usize::from(digit - b'0')))
    } else {
        cut(whole_number(digits)?)
    };
    Some(sign * amount as i16)
}

/// The entries, row by row, and how many each row has. They are whole numbers, or else two marks as a
/// board has. The setting `marks` is for the states, and never for these.
fn entries(
    drawing: &Drawing<'_>,
    options: &Options,
) -> Result<(Vec<i16>, Vec<usize>), PuzzleError> {
    let first = drawing.rows.first().and_then(|&row| drawing.cells(row).next());
    let is_drawn =
        first.is_some_and(|(_, cell)| !cell.contains(|mark: char| mark.is_ascii_digit()));
    if options.lit.is_some() || is_drawn {
        let lights = drawing.start()?;
        if let Some(index) =
            lights.states.iter().position(|&state| state == HOLE).or(lights.vehicle)
        {
            return Err(
                drawing.error_at(index, PuzzleError::syntax("grid", "expected a whole number"))
            );
        }
        return Ok((lights.states.into_iter().map(i16::from).collect(), lights.widths.into_vec()));
    }
    let (mut entries, mut widths) = (Vec::new(), Vec::new());
    for (index, &row) in drawing.rows.iter().enumerate() {
        drawing.check_cells(index)?;
        let before = entries.len();
        for (light, (col, cell)) in drawing.cells(row).enumerate() {
            entries.push(entry(&cell, light, options).ok_or_else(|| {
                let message = format!("expected a whole number, found {}", quoted(&cell));
                PuzzleError::syntax("grid", message).at(Cell::new(index, col))
            })?);
        }
        widths.push(entries.len() - before);
    }
    Ok((entries, widths))
}

/// The switches of a matrix. `stated` is its size, if the input or the caller says it.
pub(in crate::format) fn draft(
    rows: &[Row<'_>],
    stated: Option<Size>,
    options: &Options,
) -> Result<PanelDraft, PuzzleError> {
    let drawing = Drawing::new("grid", rows, options.input_legend());
    let (entries, widths) = entries(&drawing, options)?;
    let size = match (stated, drawing.rectangle(&widths)?) {
        (Some(stated), drawn) if drawn == Size::new(1, stated.area()) => stated,
        (Some(stated), drawn) if drawn != stated => return Err(wrong_size(stated, drawn)),
        (_, drawn) => drawn,
    };
    Panel::check_switches("buttons", size.rows)?;
    Panel::check_switches("lights", size.cols)?;
    let total: usize = entries.iter().map(|entry| usize::from(entry.unsigned_abs())).sum();
    if total > entries.len() + MAX_EXCESS {
        let message = format!(
            "the sizes of a matrix's entries may add up to {MAX_EXCESS} more than their number"
        );
        return Err(PuzzleError::out_of_range("grid", total, message));
    }
    let wires = |row: &[i16]| {
        row.iter().enumerate().flat_map(|(light, &entry)| Wire::all_for(light, entry)).collect()
    };
    let builder =
        Panel::with_wires(size.cols, entries.chunks(size.cols).map(wires).collect(), None);
    Ok(PanelDraft::switches(Size::new(1, size.cols), builder))
}
