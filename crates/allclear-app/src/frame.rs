//! What is to be drawn, whatever draws it: a terminal, or a picture in any format.

use allclear::land::{Direction, Land};
use allclear::panel::{Panel, Presses};
use allclear::{Level, Puzzle};

pub use crate::arrangement::{Arrangement, layout};
use crate::{Outcome, Solution, words};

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
    /// A light of a goal that may be in any state.
    Free,
    /// An infected cell.
    Infected,
    /// The vehicle, with its next move if it has one.
    Vehicle(Option<Direction>),
}

impl Content {
    fn of(panel: &Panel, state: Option<u8>) -> Self {
        match (state, panel.states()) {
            (None, _) => Self::Hole,
            (Some(0), 2) => Self::Off,
            (Some(_), 2) => Self::On,
            (Some(state), _) => Self::State(state),
        }
    }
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

/// One cell of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// What is in it.
    pub content: Content,
    /// What an answer adds to it.
    pub mark: Mark,
    /// Whether its button may not be pressed.
    pub is_locked: bool,
}

/// One board to draw.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The words that go with it, which may be none.
    pub caption: String,
    /// Where its cells are.
    pub arrangement: Arrangement,
    /// How many states a light has.
    pub states: u8,
    /// Its cells, in the order of their numbers.
    pub tiles: Vec<Tile>,
}

/// What an answer marks on the light with this index.
#[inline]
pub(crate) fn mark(panel: &Panel, outcome: &Outcome, index: usize) -> Mark {
    match (outcome.solution(), outcome.witness()) {
        (Some(Solution::Presses(presses)), _) if panel.has_buttons_on_lights() => {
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
            arrangement: Arrangement::rows(land.size()),
            states: 2,
            tiles: land
                .size()
                .cells()
                .map(|cell| Tile { content: content(cell), mark: Mark::None, is_locked: false })
                .collect(),
        }
    }

    fn panel(panel: &Panel, mark: impl Fn(usize) -> Mark, caption: String) -> Self {
        let tile = |index| Tile {
            content: Content::of(panel, panel.light(index)),
            mark: mark(index),
            is_locked: panel.has_buttons_on_lights() && panel.is_locked(index),
        };
        let tiles = (0..panel.light_count()).map(tile).collect();
        Self { caption, arrangement: Arrangement::of(panel), states: panel.states(), tiles }
    }

    /// The goal, if it is a picture.
    pub fn goal(puzzle: &Puzzle) -> Option<Self> {
        let Puzzle::Panel(panel) = puzzle else { return None };
        let mut frame = panel
            .goal()
            .is_none()
            .then(|| Self::panel(panel, |_| Mark::None, "goal".to_owned()))?;
        for (index, tile) in frame.tiles.iter_mut().enumerate() {
            let content = if panel.is_free(index) {
                Content::Free
            } else {
                Content::of(panel, panel.goal_light(index))
            };
            *tile = Tile { content, is_locked: false, ..*tile };
        }
        Some(frame)
    }

    /// The panel with these presses marked on it, if its buttons sit on its lights.
    pub fn pressed(panel: &Panel, presses: &Presses) -> Option<Self> {
        let mark = |index| Mark::press(presses.times(index));
        panel.has_buttons_on_lights().then(|| Self::panel(panel, mark, String::new()))
    }

    /// The start, with every press or the witness of an outcome marked on it. Counters have none.
    pub fn start(puzzle: &Puzzle, outcome: Option<&Outcome>) -> Option<Self> {
        match puzzle {
            Puzzle::Land(land) => Some(Self::land(land, None, String::new())),
            Puzzle::Panel(panel) => {
                let mark = |index| outcome.map_or(Mark::None, |found| mark(panel, found, index));
                Some(Self::panel(panel, mark, String::new()))
            }
            Puzzle::Counters(_) => None,
        }
    }

    /// A frame before each move and one at the end, or the start if there is no solution. If
    /// that would be more than `most`, a frame stands for several moves.
    ///
    /// # Panics
    ///
    /// If the outcome is that of another puzzle.
    pub fn steps(level: &Level, outcome: &Outcome, most: usize) -> Vec<Self> {
        let (puzzle, labels) = (&level.puzzle, level.labels.as_ref());
        let stride = outcome.length().unwrap_or(0).div_ceil(most.max(2) - 1).max(1);
        let caption = |turn: usize, count: usize, only: String| match count {
            1 => format!("{}: {only}", turn * stride + 1),
            _ => format!("{}-{}", turn * stride + 1, turn * stride + count),
        };
        let mut frames = Vec::new();
        match (puzzle, outcome.solution()) {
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
                    let mut times = vec![0_u8; panel.light_count()];
                    for &button in buttons.iter().filter(|_| panel.has_buttons_on_lights()) {
                        times[button] = times[button].saturating_add(1);
                    }
                    let mark = |index: usize| Mark::press(times[index]);
                    frames.push(Self::panel(
                        &panel,
                        mark,
                        caption(
                            turn,
                            buttons.len(),
                            format!("press {}", words::button(buttons[0], labels)),
                        ),
                    ));
                    panel = panel
                        .after(buttons.iter().copied())
                        .expect("a solution's presses are allowed");
                }
                frames.push(Self::panel(&panel, |_| Mark::None, "solved".to_owned()));
            }
            _ => frames.extend(Self::start(puzzle, Some(outcome))),
        }
        frames
    }
}
