//! Takes one board's rows off the lines.

use std::ops::Range;

use super::extent::{Extent, TOO_MANY_ROWS};
use super::first_line::{Count, FirstLine};
use super::gaps::Spoiled;
use super::line::{self, Kind};
use super::lines::Lines;
use super::table::{self, Header};
use crate::format::Format;
use crate::format::bare::wrong_size;
use crate::format::drawing::{Row, fields};
use crate::panel::Panel;
use crate::{ErrorKind, PuzzleError, Setting, Size};

pub(super) struct Board {
    /// Where its first line is.
    pub(super) at: usize,
    rows: Vec<Range<usize>>,
    /// The size that a line above the rows states, if there is such a line.
    pub(super) size: Option<Size>,
}

impl Board {
    pub(super) fn rows<'a>(&self, lines: &'a Lines<'_, '_>) -> Vec<Row<'a>> {
        self.rows.iter().map(|row| Row::Text(lines.text.slice(row.clone()))).collect()
    }

    /// Puts an error at its cell, if it has one.
    pub(super) fn place(&self, error: PuzzleError, lines: &Lines<'_, '_>) -> PuzzleError {
        let cell = error.cell().and_then(|cell| Some((self.rows.get(cell.row)?, cell.col)));
        let Some((row, col)) = cell else { return error.at_offset(self.at) };
        let is_title = line::is_like_title(lines.text.slice(row.clone()), lines.legend());
        let hint = |cause: &str| {
            format!("{cause}; take any remark off a row, or put blank lines around a title")
        };
        if is_title { error.reworded(hint) } else { error }.at_offset(row.start + col)
    }
}

/// What the boards so far say about the next.
#[derive(Default)]
pub(super) struct Boards {
    /// How many puzzles have been handed on, good or bad.
    pub(super) taken: usize,
    count: Option<Count>,
    /// The size of the last, if only a blank line parts the next from it.
    above: Option<Size>,
    /// Whether the last had a size line, or the first has.
    are_sized: bool,
    /// Whether the last could be a part of a board, as it was not a whole one on one line.
    had_rows: bool,
}

impl Boards {
    /// Whether the next line, which looks like a row, is the count above the boards or the 0 below them.
    pub(super) fn passes_over(&mut self, lines: &mut Lines<'_, '_>) -> Result<bool, PuzzleError> {
        if self.taken > 0 {
            return Ok(self.are_sized && lines.is_closing(0));
        }
        match lines.first_line(self.count.is_none()).map_err(|error| lines.text.stop(error))? {
            FirstLine::Count(count) => return Ok(self.count.replace(count).is_none()),
            FirstLine::Size => self.are_sized = true,
            FirstLine::Row => {}
        }
        Ok(false)
    }

    /// How many rows each board has, if only the count tells them apart.
    pub(super) fn height(&self) -> Option<usize> {
        self.count?.height
    }

    /// Refuses an input that has ended, at `end`, with another number of boards than it counts.
    pub(super) fn check_count(&mut self, end: usize) -> Result<(), PuzzleError> {
        let wrong = self.count.take().filter(|count| count.boards != self.taken);
        wrong.map_or(Ok(()), |count| Err(count.mismatch(self.taken, end)))
    }

    /// The first line must be a row. A bad board is taken off too, and nothing is read after one that
    /// passes the limit.
    pub(super) fn take(
        &mut self,
        lines: &mut Lines<'_, '_>,
        has_title: bool,
    ) -> Result<Board, PuzzleError> {
        let (board, end) = match self.find(lines, has_title) {
            Ok((board, end)) => (Ok(board), end),
            Err((error, end)) => (Err(error), end),
        };
        lines.skip(end);
        board.map_err(|error| {
            if error.kind() == ErrorKind::TooLarge { lines.text.stop(error) } else { error }
        })
    }

    /// The board, and the index after it.
    fn find(
        &mut self,
        lines: &mut Lines<'_, '_>,
        has_title: bool,
    ) -> Result<(Board, usize), Spoiled> {
        let (at, above, options) = (lines.at(0), self.above.take(), lines.options);
        let size = lines.size_line(0, self.are_sized).filter(|_| self.height().is_none());
        let Extent { mut first, mut end } = match self.height() {
            Some(height) => Extent {
                first: 0,
                end: lines.past(0, &[Kind::Row], height.clamp(1, TOO_MANY_ROWS)),
            },
            None => lines.extent(0, size),
        };
        self.are_sized = size.is_some();
        let follows_rows =
            std::mem::replace(&mut self.had_rows, end > 1 || !lines.is_whole(0, None));
        if first == end {
            return Err((PuzzleError::syntax_at(at, "expected rows after this size"), end));
        }
        let is_block = size.is_none() && self.height().is_none() && !lines.is_whole(0, None);
        let is_free = options.has_free_rows();
        // A count shows where the boards end, but single rows may be one board that is double-spaced.
        let is_known = options.size.is_some() || is_free || (self.count.is_some() && end > 1);
        if is_block && !is_known && end < TOO_MANY_ROWS {
            lines.check_comment(end, has_title)?;
            let stands_apart = has_title || (!follows_rows && lines.next_board(end).is_none());
            self.above = lines.check_gaps(end, above, stands_apart)?;
        }
        let mut header = None;
        if is_block && (!is_free || line::is_like_title(lines.get(0), lines.legend())) {
            header = table::header(lines.rows(0..end), options).map_err(|error| (error, end))?;
        }
        if header.is_some() {
            Extent { first, end } = lines.extent(1, None);
        }
        if let Some(size) = size {
            check_size_line(lines, size, first..end).map_err(|error| (error.at_offset(at), end))?;
        }
        let rows = rows(lines, first..end, header).map_err(|error| (error, end))?;
        Ok((Board { at, rows, size }, end))
    }
}

fn check_size_line(
    lines: &Lines<'_, '_>,
    size: Size,
    rows: Range<usize>,
) -> Result<(), PuzzleError> {
    // A start that is written with its size must be for a board of that size.
    if let Some((_, panel)) = lines.options.lights_board() {
        return panel
            .size()
            .filter(|&own| own != size)
            .map_or(Ok(()), |own| Err(wrong_size(size, own)));
    }
    let is_detected = lines.options.from.is_none() && lines.legend().is_usual();
    let is_pattern = lines.rows(rows).all(|row| row.text.chars().all(|mark| "*. ".contains(mark)));
    if is_detected && is_pattern && fields(lines.get(0)).eq(["3", "3"]) {
        let message = "this could be a contest's panel, whose input holds nothing else, or a board";
        let remedy = Setting::From.remedy("for a board, use").with_values([Format::Grid]);
        return Err(PuzzleError::ambiguous(message).with_remedy(remedy));
    }
    Ok(())
}

fn rows(
    lines: &Lines<'_, '_>,
    indices: Range<usize>,
    header: Option<Header>,
) -> Result<Vec<Range<usize>>, PuzzleError> {
    let may_have_slashes = indices.len() == 1 || lines.options.has_free_rows();
    let mut rows = Vec::with_capacity(indices.len());
    for span in lines.rows(indices) {
        let span =
            if header == Some(Header::OverIndex) { table::without_index(span) } else { span };
        let range = |row| span.part(row).range();
        if may_have_slashes {
            rows.extend(line::rows(span.text).take(Panel::MAX_SIDE + 1).map(range));
        } else {
            rows.push(range(span.text.trim_end_matches('/')));
        }
    }
    if rows.len() > Panel::MAX_SIDE {
        let most = Panel::MAX_SIDE;
        let message = format!(
            "this board passes the limit of {most} rows; if it is several boards, put their count above them, and past a million rows give their size"
        );
        return Err(PuzzleError::too_large_at(rows[0].start, message));
    }
    Ok(rows)
}
