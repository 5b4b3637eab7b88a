//! Says what a first line of numbers is: a row, a size, or a count of boards.
//!
//! Each reading is tried on the lines below, and a line that fits two is refused.

use std::ops::Range;

use super::extent::Extent;
use super::line::{self, Kind};
use super::lines::{Lines, MAX_LINES};
use crate::format::drawing::fields;
use crate::{PuzzleError, Setting, Size};

pub(super) enum FirstLine {
    /// It is read as any later line would be.
    Row,
    Size,
    Count(Count),
}

#[derive(Clone, Copy)]
pub(super) struct Count {
    pub(super) boards: usize,
    /// How many rows each board has, if there is nothing between the boards.
    pub(super) height: Option<usize>,
}

impl Count {
    pub(super) fn mismatch(self, found: usize, at: usize) -> PuzzleError {
        let boards = self.boards;
        PuzzleError::syntax_at(
            at,
            format!("the first line counts {boards} boards, but there are {found}"),
        )
    }
}

impl Lines<'_, '_> {
    pub(super) fn first_line(&mut self, may_count: bool) -> Result<FirstLine, PuzzleError> {
        let is_settled = self.options.has_free_rows() || self.options.header == Some(true);
        let numbers = Some(self.get(0)).filter(|line| !is_settled && !line.contains(line::TIMES));
        let Some(size) = numbers.and_then(line::size) else { return Ok(FirstLine::Row) };
        let (at, is_row) = (self.at(0), self.fits_as_row());
        let doubt = |readings: &str| {
            let message = format!("this line could be {readings}");
            Err(PuzzleError::ambiguous_at(at, message).with_remedy(Setting::Size.say_which()))
        };
        // Above a square of its own side, a count would give the same board as a size does.
        if self.fits_as_size(size) {
            return if is_row { doubt("the size or the first row") } else { Ok(FirstLine::Size) };
        }
        // A judge's input that has a count often has sizes too, and then a narrow board's are like its rows.
        if is_row && !may_count && self.options.size.is_none() && self.size_line(0, true).is_some()
        {
            return doubt("the size or the first row");
        }
        let is_lone = may_count && fields(self.get(0)).count() == 1;
        let Some(first) = self.next_board(1).filter(|_| is_lone) else { return Ok(FirstLine::Row) };
        let mut count = Count { boards: size.rows, height: None };
        // Such boards are counted as they are read.
        if !is_row && (!self.is_row(first) || self.size_line(first, false).is_some()) {
            return Ok(FirstLine::Count(count));
        }
        count.height = self.stack_height(first, count.boards);
        if is_row {
            let could_be_sized =
                fields(self.get(first)).count() == 2 && self.size_line(first, true).is_some();
            let could_be_count =
                count.height.is_some() || (could_be_sized && self.options.size.is_none());
            return if could_be_count {
                doubt("a count of boards or the first row")
            } else {
                Ok(FirstLine::Row)
            };
        }
        let Some(height) = count.height else { return self.counted(count, first) };
        if self.options.size.is_none() && self.width(first) == size.cols && height != size.rows {
            return doubt("a count, or a size that is missing above the other boards");
        }
        Ok(FirstLine::Count(count))
    }

    /// Holds a count to the boards from `first` on. If it is wrong but looks like a bad row or a wrong size,
    /// reading on gives the error for that.
    fn counted(&mut self, count: Count, first: usize) -> Result<FirstLine, PuzzleError> {
        let Some(found) = self.unsized_boards(first).filter(|&found| found != count.boards) else {
            return Ok(FirstLine::Count(count));
        };
        let (width, cols) = (self.width(0), self.width(first));
        let is_bad_row = self.past_blank(1, Kind::Row).is_some()
            && (width == cols || (width + 1 >= cols && self.could_be_states(0)));
        let is_wrong_size = found == 1 && (first == 1 || self.size_line(0, false).is_some());
        if found == 0 && self.size_line(0, false).is_none() && !is_bad_row {
            return Ok(FirstLine::Count(count));
        }
        if found == 0 || is_bad_row || is_wrong_size {
            return Ok(FirstLine::Row);
        }
        Err(count.mismatch(found, self.at(0)))
    }

    fn fits_as_row(&mut self) -> bool {
        let Extent { end, .. } = self.extent(0, None);
        let are_states =
            (0..end.min(2)).all(|index| !self.is_row(index) || self.could_be_states(index));
        let is_right = |drawn: Size| {
            self.options
                .size
                .map_or(end > 1, |size| size == drawn || drawn == Size::new(1, size.area()))
        };
        are_states && self.rectangle(0..end).is_some_and(is_right)
    }

    fn fits_as_size(&mut self, size: Size) -> bool {
        let Extent { first, end } = self.extent(0, Some(size));
        let is_one_block = first < end
            && (first..end).all(|index| self.is_row(index))
            && self.size_line(first, false).is_none();
        is_one_block
            && self.rectangle(first..end) == Some(size)
            && self.options.size.is_none_or(|given| given == size)
    }

    /// The size of the rows among these lines, if they are all of one width.
    fn rectangle(&self, indices: Range<usize>) -> Option<Size> {
        let rows = self.rows(indices).flat_map(|span| line::rows(span.text));
        let widths: Vec<_> = rows.map(|row| self.row_width(row)).collect();
        widths
            .iter()
            .all(|&width| width == widths[0])
            .then_some(Size::new(widths.len(), *widths.first()?))
    }

    /// How high each board is, if the rest of the input is one block of rows that so many can share.
    fn stack_height(&mut self, first: usize, boards: usize) -> Option<usize> {
        let rows = self.past(first, &[Kind::Row], MAX_LINES) - first;
        let given = self.options.size.map(|size| size.rows);
        if self.is_whole(first, None) {
            return None;
        }
        if rows == MAX_LINES {
            return given;
        }
        let is_shared = rows.is_multiple_of(boards) && self.next_board(first + rows).is_none();
        Some(rows / boards)
            .filter(|&height| is_shared && height > 1 && given.is_none_or(|given| given == height))
    }

    /// How many boards there are, if they can all be seen. It is 0 if one has a size line, as the first
    /// line may then be the first board's.
    fn unsized_boards(&mut self, mut index: usize) -> Option<usize> {
        for found in 1..MAX_LINES {
            if index > MAX_LINES || !self.is_row(index) {
                break;
            }
            if self.size_line(index, false).is_some() {
                return Some(0);
            }
            let Extent { end, .. } = self.extent(index, None);
            let Some(next) = self.next_board(end) else { return Some(found) };
            index = next;
        }
        None
    }
}
