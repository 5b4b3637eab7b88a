//! Tells a title from a header, and from a row that has a slip in it.

use super::line::cells;
use super::name::is_numbered;
use super::remark::holds_row;
use super::table::is_index_name;
use crate::format::drawing::{DELIMITERS, Legend, characters, fields, is_separator};
use crate::format::text::STRAY_BYTE;

/// Whether a line that is not all marks is a name or a comment, and not a row with a slip in it.
pub(in crate::format) fn is_title(line: &str, legend: Legend<'_>) -> bool {
    if is_comment(line, legend) {
        return true;
    }
    let marks = fields(line).filter(|field| legend.is_mark(field)).count();
    if marks > 1 && 2 * marks > fields(line).count() {
        return false;
    }
    let is_drawn =
        |cell: &&str| legend.is_mark(cell) && !cell.starts_with(|mark: char| mark.is_ascii_digit());
    let first = characters(line.trim_start_matches(is_separator)).next().unwrap_or_default();
    let is_label = first.starts_with(is_letter)
        && !legend.is_mark(first)
        && !line.contains('/')
        && 2 * characters(line).filter(is_drawn).count() < line.chars().count();
    is_label || has_word(line, legend)
}

pub(super) fn is_comment(line: &str, legend: Legend<'_>) -> bool {
    let is_heading = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    line.starts_with("//") || (is_heading && has_word(line, legend))
}

/// A row that is drawn in letters has at most two different ones, so three make a word. Nobody draws
/// rows in letters beyond ASCII, so there two are enough.
pub(in crate::format) fn has_word(line: &str, legend: Legend<'_>) -> bool {
    let is_word = |letters: &str| {
        let mut rest = letters.chars();
        let first = rest.next();
        let second = rest.find(|&letter| Some(letter) != first);
        let has_third = rest.any(|letter| Some(letter) != first && Some(letter) != second);
        let has_two = second.is_some() || letters.matches(STRAY_BYTE).count() > 1;
        let unknown = characters(letters).filter(|letter| !legend.is_mark(letter)).count();
        (has_third || (has_two && !letters.is_ascii())) && unknown > 1 && !legend.is_mark(letters)
    };
    line.split(|mark| !is_letter(mark)).any(is_word)
}

/// A byte that is not UTF-8 is most often a letter of another encoding.
fn is_letter(mark: char) -> bool {
    mark.is_alphabetic() || mark == STRAY_BYTE
}

/// Whether a title is so like the row that it touches that it may be a header or a damaged row.
pub(super) fn could_be_row(title: &str, row: &str, legend: Legend<'_>) -> bool {
    let (is_indented, title) = (title.starts_with("  "), title.trim_start_matches(' '));
    if holds_row(title, row, legend) {
        return true;
    }
    if is_comment(title, legend) {
        return false;
    }
    let (count, width, is_short) =
        (fields(title).count(), fields(row).count(), !has_word(title, legend));
    if let Some(delimiter) = DELIMITERS.into_iter().find(|&mark| row.contains(mark)) {
        let names = cells(title, delimiter).filter(|name| !name.is_empty()).count();
        return names > 1 && names + 1 >= width;
    }
    if width > 1 {
        let has_mark = fields(title).any(|field| legend.is_mark(field))
            && !(count == 2 && !is_short && is_numbered(title));
        let are_names = count > 1 && fields(title).all(|field| field.contains(char::is_alphabetic));
        // A program that prints a table leaves a corner above its index.
        let is_header = are_names
            && (is_short
                || is_indented
                || legend.options().header == Some(true)
                || fields(title).next().is_some_and(is_index_name));
        return (count == width && (is_short || has_mark || is_header))
            || (count + 1 == width && (is_header || (is_short && count > 2)));
    }
    let width = characters(row).count();
    let is_mark =
        |cell: &&str| row.contains(cell) || ["0", "1"].contains(cell) || legend.is_named(cell);
    let opening = characters(title).take_while(is_mark).count();
    let ending = characters(title).fold(0, |run, cell| if is_mark(&cell) { run + 1 } else { 0 });
    let is_name = (!is_short && opening == 0) || title.contains('_');
    (count == 1 && !is_name && characters(title).count() == width)
        || opening > (width / 2).max(2)
        || ending >= width.max(3)
}

/// Whether two titles that touch may both be rows in marks that are not named.
pub(super) fn could_be_rows(title: &str, other: &str, legend: Legend<'_>) -> bool {
    let is_short = !has_word(title, legend) && !has_word(other, legend);
    let is_letters = |line: &str| line.trim_start().chars().all(is_letter);
    (is_short && could_be_row(title, other, legend))
        || (is_letters(title)
            && is_letters(other)
            && title.chars().count() == other.chars().count())
}

/// Whether a line is a title with no letters: `#1`, `1)`, `== 1 ==` or a date.
pub(super) fn is_numbering(line: &str) -> bool {
    let is_number = |text: &str| text.parse::<usize>().is_ok();
    let is_date = line.split('-').map(str::len).eq([4, 2, 2]) && line.split('-').all(is_number);
    is_date
        || line.strip_prefix('#').or(line.strip_suffix([')', '.', ':'])).is_some_and(is_number)
        || (line.starts_with('=') && is_number(line.trim_matches(['=', ' '])))
}
