//! Tells a size line from a row of numbers, by the rows after it.

use super::blocks::{Lookahead, RowBlock};
use super::cells::TIMES;
use super::row::DrawnRow;
use crate::format::error::TextFault;
use crate::panel::Panel;
use crate::{Remedy, Size};

/// The size that row `index` of the first block gives, and whether the rows after it bear that out.
pub(super) fn claim(blocks: &mut Lookahead<'_, '_>, index: usize) -> Option<(Size, bool)> {
    let size = blocks.first(index + 1).rows.get(index)?.as_size()?;
    let end = index + 1 + size.rows.min(Panel::MAX_SIDE + 1);
    let block = blocks.first(end + 2);
    let is_borne_out = block.rows.len() > index.saturating_add(size.rows)
        && block.rows.range(index + 1..end).take(3).any(|row| row.width == size.cols)
        && ends_board(block, end, size.cols);
    Some((size, is_borne_out))
}

/// Whether a board that is `cols` wide ends before row `index`.
fn ends_board(block: &RowBlock, index: usize, cols: usize) -> bool {
    let Some(row) = block.rows.get(index) else { return true };
    let is_a_row = row.width == cols && could_be_marks(row, block);
    match row.as_size() {
        Some(size) => {
            !is_a_row || block.rows.get(index + 1).is_some_and(|next| next.width == size.cols)
        }
        None => row.is_closing() && row.width != cols,
    }
}

pub(super) fn could_be_marks(row: &DrawnRow, block: &RowBlock) -> bool {
    row.could_be_states(&block.gap.settings.options)
}

/// Whether a block begins with a size line, as far as its first two rows tell.
pub(super) fn begins_with_size(block: &RowBlock) -> bool {
    let size =
        block.rows.front().filter(|row| !could_be_marks(row, block)).and_then(DrawnRow::as_size);
    size.zip(block.rows.get(1)).is_some_and(|(size, row)| row.width == size.cols)
}

/// The size, if the first block begins with a size line. A wrong one is a fault, and then the rows
/// that it was meant for are taken off the block.
pub(super) fn size(blocks: &mut Lookahead<'_, '_>) -> Result<Option<Size>, TextFault> {
    let Some((size, is_borne_out)) = claim(blocks, 0) else { return Ok(None) };
    let block = blocks.first(2);
    let (first, second) = (&block.rows[0], block.rows.get(1));
    let is_as_wide =
        second.is_none_or(|row| row.width == first.width) && !first.text.contains(TIMES);
    let is_header = second.is_some_and(|row| first.indent() > row.indent() && first.is_separated);
    let (at, is_marks) = (first.at, could_be_marks(first, block));
    let (fault, rows) = match (is_borne_out, block.gap.settings.options.size) {
        (true, _) if !is_as_wide || !is_marks => return Ok(Some(size)),
        (true, Some(given)) => return Ok((given == size).then_some(size)),
        (true, None) => {
            let fault = TextFault::ambiguous(at, "this line could be the size or the first row");
            (fault.with_remedy(Remedy::GiveSize(size)), size.rows)
        }
        (false, _) if is_as_wide || is_marks || is_header => return Ok(None),
        (false, _) => {
            let cols = second.map_or(0, |row| row.width);
            let mut rows = 0;
            while rows < Panel::MAX_SIDE && !is_next_size(blocks.first(rows + 3), rows + 1, cols) {
                rows += 1;
            }
            let message = format!(
                "this line gives the size {size}, but the rows after it make {rows}x{cols}"
            );
            (TextFault::syntax(at, message), rows)
        }
    };
    blocks.first(rows + 1).rows.drain(..=rows);
    Err(fault)
}

/// Like [`ends_board`], for a board that is already damaged. A line that could be marks is then taken
/// for a row of the wrong width, and not for the next size line.
fn is_next_size(block: &RowBlock, index: usize, cols: usize) -> bool {
    let is_marks = |row: &DrawnRow| could_be_marks(row, block) && !row.is_closing();
    ends_board(block, index, cols) && !block.rows.get(index).is_some_and(is_marks)
}
