//! A panel, and its rules played out light by light. The solvers derive their equations apart.

use std::str::FromStr;
use std::sync::Arc;

use super::pattern::{Drawing, Pattern};
use super::start::Start;
use crate::algebra::{Digits, Ring};
use crate::geometry::Offset;
use crate::{Cell, PuzzleError, Size};

/// Lights, the buttons that change them, and a goal.
///
/// A panel is either a grid, where every cell is a light and a button, or a set of switches, where
/// each button lists its lights. Lights and buttons are indexed from 0, row by row.
///
/// ```
/// use allclear::{Size, panel::Panel};
///
/// let panel = Panel::grid(Size::new(1, 3)).build()?;
/// assert!(panel.after([1])?.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Panel {
    pub(crate) wiring: Wiring,
    /// 0 at a hole.
    pub(in crate::panel) start: Start,
    /// The boxes keep a [`Puzzle`](crate::Puzzle) small, and a million lands quick to move.
    pub(in crate::panel) holes: Option<Box<Digits>>,
    pub(in crate::panel) target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wiring {
    Grid {
        size: Size,
        pattern: Pattern,
        wrap: bool,
    },
    /// `layout` is how the lights are arranged, if each is also the button of its index.
    Switches {
        buttons: Arc<[Vec<u16>]>,
        layout: Option<Size>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::panel) enum Target {
    Named(Goal),
    /// Every light in one state above 1, which takes no memory however large the panel is.
    State(u8),
    Drawn(Box<Digits>),
}

/// A goal that has a name. A goal may also be [drawn](super::PanelBuilder::goal_lights).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Every light at 0.
    Off,
    /// Every light at 1.
    On,
    /// Every light in the same state, whichever it is.
    Same,
}

impl Goal {
    /// `off`, `on` or `same`.
    pub const fn name(self) -> &'static str {
        ["off", "on", "same"][self as usize]
    }
}

impl FromStr for Goal {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        [Self::Off, Self::On, Self::Same]
            .into_iter()
            .find(|goal| goal.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| {
                PuzzleError::syntax(
                    "goal",
                    "expected the goal off, on or same, a state, or rows of digits",
                )
            })
    }
}

/// A press named a hole, or a button past the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no button {}", button.saturating_add(1))]
#[non_exhaustive]
pub struct NoSuchButton {
    /// The index of the button.
    pub button: usize,
    /// How many presses came before this one.
    pub position: usize,
}

impl Panel {
    /// The most rows, and the most columns, that a grid may have.
    pub const MAX_SIDE: usize = 30_000;
    /// The most lights, and the most buttons, that a set of switches may have.
    pub const MAX_SWITCHES: usize = 20_000;

    /// The rows and columns, if the lights are arranged so and each is also a button.
    pub fn size(&self) -> Option<Size> {
        match self.wiring {
            Wiring::Grid { size, .. } => Some(size),
            Wiring::Switches { layout, .. } => layout,
        }
    }

    /// A grid's pattern. Switches have none.
    pub fn pattern(&self) -> Option<Pattern> {
        match self.wiring {
            Wiring::Grid { pattern, .. } => Some(pattern),
            Wiring::Switches { .. } => None,
        }
    }

    /// Whether the panel is a torus.
    pub fn wraps(&self) -> bool {
        matches!(self.wiring, Wiring::Grid { wrap: true, .. })
    }

    /// How many states a light cycles through.
    #[inline]
    pub fn states(&self) -> u8 {
        self.ring().modulus()
    }

    /// The number of lights. Holes keep their indices, so they are counted.
    #[inline]
    pub fn light_count(&self) -> usize {
        self.start.len()
    }

    /// The number of buttons. Holes keep their indices, so they are counted.
    #[inline]
    pub fn button_count(&self) -> usize {
        match &self.wiring {
            Wiring::Grid { size, .. } => size.area(),
            Wiring::Switches { buttons, .. } => buttons.len(),
        }
    }

    /// The state of a light, or `None` at a hole or past the last.
    #[inline]
    pub fn light(&self, index: usize) -> Option<u8> {
        (index < self.light_count() && !self.is_hole(index)).then(|| self.start.get(index))
    }

    /// The goal, unless it is drawn.
    #[inline]
    pub fn goal(&self) -> Option<Goal> {
        match self.target {
            Target::Named(goal) => Some(goal),
            Target::State(_) | Target::Drawn(_) => None,
        }
    }

    /// The state that a light must reach, or `None` where there is no light or the goal is `same`.
    #[inline]
    pub fn goal_light(&self, index: usize) -> Option<u8> {
        self.light(index).and_then(|_| match &self.target {
            Target::Named(Goal::Off) => Some(0),
            Target::Named(Goal::On) => Some(1),
            Target::Named(Goal::Same) => None,
            Target::State(state) => Some(*state),
            Target::Drawn(goal) => Some(goal.get(index)),
        })
    }

    /// The first light that is not at its goal. With the goal `same`, that is the first light's state.
    pub fn first_wrong_light(&self) -> Option<usize> {
        let first = self.lights().next().and_then(|index| self.light(index));
        self.lights().find(|&index| self.light(index) != self.goal_light(index).or(first))
    }

    /// Whether the lights match the goal.
    pub fn is_solved(&self) -> bool {
        self.first_wrong_light().is_none()
    }

    /// The panel after pressing these buttons.
    ///
    /// # Errors
    ///
    /// At the first that does not exist.
    pub fn after(&self, buttons: impl IntoIterator<Item = usize>) -> Result<Self, NoSuchButton> {
        self.shifted(buttons, 1)
    }

    /// The panel after each of these buttons has added `step` to its lights.
    pub(in crate::panel) fn shifted(
        &self,
        buttons: impl IntoIterator<Item = usize>,
        step: u8,
    ) -> Result<Self, NoSuchButton> {
        let (mut lights, reach) = (self.start.to_digits(), self.reach());
        for (position, button) in buttons.into_iter().enumerate() {
            if !self.has_button(button) {
                return Err(NoSuchButton { button, position });
            }
            reach.for_each(button, |light| {
                lights.set(light, self.ring().add(lights.get(light), step));
            });
        }
        Ok(self.with_start(lights))
    }

    pub(in crate::panel) fn with_start(&self, lights: Digits) -> Self {
        Self {
            wiring: self.wiring.clone(),
            start: lights.into(),
            holes: self.holes.clone(),
            target: self.target.clone(),
        }
    }

    pub(in crate::panel) fn ring(&self) -> Ring {
        self.start.ring()
    }

    #[inline(always)]
    pub(in crate::panel) fn is_hole(&self, index: usize) -> bool {
        self.holes.as_ref().is_some_and(|holes| holes.get(index) == 1)
    }

    pub(in crate::panel) fn has_button(&self, button: usize) -> bool {
        button < self.button_count() && !self.is_hole(button)
    }

    pub(in crate::panel) fn lights(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.light_count()).filter(|&index| !self.is_hole(index))
    }

    pub(crate) fn reach(&self) -> Reach<'_> {
        let drawing = self.pattern().and_then(|pattern| pattern.0);
        Reach { panel: self, offsets: drawing.into_iter().flat_map(Drawing::offsets).collect() }
    }
}

/// The lights that each button adds 1 to.
pub(crate) struct Reach<'a> {
    panel: &'a Panel,
    offsets: Vec<Offset>,
}

impl Reach<'_> {
    /// A light is visited once for each 1 that it gains.
    #[inline]
    pub(crate) fn for_each(&self, button: usize, visit: impl FnMut(usize)) {
        let is_light = |&index: &usize| !self.panel.is_hole(index);
        match self.panel.wiring {
            Wiring::Switches { ref buttons, .. } => {
                buttons[button].iter().map(|&light| light.into()).for_each(visit);
            }
            Wiring::Grid { size, pattern: Pattern(None), .. } => {
                let Cell { row, col } = size.cell(button);
                let across = (0..size.cols).map(|col| Cell { row, col });
                let down =
                    (0..size.rows).filter(|&other| other != row).map(|row| Cell { row, col });
                across.chain(down).map(|cell| size.index(cell)).filter(is_light).for_each(visit);
            }
            Wiring::Grid { size, wrap, .. } => {
                let from = size.cell(button);
                let cells =
                    self.offsets.iter().filter_map(|&offset| size.offset(from, offset, wrap));
                cells.map(|cell| size.index(cell)).filter(is_light).for_each(visit);
            }
        }
    }
}
