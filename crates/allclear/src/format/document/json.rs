//! Puzzle documents in JSON: one object, an array of them, or one a line.
//!
//! Objects are cut out of the stream before they are parsed, so that each is answered as it arrives
//! and a bad one costs only itself.

use std::io::Read;

use super::Document;
use crate::AnyPuzzle;
use crate::format::Options;
use crate::format::entry::Found;
use crate::format::error::Fault;
use crate::format::text::{Text, is_fence, quoted};

#[derive(Default)]
pub(in crate::format) struct Json {
    in_array: bool,
}

impl Json {
    pub(in crate::format) fn next(
        &mut self,
        text: &mut Text<impl Read>,
        options: &Options,
    ) -> Option<Result<Found<AnyPuzzle>, Fault>> {
        loop {
            text.release();
            let Some(byte) = text.skip_space() else {
                return std::mem::take(&mut self.in_array).then(|| {
                    Err(Fault::syntax(text.end(), "the input ends before the array's `]`"))
                });
            };
            match (byte, self.in_array) {
                (b'{', _) => return Some(object(text, options)),
                (b'[', false) | (b']', true) => self.in_array = byte == b'[',
                (b',', _) => {}
                _ => {
                    let (start, mut is_first) = (text.cursor, true);
                    let is_comment = matches!(byte, b'#' | b'/');
                    let in_array = self.in_array && !is_comment;
                    text.seek(|byte| {
                        !std::mem::take(&mut is_first)
                            && (byte == b'\n' || (in_array && matches!(byte, b'{' | b']')))
                    });
                    let stray = text.slice(start..text.cursor);
                    if !is_comment && !is_fence(stray) {
                        return Some(Err(Fault::syntax(
                            start,
                            format!(
                                "expected a puzzle document, which begins with `{{`, found {}",
                                quoted(stray)
                            ),
                        )));
                    }
                    continue;
                }
            }
            text.cursor += 1;
        }
    }
}

fn object(text: &mut Text<impl Read>, options: &Options) -> Result<Found<AnyPuzzle>, Fault> {
    let start = text.cursor;
    let (mut depth, mut in_string, mut escaped, mut starts_line) = (0_usize, false, false, false);
    // No document holds an object, so one that starts a line is the next document.
    let last = text.seek(|byte| {
        let was_escaped = std::mem::take(&mut escaped);
        match (byte, in_string) {
            (b'\n', _) => (in_string, starts_line) = (false, true),
            (b'\\', true) => escaped = !was_escaped,
            (b'"', _) if !was_escaped => in_string = !in_string,
            (b'{', false) if starts_line => return true,
            (b'{', false) => depth += 1,
            (b'}', false) => depth -= 1,
            _ => {}
        }
        starts_line &= byte.is_ascii_whitespace();
        depth == 0
    });
    text.cursor += usize::from(last == Some(b'}'));

    let source = text.slice(start..text.cursor).trim_end();
    let document: Document = serde_json::from_str(source).map_err(|error| {
        let line_start: usize =
            source.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Fault::syntax(start + line_start + error.column().saturating_sub(1), message)
    })?;
    document.into_found(source, start, options)
}
