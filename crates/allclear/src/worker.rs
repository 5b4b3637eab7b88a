//! The rounds that a worker can run. This list stands above the puzzles, so that `search` need not
//! know them.

use crate::search::pieces::{BadPiece, RoundKind, Worker};
use crate::{Budget, decode, land};

/// Runs a piece that was given to [`Workers::submit`](crate::pieces::Workers::submit), and returns its
/// result. It takes a few seconds at most. The budget gives the threads and the vector
/// instructions, while the memory limit comes with the piece.
///
/// # Errors
///
/// If the bytes are not a piece from this version of the library, or have been damaged.
pub fn run(piece: &[u8], budget: &Budget) -> Result<Vec<u8>, BadPiece> {
    Worker::receive(piece, budget, |worker| match worker.kind() {
        RoundKind::Deepening => land::run_deepening(worker),
        RoundKind::Walsh => decode::run_walsh(worker),
        RoundKind::Fourier => decode::run_fourier(worker),
        RoundKind::List => decode::run_list(worker),
        RoundKind::Pairing => decode::run_pairing(worker),
    })
}
