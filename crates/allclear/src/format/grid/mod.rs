//! Bare grids: rows of marks, however they were typed, exported or printed.
//!
//! The manual has the grammar. Each [`line`] is judged alone. The rows that make a [`board`] follow
//! from its size, a count or the blank lines, as [`extent`] works out. What could mean two things is
//! refused, with the setting that settles it.

mod board;
mod extent;
mod line;
mod lines;
mod listed;
mod settings;
mod table;
mod write;

use std::collections::VecDeque;
use std::ops::Range;

use super::Options;
use super::drawing::{Row, Written};
use super::entry::{Found, Note};
use super::text::Text;
use crate::panel::Panel;
use crate::{PuzzleError, Setting};
use board::{Board, Boards};
use line::Kind;
pub(super) use line::{has_word, is_title};
use lines::{Line, Lines};
use listed::Listed;
use settings::GridSettings;
pub(super) use settings::is_setting;
pub(super) use table::say_header;
pub(super) use write::write;

pub(super) struct Grids {
    queue: VecDeque<Line>,
    settings: GridSettings,
    progress: Progress,
    listed: Option<Listed>,
}

#[derive(Default)]
struct Progress {
    boards: Boards,
    /// How many puzzles have been handed on, good or bad.
    taken: usize,
    /// Whether the input began with a goal, so that each goal is for the boards after it.
    goals_lead: bool,
}

type Next = Result<Option<Found>, PuzzleError>;

impl Grids {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            queue: VecDeque::new(),
            settings: GridSettings::new(options),
            progress: Progress::default(),
            listed: None,
        }
    }

    pub(super) fn next(&mut self, text: &mut Text<'_>) -> Next {
        if let Some(listed) = &mut self.listed {
            return listed.next(text, &self.settings);
        }
        if self.progress.boards.are_ended {
            return Ok(None);
        }
        let may_have_list = self.progress.taken == 0;
        let lines = &mut Lines {
            text,
            queue: &mut self.queue,
            settings: &mut self.settings,
            may_have_list,
        };
        let found = self.progress.next(lines);
        self.progress.taken += 1;
        if matches!(found, Ok(None)) && lines.kind(0) == Some(Kind::List) {
            self.progress.boards.are_ended = true;
            return self.listed.insert(Listed::read(lines)?).next(text, &self.settings);
        }
        found
    }
}

impl Progress {
    /// Gives `None` at the end of the input, and at a list.
    fn next(&mut self, lines: &mut Lines<'_, '_>) -> Next {
        let start = lines.queue.front().map_or(lines.text.cursor, |line| line.range.start);
        lines.text.release_before(start);
        let (mut title, mut unused_at, mut may_have_count) = (None, None, self.taken == 0);
        while let Some(kind) = lines.kind(0) {
            let range = lines.queue[0].range.clone();
            match kind {
                Kind::Blank | Kind::Border | Kind::Break => {}
                Kind::Title => title = Some(range),
                Kind::Setting => {
                    unused_at = Some(range.start);
                    lines.settings.read(lines.text, range);
                }
                Kind::Goal => {
                    unused_at = Some(range.start);
                    self.leading_goal(lines)?;
                    continue;
                }
                Kind::List => return Ok(None),
                Kind::Endless => {
                    self.boards.are_ended = true;
                    let message = format!("this row passes the limit of {} cells", Panel::MAX_SIDE);
                    return Err(PuzzleError::too_large_at(range.start, message));
                }
                Kind::Row
                    if self.boards.are_sized
                        && line::is_closing(lines.get(0))
                        && !lines.is_row(1) => {}
                Kind::Row
                    if std::mem::take(&mut may_have_count) && !lines.options().has_free_rows() =>
                {
                    self.boards.count = lines.count();
                    lines.skip(usize::from(self.boards.count.is_some()));
                    continue;
                }
                Kind::Row | Kind::Size => return self.puzzle(lines, title).map(Some),
            }
            lines.skip(1);
        }
        self.boards.are_ended = true;
        match (unused_at, self.boards.count) {
            (Some(at), _) => Err(no_board_after(at)),
            (_, Some(count)) if count.boards != self.taken => {
                let message = format!(
                    "the first line is a count of {} boards, but {} follow",
                    count.boards, self.taken
                );
                Err(PuzzleError::syntax_at(lines.text.end(), message))
            }
            _ => Ok(None),
        }
    }

    /// The grid under the `goal:` line that the lines begin with.
    fn goal(&mut self, lines: &mut Lines<'_, '_>) -> Result<Board, PuzzleError> {
        let at = lines.at(0);
        let is_certain =
            line::name(lines.get(0)).is_some_and(|name| name.eq_ignore_ascii_case("goal"));
        let blanks = usize::from(lines.kind(1) == Some(Kind::Blank));
        lines.skip(1 + blanks);
        let goal = match lines.kind(0) {
            Some(Kind::Row | Kind::Size) => self.boards.take(lines, true),
            _ => Err(PuzzleError::syntax_at(at, "expected the rows of a goal below this line")),
        };
        if is_certain {
            return goal;
        }
        Err(PuzzleError::ambiguous_at(
            at,
            "this could name a goal or be a title; write `goal:`, or reword it",
        ))
    }

    /// Reads a goal that has no start above it as a setting for the boards after it.
    fn leading_goal(&mut self, lines: &mut Lines<'_, '_>) -> Result<(), PuzzleError> {
        let (at, goal) = (lines.at(0), self.goal(lines));
        self.goals_lead |= self.taken == 0;
        if !self.goals_lead {
            return goal.and(Err(PuzzleError::syntax_at(
                at,
                "this goal has no start of its own above it",
            )));
        }
        let outcome = goal.map(|goal| {
            let rows: Vec<_> = goal.rows.into_iter().map(|row| lines.text.slice(row)).collect();
            lines.settings.own.goal = Some(Written::Text(rows.join("/").into()));
        });
        lines.settings.record(lines.text, Setting::Goal, outcome);
        Ok(())
    }

    fn puzzle(
        &mut self,
        lines: &mut Lines<'_, '_>,
        title: Option<Range<usize>>,
    ) -> Result<Found, PuzzleError> {
        let board = self.boards.take(lines, title.is_some());
        // The goal is taken even if its start is bad, so that the pair costs one error.
        let blanks = usize::from(lines.kind(0) == Some(Kind::Blank));
        let goal = (!self.goals_lead && lines.kind(blanks) == Some(Kind::Goal)).then(|| {
            lines.skip(blanks);
            self.goal(lines)
        });
        let (board, goal) = (board?, goal.transpose()?);
        if let Some(at) = lines.last_settings() {
            return Err(no_board_after(at));
        }
        lines.settings.check()?;

        let (text, settings) = (&*lines.text, &*lines.settings);
        let rows_of = |board: &Board| -> Vec<_> {
            board.rows.iter().map(|row| Row::Text(text.slice(row.clone()))).collect()
        };
        let above = || settings.own.goal.as_ref().map(Written::rows);
        let (rows, goal_rows) = (rows_of(&board), goal.as_ref().map(rows_of).or_else(above));
        let level =
            settings.options.bare(&rows, goal_rows.as_deref(), board.size, settings.values());
        let level = level.map_err(|error| match (error.key(), &goal) {
            (Some("goal"), Some(goal)) => goal.place(error, lines),
            (Some("goal"), None) => error.at_offset(board.at),
            _ => board.place(error, lines),
        })?;
        // Beside a goal, the title `start` says what the grid is for, and is no name.
        let name = title.and_then(|title| line::name(text.slice(title)));
        let name = name.filter(|name| !name.eq_ignore_ascii_case("start")).map(str::to_owned);
        let mut found = Found::new(board.at, level.with(|own| own.name = name.or(own.name.take())));
        if self.taken == 0
            && settings.options.size.is_none()
            && self.boards.count.is_some_and(|count| count.height.is_some())
        {
            found.notes.push(Note::new("the first line was read as a count of boards"));
        }
        Ok(found)
    }
}

fn no_board_after(at: usize) -> PuzzleError {
    PuzzleError::syntax_at(at, "no board follows this, but a setting must come before its board")
}
