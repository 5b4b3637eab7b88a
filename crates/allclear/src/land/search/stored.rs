//! Lands and paths as plain data, for saved work and for other machines.

use serde::{Deserialize, Serialize};

use crate::Cell;
use crate::land::{Land, Rule};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredLand {
    rows: Vec<u64>,
    cols: usize,
    vehicle: StoredCell,
    birth: u16,
    survival: u16,
    wrap: bool,
}

impl StoredLand {
    pub(super) fn new(land: &Land) -> Self {
        let (Rule { birth, survival }, vehicle) = (land.rule(), land.vehicle().into());
        let (rows, cols) = (land.rows().into(), land.size().cols);
        Self { rows, cols, vehicle, birth, survival, wrap: land.wraps() }
    }

    pub(super) fn land(&self) -> Option<Land> {
        let Self { ref rows, cols, vehicle, birth, survival, wrap } = *self;
        let land = Land::from_rows(rows[..].into(), cols, vehicle.into());
        land.with_rule(Rule { birth, survival }).with_wrap(wrap).ok()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct StoredCell(u8, u8);

impl From<Cell> for StoredCell {
    fn from(cell: Cell) -> Self {
        Self(cell.row as u8, cell.col as u8)
    }
}

impl From<StoredCell> for Cell {
    fn from(StoredCell(row, col): StoredCell) -> Self {
        Self::new(row.into(), col.into())
    }
}

/// Converts a path to its stored form, or back.
pub(super) fn converted<A: Copy + Into<B>, B>(path: &[A]) -> Vec<B> {
    path.iter().map(|&cell| cell.into()).collect()
}
