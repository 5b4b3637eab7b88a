//! A position as the page needs it.

use std::time::Duration;

use allclear::format::{Format, Options, Reader};
use allclear::land::Direction;
use allclear::panel::Pattern;
use allclear::{Budget, Level, Puzzle};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::refusal::Refusal;
use crate::outcome::{Outcome, Status};
use crate::show::words;
use crate::{frame, output, replay};

const LONGEST_SIDE: usize = 64;
const MOST_SWITCHES: usize = 400;
const MOST_MOVES: usize = 20_000;
/// Enough to find the par of a puzzle that a person could play, and short enough to go unnoticed.
const PAR_TIME: Duration = Duration::from_millis(150);

/// The level's document, if the page can show it.
pub(crate) fn document(level: &Level) -> Result<Value, String> {
    let size = frame::layout(&level.puzzle);
    let too_many = matches!(&level.puzzle, Puzzle::Panel(panel) if panel.pattern().is_none() && crate::input::cells(&level.puzzle) > MOST_SWITCHES);
    if too_many || size.rows.max(size.cols) > LONGEST_SIDE {
        return Err(format!(
            "the playground takes at most {LONGEST_SIDE} cells a side or {MOST_SWITCHES} switches; `allclear solve` takes more"
        ));
    }
    output::document(level).map_err(|failure| failure.to_string())
}

/// A puzzle document, and the moves made from its start.
#[derive(Deserialize)]
pub(super) struct Position {
    puzzle: Value,
    #[serde(default)]
    moves: Vec<String>,
}

impl Position {
    /// The level at its start, with its document in the usual form.
    pub(super) fn start(&self) -> Result<(Level, Value), Refusal> {
        let (text, mut options) = (self.puzzle.to_string(), Options::default());
        options.from = Some(Format::Json);
        let entry = Reader::new(text.as_bytes(), options)
            .next()
            .ok_or_else(|| Refusal::bad("no puzzle in the input"))?;
        let level = entry.map_err(|error| Refusal::bad(error.message))?.level;
        let document = document(&level).map_err(Refusal::bad)?;
        Ok((level, document))
    }

    pub(super) fn played_on(&self, start: &Puzzle) -> Result<Puzzle, Refusal> {
        if self.moves.len() > MOST_MOVES {
            return Err(Refusal::bad(format_args!(
                "the playground keeps at most {MOST_MOVES} moves"
            )));
        }
        replay::play(start, self.moves.iter()).map(|(puzzle, _)| puzzle).map_err(Refusal::bad)
    }
}

#[derive(Serialize)]
pub(super) struct View {
    puzzle: Value,
    title: String,
    rows: usize,
    cols: usize,
    /// A light's state or 1 for an infected cell, and `None` for a hole.
    cells: Vec<Option<u8>>,
    goal: Vec<Option<u8>>,
    vehicle: Option<usize>,
    pattern: Option<Vec<String>>,
    legal: Vec<Legal>,
    solved: bool,
    /// The fewest moves from the start, if no move is made yet and that is quickly proved.
    par: Option<usize>,
}

#[derive(Serialize)]
struct Legal {
    name: String,
    /// Where the move is made, unless it is a switch with no place on the board.
    cell: Option<usize>,
}

impl View {
    pub(super) fn of(position: &Position) -> Result<Self, Refusal> {
        let (level, document) = position.start()?;
        let (now, size) = (position.played_on(&level.puzzle)?, frame::layout(&level.puzzle));
        let quick = || {
            Outcome::of(&level.puzzle, &Budget::default().time_limit(PAR_TIME).single_threaded())
                .ok()
        };
        let proved = position
            .moves
            .is_empty()
            .then(quick)
            .flatten()
            .filter(|outcome| outcome.status() == Status::Optimal);
        let mut view = Self {
            puzzle: document,
            title: words::board(&level.puzzle),
            rows: size.rows,
            cols: size.cols,
            cells: Vec::new(),
            goal: Vec::new(),
            vehicle: None,
            pattern: None,
            legal: Vec::new(),
            solved: false,
            par: proved.and_then(|outcome| outcome.length()),
        };
        match &now {
            Puzzle::Land(land) => {
                let legal = |way: Direction| {
                    Some(Legal {
                        name: way.to_string(),
                        cell: Some(size.index(land.step(way).ok()?.vehicle())),
                    })
                };
                view.cells = size.cells().map(|cell| Some(land.is_infected(cell).into())).collect();
                view.vehicle = Some(size.index(land.vehicle()));
                view.legal = Direction::ALL.into_iter().filter_map(legal).collect();
                view.solved = land.is_clear();
            }
            Puzzle::Panel(panel) => {
                let is_grid = panel.pattern().is_some();
                let buttons = (0..panel.button_count())
                    .filter(|&button| !is_grid || panel.light(button).is_some());
                view.cells = (0..panel.light_count()).map(|light| panel.light(light)).collect();
                view.goal = (0..panel.light_count()).map(|light| panel.goal_light(light)).collect();
                view.pattern = panel.pattern().and_then(Pattern::rows);
                view.legal = buttons
                    .map(|button| Legal {
                        name: (button + 1).to_string(),
                        cell: is_grid.then_some(button),
                    })
                    .collect();
                view.solved = panel.is_solved();
            }
        }
        Ok(view)
    }
}
