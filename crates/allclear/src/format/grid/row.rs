//! One row of a board.

use super::cells::{DELIMITERS, as_size, characters, fields, is_separator, spelled_state};
use crate::Size;
use crate::format::text::LineSpan;
use crate::format::{Format, Options};

/// A row, or a title that is to be compared with one.
#[derive(Clone)]
pub(super) struct DrawnRow {
    pub(super) at: usize,
    pub(super) text: String,
    /// Whether its cells have separators between them. If not, each character is one.
    pub(super) is_separated: bool,
    pub(super) width: usize,
    /// Whether it is in a list of lists, where no row is a size.
    pub(super) is_listed: bool,
    /// Whether it is an item of a list, which makes it one row and never a whole board.
    pub(super) is_nested: bool,
}

impl DrawnRow {
    /// Where a cell may be a word or a number of several digits, one delimiter shows that they are separated.
    pub(super) fn new(LineSpan { at, text }: LineSpan<'_>, has_wide_cells: bool) -> Self {
        let mut parts = fields(text);
        let first = parts.next().unwrap_or_default();
        let is_word = first.starts_with(char::is_alphabetic) && spelled_state(first).is_some();
        let others = parts.count();
        let is_negative = first.starts_with('-') && first.parse::<i64>().is_ok();
        let is_separated =
            is_word || others > 0 || (has_wide_cells && (is_negative || text.contains(DELIMITERS)));
        let width = match is_separated {
            true => 1 + others,
            false if first.is_ascii() => first.len(),
            false => characters(first).count(),
        };
        Self { at, text: text.to_owned(), is_separated, width, is_listed: false, is_nested: false }
    }

    /// The same row, with each field as one cell even if it is the only one.
    pub(super) fn separated(self) -> Self {
        Self { is_separated: true, width: fields(&self.text).count(), ..self }
    }

    pub(super) fn line(&self) -> LineSpan<'_> {
        LineSpan { at: self.at, text: &self.text }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        let (separated, together) = if self.is_separated {
            (&*self.text, "")
        } else {
            ("", self.text.trim_matches(is_separator))
        };
        fields(separated).chain(characters(together))
    }

    /// Where a cell is, or the end of the row if it has no such cell.
    pub(super) fn offset_of(&self, col: usize) -> usize {
        let end = self.at + self.text.trim_end().len();
        self.cells().nth(col).map_or(end, |cell| self.line().part(cell).at)
    }

    pub(super) fn drop_first_cell(&mut self) {
        let length = self.offset_of(1) - self.at;
        self.text.drain(..length);
        (self.at, self.width) = (self.at + length, self.width - 1);
    }

    /// How many empty cells come before the first that is not.
    pub(super) fn indent(&self) -> usize {
        let margin = self.text.len() - self.text.trim_start_matches(is_separator).len();
        if self.is_folded() { 0 } else { self.text[..margin].matches(DELIMITERS).count() }
    }

    /// Where the first empty cell between two others is.
    pub(super) fn first_gap(&self) -> Option<usize> {
        if !self.is_separated || self.is_folded() {
            return None;
        }
        let mut cells = self.text.trim_matches(is_separator).split(DELIMITERS);
        cells.find(|cell| cell.chars().all(is_separator)).map(|cell| self.line().part(cell).at)
    }

    /// A row in brackets may run over several lines, and be indented with tabs.
    fn is_folded(&self) -> bool {
        self.text.contains('\n')
    }

    pub(super) fn as_size(&self) -> Option<Size> {
        if self.is_listed { None } else { as_size(&self.text) }
    }

    /// The number that the row is, if it is one number and nothing else.
    pub(super) fn as_count(&self) -> Option<usize> {
        self.as_size().and(self.text.trim_matches(is_separator).parse().ok())
    }

    /// Whether every cell stands for a state, as one of the `marks` or else as a number.
    pub(super) fn could_be_states(&self, options: &Options) -> bool {
        // A matrix of two states has no use for other numbers, so there they are more likely a size.
        let takes_any_number =
            options.from == Some(Format::Matrix) && self.is_separated && options.state_count() > 2;
        self.cells().all(|cell| match &options.marks {
            Some(marks) => marks.state(cell).is_some(),
            None if takes_any_number => true,
            None => cell.parse().is_ok_and(|state: u8| state < options.state_count()),
        })
    }

    /// Whether it is the `0` or `0 0` that closes a contest's input.
    pub(super) fn is_closing(&self) -> bool {
        self.width <= 2 && fields(&self.text).all(|field| field == "0")
    }
}
