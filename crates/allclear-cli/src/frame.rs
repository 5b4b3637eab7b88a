//! What is to be drawn, whatever draws it: a terminal, or a picture in any format.

use allclear::land::{Direction, Land};
use allclear::panel::Panel;
use allclear::{Puzzle, Size};

use crate::outcome::{Outcome, Solution};

/// Switches have no layout of their own, so their lights are shown in rows of this many.
const SWITCHES_PER_ROW: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Face {
    Hole,
    /// A light that is off, or a clean cell.
    Dark,
    Lit,
    /// A light of more than two states, in this one.
    Level(u8),
    Infected,
    /// With its next move, if it has one.
    Vehicle(Option<Direction>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    None,
    Press(u8),
    /// A witness's weight.
    Weight(u8),
}

impl Mark {
    pub(crate) fn press(times: u8) -> Self {
        if times == 0 { Self::None } else { Self::Press(times) }
    }
}

pub(crate) struct Frame {
    pub(crate) caption: String,
    pub(crate) size: Size,
    pub(crate) states: u8,
    /// Row by row.
    pub(crate) tiles: Vec<(Face, Mark)>,
}

pub(crate) fn layout(puzzle: &Puzzle) -> Size {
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
        (Some(Solution::Press(presses)), _) if panel.size().is_some() => {
            Mark::press(presses.times(index))
        }
        (_, Some(witness)) if witness.weight(index) > 0 => Mark::Weight(witness.weight(index)),
        _ => Mark::None,
    }
}

impl Frame {
    fn land(land: &Land, next: Option<Direction>, caption: String) -> Self {
        let face = |cell| match (cell == land.vehicle(), land.is_infected(cell)) {
            (true, _) => Face::Vehicle(next),
            (_, true) => Face::Infected,
            _ => Face::Dark,
        };
        Self {
            caption,
            size: land.size(),
            states: 2,
            tiles: land.size().cells().map(|cell| (face(cell), Mark::None)).collect(),
        }
    }

    pub(crate) fn panel(panel: &Panel, mark: impl Fn(usize) -> Mark, caption: String) -> Self {
        let face = |index| match (panel.light(index), panel.states()) {
            (None, _) => Face::Hole,
            (Some(0), 2) => Face::Dark,
            (Some(_), 2) => Face::Lit,
            (Some(state), _) => Face::Level(state),
        };
        let size = panel_layout(panel);
        Self {
            caption,
            size,
            states: panel.states(),
            tiles: (0..size.area()).map(|index| (face(index), mark(index))).collect(),
        }
    }

    pub(crate) fn start(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Land(land) => Self::land(land, None, String::new()),
            Puzzle::Panel(panel) => Self::panel(panel, |_| Mark::None, String::new()),
        }
    }

    /// The start, with every press or the witness marked on it.
    pub(crate) fn overview(puzzle: &Puzzle, outcome: &Outcome) -> Self {
        match puzzle {
            Puzzle::Land(_) => Self::start(puzzle),
            Puzzle::Panel(panel) => {
                Self::panel(panel, |index| mark(panel, outcome, index), String::new())
            }
        }
    }

    /// A frame before each move and one at the end, or the overview if there is no solution. If that
    /// would be more than `most`, a frame stands for several moves.
    pub(crate) fn steps(puzzle: &Puzzle, outcome: &Outcome, most: usize) -> Vec<Self> {
        let stride = outcome.length().unwrap_or(0).div_ceil(most.max(2) - 1).max(1);
        let caption = |turn: usize, count: usize, only: String| match count {
            1 => format!("{}: {only}", turn * stride + 1),
            _ => format!("{}-{}", turn * stride + 1, turn * stride + count),
        };
        let mut frames = Vec::new();
        match (puzzle, &outcome.solution) {
            (Puzzle::Land(land), Some(Solution::Drive(moves))) => {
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
            (Puzzle::Panel(panel), Some(Solution::Press(presses))) => {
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
