//! Puzzle documents: one schema, written in JSON or TOML.

pub(super) mod json;
mod level;
mod lights;
mod schema;
pub(super) mod toml;

pub(super) use lights::{Lights, with_goal};
pub(super) use schema::Document;
