//! Bare grids: rows of marks, however they were typed, exported or printed.
//!
//! The manual has the grammar. Each [`line`] is judged alone, except that a [`title`] is refused if it
//! is too like a row that it touches. The rows that make a [`board`] follow from its size, a count or
//! the blank lines. What could mean two things is refused, with the setting that settles it.

mod board;
mod extent;
mod first_line;
mod gaps;
mod line;
mod lines;
mod listed;
mod name;
mod remark;
mod settings;
mod table;
mod title;
mod write;

use std::collections::VecDeque;
use std::ops::Range;

use super::drawing::{Path, Written};
use super::entry::{Found, Note};
use super::text::Text;
use super::{Options, list};
use crate::PuzzleError;
use crate::panel::Panel;
use board::{Board, Boards};
use line::Kind;
use lines::{Line, Lines};
use settings::Settings;
pub(super) use settings::{has_known_key, is_setting, refuse_setting};
pub(super) use title::{has_word, is_title};
pub(super) use write::write;

pub(super) struct Grids {
    queue: VecDeque<Line>,
    settings: Settings,
    boards: Boards,
    /// The boards that are left of the input's list, each with where it begins.
    listed: VecDeque<(Written, usize)>,
}

impl Grids {
    pub(super) fn new(options: &Options) -> Self {
        let (queue, listed) = Default::default();
        Self { queue, settings: Settings::new(options), boards: Boards::default(), listed }
    }

    pub(super) fn next(&mut self, text: &mut Text<'_>) -> Result<Option<Found>, PuzzleError> {
        let mut title = None;
        while self.listed.is_empty() {
            let lines = &mut Lines::new(text, &mut self.queue, &self.settings.options);
            let Some(kind) = lines.kind(0) else {
                return self.boards.check_count(text.end()).map(|()| None);
            };
            let range = lines.range(0);
            match kind {
                Kind::Row if !self.boards.passes_over(lines)? => {
                    return puzzle(lines, &mut self.boards, &self.settings, title).map(Some);
                }
                Kind::Blank | Kind::Break | Kind::Row => {}
                Kind::Title => title = Some(range),
                Kind::Setting => {
                    lines.judge_again_from(range.end);
                    self.settings.read(text.span(range)).map_err(|error| text.stop(error))?;
                }
                Kind::List => {
                    let boards = listed::boards(lines, self.boards.taken);
                    self.listed = boards.map_err(|error| text.stop(error))?;
                }
                Kind::Goal => {
                    let message = "this goal has no start above it; put it below its start";
                    let error = lines.check_goal_line().err();
                    return Err(
                        text.stop(error.unwrap_or(PuzzleError::syntax_at(range.start, message)))
                    );
                }
                Kind::Endless => {
                    let message = format!("this row passes the limit of {} cells", Panel::MAX_SIDE);
                    return Err(text.stop(PuzzleError::too_large_at(range.start, message)));
                }
            }
            self.queue.pop_front();
        }
        let Some((board, at)) = self.listed.pop_front() else { return Ok(None) };
        let locate = |error: PuzzleError, path: Path<'_>| {
            error.at_offset(list::locate(text.span(at..text.end()), &path))
        };
        let level =
            self.settings.options.listed(&board, self.settings.own.goal.as_ref(), locate)?;
        Ok(Some(Found::new(at, level)))
    }
}

/// Takes a board off the lines, with the goal below it if there is one.
fn puzzle(
    lines: &mut Lines<'_, '_>,
    boards: &mut Boards,
    settings: &Settings,
    title: Option<Range<usize>>,
) -> Result<Found, PuzzleError> {
    let title = title.unwrap_or(lines.at(0)..lines.at(0));
    lines.text.release_before(title.start);
    let board = boards.take(lines, !title.is_empty());
    boards.taken += 1;
    // The goal is taken even if its start is bad, so that the pair costs one error.
    let goal = goal_line(lines, title.clone()).map(|index| goal(lines, boards, index));
    lines.check_settings_below().map_err(|error| lines.text.stop(error))?;
    let (board, goal) = (board?, goal.transpose()?);

    let above = || settings.own.goal.as_ref().map(Written::rows);
    let goal_rows = goal.as_ref().map(|goal| goal.rows(lines)).or_else(above);
    let level =
        lines.options.bare(&board.rows(lines), goal_rows.as_deref(), board.size, settings.values());
    let has_goal_line = settings.own.goal.is_some() && lines.options.goal.is_none();
    let level = level.map_err(|error| match (error.key(), &goal) {
        (Some("goal"), Some(goal)) => goal.place(error, lines),
        (Some("goal"), None) if has_goal_line => {
            let reword =
                |cause: &str| format!("the line `goal:` above does not fit this board: {cause}");
            error.reworded(reword).with_remedy(None).at_offset(board.at)
        }
        (Some("goal"), None) => error.at_offset(board.at),
        _ => board.place(error, lines),
    })?;
    // Beside a goal, the title `start` says what the grid is for, and is no name.
    let title = Some(lines.text.slice(title)).filter(|title| !name::says(title, "start"));
    let name = title.and_then(name::name).map(str::to_owned);
    let mut found = Found::new(board.at, level.with(|own| own.name = name.or(own.name.take())));
    if boards.taken == 1 && boards.height().is_some() && lines.options.size.is_none() {
        found.notes.push(Note { message: "the first line was read as a count of boards" });
    }
    Ok(found)
}

/// The index of a line that may say that a goal follows the board whose title is `own`. Any label may, and
/// below the title `start`, any title, unless it says what the board's own does.
fn goal_line(lines: &mut Lines<'_, '_>, own: Range<usize>) -> Option<usize> {
    lines.past_blank(0, Kind::Goal).or_else(|| {
        let index = lines.past_blank(0, Kind::Title)?;
        lines.past_blank(index + 1, Kind::Row)?;
        let (own, title) = (lines.text.slice(own), lines.get(index));
        let is_another_start = name::name(title) == name::name(own) || name::says(title, "start");
        ((name::says(own, "start") || name::is_label(title)) && !is_another_start).then_some(index)
    })
}

/// Takes the grid below the line `goal:`, which has this index.
fn goal(
    lines: &mut Lines<'_, '_>,
    boards: &mut Boards,
    index: usize,
) -> Result<Board, PuzzleError> {
    lines.skip(index);
    let (at, is_certain) = (lines.at(0), lines.check_goal_line());
    let first = lines.past_blank(1, Kind::Row);
    lines.skip(first.unwrap_or(1));
    let missing = || Err(PuzzleError::syntax_at(at, "expected the rows of a goal below this line"));
    is_certain.and(first.map_or_else(missing, |_| boards.take(lines, true)))
}
