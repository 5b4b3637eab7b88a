//! A whole call, from an input to the JSON of the reply.

use std::io::{self, Write};

use allclear::{ErrorKind, PuzzleError, Remedy};
use serde::Serialize;

use super::Call;
use super::read::Listener;
use crate::{Input, Need, Reply, Request, Result, Runner};

impl Call {
    /// Reads the input and runs the job. `read` gives a list of documents. A reply of more than
    /// `longest` bytes is refused, since a few bytes of input can ask for a billion moves.
    pub fn json(
        &self,
        input: Input<'_>,
        runner: Runner,
        longest: usize,
        note: Listener<'_>,
    ) -> Result<String> {
        let Some(request) = &self.request else {
            return write(&self.read(input, note)?, longest);
        };
        let needs_board = matches!(request, Request::Analyze(_) | Request::Generate(_));
        let level =
            self.read_one(input, if needs_board { Need::Board } else { Need::Start }, note)?;
        let reply = self.worded(self.limit(runner).run(request, &level)?);
        let remedy = matches!(reply, Reply::Solve(_)).then(|| Remedy::new("set", "no_moves"));
        write(&reply, longest).map_err(|error| error.with_remedy(remedy))
    }
}

fn write(value: &impl Serialize, longest: usize) -> Result<String> {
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
