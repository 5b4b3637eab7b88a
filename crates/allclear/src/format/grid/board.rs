//! Takes one board's rows off the lines.

use std::ops::Range;

use super::extent::{Count, Spoiled};
use super::line::{self, Kind};
use super::lines::Lines;
use super::table::{self, Header};
use crate::format::bare::wrong_size;
use crate::format::text::LineSpan;
use crate::panel::Panel;
use crate::{PuzzleError, Size};

pub(super) struct Board {
    /// Where its first line is.
    pub(super) at: usize,
    pub(super) rows: Vec<Range<usize>>,
    /// The size that a line above the rows states, if there is such a line.
    pub(super) size: Option<Size>,
}

impl Board {
    /// Puts an error at its cell, if it has one.
    pub(super) fn place(&self, error: PuzzleError, lines: &Lines<'_, '_>) -> PuzzleError {
        let Some((row, col)) =
            error.cell().and_then(|cell| Some((self.rows.get(cell.row)?, cell.col)))
        else {
            return error.at_offset(self.at);
        };
        let (text, legend) = (lines.text.slice(row.clone()), lines.options().input_legend());
        let is_title = line::kind(text, legend) == Kind::Title;
        let hint =
            |cause: &str| format!("{cause}; if this line is a title, put a blank line beside it");
        if is_title { error.reworded(hint) } else { error }.at_offset(row.start + col)
    }
}

/// What the boards so far say about the next.
#[derive(Default)]
pub(super) struct Boards {
    pub(super) count: Option<Count>,
    /// The size of the blocks above, if only blank lines part the next from them.
    run: Option<Size>,
    /// Whether the last board had a size line.
    pub(super) are_sized: bool,
    /// Whether reading is over. Nothing is read after a board that passes a limit.
    pub(super) are_ended: bool,
}

impl Boards {
    /// The first line must be a row or a size. A bad board is taken off too.
    pub(super) fn take(
        &mut self,
        lines: &mut Lines<'_, '_>,
        has_title: bool,
    ) -> Result<Board, PuzzleError> {
        let (board, length) = match self.find(lines, has_title) {
            Ok((board, length)) => (Ok(board), length),
            Err((error, length)) => (Err(error), length),
        };
        self.are_ended |= length > Panel::MAX_SIDE && board.is_err();
        lines.skip(length);
        board
    }

    fn find(
        &mut self,
        lines: &mut Lines<'_, '_>,
        has_title: bool,
    ) -> Result<(Board, usize), Spoiled> {
        let (run, given) = (self.run.take(), lines.options().size);
        let (is_free, stacked) =
            (lines.options().has_free_rows(), self.count.and_then(|count| count.height));
        let may_have_size = lines.kind(0) == Some(Kind::Size) || !(is_free || stacked.is_some());
        let size = if may_have_size { lines.size_line(0)? } else { None };
        self.are_sized = size.is_some();
        let first = lines.row_from(usize::from(size.is_some()));
        let first = first.ok_or_else(|| {
            (PuzzleError::syntax_at(lines.at(0), "expected rows after this size"), 1)
        })?;

        let mut header = None;
        let end = match (size, stacked) {
            (Some(size), _) => lines.sized_end(first, size),
            _ if is_free => {
                if lines.is_like_title(first) {
                    let end = lines.block_end(first, Panel::MAX_SIDE);
                    header = find_header(lines, first..end)?;
                }
                match header {
                    Some(_) => lines.block_end(1, Panel::MAX_SIDE + 1),
                    None => lines.start_end(0),
                }
            }
            _ if lines.is_whole(0, given) => 1,
            (None, Some(height)) => lines.block_end(0, height.clamp(1, Panel::MAX_SIDE + 1)),
            (None, None) => {
                let mut end = match given {
                    Some(size) => lines.sized_end(0, size),
                    None => lines.block_end(0, Panel::MAX_SIDE + 2),
                };
                if given.is_none() && self.count.is_none() && end <= Panel::MAX_SIDE {
                    self.run = lines.check_gaps(end, run)?;
                    lines.check_comment(end, has_title)?;
                }
                header = find_header(lines, 0..end)?;
                if let Some(size) = given.filter(|_| header.is_some()) {
                    end = lines.sized_end(1, size);
                }
                end
            }
        };
        let rows = rows(lines, first + usize::from(header.is_some())..end, header)
            .map_err(|error| (error, end))?;
        // A start that is written with its size must be for a board of that size.
        if let Some((size, (_, panel))) = size.zip(lines.options().lights_board())
            && let Some(own) = panel.size().filter(|&own| own != size)
        {
            return Err((wrong_size(size, own).at_offset(lines.at(0)), end));
        }
        Ok((Board { at: lines.at(0), rows, size }, end))
    }
}

fn spans<'a>(
    lines: &'a Lines<'_, '_>,
    indices: Range<usize>,
) -> impl Iterator<Item = LineSpan<'a>> {
    lines
        .queue
        .range(indices)
        .filter(|line| line.kind == Kind::Row)
        .map(|line| lines.text.span(line.range.clone()))
}

fn find_header(lines: &Lines<'_, '_>, indices: Range<usize>) -> Result<Option<Header>, Spoiled> {
    let rows: Vec<_> = spans(lines, indices.clone()).collect();
    table::header(&rows, lines.options()).map_err(|error| (error, indices.end))
}

fn rows(
    lines: &Lines<'_, '_>,
    indices: Range<usize>,
    header: Option<Header>,
) -> Result<Vec<Range<usize>>, PuzzleError> {
    let may_have_slashes = indices.len() == 1 || lines.options().has_free_rows();
    let mut rows = Vec::with_capacity(indices.len());
    for span in spans(lines, indices) {
        let span =
            if header == Some(Header::OverIndex) { table::without_index(span) } else { span };
        let range = |row| span.part(row).at..span.part(row).at + str::len(row);
        if may_have_slashes {
            rows.extend(line::rows(span.text).take(Panel::MAX_SIDE + 1).map(range));
        } else {
            rows.push(range(span.text.trim_end_matches('/')));
        }
    }
    if rows.len() > Panel::MAX_SIDE {
        let message = format!(
            "this board passes the limit of {} rows; if it is several boards, give their size",
            Panel::MAX_SIDE
        );
        return Err(PuzzleError::too_large_at(rows[0].start, message));
    }
    Ok(rows)
}
