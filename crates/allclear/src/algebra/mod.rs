//! Vectors, linear systems and polynomials over small rings. Nothing here knows a puzzle.

mod binary;
mod digits;
mod howell;
mod kernel;
mod matrix;
mod poly;
mod ring;
mod sparse;

pub(crate) use digits::Digits;
pub(crate) use matrix::{KernelVector, Matrix};
pub(crate) use poly::Poly;
pub(crate) use ring::Ring;
pub(crate) use sparse::{Sparse, Transposer};
