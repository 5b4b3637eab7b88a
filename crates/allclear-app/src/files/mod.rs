//! The files that allclear writes. Each is replaced whole or not at all.

mod checkpoint;
mod draft;
mod record;

use std::io;
use std::path::Path;

use allclear::{ErrorKind, PuzzleError};
pub use checkpoint::CheckpointFile;
pub use draft::Draft;
pub use record::Record;

/// Writes a file whole or not at all.
///
/// # Errors
///
/// If it cannot be written, in which case it is as it was.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), PuzzleError> {
    let written = Draft::new(path).and_then(|draft| draft.replace_with(bytes));
    written.map(drop).map_err(|error| cannot_write(path, &error))
}

/// The error of a file that the system refused to write.
pub fn cannot_write(path: &Path, cause: &io::Error) -> PuzzleError {
    refused("write", path, cause)
}

fn refused(verb: &str, path: &Path, cause: &io::Error) -> PuzzleError {
    let message = format!("cannot {verb} {}: {cause}", path.display());
    PuzzleError::new(ErrorKind::Io(cause.kind()), message)
}
