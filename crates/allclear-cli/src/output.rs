//! Standard output.

use std::io::{self, Write};

use allclear::Level;
use allclear::format::{Format, write};
use serde::Serialize;
use serde_json::Value;

use crate::failure::Failure;

pub(crate) fn buffered_stdout() -> impl Write {
    io::BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

pub(crate) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A level's puzzle document, to nest in other JSON.
pub(crate) fn document(level: &Level) -> Result<Value, Failure> {
    let text = write(std::slice::from_ref(level), Format::Json).map_err(Failure::bad)?;
    text.parse().map_err(Failure::bad)
}
