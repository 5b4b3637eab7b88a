//! The formats of Life programs. They draw a land, but no vehicle.

pub(super) mod cells;
mod header;
pub(super) mod rle;
