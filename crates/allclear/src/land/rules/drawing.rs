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
        let mut parser = LandParser::new(size.cols);
        drawing.iter().try_for_each(|row| parser.add_row(row))?;
        parser.finish()
    }
}

/// Two numbers for each byte: its bit in the row, and a penalty.
///
/// ```text
/// byte      .  #  @  any other
/// bit       0  1  0  0
/// penalty   0  0  1  2
/// ```
///
/// A row's penalties may add up to 1 if the land has no vehicle yet, and must be 0 otherwise. That
/// one test refuses both a second vehicle and a stray character.
const MEANINGS: [[u8; 2]; 256] = {
    let mut meanings = [[0, 2]; 256];
    meanings[b'.' as usize] = [0, 0];
    meanings[b'#' as usize] = [1, 0];
    meanings[b'@' as usize] = [0, 1];
    meanings
};

/// A land that is being read row by row.
pub(crate) struct LandParser {
    rows: Rows,
    cols: usize,
    vehicle: Option<Cell>,
}

impl LandParser {
    pub(crate) fn new(cols: usize) -> Self {
        Self { rows: Rows::new(), cols, vehicle: None }
    }

    #[inline(always)]
    pub(crate) fn add_row(&mut self, marks: &str) -> Result<(), PuzzleError> {
        self.add_sound_row(marks.as_bytes()).ok_or_else(|| self.fault_in(marks))
    }

    /// The same, for a caller that need not know what is wrong with a row.
    #[inline(always)]
    pub(crate) fn add_sound_row(&mut self, marks: &[u8]) -> Option<()> {
        if marks.len() != self.cols {
            return None;
        }
        // A table and no branches, since the processor could not predict them on random boards.
        let (mut infected, mut penalties) = (0_u64, 0);
        for &mark in marks.iter().rev() {
            let [is_infected, penalty] = MEANINGS[usize::from(mark)];
            infected = 2 * infected + u64::from(is_infected);
            penalties += usize::from(penalty);
        }
        if penalties > usize::from(self.vehicle.is_none()) {
            return None;
        }
        if penalties > 0 {
            self.vehicle = marks
                .iter()
                .position(|&mark| mark == b'@')
                .map(|col| Cell::new(self.rows.len(), col));
        }
        self.rows.push(infected);
        Some(())
    }

    #[cold]
    fn fault_in(&self, marks: &str) -> PuzzleError {
        let fault =
            |col, message| PuzzleError::syntax("grid", message).at(Cell::new(self.rows.len(), col));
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

    #[inline(always)]
    pub(crate) fn finish(self) -> Result<Land, PuzzleError> {
        let missing =
            || PuzzleError::invalid("grid", "expected a vehicle `@`, but this land has none");
        Ok(Land::from_rows(self.rows, self.cols, self.vehicle.ok_or_else(missing)?))
    }
}
