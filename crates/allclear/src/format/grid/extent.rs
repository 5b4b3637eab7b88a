//! Works out which lines make the next board.

use super::line::{self, Kind};
use super::lines::Lines;
use crate::format::Format;
use crate::format::bare::{flat_square, size_remedy};
use crate::format::drawing::{Drawing, Row, fields, margin};
use crate::panel::Panel;
use crate::{PuzzleError, Size};

/// No more lines than this are looked ahead to.
pub(super) const MAX_LINES: usize = 1_000_000;

/// The number above an input's boards.
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub(super) boards: usize,
    /// How many rows each board has, if there is nothing between the boards.
    pub(super) height: Option<usize>,
}

/// An error, and how many lines it spoils.
pub(super) type Spoiled = (PuzzleError, usize);

impl Lines<'_, '_> {
    /// The index after the rows that begin at `from`, or after `most` of them.
    pub(super) fn block_end(&mut self, from: usize, most: usize) -> usize {
        (from..from + most).find(|&index| !self.is_row(index)).unwrap_or(from + most)
    }

    /// Whether a line is a whole board, by its `/` or by its number of cells. Beside plain rows, a
    /// `/` is more likely a slip.
    pub(super) fn is_whole(&mut self, index: usize, size: Option<Size>) -> bool {
        let has_rows = |line: &str| line::rows(line).nth(1).is_some();
        if !has_rows(self.get(index)) {
            return size.is_some_and(|size| self.width(index) == size.area());
        }
        !self.is_row(index + 1)
            || (has_rows(self.get(index + 1)) && !self.get(index).ends_with('/'))
    }

    /// The size that a line states. A line of numbers may as well be a row, so the row below decides.
    pub(super) fn size_line(&mut self, index: usize) -> Result<Option<Size>, Spoiled> {
        let Some(size) = line::size(self.get(index)) else { return Ok(None) };
        if self.kind(index) == Some(Kind::Size) {
            return Ok(Some(size));
        }
        let Some(below) = self.row_from(index + 1) else { return Ok(None) };
        let (is_as_wide, could_be_states) =
            (self.width(below) == self.width(index), self.could_be_states(index));
        if !self.fits_below(index, size) {
            // If it can be no row, it is a size that is wrong.
            return Ok((!is_as_wide && !could_be_states).then_some(size));
        }
        if !is_as_wide || !could_be_states {
            return Ok(Some(size));
        }
        let end = self.block_end(below, Panel::MAX_SIDE);
        match self.options().size {
            Some(given) => Ok((given == size).then_some(size)),
            None if end - below != size.rows => Ok(None),
            None => {
                let error = PuzzleError::ambiguous_at(
                    self.at(index),
                    "this line could be the size or the first row",
                );
                Err((error.with_remedy(size_remedy(size)), end))
            }
        }
    }

    fn fits_below(&mut self, index: usize, size: Size) -> bool {
        self.row_from(index + 1)
            .is_some_and(|below| [size.cols, size.area()].contains(&self.width(below)))
    }

    /// The index after a board of this size that begins at `from`. Blank lines are passed over until it
    /// has its rows. Any more rows that touch it are taken too, so that they are not made a board.
    pub(super) fn sized_end(&mut self, from: usize, size: Size) -> usize {
        let mut end = from;
        for row in 0..=Panel::MAX_SIDE {
            let Some(index) = self.row_from(end) else { break };
            if row == 0 && self.is_whole(index, Some(size)) {
                return index + 1;
            }
            if row >= size.rows && (index > end || self.ends_board(index, size.cols)) {
                break;
            }
            end = index + 1;
        }
        end
    }

    /// Whether a line below a board is the next size line, or the closing 0.
    fn ends_board(&self, index: usize, cols: usize) -> bool {
        let line = self.get(index);
        (line::size(line).is_some() || line::is_closing(line))
            && !(self.width(index) == cols && self.could_be_states(index))
    }

    /// The index after a start whose rows may have any length.
    ///
    /// A line end parts two starts once the first has its cells. Rows that are left over below a start
    /// of several rows are taken with it, so that it is refused for them.
    pub(super) fn start_end(&mut self, from: usize) -> usize {
        let (end, _) = self.filled(from);
        if end - from == 1 {
            return end;
        }
        let (after, is_whole) = self.filled(end);
        if is_whole { end } else { after }
    }

    /// The index after as many rows as have a start's lights, and whether there are enough.
    fn filled(&mut self, from: usize) -> (usize, bool) {
        let wanted = self.options().cell_count().unwrap_or(Panel::MAX_SWITCHES + 1).max(1);
        let (mut end, mut lights) = (from, 0);
        while lights < wanted && end - from <= Panel::MAX_SIDE && self.is_row(end) {
            let (legend, rows): (_, Vec<_>) =
                (self.options().input_legend(), line::rows(self.get(end)).map(Row::Text).collect());
            let drawing = Drawing::new("start", &rows, legend);
            let cells = rows.iter().flat_map(|&row| drawing.cells(row));
            lights += cells.filter(|(_, cell)| cell != "_" || legend.is_named("_")).count();
            end += 1;
        }
        (end, lights >= wanted)
    }

    /// The count, if the first line is one, and not a size or a row.
    pub(super) fn count(&mut self) -> Option<Count> {
        let square @ Size { rows: boards, .. } =
            line::size(self.get(0)).filter(|_| fields(self.get(0)).count() == 1)?;
        let count = Count { boards, height: None };
        let Some(below) = self.row_from(1) else {
            let could_be_row = self.could_be_states(0)
                && self.blocks_from(1).is_some_and(|blocks| blocks != boards);
            return (self.kind(2).is_some() && !could_be_row).then_some(count);
        };
        if matches!(self.size_line(below), Ok(Some(size)) if self.fits_below(below, size)) {
            return Some(count);
        }
        let fits = self.fits_below(0, square);
        let is_own_size = fits && {
            let end = self.sized_end(below, square);
            self.block_end(below, end - below) == end
                && (end - below == boards || self.is_whole(below, None))
        };
        if is_own_size || (self.width(0) == self.width(below) && self.could_be_states(0)) {
            return None;
        }
        if let Some(size) = self.options().size {
            return Some(Count { height: Some(size.rows), ..count });
        }
        let could_be_other = fits || (below == 1 && self.could_be_states(0));
        let rows = self.block_end(below, MAX_LINES) - below;
        match self.blocks_from(below) {
            _ if rows == MAX_LINES => None,
            Some(1) => (rows > boards && rows.is_multiple_of(boards))
                .then_some(Count { height: Some(rows / boards), ..count }),
            Some(blocks) if blocks != boards && could_be_other => None,
            _ => Some(count),
        }
    }

    /// How many blocks of rows there are from here on, unless they cannot all be seen.
    fn blocks_from(&mut self, mut index: usize) -> Option<usize> {
        let mut blocks = 0;
        while let Some(kind) = self.kind(index) {
            index = match kind {
                Kind::Setting => return None,
                _ if index > MAX_LINES => return None,
                Kind::Row if !self.is_whole(index, None) => self.block_end(index, MAX_LINES),
                _ => index + 1,
            };
            blocks += usize::from(kind == Kind::Row);
        }
        Some(blocks)
    }

    /// Refuses a block that ends at `end` if it could be one board with the blocks below it.
    ///
    /// Blocks of one width with only blank lines between them are boards if they are all equally high,
    /// have three rows or are square, and do not make one square together. `run` is the size of those
    /// above this one, if there are such. Returns the `run` for the next block.
    pub(super) fn check_gaps(
        &mut self,
        mut end: usize,
        run: Option<Size>,
    ) -> Result<Option<Size>, Spoiled> {
        let (first, has_vehicle) = (end, self.has_vehicle(0..end));
        let own @ Size { rows: height, cols } = Size::new(end, self.columns(0));
        let (mut total, mut are_alike) =
            (height, run.is_none() && (height > 2 || (height, cols) == (2, 2)));
        if run == Some(own) {
            return Ok(self.joined(end, cols, has_vehicle).and(run));
        }
        while let Some(next) = self.joined(end, cols, has_vehicle) {
            if run.is_some_and(|run| run.rows == total) || next > MAX_LINES {
                break;
            }
            are_alike &= next - end - 1 == height && self.has_vehicle(end..next) == has_vehicle;
            (total, end) = (total + next - end - 1, next);
            if are_alike && total > cols {
                return Ok(Some(own));
            }
        }
        if (end == first && run.is_none()) || (are_alike && total != cols) {
            return Ok((end > first).then_some(own));
        }
        let message = "the blank line or empty row above could end a board, or be a slip inside one; \
            delete it, or give each board a title";
        let error =
            PuzzleError::ambiguous_at(self.at(if end > first { first + 1 } else { 0 }), message);
        // Single rows of 9, 16 or 25 cells are more likely to be whole boards than parts of one.
        let whole = flat_square(cols)
            .filter(|_| height == 1 && total < cols)
            .unwrap_or(Size::new(total, self.width(0)));
        // A matrix's size counts its lights, and not its rows.
        let is_matrix = self.options().from == Some(Format::Matrix);
        Err((error.with_remedy((!is_matrix).then(|| size_remedy(whole))), end))
    }

    /// The end of a block of this width that only a blank line parts from the rows above `end`.
    fn joined(&mut self, end: usize, cols: usize, has_vehicle: bool) -> Option<usize> {
        let first = self.row_from(end).filter(|&first| first > end)?;
        let is_apart = self.columns(first) != cols
            || self.is_like_title(first)
            || self.is_whole(first, None)
            || !matches!(self.size_line(first), Ok(None));
        let next = (!is_apart).then(|| self.block_end(first, MAX_LINES))?;
        (!(has_vehicle && self.has_vehicle(first..next))).then_some(next)
    }

    /// Refuses a block that ends at `end` if the title below it could be a comment inside it.
    pub(super) fn check_comment(&mut self, end: usize, has_title: bool) -> Result<(), Spoiled> {
        let below =
            (end..MAX_LINES).find(|&index| self.kind(index) != Some(Kind::Title)).unwrap_or(end);
        if below == end
            || !self.is_row(below)
            || self.columns(below) != self.columns(0)
            || self.size_line(below)?.is_some()
        {
            return Ok(());
        }
        let next = self.block_end(below, MAX_LINES);
        if (has_title && next - below == end)
            || (self.has_vehicle(0..end) && self.has_vehicle(below..next))
        {
            return Ok(());
        }
        let message = "this could be a title or a comment inside a board; delete it, or put a blank line above it";
        Err((PuzzleError::ambiguous_at(self.at(end), message), next))
    }

    /// A row's cells, and the empty ones that it begins with.
    fn columns(&self, index: usize) -> usize {
        margin(self.get(index)) + self.width(index)
    }

    fn has_vehicle(&self, mut lines: std::ops::Range<usize>) -> bool {
        lines.any(|index| self.get(index).contains('@'))
    }
}
