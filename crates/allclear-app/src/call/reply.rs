//! A reply's JSON, which may not outgrow what its caller can take.

use std::io::{self, Write};

use allclear::ErrorKind;
use serde::Serialize;

use crate::Error;

/// It is written piece by piece, since a few bytes of input can ask for a billion moves or cells.
pub(super) struct Reply {
    json: Vec<u8>,
    longest: usize,
}

impl Reply {
    pub(super) fn new(longest: usize) -> Self {
        Self { json: Vec::new(), longest }
    }

    pub(super) fn text(&mut self, punctuation: &str) {
        self.json.extend_from_slice(punctuation.as_bytes());
    }

    pub(super) fn value(&mut self, value: &impl Serialize) -> Result<(), Error> {
        serde_json::to_writer(&mut *self, value).map_err(|_| {
            let message = format!("the reply would be longer than {} MiB", self.longest >> 20);
            Error::new(ErrorKind::TooLarge, message)
        })
    }

    /// The next value of the open list.
    pub(super) fn item(&mut self, value: &impl Serialize) -> Result<(), Error> {
        if !self.json.ends_with(b"[") {
            self.text(",");
        }
        self.value(value)
    }

    /// Ends the open object with the keys of another, which is small and has at least one.
    pub(super) fn close_with_keys_of(&mut self, object: &impl Serialize) {
        let json = serde_json::to_string(object).expect("a reply's keys are strings");
        self.text(&json.replacen('{', ",", 1));
    }

    pub(super) fn finish(self) -> String {
        String::from_utf8(self.json).expect("JSON is UTF-8")
    }
}

impl Write for Reply {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.json.len().saturating_add(bytes.len()) > self.longest {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.json.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
