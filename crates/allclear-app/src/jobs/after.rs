//! The puzzle that some moves lead to.

use allclear::{Budget, Level};

use super::{Job, Runner};
use crate::words::Notation;
use crate::{Result, invalid};

/// Moves to make, written as [`VerifyRequest::Moves`](super::VerifyRequest::Moves) takes them.
#[derive(Debug)]
pub struct AfterRequest(pub String);

/// Gives the level with the position after the moves as its start. It has no par, as that would be stale.
impl Job for AfterRequest {
    type Reply = Level;

    fn run(&self, level: &Level, _: &Budget, _: &Runner) -> Result<Level> {
        let names = Notation::of(level).read(&self.0)?;
        let puzzle = level.puzzle.after(names).map_err(invalid)?;
        let mut left = level.with_puzzle(puzzle);
        (left.name, left.meta) = (level.name.clone(), level.meta.clone());
        Ok(left)
    }
}
