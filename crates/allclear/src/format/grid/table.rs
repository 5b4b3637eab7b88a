//! Takes a table's header row and index column off a board.
//!
//! ```text
//! A,B,C     ,0,1,2        0  1  2
//! 1,0,1     0,1,0,1    0  1  0  1
//! 0,1,1     1,0,1,1    1  0  1  1
//! ```
//!
//! Numbers that count up may also be lights. So a row of them is a header only if the caller says
//! so, and a column of them is an index only under a header that shows it to be one.

use std::collections::HashSet;

use super::boards::DrawnBoard;
use super::cells::{DELIMITERS, fields, is_separator, spelled_state};
use super::legend::is_named_mark;
use super::row::DrawnRow;
use super::words::is_row_of_words;
use crate::Remedy;
use crate::format::error::TextFault;
use crate::format::text::whole_number;
use crate::format::{Format, Options};
use crate::panel::Panel;

/// What people and programs call the column that numbers the rows.
const INDEX_NAMES: [&str; 8] = ["id", "index", "idx", "row", "no", "nr", "#", "unnamed: 0"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Header {
    /// Every column under it holds lights.
    Plain,
    /// The first column under it is the index.
    OverIndex,
}

/// `title` is the line of words above the board, if any. It is taken if it is the header.
pub(super) fn remove_margins(
    board: &mut DrawnBoard,
    title: &mut Option<DrawnRow>,
) -> Result<(), TextFault> {
    let (options, first) = (&board.settings.options, &board.rows[0]);
    // `Level 2, hard` is a title, even above a board two cells wide.
    let is_delimited = |title: &&DrawnRow| {
        DELIMITERS
            .into_iter()
            .filter(|&mark| first.text.contains(mark))
            .any(|mark| title.text.matches(mark).count() > usize::from(title.text.contains(' ')))
    };
    let in_title = title.as_ref().filter(is_delimited);
    let mut header = in_title.and_then(|title| as_header(title, &board.rows, options));
    if header.is_some() {
        let title = title.take().map(|title| title.text);
        board.name.take_if(|name| title.is_some_and(|title| title.contains(&*name)));
    } else if let [first, below @ ..] = &board.rows[..]
        && !below.is_empty()
    {
        header = match options.header {
            Some(true) => as_header(first, below, options).or(Some(Header::Plain)),
            Some(false) => None,
            None => as_header(first, below, options),
        };
        if header.is_none() && options.header.is_none() && could_be_header(first, below, options) {
            let message = "the first row counts up, so it could be a header or a row of lights";
            return Err(TextFault::ambiguous(first.at, message).with_remedy(Remedy::SayHeader));
        }
        board.rows.drain(..usize::from(header.is_some()));
    }

    if header == Some(Header::OverIndex) {
        board.rows.iter_mut().for_each(DrawnRow::drop_first_cell);
    } else if is_table(&board.rows) && counts_past_states(first_cells(&board.rows), options) {
        if options.from == Some(Format::Matrix) {
            // Its entries may pass the states, so the caller's word on the header settles it.
            let message = "the first column counts up like an index, so a header may be missing";
            let fault =
                TextFault::ambiguous(board.rows[0].at, message).with_remedy(Remedy::SayHeader);
            return options.header.map(drop).ok_or(fault);
        }
        let message = "the first column counts up like an index, but has no header such as `id` \
            to say that it is one, so its cells are lights";
        return Err(
            TextFault::ambiguous(board.rows[0].at, message).with_remedy(Remedy::RaiseStates)
        );
    }
    Ok(())
}

/// A program's lists hold nothing but lights, however they count.
fn is_table(rows: &[DrawnRow]) -> bool {
    rows.iter().all(|row| row.is_separated && row.width > 1 && !row.is_listed)
}

fn first_cells(rows: &[DrawnRow]) -> impl Iterator<Item = &str> + Clone {
    rows.iter().map(|row| row.cells().next().unwrap_or_default())
}

/// The header that `row` is beyond doubt.
fn as_header(row: &DrawnRow, below: &[DrawnRow], options: &Options) -> Option<Header> {
    if is_row_of_words(&row.text, options) {
        return None;
    }
    let first =
        below.first().filter(|_| below.iter().all(|row| row.is_separated && row.width > 1))?;
    let names: Vec<&str> = if row.text.contains(DELIMITERS) {
        let cells = row.text.trim_matches(is_separator).split(DELIMITERS);
        cells.map(|cell| cell.trim_matches(is_separator)).take(Panel::MAX_SIDE + 2).collect()
    } else {
        fields(&row.text).take(Panel::MAX_SIDE + 2).collect()
    };
    let counts_up =
        |names: &[&str]| !row.is_listed && last_of_count(names.iter().copied()).is_some();
    let has_index = || below.len() > 1 && last_of_count(first_cells(below)).is_some();
    let is_long = names.len() > 2;

    if names.len() + 1 == first.width {
        let are_words = are_words(&names, first, options);
        let has_corner = row.indent() > first.indent();
        let is_header = (are_words || counts_up(&names))
            && if has_corner {
                are_words || is_long || has_index()
            } else {
                is_long && has_index()
            };
        return is_header.then_some(Header::OverIndex);
    }
    let (corner, others) = names.split_first().filter(|_| names.len() == first.width)?;
    let is_index_name = INDEX_NAMES.iter().any(|name| name.eq_ignore_ascii_case(corner));
    let has_corner = (is_index_name && are_words(others, first, options))
        || (is_word(corner) && is_long && counts_up(others));
    if has_corner && has_index() {
        return Some(Header::OverIndex);
    }
    are_words(&names, first, options).then_some(Header::Plain)
}

/// Whether a row counts up, and either passes the states or stands over a square of a spreadsheet.
fn could_be_header(row: &DrawnRow, below: &[DrawnRow], options: &Options) -> bool {
    let is_over_square = row.width > 2
        && row.width == below.len()
        && row.text.contains(DELIMITERS)
        && last_of_count(row.cells()).is_some();
    row.is_separated
        && row.width == below[0].width
        && is_table(below)
        && (is_over_square || counts_past_states(row.cells(), options))
}

fn is_word(name: &str) -> bool {
    name.contains(char::is_alphabetic) && spelled_state(name).is_none()
}

/// Whether the names are different words. Among many letters, one may happen to be a mark.
fn are_words(names: &[&str], below: &DrawnRow, options: &Options) -> bool {
    if !names.iter().all(|name| is_word(name)) {
        return false;
    }
    let marks: HashSet<&str> = below.cells().take(Panel::MAX_SIDE).collect();
    let shared =
        names.iter().filter(|&name| marks.contains(name) || is_named_mark(name, options)).count();
    names.iter().collect::<HashSet<_>>().len() == names.len() && 4 * shared <= names.len()
}

/// The last of the cells, if they count up from 0 or from 1.
fn last_of_count<'a>(mut cells: impl Iterator<Item = &'a str>) -> Option<usize> {
    let first = whole_number(cells.next()?).filter(|&first| first <= 1)?;
    cells.try_fold(first, |last, cell| whole_number(cell).filter(|&next| next == last + 1))
}

/// Whether the cells count up, and are more than a light has states.
fn counts_past_states<'a>(cells: impl Iterator<Item = &'a str> + Clone, options: &Options) -> bool {
    last_of_count(cells.clone()).is_some()
        && cells.count() > options.state_count().into()
        && !options.lit.as_ref().is_some_and(|lit| lit.contains(|mark: char| mark.is_ascii_digit()))
}
