//! The numbers by which the [schedule](super::schedule) shares its time. Any values give right
//! answers, so only speed depends on them. Effort is measured by the width of the beam.

/// With more unordered solutions than this, testing the parity of each would take longer than most
/// searches do. The beam then starts from the lightest alone.
pub(super) const MAX_ROOTS: f64 = 16_384.0;

/// The width of the first beam. It takes microseconds, and solves most small panels.
pub(super) const FIRST_WIDTH: usize = 16;
/// Each round starts afresh, so it is this many times as wide, and all the earlier ones together
/// waste only a third as much.
pub(super) const WIDTH_GROWTH: usize = 4;
/// With no solution to beat, a narrow beam could wander for ever. So it may take only this many
/// detours for each doubling of its width.
pub(super) const DETOURS_PER_DOUBLING: usize = 4;

/// Each breadth-first search may hold this many positions for each in a layer of the beam. The beam
/// has dozens of layers, so it still gets most of the time.
pub(super) const POSITIONS_PER_WIDTH: usize = 8;
/// If lights that may end in any state make more goals than this, the search from the goal would be
/// too wide from its first layer on.
pub(super) const MAX_GOALS: usize = 1 << 10;
/// A window of the sweep that is this wide takes tens of milliseconds, which is longer than the
/// breadth-first searches need to begin.
pub(super) const MIN_SLOW_WINDOW: usize = 4096;

/// The table handles thousands of positions in the time that the beam takes over one, so it is filled
/// once it has no more than this many for each position of the beam.
pub(super) const TABLE_PATIENCE: usize = 1 << 13;
