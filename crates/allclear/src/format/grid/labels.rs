//! Takes a table's header row and index column off a board.
//!
//! ```text
//! A,B,C     ,0,1,2        0  1  2
//! 1,0,1     0,1,0,1    0  1  0  1
//! 0,1,1     1,0,1,1    1  0  1  1
//! ```

use std::collections::HashSet;

use super::boards::Board;
use super::cells::{DELIMITERS, fields, is_separator, spelled_state};
use super::row::Row;
use crate::format::entry::Note;
use crate::format::text::whole_number;
use crate::panel::Panel;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Header {
    /// It has a label for each column.
    Full,
    /// It has none for the first, which is therefore the index.
    OverIndex,
}

/// `title` is the line of words above the board, if any. It is taken if it is the header.
pub(super) fn remove(board: &mut Board, title: &mut Option<Row>) {
    let [first, ..] = &board.rows[..] else { return };
    if !first.is_separated {
        return;
    }
    // `Level 2, hard` is a title, even above a board two cells wide.
    let is_delimited = |title: &&Row| {
        DELIMITERS
            .into_iter()
            .filter(|&mark| first.text.contains(mark))
            .any(|mark| title.text.matches(mark).count() > usize::from(title.text.contains(' ')))
    };
    let in_title = title.as_ref().filter(is_delimited);
    let mut header = in_title.and_then(|title| as_header(title, &board.rows, board));
    if header.is_some() {
        let title = title.take().map(|title| title.text);
        board.name.take_if(|name| title.is_some_and(|title| title.contains(&*name)));
    } else {
        header = as_header(first, &board.rows[1..], board);
        if header == Some(Header::Full) && !first.text.contains(char::is_alphabetic) {
            board.notes.push(Note::new("the first row counts up, so it was read as a header"));
        }
        board.rows.drain(..usize::from(header.is_some()));
    }
    if header != Some(Header::OverIndex) {
        let is_index = board.rows.iter().all(|row| row.is_separated && row.width > 1)
            && are_numbers_not_marks(first_cells(&board.rows), &board.rows, 1, board);
        if !is_index {
            return;
        }
        if header.is_none() {
            board.notes.push(Note::new("the first column counts up, so it was read as an index"));
        }
    }
    board.rows.iter_mut().for_each(Row::drop_first_cell);
}

fn first_cells(rows: &[Row]) -> impl Iterator<Item = &str> {
    rows.iter().map(|row| row.cells().next().unwrap_or_default())
}

fn as_header(row: &Row, below: &[Row], board: &Board) -> Option<Header> {
    let first =
        below.first().filter(|_| below.iter().all(|row| row.is_separated && row.width > 1))?;
    let labels: Vec<&str> = if row.text.contains(DELIMITERS) {
        let cells = row.text.trim_matches(is_separator).split(DELIMITERS);
        cells.map(|cell| cell.trim_matches(is_separator)).take(Panel::MAX_SIDE + 2).collect()
    } else {
        fields(&row.text).take(Panel::MAX_SIDE + 2).collect()
    };
    let counts_up = |labels: &[&str]| count_range(labels.iter().copied()).is_some();
    let has_index = || below.len() > 1 && count_range(first_cells(below)).is_some();
    let are_words = are_words(&labels, first, board);

    if labels.len() + 1 == first.width {
        let has_corner = row.indent() > first.indent();
        let is_long = labels.len() > 2;
        let is_header = (are_words || counts_up(&labels))
            && if has_corner {
                are_words || is_long || has_index()
            } else {
                is_long && has_index()
            };
        is_header.then_some(Header::OverIndex)
    } else if labels.len() != first.width {
        None
    } else if is_word(labels[0]) && labels.len() > 2 && counts_up(&labels[1..]) && has_index() {
        Some(Header::OverIndex)
    } else {
        let index = usize::from(has_index());
        (are_words || are_numbers_not_marks(labels.into_iter(), below, index, board))
            .then_some(Header::Full)
    }
}

fn is_word(label: &str) -> bool {
    label.contains(char::is_alphabetic) && spelled_state(label).is_none()
}

/// Whether the labels are different words. Among many letters, one may happen to be a mark.
fn are_words(labels: &[&str], below: &Row, board: &Board) -> bool {
    if !labels.iter().all(|label| is_word(label)) {
        return false;
    }
    let marks: HashSet<&str> = below.cells().take(Panel::MAX_SIDE).collect();
    let lit = board.settings.options.lit.as_deref().unwrap_or_default();
    let shared =
        labels.iter().filter(|&label| marks.contains(label) || lit.contains(label)).count();
    labels.iter().collect::<HashSet<_>>().len() == labels.len() && 4 * shared <= labels.len()
}

/// The first and the last of labels that count up from 0 or from 1.
fn count_range<'a>(mut labels: impl Iterator<Item = &'a str>) -> Option<(usize, usize)> {
    let first = whole_number(labels.next()?).filter(|&first| first <= 1)?;
    let last = labels
        .try_fold(first, |last, label| whole_number(label).filter(|&next| next == last + 1))?;
    Some((first, last))
}

/// Whether labels count up past the states, while the cells of `rows` from column `from` do not.
/// Typed with spaces, `0 1 2` is rather a row whose number of states has not been given.
fn are_numbers_not_marks<'a>(
    labels: impl Iterator<Item = &'a str>,
    rows: &[Row],
    from: usize,
    board: &Board,
) -> bool {
    let Some((first, last)) = count_range(labels) else { return false };
    let (states, options) = (usize::from(board.settings.states()), &board.settings.options);
    let margin = usize::from(!rows[0].text.contains(DELIMITERS));
    let highest = states - usize::from(options.states.is_none());
    let is_mark = |cell| whole_number(cell).is_none_or(|state| state <= highest);
    last - first >= states + margin
        && !options.lit.as_ref().is_some_and(|lit| lit.contains(|mark: char| mark.is_ascii_digit()))
        && rows.iter().all(|row| row.cells().skip(from).all(is_mark))
}
