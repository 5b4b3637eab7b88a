//! Tools for those who set the contest problems: checking, validating and stress testing.

mod answer;
mod checker;
mod pace;
mod program;
mod report;
mod shrink;
mod suite;
mod template;
mod validator;

pub(crate) use answer::{Case, ContestJob, input_text, output_text};
pub(crate) use checker::{Checker, Rejection};
pub(crate) use program::Program;
pub(crate) use report::Report;
pub(crate) use shrink::{Counterexample, find_counterexample};
pub(crate) use suite::{Stage, suite};
pub(crate) use template::template;
pub(crate) use validator::validate;

/// One of the two contest problems.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Problem {
    Land,
    Panel,
}

/// The longest side that either contest allows.
const MAX_SIDE: usize = 5;
