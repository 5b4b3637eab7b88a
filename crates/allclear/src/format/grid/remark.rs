//! Finds a row or a board that has a remark beside it, so that the line is not passed over as a title.

use super::line::rows;
use super::title::is_comment;
use crate::format::drawing::{Drawing, Legend, Row, characters, fields, is_separator};
use crate::panel::Panel;

/// Whether some text has all the cells of a row like this one in it, as a row with a remark does. In a
/// comment they must begin it, since `#` may be a cell.
pub(super) fn holds_row(text: &str, row: &str, legend: Legend<'_>) -> bool {
    let is_drawn = row.contains(['.', '#', '@']) && !row.contains(['0', '1']);
    let drawn = [".", "@", if row.contains('*') { "*" } else { "#" }];
    // With `lit`, only the row itself shows which mark is unlit.
    let mut unnamed =
        fields(row).flat_map(characters).filter(|&cell| !legend.is_named(cell) && cell != "_");
    let spare = legend.has_spare_mark().then(|| unnamed.next().unwrap_or_default());
    // A phone puts a capital at the start of a line.
    let is_in_any_case = |cell: &str| {
        spare.is_some_and(|spare| {
            spare.eq_ignore_ascii_case(cell) || legend.is_named(&cell.to_lowercase())
        })
    };
    let is_mark = |cell: &str| {
        let is_usual = if is_drawn { drawn.contains(&cell) } else { legend.is_state(cell) };
        is_usual || cell == "_" || legend.is_named(cell) || is_in_any_case(cell)
    };
    let is_comment = is_comment(text, legend);
    let is_prose = |mark: char| {
        !is_comment && mark.is_ascii_punctuation() && !is_mark(mark.encode_utf8(&mut [0; 4]))
    };
    let words = fields(text).map(|field| field.trim_matches(is_prose));
    let (width, tries) = (fields(row).count(), if is_comment { 1 } else { usize::MAX });
    if width == 1 {
        let width = characters(row).count().max(3);
        let is_row = |word| characters(word).count() == width && characters(word).all(is_mark);
        return words.take(tries).any(is_row);
    }
    let is_cell = |word: &str| {
        is_mark(word) || (word.starts_with(char::is_alphanumeric) && legend.is_mark(word))
    };
    let cells: Vec<_> = words.map(is_cell).collect();
    cells.split(|is_cell| !is_cell).take(tries).any(|run| run.len() >= width)
}

/// Whether a line is like `Level 1: 010/111/010`, or is a start with a slip in it.
pub(super) fn holds_board(line: &str, legend: Legend<'_>) -> bool {
    let last = line.rsplit([' ', ':']).next().unwrap_or(line);
    let cells = characters(last).count();
    let marks = characters(last).filter(|cell| legend.is_mark(cell)).count();
    let is_start =
        !legend.is_usual() && 2 * marks >= cells && legend.options().cell_count() == Some(cells);
    // Dates and scores look like small boards, so inside a line only a 3x3 board or more counts.
    let stretches = line.split(|mark| !"0123456789.#@_/".contains(mark) && !is_separator(mark));
    let mut parts = line.split([' ', ':']).chain(stretches);
    !is_comment(line, legend)
        && (is_start || is_board(last, 6, legend) || parts.any(|part| is_board(part, 9, legend)))
}

/// Whether some text is a board on one line, with at least so many cells, and 7 if it is a single row.
fn is_board(text: &str, least: usize, legend: Legend<'_>) -> bool {
    if text.len() < least || !text.contains(['/', '1', '@']) {
        return false;
    }
    let rows: Vec<_> = rows(text).take(Panel::MAX_SIDE).map(Row::Text).collect();
    let lights = Drawing::new("grid", &rows, legend).start().ok();
    let size = lights.and_then(|lights| lights.size());
    size.is_some_and(|size| size.area() >= if size.rows == 1 { least.max(7) } else { least })
}
