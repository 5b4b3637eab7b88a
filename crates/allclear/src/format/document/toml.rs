//! Puzzle documents in TOML: one at the top level, or several as `[[puzzle]]` tables.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, ValueDeserializer};

use super::Document;
use crate::format::error::Fault;
use crate::format::text::{is_fence, offset};

/// A document, and where its text is. A few bytes can ask for a vast panel, so each is made into a
/// puzzle only when its turn comes.
pub(in crate::format) type Parsed = Result<(Document, Range<usize>), Fault>;

pub(in crate::format) fn parse(whole: &str) -> Vec<Parsed> {
    let source = unfenced(whole);
    let base = offset(whole, source);
    let fault = |error: toml::de::Error| {
        Fault::syntax(base + error.span().map_or(0, |span| span.start), error.message())
    };
    let placed = |document: Result<Document, toml::de::Error>, start: usize, end: usize| {
        Ok((document.map_err(fault)?, base + start..base + end))
    };
    let table = match DeTable::parse(source) {
        Ok(table) => table,
        Err(error) => return vec![Err(fault(error))],
    };
    match table.get_ref().get("puzzle").map(Spanned::get_ref) {
        Some(DeValue::Array(items)) if table.get_ref().len() == 1 => {
            let ends = items.iter().skip(1).map(|next| next.span().start).chain([source.len()]);
            let parse = |item: &Spanned<DeValue<'_>>| {
                Document::deserialize(ValueDeserializer::from(item.clone()))
            };
            items
                .iter()
                .zip(ends)
                .map(|(item, end)| placed(parse(item), item.span().start, end))
                .collect()
        }
        _ => vec![placed(Document::deserialize(Deserializer::from(table)), 0, source.len())],
    }
}

fn unfenced(text: &str) -> &str {
    let inside = text.trim().split_once('\n').filter(|(first, _)| is_fence(first));
    let inside =
        inside.and_then(|(_, rest)| rest.rsplit_once('\n')).filter(|(_, last)| is_fence(last));
    inside.map_or(text, |(inside, _)| inside)
}

pub(in crate::format) fn write(documents: Vec<Document>) -> Result<String, toml::ser::Error> {
    #[derive(Serialize)]
    struct Several {
        puzzle: Vec<Document>,
    }
    match documents.as_slice() {
        [] => Ok(String::new()),
        [only] => toml::to_string_pretty(only),
        _ => toml::to_string_pretty(&Several { puzzle: documents }),
    }
}
