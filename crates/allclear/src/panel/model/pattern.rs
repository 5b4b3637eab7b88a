//! Which lights a button of a grid changes.

use std::fmt;
use std::str::FromStr;

use crate::geometry::{Offset, drawn_rows};
use crate::simd::bits::wide_ones;
use crate::{Cell, PuzzleError, Size};

const NAMED: [(&str, &str); 4] = [
    ("cross", ".*./***/.*."),
    ("x", "*.*/.*./*.*"),
    ("box", "***/***/***"),
    ("knight", ".*.*./*...*/..*../*...*/.*.*."),
];
const ROW_COLUMN: &str = "row-column";

/// The lights that a press changes, centred on the button. The default is `cross`.
///
/// It parses from, and displays as, a name (`cross`, `x`, `box`, `knight`, `row-column`) or rows of
/// `*` and `.` with `/` between them.
///
/// ```
/// use allclear::panel::Pattern;
///
/// assert_eq!(".*./***/.*.".parse::<Pattern>()?.to_string(), "cross");
/// assert!("**".parse::<Pattern>().is_err());
/// # Ok::<(), allclear::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(pub(crate) Option<Drawing>);

/// A pattern other than `row-column`. It is packed, so that a million panels are quick to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed(8))]
pub(crate) struct Drawing {
    /// A bit for each cell, row by row.
    marks: u128,
    rows: u8,
    cols: u8,
}

impl Drawing {
    const fn new(size: Size, marks: u128) -> Self {
        Self { marks, rows: size.rows as u8, cols: size.cols as u8 }
    }

    const fn size(self) -> Size {
        Size::new(self.rows as usize, self.cols as usize)
    }

    /// The marks in reading order, each counted from the centre.
    #[inline]
    pub(crate) fn offsets(self) -> impl Iterator<Item = Offset> {
        let Self { marks, rows, cols } = self;
        let from_centre = |at: u8, side: u8| isize::from(at) - isize::from(side / 2);
        wide_ones(marks).map(move |mark| {
            (from_centre(mark as u8 / cols, rows), from_centre(mark as u8 % cols, cols))
        })
    }

    fn is_marked(self, cell: Cell) -> bool {
        self.marks >> self.size().index(cell) & 1 == 1
    }

    fn rows(self) -> impl Iterator<Item = String> {
        let mark = move |row, col| if self.is_marked(Cell { row, col }) { '*' } else { '.' };
        (0..self.size().rows)
            .map(move |row| (0..self.size().cols).map(|col| mark(row, col)).collect())
    }

    fn transposed(self) -> Self {
        let size = self.size().transposed();
        let marked = size.cells().filter(|cell| self.is_marked(cell.transposed()));
        Self::new(size, marked.fold(0, |marks, cell| marks | 1 << size.index(cell)))
    }
}

impl Pattern {
    /// The most rows, and the most columns, that a drawn pattern may have.
    pub const MAX_SIDE: usize = 9;

    /// The button and its four neighbours, as in Lights Out.
    pub const CROSS: Self = Self::three_by_three(0b010_111_010);

    pub(crate) const fn three_by_three(marks: u16) -> Self {
        Self(Some(Drawing::new(Size::new(3, 3), marks as u128)))
    }

    pub(crate) fn from_drawing(rows: &[&str]) -> Result<Self, PuzzleError> {
        let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.chars().count()));
        if [size.rows, size.cols]
            .iter()
            .any(|&side| side.is_multiple_of(2) || side > Self::MAX_SIDE)
        {
            let most = Self::MAX_SIDE;
            let message = format!(
                "a pattern needs a centre, so its sides must be odd, and at most {most}, not {size}"
            );
            return Err(PuzzleError::invalid("pattern", message));
        }
        let mut marks = 0;
        for (row, text) in rows.iter().enumerate() {
            marks |= u128::from(Self::row_marks(text, row, size.cols)?) << (row * size.cols);
        }
        Ok(Self(Some(Drawing::new(size, marks))))
    }

    /// A bit for each `*` of one row of a drawing.
    #[inline]
    pub(crate) fn row_marks(text: &str, row: usize, cols: usize) -> Result<u16, PuzzleError> {
        // The two marks come in no order that a branch could guess.
        let is_sound = text.bytes().fold(true, |all, mark| all & matches!(mark, b'*' | b'.'));
        if is_sound && text.len() == cols {
            return Ok(text
                .bytes()
                .rev()
                .fold(0, |marks, mark| marks << 1 | u16::from(mark == b'*')));
        }
        let stray = text.chars().enumerate().find(|&(_, mark)| !"*.".contains(mark));
        Err(match stray.filter(|_| text.chars().count() == cols) {
            Some((col, mark)) => {
                let message = format!("expected `*` or `.` in a pattern, found {mark:?}");
                PuzzleError::syntax("pattern", message).at(Cell { row, col })
            }
            None => PuzzleError::ragged("pattern", row, cols, text.chars().count()),
        })
    }

    /// The rows of `*` and `.`, for any pattern but `row-column`.
    pub fn rows(self) -> Option<Vec<String>> {
        self.0.map(|drawing| drawing.rows().collect())
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        let named = NAMED.iter().find(|(_, rows)| rows.parse() == Ok(self)).map(|&(name, _)| name);
        named.or(self.0.is_none().then_some(ROW_COLUMN))
    }

    /// Whether half a turn leaves it as it is, so that two buttons change each other's lights alike.
    pub(in crate::panel) fn is_symmetric(self) -> bool {
        self.0.is_none_or(|drawing| {
            drawing.marks.reverse_bits() >> (128 - drawing.size().area()) == { drawing.marks }
        })
    }

    pub(in crate::panel) fn transposed(self) -> Self {
        Self(self.0.map(Drawing::transposed))
    }
}

impl Default for Pattern {
    fn default() -> Self {
        Self::CROSS
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => f.write_str(&self.rows().unwrap_or_default().join("/")),
        }
    }
}

impl FromStr for Pattern {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let text = text.trim();
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        if text.eq_ignore_ascii_case(ROW_COLUMN) {
            Ok(Self(None))
        } else if named.is_none() && !text.contains(['*', '.']) {
            let message =
                "expected the pattern cross, x, box, knight or row-column, or rows of `*` and `.`";
            Err(PuzzleError::syntax("pattern", message))
        } else {
            let rows = drawn_rows(named.map_or(text, |(_, rows)| rows));
            // Far past the limit, the exact height is not worth the memory.
            Self::from_drawing(&rows.take(1000).collect::<Vec<_>>())
        }
    }
}
