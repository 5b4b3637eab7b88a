//! Puzzle documents in TOML: one at the top level, or several as `[[puzzle]]` tables.
//!
//! The parser takes a whole text, so the input is cut at each `[[puzzle]]` first. A batch then
//! streams, and a bad table costs only itself.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::Document;
use crate::format::Options;
use crate::format::drawing::Path;
use crate::format::entry::Found;
use crate::format::text::{LineSpan, Text, is_fence};
use crate::{Level, Meta, PuzzleError};

/// The parser takes some hundreds of bytes for each value, however short. Punctuation and spaces
/// part the values, so this many of those bound its memory.
const MAX_PUNCTUATION: usize = 4_000_000;

#[derive(Default)]
pub(in crate::format) struct TomlReader {
    /// The text that was last parsed.
    table: Range<usize>,
    /// Its documents, each with its index. A few bytes can ask for a vast panel, so each is made into
    /// a puzzle only when its turn comes.
    parsed: VecDeque<(usize, Spanned<Result<Document, PuzzleError>>)>,
}

impl TomlReader {
    pub(in crate::format) fn next(
        &mut self,
        text: &mut Text<'_>,
        options: &Options,
    ) -> Option<Result<Found, PuzzleError>> {
        while self.parsed.is_empty() {
            text.release();
            self.table = next_table(text)?;
            let source = text.span(self.table.clone());
            let document = |mut item: Spanned<DeValue<'_>>| {
                dates_to_text(item.get_mut());
                let (span, document) =
                    (item.span(), Document::deserialize(ValueDeserializer::from(item)));
                Spanned::new(span, document.map_err(|error| syntax_error(&error, source)))
            };
            match items(source) {
                Ok(items) => self.parsed = items.into_iter().map(document).enumerate().collect(),
                Err(error) => return Some(Err(error)),
            }
        }
        let ((index, document), source) = (self.parsed.pop_front()?, text.span(self.table.clone()));
        let at = source.at + document.span().start;
        let place = |error: PuzzleError, path: Path<'_>| {
            error.at_offset(locate(source, index, &path).unwrap_or(at))
        };
        Some(
            document
                .into_inner()
                .and_then(|document| Ok(Found::new(at, document.level(options, place)?))),
        )
    }
}

/// The text from one `[[puzzle]]` or code fence to the next.
fn next_table(text: &mut Text<'_>) -> Option<Range<usize>> {
    // Such a line may be inside a string of several lines, which is so while its quotes are unpaired.
    let (mut table, mut quotes) = (None::<Range<usize>>, [("\"\"\"", 0), ("'''", 0)]);
    while let Some(range) = text.line() {
        let line = text.slice(range.clone()).trim();
        let is_boundary = is_fence(line) || line.starts_with("[[puzzle]]");
        if is_boundary && table.is_some() && quotes.iter().all(|(_, count)| count % 2 == 0) {
            text.cursor = range.start;
            break;
        }
        if table.is_some() || !(line.is_empty() || line.starts_with('#') || is_fence(line)) {
            quotes = quotes.map(|(quotes, count)| (quotes, count + line.matches(quotes).count()));
            table = Some(table.map_or(range.start, |table| table.start)..range.end);
        }
    }
    table
}

/// The value of each document in a text.
fn items(source: LineSpan<'_>) -> Result<Vec<Spanned<DeValue<'_>>>, PuzzleError> {
    let is_punctuation = |byte: &u8| !byte.is_ascii_alphanumeric() && !b"_?".contains(byte);
    if source.text.bytes().filter(is_punctuation).nth(MAX_PUNCTUATION).is_some() {
        let message =
            "this passes TOML's limit for one document; write the rows as strings, or use JSON";
        return Err(PuzzleError::too_large_at(source.at, message));
    }
    let mut table =
        DeTable::parse(source.text).map_err(|error| syntax_error(&error, source))?.into_inner();
    let has_list =
        table.len() == 1 && table.get("puzzle").is_some_and(|list| list.get_ref().is_array());
    Ok(match has_list.then(|| table.remove("puzzle")).flatten().map(Spanned::into_inner) {
        Some(DeValue::Array(items)) => items.into_iter().collect(),
        _ => vec![Spanned::new(0..source.text.len(), DeValue::Table(table))],
    })
}

fn syntax_error(error: &toml::de::Error, source: LineSpan<'_>) -> PuzzleError {
    PuzzleError::syntax_at(source.at + error.span().map_or(0, |span| span.start), error.message())
}

/// Where a path leads in the document of this index.
fn locate(source: LineSpan<'_>, index: usize, path: &Path<'_>) -> Option<usize> {
    let items = items(source).ok()?;
    let mut value = items.get(index)?.get_ref().get(path.key?)?;
    for &index in &path.indices {
        value = value.get_ref().get(index)?;
    }
    Some(path.offset_in(source.part(&source.text[value.span()])))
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
pub(in crate::format) fn write(levels: &[Level]) -> Option<String> {
    match levels {
        _ if levels.iter().any(|level| level.meta.as_ref().is_some_and(Meta::needs_json)) => None,
        [] => Some(String::new()),
        [only] => toml::to_string_pretty(only).ok(),
        _ => toml::to_string_pretty(&BTreeMap::from([("puzzle", levels)])).ok(),
    }
}
