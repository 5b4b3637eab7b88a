//! Finds a table's header row and index column.
//!
//! ```text
//! A,B,C     ,0,1,2        0  1  2
//! 1,0,1     0,1,0,1    0  1  0  1
//! 0,1,1     1,0,1,1    1  0  1  1
//! ```
//!
//! Numbers that count up may also be lights. So a row of them is a header only under an empty corner
//! or if the caller says so, and a column of them is an index only under a header that shows it.

use std::collections::HashSet;

use super::{line, remark};
use crate::format::drawing::{DELIMITERS, Row, fields, is_separator, margin};
use crate::format::text::{LineSpan, whole_number};
use crate::format::{Format, Options};
use crate::{PuzzleError, Setting};

/// What people and programs call the column that numbers the rows.
const INDEX_NAMES: [&str; 8] = ["id", "index", "idx", "row", "no", "nr", "#", "unnamed: 0"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    /// Every column under it holds lights.
    Plain,
    /// The first column under it is the index.
    OverIndex,
}

/// The header that the first of these rows is, if it is one.
pub(super) fn header<'a>(
    mut below: impl Iterator<Item = LineSpan<'a>> + Clone,
    options: &Options,
) -> Result<Option<Header>, PuzzleError> {
    let (Some(first), Some(second)) = (below.next(), below.clone().next()) else { return Ok(None) };
    let width = fields(second.text).count();
    if width < 2 || options.header == Some(false) {
        return Ok((options.header == Some(true)).then_some(Header::Plain));
    }
    let legend = options.input_legend();
    let names: Vec<_> = match DELIMITERS.into_iter().find(|&mark| first.text.contains(mark)) {
        Some(delimiter) => line::cells(first.text.trim_matches(is_separator), delimiter).collect(),
        None => fields(first.text).collect(),
    };
    let index = || below.clone().map(|row| fields(row.text).next().unwrap_or_default());
    let height = below.clone().count();
    let is_told = options.header == Some(true);
    let names_index = names.len() == width && is_index_name(names[0]);
    let (columns, has_corner) =
        (&names[names_index.into()..], margin(first.text) > margin(second.text));
    let are_words = columns.iter().all(|name| name.contains(char::is_alphabetic))
        && 2 * columns.iter().filter(|name| legend.is_mark(name)).count() < columns.len()
        && columns.iter().collect::<HashSet<_>>().len() == columns.len()
        && !line::is_all_marks(first.text, legend)
        && !remark::holds_row(first.text, second.text, legend);
    // Two numbers that count up are too like a short row, unless something else shows a header.
    let are_numbers = counts_up(columns.iter().copied())
        && (is_told || has_corner || names_index || (columns.len() > 2 && height > 1));
    let has_index =
        if counts_up(index()) { are_words || are_numbers } else { are_words && has_corner };
    if has_index && columns.len() + 1 == width {
        if options.width(Row::Text(without_index(second).text)) != columns.len() {
            return Err(second.expected("one light in each column"));
        }
        return Ok(Some(Header::OverIndex));
    }
    if is_told || (are_words && names.len() <= width) {
        if names_index || (counts_up(index()) && height > 2) {
            let message = "the first column could be an index or lights; leave the corner empty above an index, or delete the header above lights";
            return Err(PuzzleError::ambiguous_at(first.at, message));
        }
        return Ok(Some(Header::Plain));
    }

    if names[0] == "1." && names[1..].iter().all(|name| !name.ends_with('.')) {
        return Err(first.expected("a row with no number before it"));
    }
    let passes_states = |count: usize| count > options.state_count().into() && legend.is_usual();
    let is_over_square = width == height && first.text.contains(DELIMITERS);
    // A table in Markdown must have a header.
    let is_likely = width > 2 && (is_over_square || first.text.contains('|'));
    let is_matrix = options.from == Some(Format::Matrix);
    let message = if names.len() == width
        && counts_up(names.iter().copied())
        && (is_likely || passes_states(width))
    {
        "the first row counts up, so it could be a header or a row of lights"
    } else if is_matrix
        && passes_states(height + 1)
        && counts_up(names.iter().copied().take(1).chain(index()))
    {
        // A board's index is refused for passing the states, but a matrix may have any entries.
        "the first column counts up like an index, so a header may be missing"
    } else {
        return Ok(None);
    };
    Err(PuzzleError::ambiguous_at(first.at, message).with_remedy(Setting::Header.say_which()))
}

pub(super) fn is_index_name(name: &str) -> bool {
    INDEX_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name.trim_end_matches('.')))
}

/// A row without its first cell.
pub(super) fn without_index(row: LineSpan<'_>) -> LineSpan<'_> {
    let cells = row.text.trim_start_matches(is_separator);
    row.part(cells.trim_start_matches(|mark| !is_separator(mark)))
}

/// Whether the cells count up from 0 or from 1.
fn counts_up<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    let first = cells.next().and_then(whole_number).filter(|&first| first <= 1);
    first.is_some_and(|first| {
        cells.zip(first + 1..).all(|(cell, next)| whole_number(cell) == Some(next))
    })
}
