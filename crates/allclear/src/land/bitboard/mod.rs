//! The rules again, on rows of bits, for many boards at once.
//!
//! A row is one integer, with column 0 in its lowest bit:
//!
//! ```text
//! column   0 1 2 3 4
//! cells    # # . # .    0b01011
//! ```
//!
//! A *group* is as many boards as there are such integers in a 64-byte
//! [`Block`](crate::simd::Block). It has one block for each row, and each board has the same *lane*
//! in all of them:
//!
//! ```text
//!           lane 0         lane 1         ...  lane 15
//! block 0   board a row 0  board b row 0       board p row 0
//! block 1   board a row 1  board b row 1       board p row 1
//! ```
//!
//! No operation crosses lanes, so one kernel serves every vector width and every height.

mod axis;
mod board;
mod children;
pub(super) mod circuit;
mod cone;
mod confinement;
mod layer;
mod life;
mod three_valued;
mod word;

pub(super) use axis::{Axis, neighbours};
pub(super) use children::for_each_child;
pub(super) use cone::near_all;
pub(super) use confinement::unrefuted;
pub(super) use layer::{ExactLayer, Layer, MergingLayer};
pub(super) use life::Life;
pub(super) use word::Word;
