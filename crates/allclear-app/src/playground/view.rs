//! A position as the page draws it.

use std::time::Duration;

use allclear::land::{Direction, Land};
use allclear::panel::{Panel, Pattern};
use allclear::{Level, Puzzle};
use serde::Serialize;

use super::position::Position;
use crate::{Error, Outcome, budget, frame, words};

/// Enough to find the par of a puzzle that a person could play, and short enough to go unnoticed.
const PAR_TIME: Duration = Duration::from_millis(150);

/// All that the page needs to draw a position and to offer its moves.
#[derive(Clone, Debug, Serialize)]
pub(super) struct View {
    /// The start, written in the usual form.
    puzzle: Level,
    title: String,
    rows: usize,
    cols: usize,
    #[serde(flatten)]
    board: Board,
    /// The fewest moves from the start, if no move is made yet and that is quickly proved.
    par: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
struct Board {
    /// A light's state or 1 for an infected cell, and `None` for a hole.
    cells: Vec<Option<u8>>,
    goal: Vec<Option<u8>>,
    vehicle: Option<usize>,
    pattern: Option<Vec<String>>,
    legal: Vec<LegalMove>,
    solved: bool,
}

#[derive(Clone, Debug, Serialize)]
struct LegalMove {
    name: String,
    /// Where the move is made, unless it is a switch with no place on the board.
    cell: Option<usize>,
}

/// Plays the moves, and describes where they lead.
pub(super) fn view(position: &Position) -> Result<View, Error> {
    let (level, now) = position.play()?;
    let size = frame::layout(&now);
    Ok(View {
        title: words::board(&now),
        rows: size.rows,
        cols: size.cols,
        board: match &now {
            Puzzle::Land(land) => Board::of_land(land),
            Puzzle::Panel(panel) => Board::of_panel(panel),
        },
        par: position.is_start().then(|| quick_par(&now)).flatten(),
        puzzle: level,
    })
}

fn quick_par(puzzle: &Puzzle) -> Option<usize> {
    let outcome = Outcome::of(puzzle, &budget().time_limit(PAR_TIME).single_threaded()).ok()?;
    outcome.length().filter(|_| outcome.limit.is_none())
}

impl Board {
    fn of_land(land: &Land) -> Self {
        let size = land.size();
        let legal = |way: Direction| {
            let cell = Some(size.index(land.step(way).ok()?.vehicle()));
            Some(LegalMove { name: way.to_string(), cell })
        };
        Self {
            cells: size.cells().map(|cell| Some(land.is_infected(cell).into())).collect(),
            goal: Vec::new(),
            vehicle: Some(size.index(land.vehicle())),
            pattern: None,
            legal: Direction::ALL.into_iter().filter_map(legal).collect(),
            solved: land.is_clear(),
        }
    }

    fn of_panel(panel: &Panel) -> Self {
        let is_grid = panel.pattern().is_some();
        let buttons =
            (0..panel.button_count()).filter(|&button| !is_grid || panel.light(button).is_some());
        let legal = |button: usize| LegalMove {
            name: (button + 1).to_string(),
            cell: is_grid.then_some(button),
        };
        Self {
            cells: (0..panel.light_count()).map(|light| panel.light(light)).collect(),
            goal: (0..panel.light_count()).map(|light| panel.goal_light(light)).collect(),
            vehicle: None,
            pattern: panel.pattern().and_then(Pattern::rows),
            legal: buttons.map(legal).collect(),
            solved: panel.is_solved(),
        }
    }
}
