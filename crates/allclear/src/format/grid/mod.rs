//! Bare grids: rows of marks, however they were typed, exported or printed.
//!
//! The manual has the grammar. The text goes through these stages, which hold the board in hand and
//! as little after it as they can:
//!
//! | stage | makes |
//! |---|---|
//! | [`scan`] | rows, titles, settings and breaks, from lines and from a program's [`literal`] lists |
//! | [`blocks`] | blocks of rows, each with a summary of what stands above it |
//! | [`boards`] | boards, by the [`count`], the [size lines](size_line), the [`titles`] and the [`blanks`] among the blocks |
//! | [`table`] | boards without a table's header and index |
//! | [`puzzle`] | puzzles, by the [`legend`] of their marks |
//!
//! What could mean two things is refused, with the setting that settles it.

mod blanks;
mod blocks;
mod boards;
mod cells;
mod count;
mod legend;
mod literal;
mod puzzle;
mod row;
mod scan;
mod settings;
mod size_line;
mod table;
mod titles;
mod words;
mod write;

use super::Options;
use super::entry::Found;
use super::error::TextFault;
use super::text::Text;
use blocks::RowBlocks;
use boards::{Boards, DrawnBoard};
pub(super) use settings::is_setting;
pub(super) use words::{has_named_marks, is_title};
pub(super) use write::write;

pub(super) struct Grids {
    blocks: RowBlocks,
    boards: Boards,
    /// In an input that begins with a `goal:` grid, each such grid holds for the boards after it.
    /// This is the latest, unless it was bad.
    leading_goal: Option<Result<DrawnBoard, ()>>,
    /// Where the last puzzle or fault was. Nothing to come lies before it.
    reached: usize,
}

impl Grids {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            blocks: RowBlocks::new(options),
            boards: Boards::default(),
            leading_goal: None,
            reached: 0,
        }
    }

    pub(super) fn next(&mut self, text: &mut Text<'_>) -> Option<Result<Found, TextFault>> {
        // A fault in a goal that is still in force must be able to quote it.
        let goal_at = self.leading_goal.iter().flatten().map(|goal| goal.rows[0].at).next();
        text.release_before(goal_at.unwrap_or(self.reached));
        let found = self.next_puzzle(text).transpose()?;
        self.reached = found.as_ref().map_or_else(|fault| fault.at, |found| found.at) + 1;
        Some(found)
    }

    fn next_puzzle(&mut self, text: &mut Text<'_>) -> Result<Option<Found>, TextFault> {
        let Self { blocks, boards, leading_goal, reached } = self;
        let blocks = &mut blocks.reading(text);
        let goals_lead = leading_goal.is_some() || *reached == 0;
        let mut goal_at = None;
        if let Some(at) = boards.goal_ahead(blocks) {
            let goal = boards.next(blocks).transpose();
            if !goals_lead {
                return Err(TextFault::syntax(at, "this goal has no start of its own above it"));
            }
            *leading_goal = Some(Err(()));
            (*leading_goal, goal_at) = (goal?.map(Ok), Some(at));
        }
        let no_start = |at| TextFault::syntax(at, "this goal has no start above it or below it");
        if let Some(at) = goal_at.filter(|_| boards.goal_ahead(blocks).is_some()) {
            return Err(no_start(at));
        }
        let Some(board) = boards.next(blocks) else {
            return goal_at.map_or(Ok(None), |at| Err(no_start(at)));
        };
        // The goal is taken even if its start is bad, so that the pair costs one error.
        let has_own_goal = leading_goal.is_none() && boards.goal_ahead(blocks).is_some();
        let own_goal = has_own_goal.then(|| boards.next(blocks)).flatten();
        let (board, own_goal) = (board?, own_goal.transpose()?);
        let at = board.rows[0].at;
        board.settings.check(*reached, at)?;
        let goal = match leading_goal {
            Some(Ok(goal)) => Some(&*goal),
            Some(Err(())) => return Err(TextFault::syntax(at, "the goal above this board is bad")),
            None => own_goal.as_ref(),
        };
        puzzle::read(board, goal).map(Some)
    }
}
