//! What a press changes, on the very board that is on show.

use allclear::panel::{Panel, Pattern, Shape};
use allclear::{Level, Size, Words};

use crate::Result;
use crate::board::Board;
use crate::words::kind::Wording;
use crate::words::lesson::{Figure, Point};

/// A picture with more lights, or a longer side, is too small to make out.
const MAX_LIGHTS_DRAWN: usize = 64;
const MAX_SIDE_DRAWN: usize = 9;

pub(super) fn points(level: &Level, panel: &Panel) -> Result<Vec<Point>> {
    match (panel.pattern(), panel.size()) {
        (Some(pattern), Some(size)) => of_grid(level, panel, pattern, size),
        _ => Ok(vec![of_switches(level, panel)]),
    }
}

fn of_switches(level: &Level, panel: &Panel) -> Point {
    let (noun, lights) = (panel.noun(level), panel.light_count());
    let nouns = Words::plural(noun);
    let mut text = match panel.shape() {
        Some((Shape::Lines, _)) => {
            format!("A button changes every {noun} of its row or its column.")
        }
        Some((Shape::Ring, _)) if lights > 2 => {
            format!("A press changes that {noun}, and the two beside it.")
        }
        Some(_) => format!("A press changes that {noun}, and those that touch it."),
        None if panel.has_buttons_on_lights() => {
            format!("Each {noun} is also a button, and is wired to change its own set of {nouns}.")
        }
        None => format!("A button changes the {nouns} that it lists."),
    };
    let buttons = 0..panel.button_count();
    let amounts: Vec<_> =
        buttons.flat_map(|at| panel.amounts(at)).map(|(_, amount)| amount).collect();
    if amounts.iter().any(|&amount| amount < 0) {
        text += " Some go against the press, a step back for each step forward.";
    }
    if amounts.iter().any(|amount| amount.abs() > 1) {
        text += " Some go several steps at once.";
    }
    let shown =
        widest(panel).filter(|_| lights <= MAX_LIGHTS_DRAWN && panel.has_buttons_on_lights());
    Point::new(text, pressing(level, panel, shown))
}

fn of_grid(level: &Level, panel: &Panel, pattern: Pattern, size: Size) -> Result<Vec<Point>> {
    let (noun, name) = (panel.noun(level), pattern.to_string());
    let nouns = Words::plural(noun);
    let can_be_shown = size.rows.max(size.cols) <= MAX_SIDE_DRAWN && widest(panel).is_some();
    let shown = if can_be_shown { panel } else { &cut_down(panel, pattern, size)? };
    let side = if name == "knight" { 5 } else { 3 };
    let changed = match name.as_str() {
        "row-column" => format!("every {noun} in its row and its column"),
        "cross" | "box" if size.rows == 1 => format!("that {noun}, and those beside it"),
        _ if size.rows.min(size.cols) < side => {
            format!(
                "the {nouns} of the pattern that fall on the board, with its middle on the pressed one"
            )
        }
        "cross" => format!("that {noun}, and the four above, below and beside it"),
        "x" => format!("that {noun}, and the four at its corners"),
        "box" => format!("that {noun}, and the eight around it"),
        "knight" => format!("that {noun}, and those a knight’s move away"),
        _ => format!("the {nouns} of the pattern, with its middle on the pressed one"),
    };
    let mut points = vec![Point::new(
        format!("A press changes {changed}."),
        pressing(level, shown, widest(shown)),
    )];
    let edge = match (panel.wraps(), panel.is_ring()) {
        _ if name == "row-column" => return Ok(points),
        (true, true) => "The two ends are joined, so a press reaches around to the other one.",
        (true, false) => "Opposite edges are joined, so a press reaches around to the other side.",
        (false, _) => "A press does not reach past the edge of the board.",
    };
    points.push(Point::new(edge, pressing(level, shown, Some(0))));
    Ok(points)
}

/// A grid with the same pattern and rules, that is small enough to draw.
fn cut_down(panel: &Panel, pattern: Pattern, size: Size) -> Result<Panel> {
    let side = pattern.rows().map_or(5, |rows| rows.len().max(rows[0].len()).max(3));
    let size = Size::new(size.rows.min(side), size.cols.min(side));
    // The pictures show only presses that the rule would allow.
    let state = Some((panel.press().wants_lit() == Some(true)).into());
    let small = Panel::grid(size).pattern(pattern).states(panel.states()).wrap(panel.wraps());
    small.start(vec![state; size.area()]).build()
}

/// Of the buttons that may be pressed, one that changes the most, and is nearest to the middle one.
fn widest(panel: &Panel) -> Option<usize> {
    let buttons = panel.button_count();
    let allowed = (0..buttons).filter(|&button| panel.allows(button));
    allowed
        .max_by_key(|&button| (panel.amounts(button).len(), buttons - button.abs_diff(buttons / 2)))
}

/// The panel before a press, with its button ringed, and after it. A press that is not allowed has
/// no pictures.
fn pressing(level: &Level, panel: &Panel, button: Option<usize>) -> Vec<Figure> {
    let Some(after) = button.and_then(|button| panel.after([button]).ok()) else {
        return Vec::new();
    };
    let before = Board::of(&level.with_puzzle(panel.clone()));
    let after = before.at(&after);
    vec![Figure::new(before, button), Figure::new(after, None)]
}
