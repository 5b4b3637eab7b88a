//! Makes sure that no blank line cuts a board in two, and that none is passed over between boards.

use super::blocks::{Lookahead, RowBlock};
use super::boards::DrawnBoard;
use super::puzzle::flat_square;
use super::row::DrawnRow;
use super::size_line::begins_with_size;
use crate::format::Format;
use crate::format::error::TextFault;
use crate::{Remedy, Size};

/// A block that only blank lines part from the rows above it, and that is as wide as they are.
struct LowerBlock {
    at: usize,
    rows: usize,
    /// Whether it can hardly be a board of its own: it is single rows, or only one side has a vehicle.
    is_fragment: bool,
    follows_empty_row: bool,
}

/// A fault if the board and the blocks after it could be one board, and how many blocks that spoils.
///
/// `width` is that of its rows with any index, and `previous` is the size of the board before it.
pub(super) fn doubt(
    board: &DrawnBoard,
    width: usize,
    previous: Option<Size>,
    blocks: &mut Lookahead<'_, '_>,
) -> Option<(TextFault, usize)> {
    let size @ Size { rows, cols } = board.drawn_size();
    let mut part = |index| as_part(blocks.load(index, rows.max(cols) + 1)?, board, width);
    let second = part(1)?;
    let is_fragment = rows == 1 || second.is_fragment;
    if !is_fragment && second.rows == rows && (rows == cols || previous == Some(size)) {
        return None;
    }

    let (mut count, mut total, mut are_alike) = (2, rows + second.rows, second.rows == rows);
    while let Some(next) = (total < cols).then(|| part(count)).flatten() {
        (count, total, are_alike) = (count + 1, total + next.rows, are_alike && next.rows == rows);
    }
    let is_square = total == cols;
    // A run of equal boards that is longer than one square is a batch.
    let is_batch = are_alike
        && ((count > 2 && !is_square) || part(count).is_some_and(|next| next.rows == rows));
    let could_be_one = is_fragment || (!is_batch && (is_square || second.follows_empty_row));
    could_be_one.then(|| (fault(second.at, board, Size::new(total, cols)), count))
}

fn as_part(block: &RowBlock, upper: &DrawnBoard, width: usize) -> Option<LowerBlock> {
    let first = block.rows.front().filter(|row| row.width == width)?;
    let has_vehicle = |row: &DrawnRow| row.text.contains('@');
    let vehicles = [upper.rows.iter().any(has_vehicle), block.rows.iter().any(has_vehicle)];
    if !block.gap.is_only_blank || begins_with_size(block) || vehicles == [true; 2] {
        return None;
    }
    let is_drawn_alike = first.text.contains(['.', '#']) == upper.rows[0].text.contains(['.', '#']);
    Some(LowerBlock {
        at: first.at,
        rows: block.rows.len(),
        is_fragment: block.rows.len() == 1
            || block.is_double_spaced
            || (vehicles.contains(&true) && is_drawn_alike),
        follows_empty_row: block.gap.has_empty_row,
    })
}

/// The fault of the row at `at`. As one board, all the rows would have the size `whole`.
pub(super) fn fault(at: usize, board: &DrawnBoard, whole: Size) -> TextFault {
    let message = "the blank line or empty row above could end a board, or be a slip inside one; \
        delete it, or give each board a title";
    let fault = TextFault::ambiguous(at, message);
    // A size counts a matrix's lights, and not its rows.
    if board.settings.options.from == Some(Format::Matrix) {
        return fault;
    }
    // Single rows of 9, 16 or 25 cells are more likely to be whole boards than parts of one.
    let flat = flat_square(whole.cols)
        .filter(|_| whole.rows < whole.cols && board.rows.len() == whole.rows);
    fault.with_remedy(Remedy::GiveSize(flat.unwrap_or(whole)))
}
