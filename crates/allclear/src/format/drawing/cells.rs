//! The cutting of a row into cells.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::{Legend, Row, Written};
use crate::format::text::offset;

/// Two of these with nothing between them are an empty cell. Spaces may repeat freely.
pub(in crate::format) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

#[inline]
pub(in crate::format) fn is_separator(mark: char) -> bool {
    matches!(mark, ',' | ';' | '|' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
        || mark.is_whitespace()
}

/// The runs of characters that stand between separators.
pub(in crate::format) fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Whether a row has anything between its cells, or a delimiter after its only one.
pub(super) fn is_parted(text: &str) -> bool {
    fields(text).nth(1).is_some() || text.contains(DELIMITERS)
}

/// Whether a row's cells stand in groups, as in `1,0;0,1` or where two boards are side by side. Columns that
/// are lined up have wide gaps too, so spaces make groups only if those are equal.
pub(super) fn has_groups(text: &str) -> bool {
    let groups =
        |gap| text.split(gap).map(|group| fields(group).count()).filter(|&cells| cells > 0);
    let are_several = |gap| groups(gap).count() > 1 && groups(gap).any(|cells| cells > 1);
    [",", ";", "\t", "|"].into_iter().any(are_several)
        || (are_several("   ") && groups("  ").min() == groups("   ").max())
}

/// How many empty cells a table's row begins with.
pub(in crate::format) fn margin(text: &str) -> usize {
    text.chars()
        .take_while(|&mark| is_separator(mark))
        .filter(|mark| DELIMITERS.contains(mark))
        .count()
}

/// The offset of the first empty cell that has cells on both sides.
pub(super) fn first_gap(text: &str) -> Option<usize> {
    let (inner, mut last) = (text.trim_matches(is_separator), None);
    let (at, _) = inner.char_indices().find(|&(_, mark)| {
        last = last.filter(|_| is_separator(mark));
        DELIMITERS.contains(&mark) && last.replace(mark) == Some(mark)
    })?;
    Some(offset(text, inner) + at)
}

/// The characters of a text as a person sees them, so that an emoji is one.
pub(in crate::format) fn characters(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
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

/// Each cell with its column. Unless the cells are wide, each character is one, but for a field that
/// spells a state as `true` and `1.0` do.
pub(super) fn of_row<'a>(
    row: Row<'a>,
    legend: Legend<'a>,
    is_wide: bool,
) -> impl Iterator<Item = (usize, Cow<'a, str>)> {
    let (text, (bytes, items)) = match row {
        Row::Text(text) => (text, Default::default()),
        Row::Cells(cells) => ("", cells.parts()),
    };
    // A mark may have a space in it, if it is a whole item of a list.
    let (whole, parted) =
        if is_wide && legend.is_named(text) { (Some(text), "") } else { (None, text) };
    let of_field = move |field: &'a str| {
        // Beside other cells, a field that is no run of marks is one bad cell, and is quoted whole.
        let is_stray = || {
            let is_run = characters(field).all(|mark| legend.is_mark(mark)) && !is_fraction(field);
            !is_run && !legend.has_spare_mark() && is_parted(text)
        };
        let is_one =
            is_wide || field.len() == 1 || legend.spelled_state(field).is_some() || is_stray();
        is_one.then_some(field).into_iter().chain(characters(if is_one { "" } else { field }))
    };
    let in_text = whole.into_iter().chain(fields(parted).flat_map(of_field));
    let of_byte = |&byte| Written::of_byte(byte).text().into_owned().into();
    let listed = bytes.iter().map(of_byte).chain(items.iter().map(Written::text));
    in_text.map(move |cell| (offset(text, cell), cell.into())).chain(listed.enumerate())
}

fn is_fraction(field: &str) -> bool {
    field.contains('.') && field.parse::<f64>().is_ok()
}
