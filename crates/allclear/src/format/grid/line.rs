//! Says what one line is.

use super::settings::is_setting;
use super::table::is_index_name;
use crate::Size;
use crate::format::drawing::{DELIMITERS, Legend, characters, fields, is_separator};
use crate::format::text::{STRAY_BYTE, is_fence};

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
    } else if is_title(line, legend) && !ends_with_board(line, legend) {
        Kind::Title
    } else {
        Kind::Row
    })
}

/// Whether a row would be a title, but for the line beside it. A header is such a row.
pub(super) fn is_like_title(row: &str, legend: Legend<'_>) -> bool {
    !is_plain_row(row, legend) && kind(row, legend) == Some(Kind::Title)
}

/// Whether a line is a title with no letters: `#1`, `1)`, `== 1 ==` or a date.
fn is_numbering(line: &str) -> bool {
    let is_number = |text: &str| text.parse::<usize>().is_ok();
    let is_date = line.split('-').map(str::len).eq([4, 2, 2]) && line.split('-').all(is_number);
    is_date
        || line.strip_prefix('#').or(line.strip_suffix([')', '.', ':'])).is_some_and(is_number)
        || (line.starts_with('=') && is_number(line.trim_matches(['=', ' '])))
}

/// Whether a line is like `Level 1: 010/111/010`, or is a start with a slip in it. Neither may be passed
/// over as a title.
fn ends_with_board(line: &str, legend: Legend<'_>) -> bool {
    let last = line.rsplit([' ', ':']).next().unwrap_or(line);
    let (cells, marks) =
        (characters(last).count(), characters(last).filter(|cell| legend.is_mark(cell)).count());
    let is_drawn =
        cells >= "010/111".len() && is_plain_row(last, legend) && last.contains(['1', '/', '@']);
    let is_start =
        !legend.is_usual() && 2 * marks >= cells && legend.options().cell_count() == Some(cells);
    !is_comment(line, legend) && (is_drawn || is_start)
}

/// Whether a line begins or ends with a word for a goal, and is no sentence.
fn could_name_goal(line: &str) -> bool {
    let mut words = line.split(|mark: char| !mark.is_alphabetic()).filter(|word| !word.is_empty());
    let is_goal =
        |word: &str| ["goal", "target"].iter().any(|goal| goal.eq_ignore_ascii_case(word));
    words.next().is_some_and(is_goal)
        || (words.next_back().is_some_and(is_goal) && words.count() < 2)
}

/// Whether a title is like `Wanted:`, which may say what the rows below it are for.
pub(super) fn is_label(title: &str) -> bool {
    title.trim_end_matches(|mark| is_separator(mark) || mark == '*').ends_with(':')
        && !is_numbered(title)
}

/// Whether a name is one of a series, as `Level 1` is.
pub(super) fn is_numbered(name: &str) -> bool {
    name.chars().rfind(|mark| mark.is_alphanumeric()).is_none_or(|last| last.is_ascii_digit())
}

/// Whether a title is just this word.
pub(super) fn says(title: &str, word: &str) -> bool {
    name(title).is_some_and(|name| name.eq_ignore_ascii_case(word))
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

/// Whether a line that is not all marks is a name or a comment, and not a row with a slip in it.
pub(in crate::format) fn is_title(line: &str, legend: Legend<'_>) -> bool {
    if is_comment(line, legend) {
        return true;
    }
    let marks = fields(line).filter(|field| legend.is_mark(field)).count();
    if marks > 1 && 2 * marks >= fields(line).count() {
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

fn is_comment(line: &str, legend: Legend<'_>) -> bool {
    line.starts_with("//") || (line.starts_with("# ") && has_word(line, legend))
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

/// The cells of a table's row, the empty ones too.
pub(super) fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> + Clone {
    line.split(delimiter).map(|cell| cell.trim_matches(is_separator))
}

/// The line without a comment at its end.
pub(super) fn uncommented<'a>(line: &'a str, legend: Legend<'_>) -> &'a str {
    let hash = line.rfind(" # ").filter(|&at| has_word(&line[at..], legend));
    let end = line.find(" //").into_iter().chain(hash).min();
    end.map_or(line, |end| line[..end].trim_end())
}

/// The name that a title gives its board.
pub(super) fn name(title: &str) -> Option<&str> {
    let name = title.trim_matches(|mark| is_separator(mark) || "#/!%-=:*".contains(mark));
    (!name.is_empty() && !title.starts_with("sep=")).then_some(name)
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
