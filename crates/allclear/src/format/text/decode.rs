//! From bytes to text with `\n` for every line end and plain spaces.
//!
//! `encoding_rs` would bring tables for every script, which are a quarter of what a browser would
//! then download.

use std::io::{self, Read};

const READ_BYTES: usize = 1 << 17;

/// Bytes `0x80` to `0x9f` of Windows-1252. Every other byte is its own code point.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone, Copy)]
enum Encoding {
    /// Bytes that are not UTF-8 are taken as Windows-1252, which is what spreadsheets save.
    Utf8,
    /// With the function that reads a unit in its byte order.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// UTF-16 is known by its byte order mark, or by a zero in its first character.
    fn of(first: &[u8]) -> Self {
        match first {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }
}

pub(super) struct Decoder<R> {
    source: R,
    encoding: Option<Encoding>,
    bytes: Vec<u8>,
    /// How many of `bytes` are left from the last read, which may have ended inside a character.
    left_over: usize,
    after_return: bool,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source,
            encoding: None,
            bytes: vec![0; READ_BYTES],
            left_over: 0,
            after_return: false,
        }
    }

    /// Reads once, and appends to `text`. Returns how many bytes came, which is 0 at the end.
    pub(super) fn read_into(&mut self, text: &mut String) -> io::Result<usize> {
        let count = self.source.read(&mut self.bytes[self.left_over..])?;
        let (filled, is_last) = (self.left_over + count, count == 0);
        let bytes = &self.bytes[..filled];
        if filled >= 2 || is_last {
            self.encoding.get_or_insert_with(|| Encoding::of(bytes));
        }
        let mut append = |part: &str| append_plain(part, text, &mut self.after_return);
        self.left_over = match self.encoding {
            None => filled,
            Some(Encoding::Utf8) => decode_utf8(bytes, is_last, &mut append),
            Some(Encoding::Utf16(unit)) => decode_utf16(bytes, unit, is_last, &mut append),
        };
        self.bytes.copy_within(filled - self.left_over..filled, 0);
        Ok(count)
    }
}

/// Returns how many bytes at the end must wait for the rest of their character.
fn decode_utf8(bytes: &[u8], is_last: bool, append: &mut dyn FnMut(&str)) -> usize {
    // This test is several times faster than the chunks below.
    if let Ok(valid) = str::from_utf8(bytes) {
        append(valid);
        return 0;
    }
    let mut chunks = bytes.utf8_chunks().peekable();
    while let Some(chunk) = chunks.next() {
        append(chunk.valid());
        if chunks.peek().is_none() && !is_last {
            return chunk.invalid().len();
        }
        for &byte in chunk.invalid() {
            let special = WINDOWS_1252.chars().nth(byte.wrapping_sub(0x80).into());
            append(special.unwrap_or(byte.into()).encode_utf8(&mut [0; 4]));
        }
    }
    0
}

/// Like [`decode_utf8`]. Half a character becomes the replacement character.
fn decode_utf16(
    bytes: &[u8],
    unit: fn([u8; 2]) -> u16,
    is_last: bool,
    append: &mut dyn FnMut(&str),
) -> usize {
    let pairs = bytes.as_chunks().0;
    let ends_in_half = pairs.last().is_some_and(|&last| matches!(unit(last), 0xd800..0xdc00));
    let whole = &pairs[..pairs.len() - usize::from(ends_in_half)];
    append(&String::from_utf16_lossy(&whole.iter().copied().map(unit).collect::<Vec<_>>()));
    let waiting = bytes.len() - size_of_val(whole);
    if is_last && waiting > 0 {
        append("\u{fffd}");
        return 0;
    }
    waiting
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Decodes the bytes as they would arrive in pieces of this size.
    fn decoded(bytes: &[u8], piece: usize) -> String {
        let empty: Box<dyn Read> = Box::new(io::empty());
        let source = bytes.chunks(piece).fold(empty, |all, next| Box::new(all.chain(next)));
        let (mut decoder, mut text) = (Decoder::new(source), String::new());
        while decoder.read_into(&mut text).unwrap() > 0 {}
        text
    }

    fn by_encoding_rs(encoding: &'static encoding_rs::Encoding, bytes: &[u8]) -> String {
        let mut text = String::new();
        append_plain(&encoding.decode(bytes).0, &mut text, &mut false);
        text
    }

    #[test]
    fn every_stray_byte_is_windows_1252() {
        let bytes: Vec<u8> = (0x80..=0xff).flat_map(|byte| [b'.', byte]).collect();
        assert_eq!(decoded(&bytes, 3), by_encoding_rs(encoding_rs::WINDOWS_1252, &bytes));
    }

    proptest! {
        #[test]
        fn utf16_is_decoded_however_it_is_cut_or_damaged(
            mark in prop::sample::select(vec![[0xff, 0xfe], [0xfe, 0xff]]),
            rest in prop::collection::vec(prop::sample::select(vec![0, b'a', 0xd8, 0xdc]), 0..20),
            piece in 1..6_usize,
        ) {
            let bytes = [&mark, &rest[..]].concat();
            prop_assert_eq!(decoded(&bytes, piece), by_encoding_rs(encoding_rs::UTF_8, &bytes));
        }
    }
}
