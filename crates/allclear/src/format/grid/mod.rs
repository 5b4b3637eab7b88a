//! Bare grids: rows of marks, however they were typed, exported or printed.
//!
//! The text is [scanned](scan) into rows, titles and breaks. Rows are gathered into
//! [boards](boards), and each board's [marks](marks) are then given their meaning. Where a text
//! could mean two things, it is refused with the setting that settles it.

mod boards;
mod items;
mod literal;
mod marks;
mod row;
mod scan;
mod settings;
mod title;

use super::Options;
use super::entry::{Found, Note};
use super::error::Fault;
use super::text::offset;
use crate::Level;
pub(super) use settings::write;
pub(super) use title::{is_only_title, is_title};

pub(super) fn read(whole: &str, options: &Options) -> Vec<Result<Found, Fault>> {
    let whole = &*literal::without_comments(whole);
    let found = |board: Result<boards::Board<'_>, Fault>| {
        let board = board?;
        let name = board.title.map(str::to_owned);
        let (puzzle, note) = marks::puzzle(whole, &board)?;
        let level = Level { name, ..Level::new(puzzle) };
        let mut found = Found::new(offset(whole, board.rows[0].text), level);
        found.notes.extend(note.into_iter().chain(board.note).map(Note::new));
        Ok(found)
    };
    boards::gather(whole, scan::scan(whole, options), options).into_iter().map(found).collect()
}
