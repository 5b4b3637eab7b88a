//! Runs a job on the puzzles as they are read, and has each reply printed as soon as it is known.

use std::io::Write;

use allclear::{Limit, PuzzleError};
use allclear_app::{Job, Result, Runner};

use crate::failure::note;
use crate::input::{Batch, Located};
use crate::progress;
use crate::signals::SearchGuard;

/// A puzzle with what came of its job, or why it could not be read.
pub(crate) type Item<'a, R> = Result<(&'a Located, &'a Result<R>), &'a PuzzleError>;

/// Calls `print` on each puzzle in order, with the name of its file. After a signal, it stops at
/// the puzzle that was being searched.
pub(crate) fn print_each<J: Job, W: Write>(
    batches: impl Iterator<Item = Batch>,
    job: &J,
    runner: &Runner,
    out: &mut W,
    mut print: impl FnMut(&mut W, &str, Item<'_, J::Reply>) -> Result<()>,
) -> Result<()> {
    for Batch { file, puzzles, failure } in batches {
        let _guard = SearchGuard::new();
        let (mut replies, mut is_last_complete) = (runner.run_all(job, &puzzles), true);
        for puzzle in &puzzles {
            let reply = if replies.needs_search() {
                out.flush()?;
                progress::watch(runner.time_for(job), || replies.next())
            } else {
                replies.next()
            };
            let Some(reply) = reply else {
                out.flush()?;
                note("the batch was interrupted, so the puzzles after this one have no answer");
                break;
            };
            is_last_complete = reply.as_ref().is_ok_and(J::is_complete);
            print(out, &file, Ok((puzzle, &reply)))?;
        }
        if let Some(failure) = &failure {
            print(out, &file, Err(failure))?;
        }
        out.flush()?;
        match (runner.is_cancelled(), is_last_complete) {
            (false, _) => {}
            // That reply has said that it was cancelled, and has set the exit code.
            (true, false) => break,
            (true, true) => return Err(PuzzleError::stopped(Limit::Cancelled, "the input ended")),
        }
    }
    Ok(())
}
