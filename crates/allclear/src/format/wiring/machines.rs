//! Machine lines of Advent of Code 2025, day 10: `[.##.] (3) (1,3) {3,5}`.
//!
//! The brackets hold the goal, and every light starts off. Each pair of parentheses is a button,
//! with its lights counted from 0. The braces belong to the puzzle's second part and are ignored.

use crate::format::Options;
use crate::format::error::Fault;
use crate::format::text::{offset, quoted};
use crate::panel::Panel;
use crate::{Level, Size};

pub(in crate::format) fn is_machine(line: &str) -> bool {
    let parts = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    parts.is_some_and(|(goal, rest)| {
        goal.starts_with(['.', '#']) && rest.trim_start().starts_with('(')
    })
}

pub(in crate::format) fn read(whole: &str, line: &str, options: &Options) -> Result<Level, Fault> {
    let fault = |part: &str, message: String| Fault::syntax(offset(whole, part), message);
    let (goal, mut rest) = enclosed(line, '[', ']')
        .ok_or_else(|| fault(line, "expected a goal such as `[.##.]`".to_owned()))?;
    if let Some((at, mark)) = goal.char_indices().find(|&(_, mark)| !".#".contains(mark)) {
        return Err(fault(&goal[at..], format!("expected `.` or `#`, found {mark:?}")));
    }
    let mut buttons = Vec::new();
    while let Some((lights, after)) = enclosed(rest, '(', ')') {
        let light = |number: &str| {
            let light = number.trim().parse().ok().filter(|&light| light < goal.len());
            light.ok_or_else(|| {
                fault(
                    number,
                    format!(
                        "expected a light from 0 to {}, found {}",
                        goal.len().saturating_sub(1),
                        quoted(number)
                    ),
                )
            })
        };
        buttons.push(lights.split(',').map(light).collect::<Result<Vec<usize>, _>>()?);
        rest = after;
    }
    rest = enclosed(rest, '{', '}').map_or(rest, |(_, after)| after);
    if !rest.is_empty() {
        return Err(fault(
            rest,
            format!("expected a button such as `(1,3)`, found {}", quoted(rest)),
        ));
    }
    let panel = Panel::switches(goal.len(), buttons)
        .goal_lights(goal.chars().map(|mark| Some((mark == '#').into())));
    options
        .panel(panel, Size::new(1, goal.len()))
        .map(Level::new)
        .map_err(|error| Fault::new(offset(whole, line), error))
}

/// What is inside the brackets that `text` begins with, and what follows them.
fn enclosed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let (inside, after) = text.strip_prefix(open)?.split_once(close)?;
    Some((inside, after.trim_start()))
}
