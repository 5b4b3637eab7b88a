//! Puzzle documents: one schema, written in JSON or TOML.

mod buttons;
mod drawing;
pub(super) mod json;
mod level;
mod lights;
mod point;
mod schema;
pub(super) mod toml;
mod whole;
mod write;

pub(super) use drawing::Drawing;
pub(super) use lights::with_goal;
pub(super) use schema::Document;
