//! What every search shares, whatever its puzzle: limits, progress, threads, and work in pieces.
//!
//! A caller gives a [`Budget`]. While a search runs, a [`Meter`] spends that budget, and is the
//! solvers' only way to the clock, the threads, the GPU, the memory limit and saved work.

mod budget;
mod bytes;
mod limit;
mod memory;
mod meter;
mod method;
mod offload;
pub(crate) mod pieces;
mod progress;
mod saved;
mod threads;
mod watch;
mod workers;

pub use budget::Budget;
pub(crate) use limit::unless_out_of_memory;
pub use limit::{Limit, SetupTooLarge};
pub(crate) use memory::Reservation;
pub(crate) use meter::{Meter, Ticker};
pub use method::Method;
pub(crate) use offload::Offload;
pub use progress::Progress;
pub use saved::SavedWork;
pub use workers::{BadPiece, Workers};
