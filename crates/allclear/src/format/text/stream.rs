//! The decoded input, read on demand, by tokens or by lines.
//!
//! Offsets count from the start of the decoded text, and stay valid until [`Text::release`].

use std::io::{self, Read};
use std::ops::Range;

use super::decode::Decoder;
use crate::format::error::{Fault, ReadError};

/// The longest input that a [`Reader`](crate::format::Reader) takes: 1 GiB.
pub const MAX_INPUT_BYTES: u64 = 1 << 30;
const READ_BYTES: usize = 1 << 17;
/// An excerpt shows this many bytes on each side of a fault.
const CONTEXT: usize = 100;
/// No format has longer tokens, and cutting them short bounds the memory of a stream.
const LONGEST_TOKEN: usize = 1 << 10;

/// Decodes a whole input as a [`Reader`](crate::format::Reader) would: any encoding in, and `\n` and plain
/// spaces out.
///
/// # Errors
///
/// If reading fails, or the input is longer than [`MAX_INPUT_BYTES`].
pub fn read_text(source: impl Read) -> io::Result<String> {
    let mut text = Text::new(source);
    text.fill_all();
    text.failure.map_or(Ok(text.buffer), Err)
}

#[derive(Clone, Copy)]
struct Place {
    at: usize,
    line: usize,
    column: usize,
}

pub(in crate::format) struct Text<R> {
    source: R,
    decoder: Decoder,
    raw: Vec<u8>,
    bytes_read: u64,
    is_ended: bool,
    /// Why the input ended early, if it did.
    pub(in crate::format) failure: Option<io::Error>,
    buffer: String,
    /// The place where `buffer` begins, and the one that was last asked for.
    first: Place,
    latest: Place,
    released: usize,
    pub(in crate::format) cursor: usize,
}

impl<R: Read> Text<R> {
    pub(in crate::format) fn new(source: R) -> Self {
        let first = Place { at: 0, line: 1, column: 1 };
        Self {
            source,
            decoder: Decoder::default(),
            raw: vec![0; READ_BYTES],
            bytes_read: 0,
            is_ended: false,
            failure: None,
            buffer: String::new(),
            first,
            latest: first,
            released: 0,
            cursor: 0,
        }
    }

    /// Allows all that is before the cursor to be forgotten.
    pub(in crate::format) fn release(&mut self) {
        self.released = self.cursor;
    }

    pub(in crate::format) fn end(&self) -> usize {
        self.first.at + self.buffer.len()
    }

    #[inline]
    pub(in crate::format) fn slice(&self, range: Range<usize>) -> &str {
        &self.buffer[range.start - self.first.at..range.end - self.first.at]
    }

    /// Reads once, which may block. Returns false if the input had already ended.
    #[cold]
    fn fill(&mut self) -> bool {
        if self.is_ended {
            return false;
        }
        let forgotten =
            floor_boundary(&self.buffer, self.released.saturating_sub(self.first.at + CONTEXT));
        if forgotten > self.buffer.len() / 2 {
            self.first = self.place(self.first.at + forgotten);
            self.buffer.drain(..forgotten);
        }
        let count = loop {
            match self.source.read(&mut self.raw) {
                Ok(count) if self.bytes_read + count as u64 <= MAX_INPUT_BYTES => break count,
                Ok(_) => {
                    self.failure = Some(io::Error::other("it is longer than the limit of 1 GiB"));
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => self.failure = Some(error),
            }
            break 0;
        };
        self.bytes_read += count as u64;
        self.is_ended = count == 0;
        self.decoder.decode(&self.raw[..count], &mut self.buffer);
        true
    }

    /// Reads to the end, and returns the whole text. Nothing may have been released.
    pub(in crate::format) fn fill_all(&mut self) -> &str {
        while self.fill() {}
        &self.buffer
    }

    /// Moves the cursor to the next byte that `stop` accepts, reading only as far as that takes.
    #[inline(always)]
    pub(in crate::format) fn seek(&mut self, mut stop: impl FnMut(u8) -> bool) -> Option<u8> {
        loop {
            let rest = &self.buffer.as_bytes()[self.cursor - self.first.at..];
            if let Some(skipped) = rest.iter().position(|&byte| stop(byte)) {
                self.cursor += skipped;
                return Some(rest[skipped]);
            }
            self.cursor = self.end();
            if !self.fill() {
                return None;
            }
        }
    }

    #[inline]
    pub(in crate::format) fn skip_space(&mut self) -> Option<u8> {
        self.seek(|byte| !is_space(byte))
    }

    /// The next run of characters between white space.
    #[inline(always)]
    pub(in crate::format) fn token(&mut self) -> Option<Range<usize>> {
        self.skip_space()?;
        let (start, mut length) = (self.cursor, 0);
        self.seek(|byte| {
            length += 1;
            is_space(byte) || (length > LONGEST_TOKEN && byte & 0xc0 != 0x80)
        });
        Some(start..self.cursor)
    }

    pub(in crate::format) fn line_number(&mut self, at: usize) -> usize {
        self.place(at).line
    }

    /// Counts on from the last place asked for, so that a pass over the text stays linear.
    fn place(&mut self, at: usize) -> Place {
        let from =
            if (self.first.at..=at).contains(&self.latest.at) { self.latest } else { self.first };
        let between = self.slice(from.at..at);
        let lines = between.bytes().fold(0_u32, |lines, byte| lines + u32::from(byte == b'\n'));
        let in_last_line = between.chars().rev().take_while(|&mark| mark != '\n').count();
        let column = in_last_line + if lines == 0 { from.column } else { 1 };
        self.latest = Place { at, line: from.line + lines as usize, column };
        self.latest
    }

    pub(in crate::format) fn explain(&mut self, fault: &Fault) -> ReadError {
        let at = floor_boundary(&self.buffer, fault.at.saturating_sub(self.first.at));
        let Place { line, column, .. } = self.place(self.first.at + at);
        let before = &self.buffer[floor_boundary(&self.buffer, at.saturating_sub(CONTEXT))..at];
        let after = &self.buffer[at..floor_boundary(&self.buffer, at + CONTEXT)];
        let before = before.rsplit('\n').next().unwrap_or(before);
        let after = after.split('\n').next().unwrap_or(after);
        ReadError {
            line,
            column,
            kind: fault.error.kind(),
            message: fault.error.to_string(),
            remedy: fault.error.remedy(),
            excerpt: [before, after].concat(),
            excerpt_offset: before.len(),
        }
    }
}

#[inline]
const fn is_space(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r')
}

fn floor_boundary(text: &str, at: usize) -> usize {
    (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}
