//! Matrices with a row for each button and a column for each light. They are written as bare
//! grids are, so that reader finds their entries.

use crate::format::Options;
use crate::format::options::PanelDraft;
use crate::panel::Panel;
use crate::{Level, PuzzleError, Size};

/// The switches of a matrix whose `entries` are listed row by row.
pub(in crate::format) fn level(
    size: Size,
    entries: &[u8],
    options: &Options,
) -> Result<Level, PuzzleError> {
    Panel::check_switches("buttons", size.rows)?;
    Panel::check_switches("lights", size.cols)?;
    if let Some(index) = entries.iter().position(|&entry| entry > 1) {
        return Err(PuzzleError::invalid("grid", "a matrix has only 0 and 1").at(size.cell(index)));
    }
    let lights_of = |row: &[u8]| {
        (0..).zip(row).filter(|&(_, &entry)| entry == 1).map(|(light, _)| light).collect()
    };
    let buttons = entries.chunks(size.cols).map(lights_of).collect();
    options.panel(PanelDraft::switches(size.cols, buttons))
}
