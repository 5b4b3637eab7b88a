//! The rows or the columns of a land, with or without their ends joined.

use crate::Cell;
use crate::land::Land;
use crate::simd::bits::low_bits;

/// A *line* is one row or one column. A set of lines is a word, with bit `i` for line `i`.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub(crate) len: usize,
    pub(crate) wrap: bool,
    /// The set of every line.
    pub(crate) all: u64,
}

impl Axis {
    pub(crate) fn new(len: usize, wrap: bool) -> Self {
        Self { len, wrap, all: low_bits(len) }
    }

    /// The lines one step to either side of those in `set`.
    #[inline(always)]
    pub(crate) fn adjacent(self, set: u64) -> u64 {
        let wrapped = if self.wrap { set >> (self.len - 1) | set << (self.len - 1) } else { 0 };
        (set << 1 | set >> 1 | wrapped) & self.all
    }

    /// The lines before and after `line`. Past an edge, that is `len`.
    #[inline(always)]
    pub(crate) fn neighbours(self, line: usize) -> [usize; 2] {
        let (before_first, after_last) =
            if self.wrap { (self.len - 1, 0) } else { (self.len, self.len) };
        [
            if line == 0 { before_first } else { line - 1 },
            if line + 1 == self.len { after_last } else { line + 1 },
        ]
    }
}

/// The cells around `cell` in the order of [`Direction::ALL`](crate::land::Direction::ALL), with
/// `None` past an edge.
pub(crate) fn neighbours(land: &Land, cell: Cell) -> [Option<Cell>; 8] {
    let (size, Cell { row, col }) = (land.size(), cell);
    let [north, south] = Axis::new(size.rows, land.wraps()).neighbours(row);
    let [west, east] = Axis::new(size.cols, land.wraps()).neighbours(col);
    let rows = [north, north, row, south, south, south, row, north];
    let cols = [col, east, east, east, col, west, west, west];
    std::array::from_fn(|way| Some(Cell::new(rows[way], cols[way])).filter(|&to| size.contains(to)))
}
