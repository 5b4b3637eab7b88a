//! What a caller supplies so that other machines can run a search's pieces.

use std::time::Duration;

use super::Limit;

/// Whatever takes pieces to calls of [`run`](crate::pieces::run), and brings back their results.
///
/// It need not keep them in order, and may bring one twice. A piece that is lost must be run again,
/// or the search waits until its limit. Only the thread that started the search makes these calls.
pub trait Workers: Send + Sync {
    /// Queues a piece, without waiting for it.
    fn submit(&self, ticket: u64, piece: Vec<u8>);

    /// A result after its piece's ticket, if one comes within `wait`.
    fn receive(&self, wait: Duration) -> Option<(u64, Vec<u8>)>;

    /// Hears that no piece that has been submitted is still wanted.
    fn cancel(&self) {}

    /// Hears of a result that was not taken. The search runs that piece itself.
    fn refuse(&self, _reason: BadPiece) {}
}

/// Why a piece was not run, or its result not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPiece {
    /// The worker has another version of this library.
    #[error("the piece is not from this version of allclear")]
    OtherVersion,
    /// The checksum is wrong, the bytes make no sense, or a solution in them breaks the rules.
    #[error("the piece or its result is damaged")]
    Damaged,
    /// The result does not belong to its ticket.
    #[error("the result is from another puzzle, or another piece")]
    Foreign,
    /// The worker's own budget ended before it could start.
    #[error(transparent)]
    Stopped(#[from] Limit),
}
