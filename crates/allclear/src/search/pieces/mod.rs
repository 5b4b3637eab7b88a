//! Rounds of independent jobs, which threads, checkpoints and other machines share.
//!
//! The public [`pieces`](crate::pieces) module explains the scheme.

mod dispatch;
mod kind;
mod piece;
mod round;
mod task;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use super::BadPiece;
pub(crate) use super::bytes::{Key, from_bytes, to_bytes};
pub(crate) use kind::RoundKind;
pub(crate) use piece::Piece;
pub(crate) use round::{Pieces, Round};
pub(crate) use task::Worker;
pub(crate) use turn::PieceTurn;
