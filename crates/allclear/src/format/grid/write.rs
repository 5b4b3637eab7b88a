//! Writes boards as bare grids, under the settings that they need.

use std::fmt::Write as _;

use super::settings::KEYS;
use crate::land::Rule;
use crate::panel::{Goal, Panel, Pattern, Press};
use crate::{Level, Puzzle, Size};

/// `None` if a puzzle cannot be drawn so.
pub(in crate::format) fn write(levels: &[Level]) -> Option<String> {
    let defaults = || {
        [
            Rule::CONWAY.to_string(),
            Pattern::CROSS.to_string(),
            "2".into(),
            "false".into(),
            Goal::Off.name().into(),
            "none".into(),
            Press::Any.to_string(),
        ]
    };
    let (mut boards, mut current) = (Vec::new(), defaults());
    for level in levels {
        let mut values = defaults();
        let [rule, pattern, states, wrap, goal, locked, press] = &mut values;
        let (size, rows) = match &level.puzzle {
            Puzzle::Land(land) => {
                (*rule, *wrap) = (land.rule().to_string(), land.wraps().to_string());
                (land.size(), land.to_string())
            }
            Puzzle::Counters(_) => return None,
            Puzzle::Panel(panel) => {
                let size = panel.size()?;
                (*pattern, *states, *wrap) = (
                    panel.pattern()?.to_string(),
                    panel.states().to_string(),
                    panel.wraps().to_string(),
                );
                *goal = match panel.goal() {
                    Some(goal) => goal.name().to_owned(),
                    None => (panel.states() <= 10).then(|| rows(panel, size, true).join("/"))?,
                };
                let numbers: Vec<_> =
                    panel.locked().map(|button| (button + 1).to_string()).collect();
                if !numbers.is_empty() {
                    *locked = numbers.join(",");
                }
                *press = panel.press().to_string();
                (size, rows(panel, size, false).join("\n"))
            }
        };
        let mut board = String::new();
        for ((key, value), _) in
            KEYS.iter().zip(&values).zip(&current).filter(|((_, value), current)| value != current)
        {
            writeln!(board, "{}: {value}", key.name()).ok()?;
        }
        // Without its size, a thin board could pass for a size line or for part of another.
        if size.rows.min(size.cols) < 3 {
            writeln!(board, "{size}").ok()?;
        }
        boards.push(board + &rows + "\n");
        current = values;
    }
    Some(boards.join("\n"))
}

fn rows(panel: &Panel, size: Size, is_goal: bool) -> Vec<String> {
    let after = if panel.states() > 10 { "," } else { "" };
    let cell = |light| match if is_goal { panel.goal_light(light) } else { panel.light(light) } {
        Some(state) => format!("{state}{after}"),
        None => format!("{}{after}", if panel.is_free(light) { '?' } else { '_' }),
    };
    (0..size.rows).map(|row| (row * size.cols..(row + 1) * size.cols).map(cell).collect()).collect()
}
