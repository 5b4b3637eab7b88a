//! The formats that list which lights each button changes.

pub(super) mod flip;
pub(super) mod machines;
