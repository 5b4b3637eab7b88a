//! From bytes to text with `\n` for every line end and plain spaces.

use std::io::{self, Read};

use encoding_rs::UTF_8;

/// The longest input that a [`Reader`](crate::format::Reader) takes: 1 GiB.
pub const MAX_INPUT_BYTES: u64 = 1 << 30;

const READ_BYTES: usize = 1 << 17;
/// Clearing the full buffer would take longer than a small puzzle takes to solve.
const FIRST_READ_BYTES: usize = 1 << 10;

/// What stands in the text for a byte that is not UTF-8.
pub(in crate::format) const STRAY_BYTE: char = char::REPLACEMENT_CHARACTER;

/// Reads UTF-8, or UTF-16 that begins with its byte order mark.
pub(super) struct Decoder {
    bytes: Vec<u8>,
    total: u64,
    encoding: encoding_rs::Decoder,
    decoded: String,
    /// How many carriage returns the text so far ends with.
    returns: usize,
}

impl Decoder {
    pub(super) fn new() -> Self {
        let (bytes, encoding) = (vec![0; FIRST_READ_BYTES], UTF_8.new_decoder());
        Self { bytes, total: 0, encoding, decoded: String::new(), returns: 0 }
    }

    /// Reads once, and appends to `text`. Returns how many bytes came, which is 0 at the end.
    pub(super) fn read_into(
        &mut self,
        source: &mut dyn Read,
        text: &mut String,
    ) -> io::Result<usize> {
        let count = loop {
            match source.read(&mut self.bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => break read?,
            }
        };
        self.total += count as u64;
        if self.total > MAX_INPUT_BYTES {
            return Err(io::Error::new(
                io::ErrorKind::FileTooLarge,
                "it is longer than the limit of 1 GiB",
            ));
        }
        self.decoded.clear();
        self.decoded.reserve(self.encoding.max_utf8_buffer_length(count).unwrap_or_default());
        // With room for the longest result, the whole input is always consumed.
        let _ = self.encoding.decode_to_string(&self.bytes[..count], &mut self.decoded, count == 0);
        self.append_plain(text);
        if count == self.bytes.len() {
            self.bytes.resize(READ_BYTES, 0);
        }
        Ok(count)
    }

    /// Any number of carriage returns before a line feed make one line end with it, since a program
    /// that writes `\r\n` to a text file on Windows gets `\r\r\n`.
    fn append_plain(&mut self, text: &mut String) {
        const CTRL_Z: char = '\u{1a}';
        let part = &self.decoded;
        let is_plain =
            part.is_ascii() && memchr::memchr2(b'\r', CTRL_Z as u8, part.as_bytes()).is_none();
        if is_plain && self.returns == 0 {
            return text.push_str(part);
        }
        for mark in part.chars() {
            if self.returns > 1 && !matches!(mark, '\r' | '\n') {
                text.extend(std::iter::repeat_n('\n', self.returns - 1));
            }
            match mark {
                '\n' | '\r' if self.returns > 0 => {}
                '\r' => text.push('\n'),
                '\u{feff}' | '\u{200b}' => {}
                '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' | CTRL_Z => {
                    text.push(' ');
                }
                _ => text.push(mark),
            }
            self.returns = if mark == '\r' { self.returns + 1 } else { 0 };
        }
    }
}
