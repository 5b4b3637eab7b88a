//! What is said of counters.

use allclear::Level;
use allclear::counters::Counters;
use allclear::panel::Witness;

use super::count;
use super::kind::Wording;
use super::lesson::Point;
use crate::Result;

const RULES: [&str; 3] = [
    "Every counter starts at 0. A button adds 1 to each counter that it lists.",
    "A counter never goes down, so no press may take one past its goal.",
    "The order of presses does not matter.",
];

impl Wording for Counters {
    fn kind_name(&self) -> &'static str {
        "counters"
    }

    fn board(&self, _: &Level) -> String {
        let buttons = count(self.button_count(), "button");
        format!("{} and {buttons}", count(self.goal().len(), "counter"))
    }

    fn task(&self, _: &Level) -> String {
        "Bring every counter to its goal.".to_owned()
    }

    fn noun<'a>(&self, _: &'a Level) -> &'a str {
        "counter"
    }

    fn why_impossible(&self, _: &Level, _: Option<&Witness>) -> String {
        "No whole numbers of presses bring every counter to its goal.".to_owned()
    }

    fn why_no(&self, key: &str) -> Option<&'static str> {
        Some(match key {
            "census" => "counters have only one start, so no census",
            "hardest" => "counters have only one start, so no hardest",
            _ => "counters never wrap, so they have no quiet patterns",
        })
    }

    fn rules(&self, _: &Level) -> Result<Vec<Point>> {
        Ok(RULES.map(|text| Point::new(text, [])).into())
    }
}
