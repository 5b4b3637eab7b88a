//! The decoded input, read on demand, by tokens or by lines.
//!
//! Offsets count from the start of the decoded text, and stay valid until [`Text::release`].

use std::io::{self, Read};
use std::ops::Range;

use super::LineSpan;
use super::decode::{Decoder, STRAY_BYTE};
use crate::{ErrorKind, Place, PuzzleError};

/// An excerpt shows this many bytes on each side of a fault.
const CONTEXT_BYTES: usize = 100;
/// No format has longer tokens, and cutting them short bounds the memory of a stream.
const MAX_TOKEN_BYTES: usize = 1 << 10;

/// Decodes a whole input as a [`Reader`](crate::format::Reader) would: with `\n` for every
/// line end and plain spaces.
///
/// # Errors
///
/// If reading fails, or the input is longer than [`MAX_INPUT_BYTES`](super::MAX_INPUT_BYTES).
pub fn read_text(source: impl Read) -> io::Result<String> {
    let mut stream = Stream::new(source);
    Text::opening(&mut stream, usize::MAX);
    stream.failure.map_or(Ok(stream.buffer), Err)
}

#[derive(Clone, Copy)]
struct Location {
    at: usize,
    line: usize,
    column: usize,
}

const START: Location = Location { at: 0, line: 1, column: 1 };

/// Any [`Stream`] coerces to this, so that the formats are compiled once and not for every source.
pub(in crate::format) type Text<'r> = Stream<dyn Read + 'r>;

pub(in crate::format) struct Stream<R: ?Sized> {
    decoder: Decoder,
    is_ended: bool,
    pub(in crate::format) is_stopped: bool,
    /// Why the input ended early, if it did.
    pub(in crate::format) failure: Option<io::Error>,
    buffer: String,
    /// The location where `buffer` begins, and the one that was last asked for.
    first: Location,
    latest: Location,
    released: usize,
    pub(in crate::format) cursor: usize,
    source: R,
}

impl<R: Read> Stream<R> {
    pub(in crate::format) fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(),
            is_ended: false,
            is_stopped: false,
            failure: None,
            buffer: String::new(),
            first: START,
            latest: START,
            released: 0,
            cursor: 0,
            source,
        }
    }
}

impl Text<'_> {
    /// Allows all that is before the cursor to be forgotten.
    #[inline]
    pub(in crate::format) fn release(&mut self) {
        self.release_before(self.cursor);
    }

    #[inline]
    pub(in crate::format) fn release_before(&mut self, at: usize) {
        self.released = at;
    }

    pub(in crate::format) fn end(&self) -> usize {
        self.first.at + self.buffer.len()
    }

    #[inline]
    pub(in crate::format) fn slice(&self, range: Range<usize>) -> &str {
        &self.buffer[range.start - self.first.at..range.end - self.first.at]
    }

    pub(in crate::format) fn span(&self, range: Range<usize>) -> LineSpan<'_> {
        LineSpan { at: range.start, text: self.slice(range) }
    }

    /// All that is before `at` and has not been forgotten.
    pub(in crate::format) fn kept_before(&self, at: usize) -> &str {
        self.slice(self.first.at..at)
    }

    /// What has arrived past the cursor.
    #[inline(always)]
    pub(in crate::format) fn unread(&self) -> &[u8] {
        &self.buffer.as_bytes()[self.cursor - self.first.at..]
    }

    /// Reads once, which may block. Returns false if the input had already ended.
    #[cold]
    fn fill(&mut self) -> bool {
        if self.is_ended {
            return false;
        }
        let forgotten = self
            .buffer
            .floor_char_boundary(self.released.saturating_sub(self.first.at + CONTEXT_BYTES));
        if forgotten > self.buffer.len() / 2 {
            self.first = self.locate(self.first.at + forgotten);
            self.buffer.drain(..forgotten);
        }
        let read = self.decoder.read_into(&mut self.source, &mut self.buffer);
        (self.is_ended, self.failure) = (!matches!(read, Ok(1..)), read.err());
        true
    }

    /// Makes an error the last item of the input, as what follows it could be misread.
    pub(in crate::format) fn stop(&mut self, error: PuzzleError) -> PuzzleError {
        self.is_stopped = true;
        error
    }

    /// Reads to the end of the input, and gives all from `start` on.
    pub(in crate::format) fn rest(&mut self, start: usize) -> LineSpan<'_> {
        while self.fill() {}
        self.cursor = self.end();
        self.span(start..self.end())
    }

    /// Reads the first `length` bytes, or all if there are fewer. Nothing may have been released.
    pub(in crate::format) fn opening(&mut self, length: usize) -> &str {
        while self.buffer.len() < length && self.fill() {}
        &self.buffer[..self.buffer.floor_char_boundary(length)]
    }

    /// As much of the opening as comes without waiting. Nothing may have been released.
    pub(in crate::format) fn arrived(&self) -> &str {
        &self.buffer
    }

    /// The next line, without its end.
    pub(in crate::format) fn line(&mut self) -> Option<Range<usize>> {
        self.line_up_to(usize::MAX)
    }

    /// The same, but no more is waited for once the line is longer than `length`.
    pub(in crate::format) fn line_up_to(&mut self, length: usize) -> Option<Range<usize>> {
        let start = self.cursor;
        loop {
            if let Some(rest) = memchr::memchr(b'\n', self.unread()) {
                self.cursor += rest + 1;
                return Some(start..self.cursor - 1);
            }
            self.cursor = self.end();
            if self.cursor - start > length || !self.fill() {
                return Some(start..self.cursor).filter(|line| !line.is_empty());
            }
        }
    }

    /// The next line, without the white space around it.
    pub(in crate::format) fn trimmed_line(&mut self) -> Option<LineSpan<'_>> {
        let range = self.line()?;
        let line = self.span(range);
        Some(line.part(line.text.trim()))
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
            is_space(byte) || (length > MAX_TOKEN_BYTES && byte & 0xc0 != 0x80)
        });
        Some(start..self.cursor)
    }

    #[inline(always)]
    pub(in crate::format) fn line_number(&mut self, at: usize) -> usize {
        self.locate(at).line
    }

    pub(in crate::format) fn column_number(&mut self, at: usize) -> usize {
        self.locate(at).column
    }

    /// Counts on from the last location asked for, so that a pass over the text stays linear.
    #[inline(always)]
    fn locate(&mut self, at: usize) -> Location {
        let from =
            if (self.first.at..=at).contains(&self.latest.at) { self.latest } else { self.first };
        let between = self.slice(from.at..at);
        // Counting in a `u8` lets the compiler find the line ends of a short puzzle with one vector.
        let count =
            |run: &[u8]| usize::from(run.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>());
        let lines: usize = between.as_bytes().chunks(u8::MAX.into()).map(count).sum();
        let in_last_line = between.chars().rev().take_while(|&mark| mark != '\n').count();
        let column = in_last_line + if lines == 0 { from.column } else { 1 };
        self.latest = Location { at, line: from.line + lines, column };
        self.latest
    }

    /// Gives an error the place of its offset, unless it has one.
    pub(in crate::format) fn explain(&mut self, mut error: PuzzleError) -> PuzzleError {
        if error.line_and_column().is_some() {
            return error;
        }
        let at = self.buffer.floor_char_boundary(error.offset().saturating_sub(self.first.at));
        // An error of the whole input is at its start, which may be forgotten by now.
        let is_forgotten = error.offset() == 0 && self.first.at > 0;
        let Location { line, column, .. } =
            if is_forgotten { START } else { self.locate(self.first.at + at) };
        let is_text = error.kind() != ErrorKind::Unreadable;
        let context = if is_text && !is_forgotten { CONTEXT_BYTES } else { 0 };
        let before = &self.buffer[self.buffer.floor_char_boundary(at.saturating_sub(context))..at];
        let after = &self.buffer[at..self.buffer.floor_char_boundary(at + context)];
        let before = before.rsplit('\n').next().unwrap_or(before);
        let after = after.split('\n').next().unwrap_or(after);
        // If no puzzle was found, the stray bytes may be anywhere.
        let is_empty = error.kind() == ErrorKind::Empty;
        let suspects = if is_empty { [&*self.buffer, ""] } else { [before, after] };
        if suspects.iter().any(|text| text.contains(STRAY_BYTE)) {
            let cause = "some bytes here are not UTF-8, so save the file as UTF-8";
            error = error.reworded(|message| format!("{message}; {cause}")).with_remedy(None);
        }
        error.with_place(Place::Text { line, column, before: before.into(), after: after.into() })
    }
}

/// Reading moves the cursor, and waits for the input only when all that has arrived is used up.
impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.seek(|_| true);
        let count = self.unread().read(buffer)?;
        self.cursor += count;
        Ok(count)
    }
}

#[inline]
const fn is_space(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r')
}
