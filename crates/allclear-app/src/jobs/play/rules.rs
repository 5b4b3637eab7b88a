//! The rules of the puzzle on the page.

use allclear::{Budget, Level};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::words::lesson::Point;
use crate::words::{self, wording};
use crate::{Job, Result, Runner};

/// It has no keys.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct RulesRequest {}

impl Job for RulesRequest {
    type Reply = Value;

    fn run(&self, level: &Level, _: &Budget, _: &Runner) -> Result<Value> {
        let aim = format!("{} Par is the fewest moves that can do it.", words::task(level));
        let mut points = vec![Point::new(aim, [])];
        points.extend(wording(&level.puzzle).rules(level)?);
        Ok(json!(points))
    }
}
