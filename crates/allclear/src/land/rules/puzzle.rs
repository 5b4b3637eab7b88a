//! A land, and its rules played out cell by cell.

use smallvec::{SmallVec, smallvec};

use super::{Direction, Rule};
use crate::simd::bits::bit;
use crate::{Cell, PuzzleError, Size};

/// Bit `x` of entry `y` is the cell in row `y` and column `x`. Five rows fit without allocating,
/// which is all that a contest land has.
pub(super) type Rows = SmallVec<[u64; 5]>;

/// A board of infected and clean cells, with the vehicle on a clean one.
///
/// It parses from, and displays as, rows of `#` (infected), `.` (clean) and `@` (the vehicle).
///
/// ```
/// use allclear::land::{Direction, Land};
///
/// let land: Land = "##./#../..@".parse()?;
/// assert_eq!(land.step(Direction::N)?.to_string(), "##.\n#.@\n...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Land {
    rows: Rows,
    cols: u8,
    vehicle: (u8, u8),
    rule: Rule,
    wrap: bool,
}

/// Why the vehicle cannot make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The move crosses an edge that does not wrap.
    #[error("the vehicle would leave the grid")]
    OffGrid,
    /// The move ends on this infected cell.
    #[error("the cell at {0} is infected")]
    Infected(Cell),
}

impl Land {
    /// The most rows, and the most columns, that a land may have.
    pub const MAX_SIDE: usize = 64;

    /// A land under Conway's rule, with edges.
    ///
    /// # Errors
    ///
    /// If a side is 0 or past [`MAX_SIDE`](Self::MAX_SIDE), a cell is off the board, or the
    /// vehicle's cell is infected.
    pub fn new(
        size: Size,
        vehicle: Cell,
        infected: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, PuzzleError> {
        size.check("land", Self::MAX_SIDE)?;
        let outside = |cell| PuzzleError::invalid("grid", format!("a {size} land has no {cell}"));
        if !size.contains(vehicle) {
            return Err(outside(vehicle));
        }
        let mut rows: Rows = smallvec![0; size.rows];
        for cell in infected {
            if !size.contains(cell) {
                return Err(outside(cell));
            }
            if cell == vehicle {
                let message = format!("the vehicle needs a clean cell, but {cell} is infected");
                return Err(PuzzleError::invalid("grid", message).at(cell));
            }
            rows[cell.row] |= 1 << cell.col;
        }
        Ok(Self::from_rows(rows, size.cols, vehicle))
    }

    /// Like [`new`](Self::new), for a caller that has made its checks already.
    pub(in crate::land) fn from_rows(rows: Rows, cols: usize, vehicle: Cell) -> Self {
        let vehicle = (vehicle.row as u8, vehicle.col as u8);
        Self { rows, cols: cols as u8, vehicle, rule: Rule::CONWAY, wrap: false }
    }

    /// A land of the same size, rule and edges, with other cells. The vehicle's is left clean.
    pub(in crate::land) fn with_cells(
        &self,
        vehicle: Cell,
        infected: impl Fn(Cell) -> bool,
    ) -> Self {
        let mut rows: Rows = smallvec![0; self.rows.len()];
        for cell in self.size().cells().filter(|&cell| cell != vehicle && infected(cell)) {
            rows[cell.row] |= 1 << cell.col;
        }
        Self {
            rule: self.rule,
            wrap: self.wrap,
            ..Self::from_rows(rows, self.size().cols, vehicle)
        }
    }

    /// Like [`with_cells`](Self::with_cells), from rows that leave the vehicle's cell clean.
    pub(in crate::land) fn with_rows(&self, vehicle: Cell, rows: &[u64]) -> Self {
        Self {
            rule: self.rule,
            wrap: self.wrap,
            ..Self::from_rows(rows.into(), self.size().cols, vehicle)
        }
    }

    /// The same land mirrored in its main diagonal.
    pub(in crate::land) fn transposed(&self) -> Self {
        let blank = Self {
            rows: smallvec![0; self.size().cols],
            cols: self.rows.len() as u8,
            ..self.clone()
        };
        blank.with_cells(self.vehicle().transposed(), |cell| self.is_infected(cell.transposed()))
    }

    /// The same land under another rule.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// The same land with its opposite edges joined into a torus, or not.
    ///
    /// # Errors
    ///
    /// If a torus would be smaller than 3x3, where a cell's neighbours are not eight.
    pub fn with_wrap(self, wrap: bool) -> Result<Self, PuzzleError> {
        let size = self.size();
        if wrap && size.rows.min(size.cols) < 3 {
            let message = format!("a land that wraps must be at least 3x3, not {size}");
            return Err(PuzzleError::invalid("wrap", message));
        }
        Ok(Self { wrap, ..self })
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        Size::new(self.rows.len(), self.cols.into())
    }

    /// Where the vehicle stands.
    pub fn vehicle(&self) -> Cell {
        Cell::new(self.vehicle.0.into(), self.vehicle.1.into())
    }

    /// The rule by which the infection spreads.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whether the land is a torus.
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    /// Whether `cell` is infected. Everything off the board is clean.
    pub fn is_infected(&self, cell: Cell) -> bool {
        self.size().contains(cell) && bit(self.rows[cell.row], cell.col)
    }

    /// Whether nothing is infected.
    pub fn is_clear(&self) -> bool {
        self.rows.iter().all(|&row| row == 0)
    }

    /// The infected cells of each row, with column 0 in the lowest bit.
    #[inline(always)]
    pub(in crate::land) fn rows(&self) -> &[u64] {
        &self.rows
    }

    pub(crate) fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.size().offset(cell, direction.offset(), self.wrap)
    }

    /// The land after one move of the vehicle and one step of the infection.
    ///
    /// # Errors
    ///
    /// If the vehicle would leave the grid or enter an infected cell.
    pub fn step(&self, direction: Direction) -> Result<Self, IllegalMove> {
        let vehicle = self.neighbour(self.vehicle(), direction).ok_or(IllegalMove::OffGrid)?;
        if self.is_infected(vehicle) {
            return Err(IllegalMove::Infected(vehicle));
        }
        Ok(self.with_cells(vehicle, |cell| {
            let around = Direction::ALL.iter().filter_map(|&way| self.neighbour(cell, way));
            let live = around.filter(|&other| other == vehicle || self.is_infected(other));
            self.rule.infects(self.is_infected(cell), live.count())
        }))
    }
}
