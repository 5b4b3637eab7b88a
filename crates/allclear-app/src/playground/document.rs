//! A puzzle as the page sends it.

use allclear::Level;
use allclear::format::{Options, Values};
use serde_json::Value;

use crate::play::check_size;
use crate::{Result, read_one};

/// The level of a document that the page sent. The page's documents, and so its links and what it
/// stores, hold numbers. No field of the page applies to them, so an error has no remedy.
pub(super) fn level_of(document: &Value) -> Result<Level> {
    let mut options = Options::default();
    options.values = document.get("values").is_none().then_some(Values::Numbers);
    let level =
        read_one(document, &options).map_err(|error| error.with_place(None).with_remedy(None))?;
    check_size(&level.puzzle)?;
    Ok(level)
}
