//! The rules of the puzzle on the page.

use super::position::Position;
use crate::Result;
use crate::words::lesson::Point;
use crate::words::{self, wording};

pub(super) fn rules(position: &Position) -> Result<Vec<Point>> {
    let (level, _) = position.play()?;
    let aim = format!("{} Par is the fewest moves that can do it.", words::task(&level));
    Ok([Point::new(aim, [])].into_iter().chain(wording(&level.puzzle).rules(&level)?).collect())
}
