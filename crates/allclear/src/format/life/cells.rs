//! Life's plain text: `!` comments, then rows of `O` and `.` that may stop after their last `O`.

use crate::PuzzleError;
use crate::format::Options;
use crate::format::entry::Found;
use crate::format::text::{Text, is_fence};
use crate::land::Land;
use crate::{Cell, Size};

pub(in crate::format) fn read(
    text: &mut Text<'_>,
    options: &Options,
) -> Result<Found, PuzzleError> {
    let (mut name, mut size, mut live) = (None, Size::new(0, 0), Vec::new());
    // A blank line is a clean row, but not before the first line or after the last.
    let mut blank_rows = 0;
    text.skip_space();
    while let Some(line) = text.trimmed_line() {
        if line.text.is_empty() {
            blank_rows += 1;
            continue;
        }
        size.rows += std::mem::take(&mut blank_rows);
        if let Some(comment) = line.text.strip_prefix('!') {
            if size.cols > 0 && comment.contains("Name:") {
                let message = "a second pattern begins here, but this format holds one";
                return Err(PuzzleError::syntax_at(line.at, message));
            }
            name = name.or(comment.trim().strip_prefix("Name:").map(|name| name.trim().to_owned()));
        } else if !is_fence(line.text) {
            if let Some(mark) = line.text.matches(|mark| !"Oo*.".contains(mark)).next() {
                return Err(line.part(mark).expected("`O` or `.`"));
            }
            size = Size::new(size.rows + 1, size.cols.max(line.text.len()));
            size.check("land", Land::MAX_SIDE).map_err(|error| error.at_offset(line.at))?;
            let cols = line.text.match_indices(|mark| mark != '.').map(|(col, _)| col);
            live.extend(cols.map(|col| Cell::new(size.rows - 1, col)));
        }
    }
    let level = options.life(size, live).and_then(|land| options.land(land));
    Ok(Found::new(0, level.map_err(|error| error.at_offset(0))?.with(|own| own.name = name)))
}
