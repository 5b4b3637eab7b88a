//! From bytes to text with `\n` for every line end and plain spaces.

use std::io::{self, Cursor, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const READ_BYTES: usize = 1 << 17;
/// Clearing the full buffer would take longer than a small puzzle takes to solve.
const FIRST_READ_BYTES: usize = 1 << 10;

pub(super) struct Decoder<R> {
    source: DecodeReaderBytes<WithByteOrderMark<R>, Vec<u8>>,
    bytes: Vec<u8>,
    /// How many of `bytes` are left from the last read, which may have ended inside a character.
    left_over: usize,
    after_return: bool,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(source: R) -> Self {
        let source = WithByteOrderMark { head: None, rest: source };
        Self {
            source: DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source),
            bytes: vec![0; FIRST_READ_BYTES],
            left_over: 0,
            after_return: false,
        }
    }

    /// Reads once, and appends to `text`. Returns how many bytes came, which is 0 at the end.
    /// Those that are not UTF-8 are taken as Windows-1252, which is what spreadsheets save.
    pub(super) fn read_into(&mut self, text: &mut String) -> io::Result<usize> {
        let count = self.source.read(&mut self.bytes[self.left_over..])?;
        let filled = std::mem::take(&mut self.left_over) + count;
        if filled == self.bytes.len() {
            self.bytes.resize(READ_BYTES, 0);
        }
        let mut append = |part: &str| append_plain(part, text, &mut self.after_return);
        // This test is several times faster than the chunks below.
        if let Ok(valid) = str::from_utf8(&self.bytes[..filled]) {
            append(valid);
            return Ok(count);
        }
        let mut chunks = self.bytes[..filled].utf8_chunks().peekable();
        while let Some(chunk) = chunks.next() {
            append(chunk.valid());
            if chunks.peek().is_none() && count > 0 {
                self.left_over = chunk.invalid().len();
            } else {
                append(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
            }
        }
        self.bytes.copy_within(filled - self.left_over..filled, 0);
        Ok(count)
    }
}

fn append_plain(part: &str, text: &mut String, after_return: &mut bool) {
    const CTRL_Z: char = '\u{1a}';
    let is_plain =
        part.is_ascii() && memchr::memchr2(b'\r', CTRL_Z as u8, part.as_bytes()).is_none();
    if is_plain && !*after_return {
        return text.push_str(part);
    }
    for mark in part.chars() {
        match mark {
            '\n' if *after_return => {}
            '\r' => text.push('\n'),
            '\u{feff}' | '\u{200b}' => {}
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' | CTRL_Z => text.push(' '),
            _ => text.push(mark),
        }
        *after_return = mark == '\r';
    }
}

/// Gives UTF-16 the byte order mark that it may lack. It is known by a zero in its first character.
struct WithByteOrderMark<R> {
    head: Option<Cursor<Vec<u8>>>,
    rest: R,
}

impl<R: Read> Read for WithByteOrderMark<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let head = if let Some(head) = &mut self.head {
            head
        } else {
            let mut first = Vec::new();
            self.rest.by_ref().take(2).read_to_end(&mut first)?;
            let mark: &[u8] = match first[..] {
                [1..=0x7f, 0] => &[0xff, 0xfe],
                [0, 1..=0x7f] => &[0xfe, 0xff],
                _ => &[],
            };
            self.head.insert(Cursor::new([mark, &first].concat()))
        };
        head.chain(&mut self.rest).read(buffer)
    }
}
