//! Bare grids: rows of marks, however they were typed, exported or printed.
//!
//! The manual has the grammar. The text goes through five stages, each of which holds no more than
//! the board in hand and the next:
//!
//! | stage | makes |
//! |---|---|
//! | [`scan`] | rows, titles, settings and breaks, from lines and from a program's [`literal`] lists |
//! | [`blocks`] | blocks of rows, each with a summary of what stands above it |
//! | [`boards`] | boards, by the [`count`], the [size lines](size_line) and the [`titles`] among the blocks |
//! | [`labels`] | boards without a table's header and index |
//! | [`marks`] | puzzles |
//!
//! What could mean two things is refused, with the setting that settles it.

mod blocks;
mod boards;
mod cells;
mod count;
mod labels;
mod literal;
mod marks;
mod row;
mod scan;
mod settings;
mod size_line;
mod titles;
mod words;
mod write;

use std::io::Read;

use super::Options;
use super::entry::Found;
use super::error::Fault;
use super::text::Text;
use blocks::Blocks;
use boards::Boards;
pub(super) use settings::is_setting;
pub(super) use words::is_title;
pub(super) use write::write;

pub(super) struct Grids {
    blocks: Blocks,
    boards: Boards,
    /// Where the last puzzle or fault was. Nothing to come lies before it.
    reached: usize,
}

impl Grids {
    pub(super) fn new(options: &Options) -> Self {
        Self { blocks: Blocks::new(options), boards: Boards::default(), reached: 0 }
    }

    pub(super) fn next(&mut self, text: &mut Text<impl Read>) -> Option<Result<Found, Fault>> {
        text.release_before(self.reached);
        let board = self.boards.next(&mut self.blocks.reading(text))?;
        let found = board.and_then(|board| {
            board.settings.check(self.reached, board.rows[0].at)?;
            marks::read(board)
        });
        self.reached = found.as_ref().map_or_else(|fault| fault.at, |found| found.at) + 1;
        Some(found)
    }
}
