//! The cells of a position, and its legal moves.

use allclear::Puzzle;
use allclear::counters::Counters;
use allclear::land::{Direction, Land};
use allclear::panel::{Panel, Pattern, Press};
use serde::Serialize;

use crate::frame::Arrangement;

const COUNTERS_PER_ROW: usize = 8;

#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Board {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Each cell's `[x, y]`, unless they fill the rows in turn.
    pub(super) places: Option<Vec<[f64; 2]>>,
    /// A light's state, a counter's value or 1 for an infected cell, and `None` for a hole.
    pub(super) cells: Vec<Option<usize>>,
    pub(super) goal: Vec<Option<usize>>,
    pub(super) vehicle: Option<usize>,
    pub(super) pattern: Option<Vec<String>>,
    pub(super) legal: Vec<LegalMove>,
    /// The cells whose buttons are locked.
    pub(super) locked: Vec<usize>,
    /// Whether the buttons are apart from the cells.
    pub(super) loose: bool,
    /// Whether the same moves in another order may lead elsewhere.
    pub(super) ordered: bool,
    pub(super) solved: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct LegalMove {
    pub(super) name: String,
    /// Where the move is made, unless its button has no place on the board.
    pub(super) cell: Option<usize>,
}

impl LegalMove {
    fn press(button: usize, is_on_its_cell: bool) -> Self {
        Self { name: (button + 1).to_string(), cell: is_on_its_cell.then_some(button) }
    }
}

impl Board {
    /// The position `now` of a game that began at `start`.
    pub(super) fn of(start: &Puzzle, now: &Puzzle) -> Self {
        match (start, now) {
            (_, Puzzle::Land(land)) => Self::of_land(land),
            (_, Puzzle::Panel(panel)) => Self::of_panel(panel),
            (Puzzle::Counters(whole), Puzzle::Counters(left)) => Self::of_counters(whole, left),
            (_, Puzzle::Counters(_)) => unreachable!("moves keep the kind"),
        }
    }

    pub(super) fn of_land(land: &Land) -> Self {
        let size = land.size();
        let legal = |way: Direction| {
            let cell = Some(size.index(land.step(way).ok()?.vehicle()));
            Some(LegalMove { name: way.to_string(), cell })
        };
        Self {
            rows: size.rows,
            cols: size.cols,
            cells: size.cells().map(|cell| Some(land.is_infected(cell).into())).collect(),
            vehicle: Some(size.index(land.vehicle())),
            legal: Direction::ALL.into_iter().filter_map(legal).collect(),
            ordered: true,
            solved: land.is_clear(),
            ..Self::default()
        }
    }

    pub(super) fn of_panel(panel: &Panel) -> Self {
        let Arrangement { size, points } = Arrangement::of(panel);
        let (lights, on_lights) = (0..panel.light_count(), panel.has_buttons_on_lights());
        let allowed = (0..panel.button_count()).filter(|&button| panel.allows(button));
        Self {
            rows: size.rows,
            cols: size.cols,
            places: points,
            cells: lights.clone().map(|light| panel.light(light).map(usize::from)).collect(),
            goal: lights.map(|light| panel.goal_light(light).map(usize::from)).collect(),
            vehicle: None,
            pattern: panel.pattern().and_then(Pattern::rows),
            legal: allowed.map(|button| LegalMove::press(button, on_lights)).collect(),
            locked: panel.locked().filter(|_| on_lights).collect(),
            loose: !on_lights,
            ordered: panel.press() != Press::Any,
            solved: panel.is_solved(),
        }
    }

    /// The goal of `left` is what each counter still lacks.
    fn of_counters(whole: &Counters, left: &Counters) -> Self {
        let (goal, lacking) = (whole.goal(), left.goal());
        let allowed =
            left.buttons().enumerate().filter(|(_, named)| named.iter().all(|&at| lacking[at] > 0));
        Self {
            rows: goal.len().div_ceil(COUNTERS_PER_ROW),
            cols: goal.len().min(COUNTERS_PER_ROW),
            cells: goal.iter().zip(lacking).map(|(goal, lack)| Some(goal - lack)).collect(),
            goal: goal.iter().copied().map(Some).collect(),
            legal: allowed.map(|(button, _)| LegalMove::press(button, false)).collect(),
            loose: true,
            solved: lacking.iter().all(|&lack| lack == 0),
            ..Self::default()
        }
    }
}
