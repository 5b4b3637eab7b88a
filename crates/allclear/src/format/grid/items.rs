//! What a scan finds, and the cutting of a line or a list into rows.

use unicode_segmentation::UnicodeSegmentation;

use super::row::{Row, spelled_value};
use crate::format::error::Fault;

pub(super) enum Item<'a> {
    Row(Row<'a>),
    /// A title, a comment, a setting or a ruled line.
    Prose(&'a str),
    Blank,
    /// A firm end of a board.
    Break,
    Fault(Fault),
}

#[derive(Clone, Copy)]
pub(super) struct Cutting {
    /// Whether a cell may be a number of several digits.
    pub(super) wide: bool,
    /// Whether the text has no rows next to it.
    pub(super) is_alone: bool,
    /// Whether a line end also ends a row, as in a MATLAB matrix.
    pub(super) by_lines: bool,
}

impl Cutting {
    /// The one or more rows in a line or in a list.
    pub(super) fn rows(self, text: &str) -> Vec<Row<'_>> {
        let has_cells = |text: &str| Row { text }.fields().nth(1).is_some();
        let by_semicolons = text.contains(';') && text.split(';').any(has_cells);
        let by_lines = self.by_lines && text.lines().any(has_cells);
        let is_row_end =
            |mark| mark == '/' || (mark == ';' && by_semicolons) || (mark == '\n' && by_lines);
        let is_row =
            |field: &str| field.graphemes(true).nth(1).is_some() && spelled_value(field).is_none();

        let mut rows = Vec::new();
        for row in text.split(is_row_end).map(|text| Row { text }) {
            // Quoted strings of marks are rows, and so are bare ones that make a board by themselves.
            let may_be_rows = row.is_quoted() || (self.is_alone && row.as_size().is_none());
            if !self.wide && may_be_rows && has_cells(row.text) && row.fields().all(is_row) {
                rows.extend(row.fields().map(|text| Row { text }));
            } else if row.fields().next().is_some() {
                rows.push(row);
            }
        }
        rows
    }
}
