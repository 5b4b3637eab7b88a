//! The cutting of a line into rows, and of a row into cells.

use unicode_segmentation::UnicodeSegmentation;

use crate::Size;
use crate::format::text::whole_number;
use crate::panel::{HOLE, Panel};

pub(super) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// Two of these with nothing between them are an empty cell. Spaces may repeat freely.
pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
pub(super) const TIMES: [char; 3] = ['x', 'X', '×'];

#[inline]
pub(super) fn is_separator(mark: char) -> bool {
    matches!(mark, ',' | ';' | '|' | '"' | '\'' | '`')
        || mark.is_whitespace()
        || (!mark.is_ascii() && QUOTES.contains(&mark))
}

/// The runs of characters that stand between separators.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|field| !field.is_empty())
}

pub(super) fn has_several_fields(text: &str) -> bool {
    fields(text).nth(1).is_some()
}

/// The characters of a text as a person sees them, so that an emoji is one.
pub(super) fn characters(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let length = match rest.as_bytes() {
            [0..0x80] | [0..0x80, 0..0x80, ..] => 1,
            _ => rest.graphemes(true).next()?.len(),
        };
        let (character, after) = rest.split_at(length);
        rest = after;
        Some(character)
    })
}

/// The state that a field spells: `true`, `on`, `yes`, their opposites, or a number as a program
/// prints floats, such as `1.`, `1.0` or `1.0e+00`.
pub(super) fn spelled_state(field: &str) -> Option<u8> {
    if let [b'0'..=b'9', rest @ ..] = field.as_bytes() {
        let is_float = rest.iter().take(3).any(|byte| b".eE".contains(byte));
        return is_float
            .then(|| whole_number(field)?.try_into().ok())
            .flatten()
            .filter(|&state| state != HOLE);
    }
    let words = ["false", "true", "off", "on", "no", "yes"];
    words.iter().position(|word| word.eq_ignore_ascii_case(field)).map(|index| index as u8 % 2)
}

/// The size that a text would give as a size line: `5`, `5 7` or `5x7`.
pub(super) fn as_size(text: &str) -> Option<Size> {
    let sides = text.split(|mark| is_separator(mark) || TIMES.contains(&mark));
    let mut sides = sides.filter(|side| !side.is_empty()).map(|side| {
        side.parse().ok().filter(|_| side.starts_with(|digit| matches!(digit, '1'..='9')))
    });
    match (sides.next()??, sides.next(), sides.next()) {
        (side, None, _) if !text.contains(TIMES) => Some(Size::new(side, side)),
        (rows, Some(cols), None) => Some(Size::new(rows, cols?)),
        _ => None,
    }
}

/// Whether the fields are numbered names, as in the header `"V1","V2","V3"` that R writes.
fn are_numbered_names(text: &str) -> bool {
    fields(text).zip(1_usize..).all(|(field, position)| {
        let number = field.trim_start_matches(char::is_alphabetic);
        number.len() < field.len() && number.parse() == Ok(position)
    })
}

/// What is around a text, which decides whether it may hold several rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Surroundings {
    AmongRows,
    /// No row is next to it, so it may be a whole board, such as `010 111 010`.
    Alone,
    /// It is alone in brackets, where a line end also ends a row, as in MATLAB.
    Matrix,
}

/// The rows in a line or a list, up to one more than a board may have. `has_wide_cells` says that
/// a cell may be a number of several digits.
pub(super) fn rows_in(text: &str, surroundings: Surroundings, has_wide_cells: bool) -> Vec<&str> {
    let by_semicolons = text.contains(';') && text.split(';').any(has_several_fields);
    let by_lines = surroundings == Surroundings::Matrix && text.lines().any(has_several_fields);
    let ends_row =
        |mark| mark == '/' || (mark == ';' && by_semicolons) || (mark == '\n' && by_lines);
    let is_row = |field| characters(field).nth(1).is_some() && spelled_state(field).is_none();

    let mut rows = Vec::new();
    for part in text.split(ends_row) {
        let fields_are_rows = !has_wide_cells
            && fields(part).all(is_row)
            && has_several_fields(part)
            && !are_numbered_names(part)
            && (part.contains(QUOTES)
                || (surroundings != Surroundings::AmongRows && as_size(part).is_none()));
        if fields_are_rows {
            rows.extend(fields(part).take(Panel::MAX_SIDE + 1));
        } else if part.contains(|mark| !is_separator(mark)) {
            rows.push(part);
        }
        if rows.len() > Panel::MAX_SIDE {
            break;
        }
    }
    rows
}
