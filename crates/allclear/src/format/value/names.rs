//! The values of `labels`, `marks` and `locked`, which are lists of names.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use unicode_segmentation::UnicodeSegmentation;

use super::{Value, Written};
use crate::error::quoted;
use crate::names::index_of_number;
use crate::{Labels, Marks, PuzzleError};

fn between_commas(text: &str) -> Vec<String> {
    text.split(',').map(|name| name.trim().to_owned()).collect()
}

impl Value for Labels {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        Self::new(between_commas(text))
    }

    fn of_list(names: Vec<Written>) -> Result<Self, PuzzleError> {
        Self::new(names.iter().map(Written::text))
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.names().serialize(serializer)
    }
}

impl Value for Marks {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        if text.contains(',') {
            return Self::new(between_commas(text));
        }
        if text.contains(char::is_whitespace) {
            return Self::new(text.split_whitespace());
        }
        Self::new(text.graphemes(true))
    }

    fn of_list(names: Vec<Written>) -> Result<Self, PuzzleError> {
        Self::new(names.iter().map(Written::text))
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let together = self.names().concat();
        match Self::parse(&together) {
            Ok(again) if again == *self => serializer.serialize_str(&together),
            _ => self.names().serialize(serializer),
        }
    }
}

/// The buttons that may not be pressed.
///
/// A number is a button's number, as the moves of a JSON answer are. Text names a button as an
/// answer in words does, which is by its label if it has one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Locked(Arc<[Written]>);

impl Locked {
    pub(crate) fn from_indices(indices: impl Iterator<Item = usize>) -> Self {
        Self(indices.map(|index| Written::Number(index as i64 + 1)).collect())
    }

    /// The builder refuses an index that is out of range, as it knows how many buttons there are.
    pub(crate) fn indices(&self, labels: Option<&Labels>) -> Result<Vec<usize>, PuzzleError> {
        let index = |name: &Written| {
            let (index, what) = match (name, labels) {
                (Written::Text(text), Some(labels)) => {
                    (labels.button(text), "the label of a button")
                }
                (Written::Text(text), None) => (index_of_number(text), "a button counted from 1"),
                _ => (name.count().map(|number| number.wrapping_sub(1)), "a button counted from 1"),
            };
            index.ok_or_else(|| {
                let message = format!("`locked` has {}, which is not {what}", quoted(&name.text()));
                PuzzleError::invalid("locked", message)
            })
        };
        self.0.iter().map(index).collect()
    }
}

impl Value for Locked {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        // A label may have spaces in it, but a list of numbers may also be parted by them.
        let has_words = text.contains(char::is_alphabetic);
        let names =
            text.split(|mark: char| ",;[]".contains(mark) || (mark.is_whitespace() && !has_words));
        let names = names.map(str::trim).filter(|name| !["", "none"].contains(name));
        Ok(Self(names.map(|name| Written::Text(name.into())).collect()))
    }

    fn of_list(names: Vec<Written>) -> Result<Self, PuzzleError> {
        Ok(Self(names.into()))
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0[..].serialize(serializer)
    }
}
