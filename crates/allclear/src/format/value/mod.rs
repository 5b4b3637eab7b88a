//! The values of settings, as flags write them and as documents do.

mod buttons;
mod choices;
mod names;
mod point;
mod states;

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use buttons::Buttons;
pub(super) use buttons::Signed;
pub(crate) use choices::DocumentKind;
pub(super) use choices::not_one_of;
pub use choices::{Neighbourhood, Values};
pub(crate) use names::Locked;
pub(crate) use point::LayoutPoint;
pub use states::States;

use super::Format;
use super::drawing::Written;
use crate::land::Rule;
use crate::panel::{Pattern, Press, Shape, Turn};
use crate::{Cell, ErrorKind, Faces, Look, PuzzleError, Size, Words};

/// The type of a setting.
pub(crate) trait Value: Sized + Clone + PartialEq {
    /// Reads the text of a flag, or of a line above a grid.
    fn parse(text: &str) -> Result<Self, PuzzleError>;

    /// Reads the list that a program may give where a flag has text: `[5, 7]` for `5x7`.
    fn of_list(_: Vec<Written>) -> Result<Self, PuzzleError> {
        Err(expected("a string, found a list"))
    }

    /// Reads the value of a key, a keyword or an option. A lone number counts as its text, so that a
    /// `size` of 5 means what `--size 5` does.
    fn read<'de, D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let value = match Written::deserialize(value)? {
            lone @ (Written::Text(_) | Written::Number(_)) => Self::parse(&lone.text()),
            list if list.first_list().is_some() => Err(expected("a list with no lists in it")),
            list => Self::of_list(list.items().collect()),
        };
        value.map_err(D::Error::custom)
    }

    /// Writes the value of a key.
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;
}

/// Lets serde read a [`Value`].
#[derive(Deserialize)]
#[serde(transparent, bound = "T: Value")]
pub(crate) struct Read<T>(#[serde(deserialize_with = "T::read")] pub(crate) T);

/// Lets serde write one.
#[derive(Serialize)]
#[serde(transparent, bound = "T: Value")]
pub(crate) struct Write<'a, T>(#[serde(serialize_with = "T::write")] pub(crate) &'a T);

fn expected(what: &str) -> PuzzleError {
    PuzzleError::new(ErrorKind::Syntax, format!("expected {what}"))
}

/// These are a string everywhere, which `FromStr` reads and `Display` writes.
macro_rules! strings {
    ($($type:ty),*) => {$(
        impl Value for $type {
            fn parse(text: &str) -> Result<Self, PuzzleError> {
                text.trim().parse()
            }

            fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

strings!(DocumentKind, Format, Look, Neighbourhood, Press, Rule, Shape, Turn, Values);

/// Only a document can hold these, which serde reads and writes as the type after `as`.
macro_rules! structures {
    ($($type:ty as $plain:ty),*) => {$(
        impl Value for $type {
            fn parse(_: &str) -> Result<Self, PuzzleError> {
                Err(expected("this key in a puzzle document"))
            }

            fn read<'de, D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
                <$plain>::deserialize(value).map(Self::from)
            }

            fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$plain>::serialize(self, serializer)
            }
        }
    )*};
}

structures!(Vec<LayoutPoint> as Self, Faces as Self, Arc<Words> as Words);

impl Value for String {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        Ok(text.to_owned())
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl Value for bool {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        match text.to_ascii_lowercase().as_str() {
            "yes" | "true" | "on" | "1" => Ok(true),
            "no" | "false" | "off" | "0" => Ok(false),
            _ => Err(expected("yes or no")),
        }
    }

    fn read<'de, D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        Self::parse(&<Written as Value>::read(value)?.text()).map_err(D::Error::custom)
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bool(*self)
    }
}

impl Value for usize {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        text.parse().map_err(|_| expected("a whole number, 0 or more"))
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize(serializer)
    }
}

impl Value for Size {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        text.parse()
    }

    fn of_list(sides: Vec<Written>) -> Result<Self, PuzzleError> {
        match sides.iter().map(Written::count).collect::<Vec<_>>()[..] {
            [Some(rows), Some(cols)] => Ok(Self { rows, cols }),
            _ => Err(expected("rows and columns, such as [5, 7]")),
        }
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.rows, self.cols].serialize(serializer)
    }
}

impl Value for Cell {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        match text.split(',').map(|number| number.trim().parse()).collect::<Vec<_>>()[..] {
            [Ok(row @ 1..), Ok(col @ 1..)] => Ok(Self::new(row - 1, col - 1)),
            _ => Err(expected("a row and a column, counted from 1, such as 1,5")),
        }
    }

    fn of_list(numbers: Vec<Written>) -> Result<Self, PuzzleError> {
        Self::parse(&numbers.iter().map(Written::text).collect::<Vec<_>>().join(","))
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row + 1, self.col + 1].serialize(serializer)
    }
}

impl Value for Pattern {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        text.parse()
    }

    fn of_list(rows: Vec<Written>) -> Result<Self, PuzzleError> {
        let rows: Vec<_> = rows.iter().map(Written::text).collect();
        Self::from_drawing(&rows.iter().map(AsRef::as_ref).collect::<Vec<_>>())
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.name() {
            Some(name) => serializer.serialize_str(name),
            None => self.rows().unwrap_or_default().serialize(serializer),
        }
    }
}
