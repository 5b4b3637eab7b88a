//! A goal that is typed in a puzzle's marks, as its start is.

use unicode_segmentation::UnicodeSegmentation;

use super::{Marks, WrittenCells};
use crate::format::text::quoted;
use crate::panel::{Goal, HOLE};
use crate::{PuzzleError, Size};

/// The states that the marks of a goal stand for, on a board of this size. It is `None` if the goal is
/// not written in marks, and can have only one other meaning: a name, or states as numbers.
pub(in crate::format) fn goal_in_states(
    goal: &WrittenCells,
    marks: &Marks,
    size: Size,
) -> Result<Option<WrittenCells>, PuzzleError> {
    if let WrittenCells::Text(text) = goal {
        if let Some(state) = marks.state(text.trim()) {
            return Ok(Some(WrittenCells::Number(state)));
        }
        if text.trim().parse::<Goal>().is_ok() {
            return Ok(None);
        }
    }
    let is_number = |text: &str| text.starts_with(|mark: char| mark.is_ascii_digit());
    let has_numbers = marks.names().iter().any(|mark| is_number(mark));
    // One goal may hold for a million boards, so no more of it is read than could fit this one.
    let (mut rows, mut room) = (Vec::new(), size.area() + 1);
    for row in goal.texts().take(room) {
        let mut states = Vec::new();
        for cell in cells(row, marks).take(room) {
            states.push(match (marks.state(cell), cell) {
                (Some(state), _) => Some(state),
                (None, "_") => Some(HOLE),
                (None, "?") => None,
                _ if is_number(cell) && !has_numbers => return Ok(None),
                _ => {
                    let message =
                        format!("the goal has {}, which is none of the marks", quoted(cell));
                    return Err(PuzzleError::syntax("goal", message));
                }
            });
        }
        room -= states.len();
        rows.push(WrittenCells::row(states));
    }
    if room == 0 {
        return Err(PuzzleError::invalid(
            "goal",
            format!("the goal is larger than this {size} board"),
        ));
    }
    Ok((!rows.is_empty()).then_some(WrittenCells::Rows(rows)))
}

fn cells<'a>(row: &'a str, marks: &Marks) -> Box<dyn Iterator<Item = &'a str> + 'a> {
    if marks.has_words() {
        let has_commas = row.contains(',');
        let parts = move |mark: char| if has_commas { mark == ',' } else { mark.is_whitespace() };
        Box::new(row.split(parts).map(str::trim).filter(|word| !word.is_empty()))
    } else {
        Box::new(row.graphemes(true).filter(|mark| !mark.trim().is_empty()))
    }
}
