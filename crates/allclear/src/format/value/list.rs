//! A value that a program may give as a list, where a flag has text: `[5, 7]` for `5x7`.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::Value;
use crate::PuzzleError;

/// A lone number counts as its text, so that a `size` of 5 means what `--size 5` does.
pub(super) enum TextOrList<T> {
    Text(String),
    List(Vec<T>),
}

impl<'de, T: Deserialize<'de>> TextOrList<T> {
    /// Reads text as [`Value::parse`] does, and a list by `from_list`.
    pub(super) fn read<V: Value, D: Deserializer<'de>>(
        value: D,
        from_list: impl FnOnce(Vec<T>) -> Result<V, PuzzleError>,
    ) -> Result<V, D::Error> {
        let result = match value.deserialize_any(ListVisitor(PhantomData))? {
            Self::Text(text) => V::parse(&text),
            Self::List(items) => from_list(items),
        };
        result.map_err(D::Error::custom)
    }
}

struct ListVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = TextOrList<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list, a string or a number")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(TextOrList::Text(text.to_owned()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self::Value, E> {
        Ok(TextOrList::Text(number.to_string()))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self::Value, E> {
        Ok(TextOrList::Text(number.to_string()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self::Value, E> {
        Ok(TextOrList::Text(number.to_string()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(TextOrList::List)
    }
}
