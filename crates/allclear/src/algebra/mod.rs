//! Vectors and linear systems over small rings, and the general algorithms that the solvers stand
//! on. Nothing here knows a puzzle.

mod affine;
mod bareiss;
mod binary;
mod digits;
mod distances;
mod echelon;
mod howell;
mod kernel;
mod lists;
mod matching;
mod matrix;
mod metric;
mod poly;
mod program;
mod ring;
mod serialize;
mod span;
mod sparse;
mod t_join;
mod union_find;
pub(crate) mod walsh;

pub(crate) use affine::{Affine, invariant_subspace};
pub(crate) use bareiss::{Values, whole_values};
pub(crate) use digits::Digits;
pub(crate) use distances::Distances;
pub(crate) use echelon::Echelon;
pub(crate) use howell::make_pivot;
pub(crate) use lists::Lists;
pub(crate) use matrix::{KernelVector, Matrix};
pub(crate) use metric::Metric;
pub(crate) use poly::Poly;
pub(crate) use program::{
    Advice, BranchAndCut, Incumbent, Inequality, Interval, Minimum, Program, Relaxed, Separator,
};
pub(crate) use ring::Ring;
pub(crate) use span::Span;
pub(crate) use sparse::{Sparse, Transposer};
pub(crate) use t_join::least_t_join;
pub(crate) use union_find::UnionFind;
