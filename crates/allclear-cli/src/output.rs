//! Standard output.

use std::io::{self, Write};

use allclear::PuzzleError;
use allclear_app::Status;
use serde::Serialize;

use crate::failure::described;

pub(crate) fn buffered_stdout() -> impl Write {
    io::BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

pub(crate) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// The line that stands in for a reply, so that the lines of a batch stay in step with its puzzles.
pub(crate) fn error_line(out: &mut impl Write, failure: &PuzzleError) -> io::Result<()> {
    #[derive(Serialize)]
    struct ErrorLine {
        status: Status,
        message: String,
    }
    json_line(out, &ErrorLine { status: Status::Error, message: described(failure) })
}
