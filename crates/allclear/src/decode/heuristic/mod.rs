//! Ways to find lighter words, which prove nothing.

mod descent;
mod local_search;

pub(super) use descent::descend;
pub(super) use local_search::local_search;
