//! The value of a key, or a program's own lists, before it is given a meaning.

use std::borrow::Cow;
use std::fmt::{self, Write as _};
use std::sync::Arc;

use serde::de::{DeserializeSeed, Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::format::text::{LineSpan, offset, whole_part};
use crate::format::value::Value;
use crate::geometry::drawn_rows;
use crate::panel::{HOLE, Panel};
use crate::{Cell, PuzzleError};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Written {
    /// A name, a cell, or rows with `/` or line ends between them. It is shared, since one goal may
    /// hold for a million boards.
    Text(Arc<str>),
    Number(i64),
    /// A list of numbers below [`HOLE`], and of `"_"` as that. A large board is a byte to a light.
    Bytes(Vec<u8>),
    /// Any other list.
    List(Vec<Self>),
}

/// One row of cells.
#[derive(Clone, Copy)]
pub(in crate::format) enum Row<'a> {
    Text(&'a str),
    /// Each item of this is a cell.
    Cells(&'a Written),
}

/// The way into a value, to where an error is.
#[derive(Default)]
pub(in crate::format) struct Path<'a> {
    pub(in crate::format) key: Option<&'static str>,
    pub(in crate::format) indices: Vec<usize>,
    /// The string that those lead to, if it has several cells, and the offset in it.
    pub(in crate::format) within: Option<(&'a str, usize)>,
}

impl<'a> Row<'a> {
    pub(in crate::format) fn text(&self) -> Option<&'a str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Whether this text stands alone in it, apart from other cells.
    pub(super) fn has_cell(&self, cell: &str) -> bool {
        match self {
            Self::Text(text) => *text != cell && super::fields(text).any(|field| field == cell),
            Self::Cells(cells) => cells.items().any(|item| item.text() == cell),
        }
    }
}

impl Written {
    pub(in crate::format) const EMPTY: Self = Self::Bytes(Vec::new());

    pub(in crate::format) fn of_byte(byte: u8) -> Self {
        if byte == HOLE { Self::Text("_".into()) } else { Self::Number(byte.into()) }
    }

    /// Adds an item to a list.
    pub(in crate::format) fn push(&mut self, item: Self) {
        let byte = match &item {
            Self::Number(number) => u8::try_from(*number).ok().filter(|&byte| byte != HOLE),
            Self::Text(text) => (&**text == "_").then_some(HOLE),
            Self::Bytes(_) | Self::List(_) => None,
        };
        match (&mut *self, byte) {
            (Self::Bytes(bytes), Some(byte)) => bytes.push(byte),
            (Self::List(items), _) => items.push(item),
            _ => *self = Self::List(self.items().chain([item]).collect()),
        }
    }

    /// The items of a list. Anything else is its own only item.
    pub(in crate::format) fn items(&self) -> impl Iterator<Item = Self> {
        let (bytes, items) = self.parts();
        bytes.iter().copied().map(Self::of_byte).chain(items.iter().cloned())
    }

    /// The items as they are held: either as bytes or whole.
    pub(super) fn parts(&self) -> (&[u8], &[Self]) {
        match self {
            Self::Bytes(bytes) => (bytes, &[]),
            Self::List(items) => (&[], items),
            Self::Text(_) | Self::Number(_) => (&[], std::slice::from_ref(self)),
        }
    }

    /// How many items it has.
    pub(in crate::format) fn length(&self) -> usize {
        let (bytes, items) = self.parts();
        bytes.len() + items.len()
    }

    /// The index of the first item that is a list itself.
    pub(in crate::format) fn first_list(&self) -> Option<usize> {
        self.parts().1.iter().position(|item| matches!(item, Self::Bytes(_) | Self::List(_)))
    }

    /// A string or a number as it would be typed.
    pub(in crate::format) fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => Cow::Borrowed(text),
            Self::Number(number) => number.to_string().into(),
            Self::Bytes(_) | Self::List(_) => "[...]".into(),
        }
    }

    /// The number from 0 up that it is.
    pub(in crate::format) fn count(&self) -> Option<usize> {
        if let Self::Number(number) = *self { number.try_into().ok() } else { None }
    }

    /// The items of a list whose items are rows. A list with a number in it is a row itself.
    pub(in crate::format) fn listed_rows(&self) -> Option<&[Self]> {
        let Self::List(items) = self else { return None };
        items.iter().all(|item| !matches!(item, Self::Number(_))).then_some(items)
    }

    pub(in crate::format) fn as_row(&self) -> Row<'_> {
        if let Self::Text(text) = self { Row::Text(text) } else { Row::Cells(self) }
    }

    /// Its rows, up to one more than a board may have.
    pub(in crate::format) fn rows(&self) -> Vec<Row<'_>> {
        match (self, self.listed_rows()) {
            (Self::Text(text), _) => {
                drawn_rows(text).take(Panel::MAX_SIDE + 1).map(Row::Text).collect()
            }
            (_, Some(rows)) => rows.iter().take(Panel::MAX_SIDE + 1).map(Self::as_row).collect(),
            (_, None) => vec![self.as_row()],
        }
    }

    /// The way to a cell of its [`rows`](Self::rows).
    pub(in crate::format) fn path_to(&self, Cell { row, col }: Cell) -> Path<'_> {
        let mut path = Path::default();
        path.indices.extend(self.listed_rows().map(|_| row));
        match (self, self.rows().get(row)) {
            (Self::Text(whole), Some(Row::Text(text))) => {
                path.within = Some((whole, offset(whole, text) + col));
            }
            (_, Some(Row::Text(text))) => path.within = Some((text, col)),
            (Self::Bytes(_) | Self::List(_), Some(Row::Cells(cells))) if col < cells.length() => {
                path.indices.push(col);
            }
            _ => {}
        }
        path
    }

    /// The goals of counters. Text holds them only if it `is_typed`, since in a document `"12"` could
    /// be one goal or two.
    pub(in crate::format) fn goals(&self, is_typed: bool) -> Result<Vec<usize>, PuzzleError> {
        let counts: Option<_> = match self {
            Self::Text(text) if is_typed => {
                super::fields(text).map(|count| count.parse().ok()).collect()
            }
            Self::Number(_) => None,
            _ => self.items().map(|item| item.count()).collect(),
        };
        let message = "the `goal` of counters must be a list of whole numbers from 0 up";
        counts.ok_or_else(|| PuzzleError::syntax("goal", message))
    }
}

impl Path<'_> {
    /// Where the error is in `source`, which is the text of the item that the indices lead to.
    pub(in crate::format) fn offset_in(&self, source: LineSpan<'_>) -> usize {
        let inner = self.within.and_then(|(text, at)| Some(source.text.find(text)? + at));
        source.at + inner.unwrap_or(0)
    }

    /// The error at subscripts such as `grid[2][0]`. `item` is the puzzle's index, if it is in a list.
    pub(in crate::format) fn place(&self, item: Option<usize>, error: PuzzleError) -> PuzzleError {
        let outer = item.map(|index| format!("[{index}]"));
        let mut path = outer.as_deref().into_iter().chain(self.key).collect::<Vec<_>>().join(".");
        for index in &self.indices {
            let _ = write!(path, "[{index}]");
        }
        error.with_place((!path.is_empty()).then_some(crate::Place::Value(path)))
    }
}

impl Serialize for Written {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => serializer.serialize_str(text),
            Self::Number(number) => serializer.serialize_i64(*number),
            Self::Bytes(_) => serializer.collect_seq(self.items()),
            Self::List(items) => serializer.collect_seq(items),
        }
    }
}

/// This is the value of `grid`, `start` or `goal`.
impl Value for Written {
    fn parse(text: &str) -> Result<Self, PuzzleError> {
        if text.starts_with('[') && text.ends_with(']') {
            return crate::format::list::parse_whole(LineSpan { at: 0, text });
        }
        Ok(Self::Text(text.into()))
    }

    fn read<'de, D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        Seed { most_items: Panel::MAX_SIDE, takes_truths: true }.deserialize(value)
    }

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize(serializer)
    }
}

/// This is the value of any other key.
impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        Seed { most_items: usize::MAX, takes_truths: false }.deserialize(value)
    }
}

/// A program's own lists, which may hold any number of boards.
pub(in crate::format) struct ProgramLists(pub(in crate::format) Written);

impl<'de> Deserialize<'de> for ProgramLists {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        Seed { most_items: usize::MAX, takes_truths: true }.deserialize(value).map(Self)
    }
}

#[derive(Clone, Copy)]
struct Seed {
    /// A list is refused as soon as it has more items than this.
    most_items: usize,
    /// Whether `true` and `false` stand for 1 and 0, as they do for lights.
    takes_truths: bool,
}

impl<'de> DeserializeSeed<'de> for Seed {
    type Value = Written;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Written, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seed {
    type Value = Written;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, a string or a list")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Written, E> {
        // A row that is far too long is refused before it is copied.
        let most = self.most_items;
        if text.len() / 32 > most && drawn_rows(text).any(|row| row.len() / 32 > most) {
            return Err(E::custom(format!("this row passes the limit of {most} cells")));
        }
        Ok(Written::Text(text.into()))
    }

    fn visit_bool<E: Error>(self, is_so: bool) -> Result<Written, E> {
        let number = self.takes_truths.then(|| Written::Number(is_so.into()));
        number.ok_or_else(|| E::invalid_type(Unexpected::Bool(is_so), &self))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Written, E> {
        Ok(Written::Number(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Written, E> {
        number.try_into().map(Written::Number).map_err(|_| E::custom("this number is too large"))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Written, E> {
        let whole = whole_part(number.abs()).map(|_| Written::Number(number as i64));
        whole.ok_or_else(|| E::invalid_value(Unexpected::Float(number), &"a whole number"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Written, A::Error> {
        let (mut list, most) = (Written::EMPTY, self.most_items);
        while let Some(item) = items.next_element_seed(self)? {
            if list.length() == most {
                return Err(A::Error::custom(format!(
                    "this list passes the limit of {most} items"
                )));
            }
            list.push(item);
        }
        Ok(list)
    }
}
