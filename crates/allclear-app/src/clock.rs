//! What needs the time. In a browser the standard library has no clock, and `web_time` has.

use std::hash::{BuildHasher, RandomState};

use allclear::Budget;
use web_time::{Instant, SystemTime};

/// The default budget, with a clock that works on every platform.
pub(crate) fn budget() -> Budget {
    let epoch = Instant::now();
    Budget::default().clock(move || epoch.elapsed())
}

/// A new seed that is short enough to type.
pub fn fresh_seed() -> u64 {
    // A browser's `RandomState` is the same on every visit, so the time is mixed in.
    RandomState::new().hash_one(SystemTime::now()) % 1_000_000_000
}
