//! Tells a count of boards, on the first line, from a size line and from a row.

use super::blocks::Lookahead;
use super::size_line::{begins_with_size, claim, could_be_marks};
use crate::format::error::TextFault;

/// Boards with nothing between them are held until their height is known.
const MAX_STACKED_ROWS: usize = 1_000_000;

#[derive(Clone, Copy)]
pub(super) struct BoardCount {
    pub(super) boards: usize,
    /// How many rows each board has, if there is nothing between the boards.
    pub(super) height: Option<usize>,
    /// Whether the line could have been meant otherwise.
    pub(super) is_a_guess: bool,
}

/// The count, if the input begins with one.
pub(super) fn find(blocks: &mut Lookahead<'_, '_>) -> Result<Option<BoardCount>, TextFault> {
    let Some(block) = blocks.load(0, 2) else { return Ok(None) };
    let Some((first, boards)) = block.rows.front().and_then(|row| Some((row, row.as_count()?)))
    else {
        return Ok(None);
    };
    let (at, second, given) = (first.at, block.rows.get(1), block.gap.settings.options.size);
    let is_as_wide = second.is_some_and(|row| row.width == first.width);
    let is_above_marks = second.is_some_and(|row| could_be_marks(row, block));
    // `10` may be a count, or a first row that is too short. `10110` is surely such a row.
    let is_marks = could_be_marks(first, block);
    let is_row =
        is_as_wide || (is_marks && boards > 1000 && 10_usize.pow(boards.ilog10()) != boards);

    let count = BoardCount { boards, height: None, is_a_guess: is_marks };
    let mut is_size = |index| claim(blocks, index).is_some_and(|(_, is_borne_out)| is_borne_out);
    let (is_own_size, is_above_size) = (is_size(0), is_size(1));
    if is_above_size && !(is_above_marks && (is_own_size || is_row || is_marks)) {
        return Ok(Some(count));
    }
    if is_own_size || is_row {
        return Ok(None);
    }
    if let Some(size) = given.filter(|size| size.rows > 0 && (!is_marks || boards > 1000)) {
        return Ok(Some(BoardCount { height: Some(size.rows), ..count }));
    }

    let rows = blocks.first(MAX_STACKED_ROWS + 2).rows.len() - 1;
    if rows > MAX_STACKED_ROWS {
        let message = "boards with nothing between them may have 1,000,000 rows in all, \
            unless their size is given";
        return Err(TextFault::too_large(at, message));
    }
    let Some(next) = blocks.load(1, 2) else {
        let height = Some(rows / boards).filter(|&height| height > 1 && height * boards == rows);
        return Ok(height.map(|_| BoardCount { boards, height, is_a_guess: true }));
    };
    // If the next board has a size line, the first line is more likely a wrong size than a count.
    let is_wrong_size = rows > 0 && begins_with_size(next);
    let has_single_row =
        rows == 1 || next.rows.len() == 1 || (rows == 0 && is_marks && !next.gap.is_only_blank);
    let is_count = !is_wrong_size
        && !has_single_row
        && (!is_marks || has_blocks(blocks, boards + usize::from(rows == 0)));
    Ok(is_count.then_some(count))
}

/// Whether the input has exactly `count` blocks. If they have too many rows to hold, it is taken to.
fn has_blocks(blocks: &mut Lookahead<'_, '_>, count: usize) -> bool {
    let mut room = MAX_STACKED_ROWS;
    for index in 0..count {
        let Some(block) = blocks.load(index, room) else { return false };
        room = room.saturating_sub(block.rows.len());
        if room == 0 {
            return true;
        }
    }
    blocks.load(count, 1).is_none()
}
