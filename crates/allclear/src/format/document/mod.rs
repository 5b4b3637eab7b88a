//! Puzzle documents: one schema, written in JSON or TOML.

pub(super) mod json;
mod meta;
mod read;
mod schema;
pub(super) mod toml;
mod write;

pub use meta::Meta;
pub(super) use schema::Document;
