//! A reply as JSON, for a language whose strings have a limit.

use std::io::{self, Write};

use allclear::{ErrorKind, PuzzleError, Remedy};
use serde::Serialize;

use crate::{Reply, Result};

impl Reply {
    /// The same as [`to_json`], with the advice that would shorten it.
    pub fn json(&self, longest: usize) -> Result<String> {
        let remedy = matches!(self, Self::Solve(_)).then(|| Remedy::new("set", "no_moves"));
        to_json(self, longest).map_err(|error| error.with_remedy(remedy))
    }
}

/// More than `longest` bytes are refused, since a few bytes of input can ask for a billion moves.
#[expect(clippy::missing_panics_doc, reason = "JSON is UTF-8")]
pub fn to_json(value: &impl Serialize, longest: usize) -> Result<String> {
    let mut text = Bounded { bytes: Vec::new(), longest };
    serde_json::to_writer(&mut text, value).map_err(|_| {
        let message = format!("the reply would be longer than {} MiB", longest >> 20);
        PuzzleError::new(ErrorKind::TooLarge, message)
    })?;
    Ok(String::from_utf8(text.bytes).expect("JSON is UTF-8"))
}

struct Bounded {
    bytes: Vec<u8>,
    longest: usize,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len().saturating_add(bytes.len()) > self.longest {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
