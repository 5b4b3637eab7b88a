//! A land as rows of `#`, `.` and `@`.

use std::fmt;
use std::str::FromStr;

use super::puzzle::{Land, Rows};
use crate::geometry::drawn_rows;
use crate::{Cell, PuzzleError, Size};

impl fmt::Display for Land {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().cells().try_for_each(|cell| {
            if cell.col == 0 && cell.row > 0 {
                f.write_str("\n")?;
            }
            f.write_str(match (cell == self.vehicle(), self.is_infected(cell)) {
                (true, _) => "@",
                (_, true) => "#",
                _ => ".",
            })
        })
    }
}

impl FromStr for Land {
    type Err = PuzzleError;

    /// Reads rows that are split by line ends or `/`.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::from_drawing(&drawn_rows(text).collect::<Vec<_>>())
    }
}

impl Land {
    pub(crate) fn from_drawing(drawing: &[&str]) -> Result<Self, PuzzleError> {
        let size = Size::new(drawing.len(), drawing.first().map_or(0, |row| row.chars().count()));
        size.check("land", Self::MAX_SIDE)?;
        let mut sketch = Sketch::new(size.cols);
        drawing.iter().try_for_each(|row| sketch.add_row(row))?;
        sketch.finish()
    }
}

/// For each byte: 1 if it is an infected cell, and then 1 if it is a vehicle or 2 if it is no cell.
/// A row is in order when the second entries add up to no more than the vehicles still allowed.
const MEANINGS: [[u8; 2]; 256] = {
    let mut meanings = [[0, 2]; 256];
    meanings[b'.' as usize] = [0, 0];
    meanings[b'#' as usize] = [1, 0];
    meanings[b'@' as usize] = [0, 1];
    meanings
};

/// A land that is being read row by row.
pub(crate) struct Sketch {
    rows: Rows,
    cols: usize,
    vehicle: Option<Cell>,
}

impl Sketch {
    pub(crate) fn new(cols: usize) -> Self {
        Self { rows: Rows::new(), cols, vehicle: None }
    }

    #[inline]
    pub(crate) fn add_row(&mut self, marks: &str) -> Result<(), PuzzleError> {
        if marks.len() != self.cols {
            return Err(self.fault_in(marks));
        }
        // Free of branches, because random boards would defeat the processor's guesses.
        let (mut infected, mut others) = (0_u64, 0);
        for mark in marks.bytes().rev() {
            let [is_infected, other] = MEANINGS[usize::from(mark)];
            infected = 2 * infected + u64::from(is_infected);
            others += usize::from(other);
        }
        if others > usize::from(self.vehicle.is_none()) {
            return Err(self.fault_in(marks));
        }
        if others > 0 {
            self.vehicle = marks
                .bytes()
                .position(|mark| mark == b'@')
                .map(|col| Cell::new(self.rows.len(), col));
        }
        self.rows.push(infected);
        Ok(())
    }

    #[cold]
    fn fault_in(&self, marks: &str) -> PuzzleError {
        let fault =
            |col, message| PuzzleError::at("grid", Cell::new(self.rows.len(), col), message);
        let mut vehicle = self.vehicle;
        for (col, mark) in marks.chars().enumerate() {
            match (mark, vehicle) {
                ('#' | '.', _) => {}
                ('@', None) => vehicle = Some(Cell::new(self.rows.len(), col)),
                ('@', Some(first)) => {
                    return fault(col, format!("expected one vehicle, but {first} has one too"));
                }
                _ => return fault(col, format!("expected `#`, `.` or `@`, found {mark:?}")),
            }
        }
        PuzzleError::ragged("grid", self.rows.len(), self.cols, marks.len())
    }

    #[inline]
    pub(crate) fn finish(self) -> Result<Land, PuzzleError> {
        let missing = || PuzzleError::new("grid", "expected a vehicle `@`, but this land has none");
        Ok(Land::from_rows(self.rows, self.cols, self.vehicle.ok_or_else(missing)?))
    }
}
