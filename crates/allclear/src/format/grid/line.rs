//! Says what one line is.

use super::name::could_name_goal;
use super::remark::holds_board;
use super::settings::is_setting;
use super::title::{has_word, is_numbering, is_title};
use crate::Size;
use crate::format::drawing::{Legend, characters, fields, is_separator};
use crate::format::text::is_fence;

pub(super) const TIMES: [char; 3] = ['x', 'X', '×'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// It is blank, or is a table's empty row.
    Blank,
    /// It is a code fence or a ruled line, which surely ends a board.
    Break,
    /// It is a name or a comment.
    Title,
    Setting,
    /// It says that the next board is a goal, or may mean that.
    Goal,
    /// A list in brackets begins on it.
    List,
    /// It is none of the others, so it must be made of marks, or be a size or a count.
    Row,
    /// It is too long to be a row.
    Endless,
}

/// Whether a line is sure to be a row, as nearly all are.
#[inline]
pub(super) fn is_plain_row(line: &str, legend: Legend<'_>) -> bool {
    let is_made_of = |marks: &[u8]| line.bytes().all(|byte| marks.contains(&byte));
    legend.is_usual()
        && !line.is_empty()
        && !line.starts_with('/')
        && (is_made_of(b"01/") || is_made_of(b".#@/"))
}

/// `None` for a table's border, which is passed over.
pub(super) fn kind(line: &str, legend: Legend<'_>) -> Option<Kind> {
    let is_made_of = |marks: &str| line.chars().all(|mark| marks.contains(mark));
    let is_ruled = ["---", "==="].iter().any(|rule| line.contains(rule)) && legend.is_usual();
    Some(if is_fence(line) || (is_ruled && is_made_of("-= ")) {
        Kind::Break
    } else if line.chars().all(is_separator) {
        Kind::Blank
    } else if is_made_of("-=+|: ") && (is_ruled || (line.contains('|') && line.contains("--"))) {
        return None;
    } else if legend.is_usual() && is_numbering(line) {
        Kind::Title
    } else if is_all_marks(line, legend) && !line.starts_with("//") {
        Kind::Row
    } else if is_setting(line) {
        Kind::Setting
    } else if could_name_goal(line) {
        Kind::Goal
    } else if is_title(line, legend) && !holds_board(line, legend) {
        Kind::Title
    } else {
        Kind::Row
    })
}

/// Whether a row would be a title, but for the line beside it. A header is such a row.
pub(super) fn is_like_title(row: &str, legend: Legend<'_>) -> bool {
    !is_plain_row(row, legend) && kind(row, legend) == Some(Kind::Title)
}

/// A line that has a `/` between two cells holds several rows.
pub(super) fn rows(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split('/')
        .filter(|row| row.contains(|mark| !is_separator(mark)))
        .map(|row| row.trim_matches(' '))
}

pub(super) fn is_all_marks(line: &str, legend: Legend<'_>) -> bool {
    let fields = rows(line).flat_map(fields).filter(|field| !legend.is_mark(field));
    let mut others = fields.flat_map(characters).filter(|cell| !legend.is_mark(cell));
    let spare = others.next();
    spare.is_none() || (legend.has_spare_mark() && others.all(|cell| Some(cell) == spare))
}

/// The cells of a table's row, the empty ones too.
pub(super) fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> + Clone {
    line.split(delimiter).map(|cell| cell.trim_matches(is_separator))
}

/// The line without a comment at its end.
pub(super) fn uncommented<'a>(line: &'a str, legend: Legend<'_>) -> &'a str {
    let line = line.find(" //").map_or(line, |end| line[..end].trim_end());
    // After spaced cells that are drawn, a `#` may be one more.
    let is_cell = |at: usize| matches!(line.as_bytes()[..at], [.., b' ', b'.' | b'#' | b'@']);
    let hash = line.rfind(" # ").filter(|&at| has_word(&line[at..], legend) && !is_cell(at));
    hash.map_or(line, |end| line[..end].trim_end())
}

/// The size that a line would give as a size line: `5`, `5 7` or `5x7`.
pub(super) fn size(line: &str) -> Option<Size> {
    let sides = line.split(|mark| is_separator(mark) || TIMES.contains(&mark));
    let mut sides = sides.filter(|side| !side.is_empty()).map(|side| {
        side.parse().ok().filter(|_| side.starts_with(|digit| matches!(digit, '1'..='9')))
    });
    match (sides.next()??, sides.next(), sides.next()) {
        (side, None, _) if !line.contains(TIMES) => Some(Size::new(side, side)),
        (rows, Some(cols), None) => Some(Size::new(rows, cols?)),
        _ => None,
    }
}
