//! The user's own names for buttons and for states.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_segmentation::UnicodeSegmentation;

use super::{TextOrList, Value, Whole};
use crate::format::text::{quoted, without_selector};
use crate::panel::Shape;
use crate::{PuzzleError, Size};

/// A name in a list, where a program may have left a number without its quotes.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged, expecting = "expected a string, or a whole number from 0 up")]
enum Name {
    Number(Whole),
    Text(String),
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        match name {
            Name::Number(Whole(number)) => number.to_string(),
            Name::Text(text) => text,
        }
    }
}

/// Names that all differ, each with its index.
#[derive(Debug, PartialEq, Eq)]
struct DistinctNames {
    list: Vec<String>,
    indices: BTreeMap<String, usize>,
}

impl DistinctNames {
    fn new(key: &'static str, list: Vec<String>) -> Result<Arc<Self>, PuzzleError> {
        let mut indices = BTreeMap::new();
        for (index, name) in list.iter().enumerate() {
            let fault = if name.is_empty() {
                format!("item {} of `{key}` is empty", index + 1)
            } else if indices.insert(without_selector(name).to_owned(), index).is_some() {
                format!("`{key}` has {} twice", quoted(name))
            } else {
                continue;
            };
            return Err(PuzzleError::invalid(key, fault));
        }
        Ok(Arc::new(Self { list, indices }))
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.indices.get(without_selector(name)).copied()
    }
}

fn between_commas(text: &str) -> Vec<String> {
    text.split(',').map(|name| name.trim().to_owned()).collect()
}

/// A name for each button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels(Arc<DistinctNames>);

impl Labels {
    /// Takes the names in the order of the buttons.
    ///
    /// # Errors
    ///
    /// If a name is empty, or comes twice.
    pub fn new(names: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, PuzzleError> {
        DistinctNames::new("labels", names.into_iter().map(Into::into).collect()).map(Self)
    }

    /// The names that a shape gives its buttons, if it gives any.
    pub(crate) fn of_shape((shape, size): (Shape, Size)) -> Option<Self> {
        let rows = (1..=size.rows).map(|row| format!("row {row}"));
        let columns = (1..=size.cols).map(|column| format!("column {column}"));
        (shape == Shape::Lines).then(|| Self::new(rows.chain(columns)).ok()).flatten()
    }

    /// The names, in the order of the buttons.
    pub fn names(&self) -> &[String] {
        &self.0.list
    }

    /// The index of the button that a person means by `name`, which is a label.
    ///
    /// It may also be the button's number, counted from 1, unless the labels are numbers too. A
    /// mistyped label would then silently name another button.
    pub fn button(&self, name: &str) -> Option<usize> {
        self.0.index_of(name).or_else(|| {
            let index = index_of_number(name).filter(|&index| index < self.names().len())?;
            self.names().iter().all(|label| label.parse::<usize>().is_err()).then_some(index)
        })
    }
}

fn index_of_number(name: &str) -> Option<usize> {
    name.parse::<usize>().ok()?.checked_sub(1)
}

impl Value for Labels {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        Self::new(between_commas(text))
    }

    fn read<'de, D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        TextOrList::<Name>::read(value, Self::new)
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.names().serialize(serializer)
    }
}

/// How each state of a light is typed, from state 0 on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks(Arc<DistinctNames>);

impl Marks {
    /// Takes the marks in the order of the states.
    ///
    /// # Errors
    ///
    /// If there are not from 2 to 255, or one is empty or comes twice.
    pub fn new(marks: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, PuzzleError> {
        let marks: Vec<_> = marks.into_iter().take(256).map(Into::into).collect();
        if !(2..=255).contains(&marks.len()) {
            let message = "`marks` needs from 2 to 255 marks, one for each state";
            return Err(PuzzleError::out_of_range("marks", marks.len() / 2, message.to_owned()));
        }
        DistinctNames::new("marks", marks).map(Self)
    }

    /// The marks, in the order of the states.
    pub fn names(&self) -> &[String] {
        &self.0.list
    }

    /// How many states they stand for.
    pub fn states(&self) -> u8 {
        self.names().len() as u8
    }

    /// The mark of a state, or `?` past the last.
    pub fn name(&self, state: u8) -> &str {
        self.names().get(usize::from(state)).map_or("?", String::as_str)
    }

    /// The state that a mark stands for.
    pub fn state(&self, mark: &str) -> Option<u8> {
        self.0.index_of(mark).map(|state| state as u8)
    }

    /// Whether some mark has several characters.
    pub(crate) fn has_words(&self) -> bool {
        self.names().iter().any(|mark| mark.graphemes(true).nth(1).is_some())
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

    fn read<'de, D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        TextOrList::<Name>::read(value, Self::new)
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
pub(crate) struct Locked(Arc<[Name]>);

impl Locked {
    pub(crate) fn from_indices(indices: impl Iterator<Item = usize>) -> Self {
        Self(indices.map(|index| Name::Number(Whole(index + 1))).collect())
    }

    /// The builder refuses an index that is out of range, as it knows how many buttons there are.
    pub(crate) fn indices(&self, labels: Option<&Labels>) -> Result<Vec<usize>, PuzzleError> {
        let index = |name: &Name| match name {
            Name::Number(Whole(number)) => Ok(number.wrapping_sub(1)),
            Name::Text(text) => {
                let (index, what) = match labels {
                    Some(labels) => (labels.button(text), "the label of a button"),
                    None => (index_of_number(text), "a button counted from 1"),
                };
                index.ok_or_else(|| {
                    let message = format!("`locked` has {}, which is not {what}", quoted(text));
                    PuzzleError::invalid("locked", message)
                })
            }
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
        Ok(Self(names.map(|name| Name::Text(name.to_owned())).collect()))
    }

    fn read<'de, D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        TextOrList::read(value, |names| Ok(Self(names.into())))
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0[..].serialize(serializer)
    }
}
