//! Plays a person's moves by the plain rules, and says in words where they go wrong.

use allclear::Puzzle;

use crate::words;

/// How many moves there are, if they solve the puzzle.
///
/// # Errors
///
/// With the first bad move, or with what is left unsolved.
pub fn replay(
    puzzle: &Puzzle,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<usize, String> {
    let mut length = 0;
    match puzzle.unsolved_after(names.inspect(|_| length += 1)) {
        Ok(None) => Ok(length),
        Ok(Some(left)) => Err(format!("after {}, {left}", words::moves(puzzle, length))),
        Err(fault) => Err(fault.to_string()),
    }
}
