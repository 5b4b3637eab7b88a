//! Life's plain text: `!` comments, then rows of `O` and `.` that may stop after their last `O`.

use crate::format::Options;
use crate::format::error::Fault;
use crate::format::text::{is_fence, offset};
use crate::land::Land;
use crate::{Cell, Level, Size};

pub(in crate::format) fn read(whole: &str, options: &Options) -> Result<Level, Fault> {
    let (mut name, mut size, mut live) = (None, Size::new(0, 0), Vec::new());
    // A blank line is a clean row, but not before the first line or after the last.
    let lines = whole.trim().lines().map(str::trim).filter(|line| !is_fence(line));
    for line in lines {
        if let Some(comment) = line.strip_prefix('!') {
            if size.rows > 0 && comment.contains("Name:") {
                return Err(Fault::syntax(
                    offset(whole, line),
                    "a second pattern begins here, but this format holds one",
                ));
            }
            name = name.or(comment.trim().strip_prefix("Name:").map(|name| name.trim().to_owned()));
            continue;
        }
        size = Size::new(size.rows + 1, size.cols.max(line.len()));
        for (col, mark) in line.char_indices().take(Land::MAX_SIDE) {
            match mark {
                'O' | 'o' | '*' => live.push(Cell::new(size.rows - 1, col)),
                '.' => {}
                _ => {
                    return Err(Fault::syntax(
                        offset(whole, line) + col,
                        format!("expected `O` or `.`, found {mark:?}"),
                    ));
                }
            }
        }
        if size.rows.max(size.cols) > Land::MAX_SIDE {
            return Err(Fault::too_large(
                offset(whole, line),
                format!("this row passes a land's limit of {} a side", Land::MAX_SIDE),
            ));
        }
    }
    let puzzle = options.life(size, live).and_then(|land| options.land(land));
    Ok(Level { name, ..Level::new(puzzle.map_err(|error| Fault::new(0, error))?) })
}
