//! What is to be drawn, whatever draws it: a terminal, or a picture in any format.

use allclear::land::{Direction, Land};
use allclear::panel::{Panel, Presses};
use allclear::{Puzzle, Size};

use crate::{Outcome, Solution};

/// Switches have no layout of their own, so their lights are shown in rows of this many.
const SWITCHES_PER_ROW: usize = 20;

/// What is in one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// No light.
    Hole,
    /// A light that is off, or a clean cell.
    Off,
    /// A light that is on.
    On,
    /// A light of more than two states, in this one.
    State(u8),
    /// An infected cell.
    Infected,
    /// The vehicle, with its next move if it has one.
    Vehicle(Option<Direction>),
}

/// What an answer adds to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing.
    None,
    /// Its button is pressed this many times.
    Press(u8),
    /// Its light has this weight in the witness.
    Weight(u8),
}

impl Mark {
    fn press(times: u8) -> Self {
        if times == 0 { Self::None } else { Self::Press(times) }
    }
}

/// One board to draw.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The words that go with it, which may be none.
    pub caption: String,
    /// Its rows and columns.
    pub size: Size,
    /// How many states a light has.
    pub states: u8,
    /// Its cells, row by row.
    pub tiles: Vec<(Content, Mark)>,
}

/// The size of a puzzle's frames.
pub fn layout(puzzle: &Puzzle) -> Size {
    match puzzle {
        Puzzle::Land(land) => land.size(),
        Puzzle::Panel(panel) => panel_layout(panel),
    }
}

fn panel_layout(panel: &Panel) -> Size {
    let lights = panel.light_count();
    panel
        .size()
        .unwrap_or(Size::new(lights.div_ceil(SWITCHES_PER_ROW), lights.min(SWITCHES_PER_ROW)))
}

/// What an answer marks on the light with this index.
#[inline]
pub(crate) fn mark(panel: &Panel, outcome: &Outcome, index: usize) -> Mark {
    match (&outcome.solution, &outcome.witness) {
        (Some(Solution::Presses(presses)), _) if panel.size().is_some() => {
            Mark::press(presses.times(index))
        }
        (_, Some(witness)) if witness.weight(index) > 0 => Mark::Weight(witness.weight(index)),
        _ => Mark::None,
    }
}

impl Frame {
    fn land(land: &Land, next: Option<Direction>, caption: String) -> Self {
        let content = |cell| match (cell == land.vehicle(), land.is_infected(cell)) {
            (true, _) => Content::Vehicle(next),
            (_, true) => Content::Infected,
            _ => Content::Off,
        };
        Self {
            caption,
            size: land.size(),
            states: 2,
            tiles: land.size().cells().map(|cell| (content(cell), Mark::None)).collect(),
        }
    }

    fn panel(panel: &Panel, mark: impl Fn(usize) -> Mark, caption: String) -> Self {
        let content = |index| match (panel.light(index), panel.states()) {
            (None, _) => Content::Hole,
            (Some(0), 2) => Content::Off,
            (Some(_), 2) => Content::On,
            (Some(state), _) => Content::State(state),
        };
        let size = panel_layout(panel);
        Self {
            caption,
            size,
            states: panel.states(),
            tiles: (0..size.area()).map(|index| (content(index), mark(index))).collect(),
        }
    }

    /// The panel with these presses marked on it.
    pub fn pressed(panel: &Panel, presses: &Presses) -> Self {
        Self::panel(panel, |index| Mark::press(presses.times(index)), String::new())
    }

    /// The puzzle as it starts.
    pub fn start(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Land(land) => Self::land(land, None, String::new()),
            Puzzle::Panel(panel) => Self::panel(panel, |_| Mark::None, String::new()),
        }
    }

    /// The start, with every press or the witness marked on it.
    pub fn overview(puzzle: &Puzzle, outcome: &Outcome) -> Self {
        match puzzle {
            Puzzle::Land(_) => Self::start(puzzle),
            Puzzle::Panel(panel) => {
                Self::panel(panel, |index| mark(panel, outcome, index), String::new())
            }
        }
    }

    /// A frame before each move and one at the end, or the overview if there is no solution. If
    /// that would be more than `most`, a frame stands for several moves.
    ///
    /// # Panics
    ///
    /// If the outcome is that of another puzzle.
    pub fn steps(puzzle: &Puzzle, outcome: &Outcome, most: usize) -> Vec<Self> {
        let stride = outcome.length().unwrap_or(0).div_ceil(most.max(2) - 1).max(1);
        let caption = |turn: usize, count: usize, only: String| match count {
            1 => format!("{}: {only}", turn * stride + 1),
            _ => format!("{}-{}", turn * stride + 1, turn * stride + count),
        };
        let mut frames = Vec::new();
        match (puzzle, &outcome.solution) {
            (Puzzle::Land(land), Some(Solution::Moves(moves))) => {
                let mut land = land.clone();
                for (turn, moves) in moves.chunks(stride).enumerate() {
                    frames.push(Self::land(
                        &land,
                        Some(moves[0]),
                        caption(turn, moves.len(), moves[0].to_string()),
                    ));
                    land = moves.iter().fold(land, |land, &way| {
                        land.step(way).expect("a solution's moves are legal")
                    });
                }
                frames.push(Self::land(&land, None, "clear".to_owned()));
            }
            (Puzzle::Panel(panel), Some(Solution::Presses(presses))) => {
                let (mut panel, buttons) = (panel.clone(), presses.buttons().collect::<Vec<_>>());
                for (turn, buttons) in buttons.chunks(stride).enumerate() {
                    let times = |index| {
                        buttons.partition_point(|&other| other <= index)
                            - buttons.partition_point(|&other| other < index)
                    };
                    let mark = |index| {
                        Mark::press(if panel.size().is_some() { times(index) as u8 } else { 0 })
                    };
                    frames.push(Self::panel(
                        &panel,
                        mark,
                        caption(turn, buttons.len(), format!("press {}", buttons[0] + 1)),
                    ));
                    panel =
                        panel.after(buttons.iter().copied()).expect("a solution's buttons exist");
                }
                frames.push(Self::panel(&panel, |_| Mark::None, "solved".to_owned()));
            }
            _ => frames.push(Self::overview(puzzle, outcome)),
        }
        frames
    }
}
