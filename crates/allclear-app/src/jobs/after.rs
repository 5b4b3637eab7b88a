//! The puzzle that some moves lead to.

use allclear::{Budget, ErrorKind, Level, PuzzleError};

use super::verify::parse_claim;
use super::{Arguments, FromArguments, Job, Runner};
use crate::words::Notation;
use crate::{Result, invalid};

/// Moves to make, written as [`VerifyRequest::Moves`](super::VerifyRequest::Moves) takes them.
#[derive(Debug)]
pub struct AfterRequest(pub String);

/// The claim is a list of moves, or a string of them.
impl FromArguments for AfterRequest {
    fn from_arguments(arguments: Arguments<'_>) -> Result<Self> {
        arguments.check_no_keys()?;
        let found = match arguments.claim.as_bytes() {
            [b'[', rest @ ..] if rest.contains(&b'[') => "a list of lists",
            [b'[', ..] => return Ok(Self(arguments.claim.to_owned())),
            [b'"', ..] => return parse_claim(arguments.claim).map(Self),
            _ => arguments.claim,
        };
        let message = format!("expected a list of moves, found {found:.20}");
        Err(PuzzleError::new(ErrorKind::Syntax, message))
    }
}

/// Gives the level with the position after the moves as its start. It has no par, as that would be stale.
impl Job for AfterRequest {
    type Reply = Level;

    fn run(&self, level: &Level, _: &Budget, _: &Runner) -> Result<Level> {
        let names = Notation::of(level).read(&self.0)?;
        let puzzle = level.after(names).map_err(invalid)?;
        let mut left = level.with_puzzle(puzzle);
        (left.name, left.meta) = (level.name.clone(), level.meta.clone());
        Ok(left)
    }
}
