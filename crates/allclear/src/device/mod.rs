//! What the searches ask of a GPU.
//!
//! The library has no GPU code. A [`Device`] supplies two kernels, and the crate `allclear-gpu` has one
//! for any adapter that `wgpu` drives. Wrap it in a [`Gpu`], and give that to
//! [`Budget::gpu`](crate::Budget::gpu).
//!
//! "Nothing is shorter" cannot be replayed, so a device is never taken at its word:
//!
//! | when | check |
//! |---|---|
//! | it is opened | both kernels must give some known answers |
//! | it has compiled a kernel for a land | that must find a plan for the same land with no infection, if there is one |
//! | it finds a solution | the processor replays that |
//! | it refutes some moves of a land | the processor searches a sample of the same tree, and each board that it meets must be in the device's [`Trace`] |
//! | it scans some chunks of a panel's solutions | the processor scans the best chunk and a sample of the others, and must get the same sums |
//!
//! A device that fails a check is dropped, and each search that has used it starts again without it.

mod gpu;
mod known_answers;
mod trace;

use std::ops::ControlFlow;

pub use gpu::{Dropped, Gpu};
pub use trace::Trace;

use crate::Cell;

/// The most rows, and the most columns, of a land that a kernel is asked for.
pub const MAX_SIDE: usize = 32;
/// A chunk has every index that agrees with it on all but this many of the lowest bits.
pub const CHUNK_BITS: usize = 17;
/// The most that a series' coefficients add up to, without their signs.
pub const MAX_SERIES_WEIGHT: u32 = 4096;

/// A processor that runs many threads at once. Several searches may use it at the same time.
pub trait Device: Send + Sync {
    /// What a message calls it.
    fn name(&self) -> String;

    /// Makes ready to search lands under these rules, in at most `memory` bytes.
    ///
    /// # Errors
    ///
    /// If the device fails.
    fn land_kernel(&self, rules: LandRules, memory: usize) -> Result<Box<dyn LandKernel>, Fault>;

    /// Makes ready to scan a Walsh series. Its sum at an index adds each term's coefficient, negated if
    /// the index overlaps the term's bits an odd number of times.
    ///
    /// # Errors
    ///
    /// If the device fails.
    fn scan_kernel(&self, terms: &[(u64, i32)]) -> Result<Box<dyn ScanKernel>, Fault>;
}

/// Iterative deepening below some moves, pruned by the light cone and by nothing else.
pub trait LandKernel: Send {
    /// Looks for a plan of exactly the slice's length. It tells `spend` every few milliseconds how many
    /// more moves it has tried, and stops if that breaks.
    ///
    /// # Errors
    ///
    /// If the device fails.
    fn search(
        &mut self,
        slice: &Slice,
        spend: &mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Finding, Fault>;
}

/// The Walsh-Hadamard transform of one series.
pub trait ScanKernel: Send {
    /// The highest sum in each of these chunks. The caller keeps the list short enough for one dispatch.
    ///
    /// # Errors
    ///
    /// If the device fails.
    fn highest_sums(&mut self, chunks: &[u64]) -> Result<Vec<i32>, Fault>;
}

/// What no move changes of a land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LandRules {
    /// At most [`MAX_SIDE`].
    pub rows: usize,
    /// At most [`MAX_SIDE`].
    pub cols: usize,
    /// Whether the land is a torus.
    pub wrap: bool,
    /// Bit `n` is set if `n` live neighbours infect a clean cell.
    pub birth: u16,
    /// Bit `n` is set if `n` live neighbours keep a cell infected.
    pub survival: u16,
}

/// The first moves of the plans to search.
#[derive(Clone, Debug)]
pub struct Slice {
    /// Each board's rows, with column 0 in the lowest bit. They do not show the vehicle.
    pub boards: Vec<[u32; MAX_SIDE]>,
    /// The index of a board, and a clean cell that the vehicle may move to there.
    pub moves: Vec<(usize, Cell)>,
    /// The length of a plan, with its first move.
    pub length: usize,
}

/// How the search of a [`Slice`] ended.
#[derive(Clone, Debug)]
pub enum Finding {
    /// A plan clears the land.
    Plan {
        /// The index of its first move in the slice.
        first: usize,
        /// The cells that the vehicle then moves to.
        rest: Vec<Cell>,
    },
    /// No plan has that length.
    Refuted(Trace),
    /// It was told to stop.
    Stopped,
}

/// Why a device is not used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// A check of its results failed.
    #[error("disagrees with the processor")]
    Disagrees,
    /// It could not allocate a buffer.
    #[error("is out of memory")]
    OutOfMemory,
    /// The processor alone would be faster.
    #[error("is slower than the processor")]
    Slow,
    /// It is lost, or its driver has reported this error.
    #[error("has failed: {0}")]
    Failed(String),
}
