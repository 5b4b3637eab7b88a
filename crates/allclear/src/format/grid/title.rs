//! Tells words from marks.

use super::row::{Row, is_separator, spelled_value};
use super::settings;
use crate::format::Options;

/// Whether a line is a title or a comment. A row of letters has at most two kinds of them.
pub(in crate::format) fn is_title(line: &str, options: &Options) -> bool {
    let is_lit = |mark: char| options.lit.as_ref().is_some_and(|lit| lit.contains(mark));
    let is_letter = |mark: char| mark.is_alphabetic() && !is_lit(mark);
    let is_word = |word: &str| {
        let mut letters = word.chars();
        let first = letters.next();
        let second = letters.find(|&letter| Some(letter) != first);
        let has_third = letters.any(|letter| Some(letter) != first && Some(letter) != second);
        (has_third || (second.is_some() && !word.is_ascii())) && spelled_value(word).is_none()
    };
    let comment = ["--", "# ", "% ", "; ", "!"].iter().find_map(|marker| line.strip_prefix(marker));
    line.starts_with("//")
        || (line.ends_with([':', '=']) && line.contains(is_letter))
        || comment.is_some_and(|text| text.contains(is_letter))
        || line.split(|mark| !is_letter(mark)).any(is_word)
        || (is_label(line) && !line.contains(is_lit))
}

/// Whether a title says nothing that bears on the puzzles.
pub(in crate::format) fn is_only_title(line: &str, options: &Options) -> bool {
    is_title(line, options) && !settings::is_setting(line)
}

/// A number with a little around it: `L1`, `#1`, `No. 1`, `1.`, `n = 3`, `== 1 ==`, or a date.
fn is_label(line: &str) -> bool {
    let is_digit = |mark: char| mark.is_ascii_digit();
    let (Some(first), Some(last)) = (line.find(is_digit), line.rfind(is_digit)) else {
        return false;
    };
    let (before, number, after) = (&line[..first], &line[first..=last], &line[last + 1..]);
    let is_date = number.split('-').map(str::len).eq([4, 2, 2]);
    let is_short = number.len() <= 3 && number.chars().all(is_digit);
    let is_trimming = |text: &str, marks: &str| {
        text.chars().all(|mark| mark.is_alphabetic() || marks.contains(mark))
            && text.chars().count() <= 8
    };
    let has_trimming = !before.trim().is_empty() || !after.trim().is_empty();
    let has_word_value =
        Row { text: line }.fields().any(|field| field.len() > 2 && spelled_value(field).is_some());
    let is_dotted_row = before.starts_with('.') || before.contains("..") || after.contains("..");
    is_date
        || (is_short
            && has_trimming
            && is_trimming(before, "#.= ")
            && is_trimming(after, ".)= ")
            && !has_word_value
            && !is_dotted_row)
}

/// The line without a comment at its end.
pub(super) fn uncommented<'a>(line: &'a str, options: &Options) -> &'a str {
    let starts = [" //", " # ", " -- ", " % "].into_iter().filter_map(|marker| line.rfind(marker));
    let is_comment = |&at: &usize| {
        let first_word = line[at + 2..].split_whitespace().next();
        line[at..].starts_with(" //") || first_word.is_some_and(|word| is_title(word, options))
    };
    starts.filter(is_comment).min().map_or(line, |at| &line[..at])
}

/// Where a title stands in relation to a board's rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Before,
    After,
    /// Another board's rows touch it too.
    Between,
}

/// Whether a title beside a board is too like `sample`, one of its rows, to be passed over.
pub(super) fn is_damaged_row(line: &str, side: Side, sample: Row<'_>, wide: bool) -> bool {
    let (row, width) = (Row { text: line }, sample.cells(wide).count());
    let is_family = |marks: &&str| sample.text.contains(|mark| marks[..2].contains(mark));
    let family = [".#*@", "01_@"].into_iter().find(is_family).unwrap_or("");
    let is_spelled = sample.fields().any(|field| spelled_value(field).is_some());
    let is_mark = |cell: &&str| {
        family.contains(cell)
            || (is_spelled && spelled_value(cell).is_some())
            || sample.cells(wide).any(|mark| mark == *cell)
    };

    let cells: Vec<&str> = row.cells(wide).take(width + 2).collect();
    let marks = cells.iter().filter(|cell| is_mark(cell)).count();
    let is_alike = row.is_separated(false) == sample.is_separated(false) && cells.len() == width;
    // `Level 1` is no row of a board two cells wide.
    let is_numbered = side != Side::After
        && marks <= 1
        && row.is_separated(false)
        && cells.last().is_some_and(|last| last.parse::<u32>().is_ok());
    let characters =
        || line.split_inclusive(|_| true).filter(|mark| !mark.starts_with(is_separator));
    (cells.len().abs_diff(width) <= 1 && 2 * marks > cells.len())
        || (is_alike && !is_numbered && (marks > 0 || side == Side::Between))
        || characters().take_while(is_mark).take(width).count() > (width / 2).max(1)
        || characters().rev().take_while(is_mark).take(width).count() >= width.max(3)
}
