//! Puzzle documents in TOML: one at the top level, or several as `[[puzzle]]` tables.

use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue, Deserializer, ValueDeserializer};

use super::Options;
use super::document::Document;
use super::error::Fault;
use super::reader::Found;
use super::text::{is_fence, offset};

pub(super) fn read(whole: &str, options: &Options) -> Vec<Result<Found, Fault>> {
    let source = unfenced(whole);
    let base = offset(whole, source);
    let fault = |error: toml::de::Error| {
        Fault::new(base + error.span().map_or(0, |span| span.start), error.message())
    };
    let level = |document: Result<Document, toml::de::Error>, start: usize, end: usize| {
        let own_text = source.get(start..end).unwrap_or_default();
        Ok(Found::new(
            base + start,
            document.map_err(fault)?.into_level(own_text, base + start, options)?,
        ))
    };
    let table = match DeTable::parse(source) {
        Ok(table) => table,
        Err(error) => return vec![Err(fault(error))],
    };
    match table.get_ref().get("puzzle").map(toml::Spanned::get_ref) {
        Some(DeValue::Array(items)) if table.get_ref().len() == 1 => {
            let ends = items.iter().skip(1).map(|next| next.span().start).chain([source.len()]);
            let parse = |item: &toml::Spanned<DeValue<'_>>| {
                Document::deserialize(ValueDeserializer::from(item.clone()))
            };
            items
                .iter()
                .zip(ends)
                .map(|(item, end)| level(parse(item), item.span().start, end))
                .collect()
        }
        _ => vec![level(Document::deserialize(Deserializer::from(table)), 0, source.len())],
    }
}

fn unfenced(text: &str) -> &str {
    let inside = text.trim().split_once('\n').filter(|(first, _)| is_fence(first));
    let inside =
        inside.and_then(|(_, rest)| rest.rsplit_once('\n')).filter(|(_, last)| is_fence(last));
    inside.map_or(text, |(inside, _)| inside)
}

pub(super) fn write(documents: Vec<Document>) -> Result<String, toml::ser::Error> {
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
