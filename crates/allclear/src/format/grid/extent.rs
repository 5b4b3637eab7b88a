//! Works out which lines make a board.

use super::line::{self, Kind};
use super::lines::{Lines, MAX_LINES};
use crate::Size;
use crate::panel::Panel;

/// Even with a header, a board of so many lines passes the limit.
pub(super) const TOO_MANY_ROWS: usize = Panel::MAX_SIDE + 2;

/// A board's rows are the lines from `first` up to `end`.
pub(super) struct Extent {
    pub(super) first: usize,
    pub(super) end: usize,
}

impl Lines<'_, '_> {
    /// The board that begins at `index`, which is its size line if it has a `size`.
    pub(super) fn extent(&mut self, index: usize, size: Option<Size>) -> Extent {
        let first = self.past(index + usize::from(size.is_some()), &[Kind::Blank], 1);
        let is_free = self.options.has_free_rows();
        let end = match size.or(self.options.size.filter(|_| !is_free)) {
            _ if !self.is_row(first) => first,
            _ if self.is_whole(first, size) => {
                size.map_or(first + 1, |_| self.sized_end(first, 1, true))
            }
            Some(known) => self.sized_end(first, known.rows, size.is_some()),
            // A short start costs only itself, and not the whole ones below it.
            None => (first + 1..first + TOO_MANY_ROWS)
                .find(|&index| !self.is_row(index) || (is_free && self.has_all_cells(index, None)))
                .unwrap_or(first + TOO_MANY_ROWS),
        };
        Extent { first, end }
    }

    /// Where the next board begins, or the settings above it. Goals are passed over.
    pub(super) fn next_board(&mut self, mut index: usize) -> Option<usize> {
        loop {
            index = self.past(index, &[Kind::Blank, Kind::Break, Kind::Title], MAX_LINES);
            match self.kind(index)? {
                Kind::Goal => index = self.extent(index + 1, None).end,
                Kind::List | Kind::Endless => return None,
                _ => return Some(index),
            }
        }
    }

    /// The size that a line states. If it could be a row too, it is a size only among boards that `are_sized`.
    pub(super) fn size_line(&mut self, index: usize, are_sized: bool) -> Option<Size> {
        let size = line::size(self.get(index))?;
        if self.get(index).contains(line::TIMES) {
            return Some(size);
        }
        // A start may have rows of any length, so only its board's own size can be told from one.
        let is_own = self.options.board_size() == Some(size);
        let below = self
            .past_blank(index + 1, Kind::Row)
            .filter(|_| is_own || !self.options.has_free_rows())?;
        let cols = self.width(below);
        let (is_as_wide, could_be_states) =
            (self.width(index) == cols, self.could_be_states(index));
        let fits = cols == size.cols || cols == size.area();
        // One that neither fits nor can be a row is a size that is wrong.
        let is_size = if fits {
            are_sized || !(is_as_wide && could_be_states)
        } else {
            !is_as_wide && !could_be_states
        };
        is_size.then_some(size)
    }

    /// Whether a line is a whole board, by its `/` or by its number of cells. Beside plain rows, a
    /// `/` is more likely a slip, unless a size line is above it.
    pub(super) fn is_whole(&mut self, index: usize, size: Option<Size>) -> bool {
        let has_rows = |line: &str| line::rows(line).nth(1).is_some();
        if !has_rows(self.get(index)) {
            return self.has_all_cells(index, size);
        }
        if size.is_some() || !self.is_row(index + 1) {
            return true;
        }
        let (line, next) = (self.get(index), self.get(index + 1));
        has_rows(next) && !line.ends_with('/') && !next.starts_with('/')
    }

    fn has_all_cells(&self, index: usize, size: Option<Size>) -> bool {
        size.map(Size::area).or_else(|| self.options.cell_count()).is_some_and(|count| {
            let width = self.width(index);
            width == count || (width > count && self.options.has_free_rows())
        })
    }

    /// Blank lines are passed over until the board has its rows. Any more rows that touch it are taken
    /// too, so that they are not made a board, up to the next size line or the closing 0.
    fn sized_end(&mut self, mut end: usize, rows: usize, are_sized: bool) -> usize {
        for row in 0..TOO_MANY_ROWS {
            let Some(next) = self.past_blank(end, Kind::Row) else { break };
            if row >= rows
                && (next > end
                    || self.size_line(next, are_sized).is_some()
                    || (are_sized && self.is_closing(next)))
            {
                break;
            }
            end = next + 1;
        }
        end
    }

    /// Whether a line is the `0` or `0 0` that ends a judge's input, and unlike the row above it.
    pub(super) fn is_closing(&mut self, index: usize) -> bool {
        let is_zeros = ["0", "0 0"]
            .iter()
            .any(|zeros| self.get(index).split_whitespace().eq(zeros.split(' ')));
        is_zeros
            && !self.is_row(index + 1)
            && (index == 0 || self.width(index) != self.width(index - 1))
    }
}
