//! What the playground's page asks for, whether a server or the browser itself answers.
//!
//! A back end passes every request to [`respond`], tells the page of a search's [`progress`], and
//! words an error with [`explain`].

mod advice;
mod document;
mod games;
mod open;
mod routes;
mod scan;

pub use advice::explain;
pub use open::{MAX_PUZZLES, Opened, open};
pub use routes::{progress, respond};
