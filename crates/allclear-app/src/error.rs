//! Every error is the library's one diagnostic, from the reader to the front end that words it.

use std::fmt::Display;

use allclear::{ErrorKind, PuzzleError};

/// What anything that can fail gives.
pub type Result<T, E = PuzzleError> = std::result::Result<T, E>;

/// The commonest error: a part of the request is missing, or does not fit the others.
pub fn invalid(message: impl Display) -> PuzzleError {
    PuzzleError::new(ErrorKind::Invalid, message)
}
