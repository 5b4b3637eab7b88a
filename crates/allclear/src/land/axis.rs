//! One direction of a land, with or without its ends joined.

use crate::simd::bits::low_bits;

/// The rows or the columns of a land. Sets of them are bits of a word.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) len: usize,
    pub(super) wrap: bool,
    pub(super) all: u64,
}

impl Axis {
    pub(super) fn new(len: usize, wrap: bool) -> Self {
        Self { len, wrap, all: low_bits(len) }
    }

    /// The places one step to either side of those in `set`.
    #[inline(always)]
    pub(super) fn beside(self, set: u64) -> u64 {
        let round = if self.wrap { set >> (self.len - 1) | set << (self.len - 1) } else { 0 };
        (set << 1 | set >> 1 | round) & self.all
    }

    /// The places before and after `place`. Past an edge, that is `len`.
    #[inline(always)]
    pub(super) fn neighbours(self, place: usize) -> [usize; 2] {
        let (before_first, after_last) =
            if self.wrap { (self.len - 1, 0) } else { (self.len, self.len) };
        [
            if place == 0 { before_first } else { place - 1 },
            if place + 1 == self.len { after_last } else { place + 1 },
        ]
    }
}
