//! Puzzle documents in JSON: one object, an array of them, or one a line.
//!
//! Objects are cut out of the stream before they are parsed, so that each is answered as it arrives
//! and a bad one costs only itself.

use super::Document;
use crate::format::Options;
use crate::format::entry::Found;
use crate::format::error::TextFault;
use crate::format::text::{Text, is_fence, quoted};

#[derive(Default)]
pub(in crate::format) struct JsonReader {
    in_array: bool,
}

impl JsonReader {
    pub(in crate::format) fn next(
        &mut self,
        text: &mut Text<'_>,
        options: &Options,
    ) -> Option<Result<Found, TextFault>> {
        loop {
            text.release();
            let Some(byte) = text.skip_space() else {
                return std::mem::take(&mut self.in_array).then(|| {
                    Err(TextFault::syntax(text.end(), "the input ends before the array's `]`"))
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
                        return Some(Err(TextFault::syntax(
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

/// Knows just enough JSON to find where a document ends, even one that was cut short.
#[derive(Default)]
struct EndFinder {
    depth: usize,
    in_string: bool,
    is_escaped: bool,
    line_ends: usize,
    /// How many spaces the current line has begun with, until anything else comes on it.
    indent: Option<usize>,
    /// The last eight bytes that were not white space, with the latest in the lowest bits.
    recent: u64,
    has_meta: bool,
}

impl EndFinder {
    /// Whether this is the document's last byte, or the first of the next.
    #[inline]
    fn is_end(&mut self, byte: u8) -> bool {
        let was_escaped = std::mem::take(&mut self.is_escaped);
        match (byte, self.in_string) {
            (b'\n', _) => {
                (self.in_string, self.indent, self.line_ends) =
                    (false, Some(0), self.line_ends + 1);
                return false;
            }
            _ if byte.is_ascii_whitespace() => {
                self.indent = self.indent.map(|indent| indent + 1);
                return false;
            }
            (b'\\', true) => self.is_escaped = !was_escaped,
            (b'"', _) if !was_escaped => self.in_string = !self.in_string,
            (b':', false) => self.has_meta |= self.recent.to_be_bytes().ends_with(b"\"meta\""),
            (b'{', false) if self.begins_next_document() => return true,
            (b'{', false) => self.depth += 1,
            (b'}', false) => self.depth -= 1,
            _ => {}
        }
        (self.indent, self.recent) = (None, self.recent << 8 | u64::from(byte));
        self.depth == 0
    }

    /// An object that starts a line is the next document, unless it can be a value within `meta`.
    /// If it starts the second line with no indent, the file has one document a line, so it is never that.
    fn begins_next_document(&self) -> bool {
        let awaits_value = self.has_meta && b":[,".contains(&(self.recent as u8));
        self.indent.is_some_and(|indent| !awaits_value || (indent == 0 && self.line_ends == 1))
    }
}

fn object(text: &mut Text<'_>, options: &Options) -> Result<Found, TextFault> {
    let start = text.cursor;
    let mut finder = EndFinder::default();
    let last = text.seek(|byte| finder.is_end(byte));
    text.cursor += usize::from(last == Some(b'}'));

    let source = text.slice(start..text.cursor).trim_end();
    let document: Document = serde_json::from_str(source).map_err(|error| {
        let line_start: usize =
            source.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        TextFault::syntax(start + line_start + error.column().saturating_sub(1), message)
    })?;
    document.into_found(source, start, options)
}
