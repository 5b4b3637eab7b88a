//! Puzzle documents in TOML: one at the top level, or several as `[[puzzle]]` tables.
//!
//! The parser takes a whole text, so the input is cut at each `[[puzzle]]` first. A batch then
//! streams, and a bad table costs only itself.

use std::collections::VecDeque;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::{Document, Meta};
use crate::format::Options;
use crate::format::entry::Found;
use crate::format::error::TextFault;
use crate::format::text::{Text, is_fence};

/// The parser takes some hundreds of bytes for each value, however short.
const MAX_VALUES: usize = 2_000_000;

/// A document, and where its text is.
type Parsed = Result<(Document, Range<usize>), TextFault>;

#[derive(Default)]
pub(in crate::format) struct TomlReader {
    /// An inline array holds several documents. A few bytes can ask for a vast panel, so each is
    /// made into a puzzle only when its turn comes.
    parsed: VecDeque<Parsed>,
}

impl TomlReader {
    pub(in crate::format) fn next(
        &mut self,
        text: &mut Text<'_>,
        options: &Options,
    ) -> Option<Result<Found, TextFault>> {
        while self.parsed.is_empty() {
            text.release();
            let (table, values) = next_table(text)?;
            if values > MAX_VALUES {
                let message = "this passes TOML's limit of 2,000,000 values; write the rows as strings, or use JSON";
                return Some(Err(TextFault::too_large(table.start, message)));
            }
            self.parsed = parse(text.slice(table.clone()), table.start);
        }
        Some(self.parsed.pop_front()?.and_then(|(document, range)| {
            document.into_found(text.slice(range.clone()), range.start, options)
        }))
    }
}

/// The text from one `[[puzzle]]` or code fence to the next, and about how many values it has.
fn next_table(text: &mut Text<'_>) -> Option<(Range<usize>, usize)> {
    let (mut table, mut lexer) = (None::<Range<usize>>, Lexer::default());
    while let Some(range) = text.line() {
        let line = text.slice(range.clone());
        let mut marks = line.chars().filter(|mark| !" \t\"'".contains(*mark));
        let is_heading = "[[puzzle]]".chars().all(|mark| marks.next() == Some(mark));
        if lexer.open_quotes.is_none() && (is_fence(line) || (is_heading && table.is_some())) {
            if table.is_none() {
                continue;
            }
            text.cursor = range.start;
            break;
        }
        // Blank lines and comments before a table cost the parser as much as values do.
        if table.is_some() || !matches!(line.trim_start().chars().next(), None | Some('#')) {
            lexer.read(line);
            table = Some(table.map_or(range.start, |table| table.start)..range.end);
        }
    }
    Some((table?, lexer.values))
}

/// Knows just enough TOML to tell what is inside a string or a comment.
#[derive(Default)]
struct Lexer {
    /// The quotes of a string that goes on past the end of a line.
    open_quotes: Option<&'static [u8]>,
    values: usize,
}

impl Lexer {
    fn read(&mut self, line: &str) {
        const QUOTES: [&[u8]; 4] = [b"\"\"\"", b"'''", b"\"", b"'"];
        let mut rest = line.as_bytes();
        while let Some(&byte) = rest.first() {
            let mut length = 1;
            match (self.open_quotes, byte) {
                (Some([b'"', ..]), b'\\') => length = 2,
                (Some(quotes), _) if byte == quotes[0] && rest.starts_with(quotes) => {
                    (self.open_quotes, length) = (None, quotes.len());
                }
                (None, b'#') => break,
                (None, b'"' | b'\'') => {
                    self.open_quotes = QUOTES.into_iter().find(|quotes| rest.starts_with(quotes));
                    length = self.open_quotes.map_or(1, <[u8]>::len);
                    self.values += 1;
                }
                // A table, which a dotted key also makes, costs as much as several values.
                (None, b'{') => self.values += 8,
                (None, b'.') if !rest.get(1).is_some_and(u8::is_ascii_digit) => self.values += 8,
                (None, _) => self.values += usize::from(b",=[]".contains(&byte)),
                (Some(_), _) => {}
            }
            rest = rest.get(length..).unwrap_or_default();
        }
        self.open_quotes = self.open_quotes.filter(|quotes| quotes.len() > 1);
        self.values += usize::from(self.open_quotes.is_none());
    }
}

/// Parses the documents of `source`, which begins at offset `base` of the input.
fn parse(source: &str, base: usize) -> VecDeque<Parsed> {
    let fault = |error: toml::de::Error| {
        TextFault::syntax(base + error.span().map_or(0, |span| span.start), error.message())
    };
    let mut table = match DeTable::parse(source) {
        Ok(table) => table.into_inner(),
        Err(error) => return [Err(fault(error))].into(),
    };
    let has_list =
        table.len() == 1 && table.get("puzzle").is_some_and(|list| list.get_ref().is_array());
    let items: Vec<_> =
        match has_list.then(|| table.remove("puzzle")).flatten().map(Spanned::into_inner) {
            Some(DeValue::Array(items)) => items.into_iter().collect(),
            _ => vec![Spanned::new(0..source.len(), DeValue::Table(table))],
        };
    let ends: Vec<_> =
        items.iter().skip(1).map(|next| next.span().start).chain([source.len()]).collect();
    let document = |(mut item, end): (Spanned<DeValue<'_>>, usize)| {
        dates_to_text(item.get_mut());
        let range = base + item.span().start..base + end;
        Ok((Document::deserialize(ValueDeserializer::from(item)).map_err(fault)?, range))
    };
    items.into_iter().zip(ends).map(document).collect()
}

/// `meta` is kept as JSON, which has no dates.
fn dates_to_text(value: &mut DeValue<'_>) {
    match value {
        DeValue::Datetime(date) => *value = DeValue::String(date.to_string().into()),
        DeValue::Array(items) => items.iter_mut().for_each(|item| dates_to_text(item.get_mut())),
        DeValue::Table(table) => {
            table.iter_mut().for_each(|(_, item)| dates_to_text(item.get_mut()));
        }
        _ => {}
    }
}

/// `None` if TOML cannot hold some `par` or `meta`.
pub(in crate::format) fn write(documents: Vec<Document>) -> Option<String> {
    #[derive(Serialize)]
    struct Several {
        puzzle: Vec<Document>,
    }
    if documents.iter().any(|document| document.meta.as_ref().is_some_and(Meta::needs_json)) {
        return None;
    }
    match documents.as_slice() {
        [] => Some(String::new()),
        [only] => toml::to_string_pretty(only).ok(),
        _ => toml::to_string_pretty(&Several { puzzle: documents }).ok(),
    }
}
