//! From bytes in whatever encoding to UTF-8 with `\n` for every line end and plain spaces.

use encoding_rs::{Decoder as Utf16Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that may be the start of a character.
    held: Vec<u8>,
    after_return: bool,
}

enum Encoding {
    Utf8,
    Utf16(Utf16Decoder),
}

impl Encoding {
    /// With no byte order mark, UTF-16 shows itself by the zero in its first character.
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => {
                Self::Utf16(UTF_16LE.new_decoder_with_bom_removal())
            }
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => {
                Self::Utf16(UTF_16BE.new_decoder_with_bom_removal())
            }
            _ => Self::Utf8,
        }
    }
}

impl Decoder {
    /// Appends what `bytes` complete to `text`. No bytes means the end of the input.
    pub(super) fn decode(&mut self, bytes: &[u8], text: &mut String) {
        let is_last = bytes.is_empty();
        let mut joined = std::mem::take(&mut self.held);
        let bytes = if joined.is_empty() {
            bytes
        } else {
            joined.extend_from_slice(bytes);
            &joined
        };
        if self.encoding.is_none() && bytes.len() < 2 && !is_last {
            self.held = bytes.to_vec();
            return;
        }
        match self.encoding.get_or_insert_with(|| Encoding::of(bytes)) {
            Encoding::Utf16(decoder) => {
                let mut decoded = String::with_capacity(2 * bytes.len() + 16);
                let _ = decoder.decode_to_string(bytes, &mut decoded, is_last);
                self.tidy(&decoded, text);
            }
            Encoding::Utf8 => self.decode_utf8(bytes, is_last, text),
        }
    }

    /// Bytes that are not UTF-8 are read as Windows-1252, which is what spreadsheets save.
    fn decode_utf8(&mut self, bytes: &[u8], is_last: bool, text: &mut String) {
        if let Ok(valid) = str::from_utf8(bytes) {
            return self.tidy(valid, text);
        }
        let mut chunks = bytes.utf8_chunks().peekable();
        while let Some(chunk) = chunks.next() {
            self.tidy(chunk.valid(), text);
            if chunks.peek().is_none() && !is_last {
                self.held = chunk.invalid().to_vec();
            } else {
                self.tidy(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0, text);
            }
        }
    }

    fn tidy(&mut self, decoded: &str, text: &mut String) {
        const END_OF_FILE: char = '\u{1a}';
        let is_tidy = decoded.is_ascii()
            && memchr::memchr2(b'\r', END_OF_FILE as u8, decoded.as_bytes()).is_none();
        if is_tidy && !self.after_return {
            return text.push_str(decoded);
        }
        for mark in decoded.chars() {
            match mark {
                '\n' if self.after_return => {}
                '\r' => text.push('\n'),
                '\u{feff}' | '\u{200b}' => {}
                '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' | END_OF_FILE => {
                    text.push(' ');
                }
                _ => text.push(mark),
            }
            self.after_return = mark == '\r';
        }
    }
}
