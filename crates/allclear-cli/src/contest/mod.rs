//! Tools for those who set the contest problems: checking, validating and stress testing.

mod checker;
mod hunt;
mod program;
mod strict;
mod suite;

pub(crate) use checker::{Case, Rejection, check};
pub(crate) use hunt::hunt;
pub(crate) use program::Program;
pub(crate) use strict::validate;
pub(crate) use suite::suite;

/// The longest side that either contest allows.
const LONGEST_SIDE: usize = 5;
