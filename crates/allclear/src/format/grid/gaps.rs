//! Refuses a block of rows that could be only a part of a board, where no size or count tells.

use super::line::{self, Kind};
use super::lines::{Lines, MAX_LINES};
use crate::format::bare::{flat_square, size_remedy};
use crate::format::drawing::margin;
use crate::{PuzzleError, Setting, Size};

/// An error, and how many lines it spoils.
pub(super) type Spoiled = (PuzzleError, usize);

impl Lines<'_, '_> {
    /// Refuses the block that ends at `end` if a blank line beside it could be a slip.
    ///
    /// Blocks of one width with only blank lines between them are boards if none is wider than it is high.
    /// So they are if they are equally high, have three rows, and do not make one square together. A
    /// single row is a board only if it `stands_apart` from other blocks.
    /// `above` is the size of such a block above this one. Returns the `above` for the next block.
    pub(super) fn check_gaps(
        &mut self,
        mut end: usize,
        above: Option<Size>,
        stands_apart: bool,
    ) -> Result<Option<Size>, Spoiled> {
        let (first, has_vehicle) = (end, self.has_vehicle(0..end));
        let own @ Size { rows: height, cols } = Size::new(end, self.columns(0));
        let is_tall = |rows| rows >= cols.max(2);
        let is_board = above.is_some_and(|above| above == own || is_tall(height));
        let (mut total, mut are_alike) =
            (height, above.is_none() && (height > 2 || is_tall(height)));
        while let Some(next) =
            self.past_blank(end, Kind::Row).and_then(|row| self.joined(end, row, has_vehicle))
        {
            if is_board {
                return Ok(Some(own));
            }
            if above.is_some_and(|above| above.rows == total) || next > MAX_LINES {
                break;
            }
            let rows = next - end - 1;
            // With one row more than the next, the first row may be a count.
            let could_have_count = rows + 1 == height && line::size(self.get(0)).is_some();
            are_alike &= rows == height || (is_tall(rows.min(height)) && !could_have_count);
            are_alike &= self.has_vehicle(end..next) == has_vehicle;
            (total, end) = (total + rows, next);
            if are_alike && total > cols {
                return Ok(Some(own));
            }
        }
        let is_alone =
            end == first && above.is_none() && (stands_apart || has_vehicle || height > 1);
        if is_board || is_alone || (are_alike && total != cols) {
            return Ok((end > first).then_some(own));
        }
        let message = "a blank line or empty row beside this row could end a board, or be a slip inside one; \
            delete it, or give each board a title";
        let error =
            PuzzleError::ambiguous_at(self.at(if end > first { first + 1 } else { 0 }), message);
        // Single rows of 9, 16 or 25 cells are more likely to be whole boards than parts of one.
        let flat = flat_square(cols).filter(|_| height == 1 && total < cols);
        let square = Some(Size::new(total, self.width(0))).filter(|size| size.rows == size.cols);
        let remedy =
            flat.or(square).map_or(Setting::Size.remedy("or give the size with"), size_remedy);
        Err((error.with_remedy(remedy), end))
    }

    /// Refuses the block that ends at `end` if the title below it could be a comment inside a board.
    pub(super) fn check_comment(&mut self, end: usize, has_title: bool) -> Result<(), Spoiled> {
        let below = self.past(end, &[Kind::Title], MAX_LINES);
        match self.joined(end, below, self.has_vehicle(0..end)) {
            Some(next) if !has_title || next - below != end => {
                let message = "this could be a title or a comment inside a board; delete it, or put a blank line above it";
                Err((PuzzleError::ambiguous_at(self.at(end), message), next))
            }
            _ => Ok(()),
        }
    }

    /// The end of the block at `first`, if it could go on from the rows that end at `end`.
    fn joined(&mut self, end: usize, first: usize, has_vehicle: bool) -> Option<usize> {
        let is_apart = first == end
            || !self.is_row(first)
            || line::is_like_title(self.get(first), self.legend())
            || self.is_whole(first, None)
            || self.size_line(first, false).is_some();
        let next = (!is_apart).then(|| self.extent(first, None).end)?;
        // A slip in one row may make a part of a board seem to have another width.
        let is_as_wide = [first, next - 1].map(|row| self.columns(row)).contains(&self.columns(0));
        let has_single_row = self.kind(end) == Some(Kind::Blank) && (end == 1 || next - first == 1);
        if !is_as_wide && !has_single_row {
            return None;
        }
        // A land may stand beside a panel of its size, and then only the panel is in digits.
        let is_in_digits = |index| self.get(index).contains(|mark: char| mark.is_ascii_digit());
        match (has_vehicle, self.has_vehicle(first..next)) {
            (true, true) => None,
            (true, false) | (false, true) if is_in_digits(0) != is_in_digits(first) => None,
            _ => Some(next),
        }
    }

    /// A row's cells, and the empty ones that it begins with.
    fn columns(&self, index: usize) -> usize {
        margin(self.get(index)) + self.width(index)
    }

    fn has_vehicle(&self, mut lines: std::ops::Range<usize>) -> bool {
        lines.any(|index| self.get(index).contains('@'))
    }
}
