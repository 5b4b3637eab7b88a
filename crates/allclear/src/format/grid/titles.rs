//! Makes sure that no row is lost as a title, and that no comment cuts a board in two.

use super::blocks::{Gap, RowBlock};
use super::boards::DrawnBoard;
use super::cells::{is_separator, spelled_state};
use super::row::DrawnRow;
use super::size_line::begins_with_size;
use crate::format::error::TextFault;
use crate::format::text::STRAY_BYTE;
use crate::format::wiring::matrix;
use crate::format::{Format, Options};
use crate::panel::Panel;

/// A fault if a title that touches the board may be a part of it. `above` touches its first row,
/// and `gap` and `next` follow its last.
pub(super) fn doubt(
    board: &DrawnBoard,
    above: Option<&DrawnRow>,
    gap: &Gap,
    next: Option<&RowBlock>,
) -> Option<TextFault> {
    let (sample, options) = (board.rows.last()?, &board.settings.options);
    let next = next.filter(|_| gap.only_title().is_some());
    let is_doubtful = |title: &&DrawnRow| {
        let likeness = Likeness::of(title, sample, options);
        match next {
            Some(next) => likeness.is_damaged_row(true) || cuts_in_two(board, &likeness, next),
            None => likeness.is_damaged_row(false),
        }
    };
    let above = above.filter(|title| Likeness::of(title, sample, options).is_damaged_row(true));
    let message =
        "this line is not a row, nor clearly a title; if it is one, put a blank line beside it";
    above
        .or(gap.top_title.as_ref().filter(is_doubtful))
        .map(|title| TextFault::ambiguous(title.at, message))
}

/// Whether the rows below a title may be more of the board above it. They are not if the input looks
/// like a batch: every board has a title, and if the titles could be rows, the boards are equally high.
fn cuts_in_two(upper: &DrawnBoard, title: &Likeness<'_>, lower: &RowBlock) -> bool {
    let heights = [upper.rows.len(), lower.rows.len()];
    let is_as_wide = lower.rows.back().is_some_and(|row| row.width == title.sample.width);
    is_as_wide
        && !begins_with_size(lower)
        && (upper.name.is_none()
            || heights.contains(&1)
            || (title.has_shape_of_row() && !title.is_numbered() && heights[0] != heights[1]))
}

/// A title beside a row of the board that it touches.
struct Likeness<'a> {
    title: &'a DrawnRow,
    sample: &'a DrawnRow,
    /// The distinct marks of the sample, and the usual marks that a board with those may also have.
    marks: Vec<&'a str>,
    /// How many of the title's cells are among those.
    shared: usize,
}

impl<'a> Likeness<'a> {
    fn of(title: &'a DrawnRow, sample: &'a DrawnRow, options: &Options) -> Self {
        let families = [[".", "#", "*", "@"], ["0", "1", "_", "@"]];
        let is_used =
            |family: &[&str; 4]| family[..2].iter().any(|mark| sample.text.contains(mark));
        let mut marks: Vec<&str> = sample
            .cells()
            .take(Panel::MAX_SIDE)
            .chain(families.into_iter().find(is_used).into_iter().flatten())
            .collect();
        marks.sort_unstable();
        marks.dedup();
        let mut likeness = Self { title, sample, marks, shared: 0 };
        // Any number could be an entry of a matrix, whichever its other rows have.
        let is_matrix = options.from == Some(Format::Matrix) && title.is_separated;
        let is_entry = |cell| is_matrix && matrix::entry(cell, 0, options).is_some();
        likeness.shared =
            title.cells().filter(|cell| likeness.is_mark(cell) || is_entry(cell)).count();
        likeness
    }

    fn is_mark(&self, cell: &str) -> bool {
        let is_spelled = |cell: &str| spelled_state(cell).is_some();
        self.marks.binary_search(&cell).is_ok()
            || (is_spelled(cell) && self.marks.iter().take(16).copied().any(is_spelled))
    }

    fn has_shape_of_row(&self) -> bool {
        (self.title.is_separated, self.title.width) == (self.sample.is_separated, self.sample.width)
    }

    /// Whether the title is a word and a number, as `Level 1` is. That is no row of a board two cells wide.
    fn is_numbered(&self) -> bool {
        let ends_with_number =
            self.title.cells().last().is_some_and(|last| last.parse::<u32>().is_ok());
        self.shared <= 1 && self.title.is_separated && ends_with_number
    }

    /// Whether the title is a name such as `level_no_1`, which is no row of a board ten cells wide.
    fn is_name(&self) -> bool {
        let is_letter = |cell: &&str| cell.starts_with(char::is_alphabetic) && !self.is_mark(cell);
        !self.title.is_separated
            && self.title.cells().next().is_some_and(|first| is_letter(&first))
            && self.title.cells().filter(is_letter).count()
                + usize::from(self.title.text.contains('_'))
                >= 3
    }

    /// Whether the title could be a row with a slip in it. It could if it is mostly marks, if it is as
    /// wide as a row and has some marks, or if it begins or ends with a long run of them.
    fn is_damaged_row(&self, heads_a_board: bool) -> bool {
        let width = self.sample.width;
        let is_heading = heads_a_board && (self.is_numbered() || self.is_name());
        let characters = || self.title.text.matches(|mark| !is_separator(mark));
        // Marks that were not saved as UTF-8 all look alike, and a line of them looks like a word.
        let is_undecoded = self.title.cells().all(|cell| cell.contains(STRAY_BYTE));
        (self.title.width.abs_diff(width) <= 1 && 2 * self.shared > self.title.width)
            || (self.has_shape_of_row() && (self.shared > 0 || is_undecoded) && !is_heading)
            || characters().take_while(|mark| self.is_mark(mark)).count() > (width / 2).max(1)
            || characters().rev().take_while(|mark| self.is_mark(mark)).count() >= width.max(3)
    }
}
