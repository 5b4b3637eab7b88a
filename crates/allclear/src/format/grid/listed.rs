//! An input whose boards are in one list in brackets.

use super::Next;
use super::line::{self, Kind};
use super::lines::Lines;
use super::settings::GridSettings;
use crate::format::drawing::{Path, Written};
use crate::format::entry::Found;
use crate::format::list::{self, List};
use crate::format::text::Text;
use crate::{PuzzleError, Setting};

pub(super) struct Listed {
    /// Each board that is left, and where it begins.
    boards: std::vec::IntoIter<(Written, usize)>,
}

impl Listed {
    /// Reads the list that the lines begin with, and makes sure that nothing after it could be meant too.
    pub(super) fn read(lines: &mut Lines<'_, '_>) -> Result<Self, PuzzleError> {
        let at = lines.at(0);
        let List { value, items, end, is_broken } = list::parse(lines.text.rest(at))?;
        lines.queue.clear();
        lines.text.cursor = end;
        loop {
            lines.may_have_list = true;
            let message = match lines.kind(0) {
                None => break,
                Some(Kind::List) => {
                    "this is a second list, and only one is read; cut out the other, or put boards in one list"
                }
                Some(Kind::Setting | Kind::Goal) => "a setting must come before its board",
                Some(Kind::Row)
                    if line::is_all_marks(lines.get(0), lines.options().input_legend()) =>
                {
                    "this row is outside the list above it; give the boards as rows or as one list"
                }
                Some(Kind::Endless) => "this line is too long to pass over",
                Some(_) => {
                    lines.skip(1);
                    continue;
                }
            };
            return Err(PuzzleError::ambiguous_at(lines.at(0), message));
        }
        if is_broken && lines.options().cell_count().is_none() {
            let error = PuzzleError::ambiguous_at(at, "this list could be one row or several");
            return Err(error.with_remedy(
                Setting::Size.remedy("give each row a list of its own, or say which with"),
            ));
        }
        let boards = match (lines.options().has_boards(&value), value) {
            (true, Written::List(boards)) => boards.into_iter().zip(items).collect(),
            (_, board) => vec![(board, at)],
        };
        Ok(Self { boards: boards.into_iter() })
    }

    pub(super) fn next(&mut self, text: &Text<'_>, settings: &GridSettings) -> Next {
        let Some((board, at)) = self.boards.next() else { return Ok(None) };
        settings.check()?;
        let locate = |error: PuzzleError, path: Path<'_>| {
            error.at_offset(list::locate(text.span(at..text.end()), &path))
        };
        Ok(Some(Found::new(
            at,
            settings.options.listed(&board, settings.own.goal.as_ref(), locate)?,
        )))
    }
}
