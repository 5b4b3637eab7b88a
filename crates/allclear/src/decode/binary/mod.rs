//! A binary coset seen place by place, which is what the transforms work on.
//!
//! | term | meaning |
//! |---|---|
//! | choice | a bit for each generator, set if it is added to a fixed word; so it names a word |
//! | column | a bit for each generator, set if it has a 1 at this place |
//! | score | the zeros of a word less its ones, so that the highest score is the least weight |
//! | setting | like a choice, for the coset cut down to some of its places |
//!
//! A choice flips a place when it overlaps the place's column an odd number of times.

mod choices;
mod columns;
mod gpu;
mod projection;
mod scan;
mod symmetry;

pub(super) use choices::Choices;
pub(super) use columns::Columns;
pub(super) use gpu::GpuScanner;
pub(super) use projection::Projection;
pub(super) use scan::{MAX_SCANNED_RANK, Scan, Scanner, ScoredSetting};
pub(super) use symmetry::Symmetry;
