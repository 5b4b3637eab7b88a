//! A panel, and what it is made of.

use std::str::FromStr;
use std::sync::Arc;

use super::drawn_goal::DrawnGoal;
use super::pattern::Pattern;
use super::start::Start;
use super::{Layout, Press, Restrictions, Shape, Turn, Wires};
use crate::algebra::{Digits, Ring};

use crate::{PuzzleError, Size};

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
    pub(in crate::panel) restrictions: Option<Box<Restrictions>>,
    pub(in crate::panel) target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wiring {
    Grid { size: Size, pattern: Pattern, wrap: bool },
    Switches { buttons: Arc<[Wires]>, layout: Layout },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::panel) enum Target {
    Named(Goal),
    /// Every light in one state above 1, which takes no memory however large the panel is.
    State(u8),
    Drawn(DrawnGoal),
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

impl Panel {
    /// The most rows, and the most columns, that a grid may have.
    pub const MAX_SIDE: usize = 30_000;
    /// The most lights, and the most buttons, that a set of switches may have.
    pub const MAX_SWITCHES: usize = 20_000;

    /// The rows and columns, if the lights are arranged so and each is also a button.
    pub fn size(&self) -> Option<Size> {
        match self.wiring {
            Wiring::Grid { size, .. } => Some(size),
            Wiring::Switches { ref layout, .. } => layout.size(),
        }
    }

    /// Where a light is drawn, as `[x, y]` with `y` going down. `None` past the last, and for
    /// switches with no [layout](super::PanelBuilder::layout).
    pub fn point(&self, light: usize) -> Option<[f64; 2]> {
        match &self.wiring {
            _ if light >= self.light_count() => None,
            Wiring::Grid { size, .. } => Layout::Grid(*size).point(light),
            Wiring::Switches { layout, .. } => layout.point(light),
        }
    }

    /// Whether each button sits on the light of its index: on a grid, and where switches have a
    /// layout and as many buttons as lights, unless those are whole [lines](Shape::Lines).
    pub fn has_buttons_on_lights(&self) -> bool {
        self.point(0).is_some()
            && self.button_count() == self.light_count()
            && !matches!(self.shape(), Some((Shape::Lines, _)))
    }

    /// The shape and its size, for switches that were [wired by one](Self::shaped).
    pub fn shape(&self) -> Option<(Shape, Size)> {
        match &self.wiring {
            Wiring::Switches { layout: Layout::Shaped(shaped), .. } => {
                Some((shaped.shape, shaped.size))
            }
            _ => None,
        }
    }

    /// How a button may be turned.
    #[inline]
    pub fn turn(&self) -> Turn {
        self.restrictions().turn
    }

    /// Which buttons may be pressed next.
    #[inline]
    pub fn press(&self) -> Press {
        self.restrictions().press
    }

    /// Whether the button may never be pressed. Its light still changes.
    pub fn is_locked(&self, button: usize) -> bool {
        self.restrictions().locked.contains(button)
    }

    /// The locked buttons, in rising order.
    pub fn locked(&self) -> impl Iterator<Item = usize> + '_ {
        self.restrictions().locked.members()
    }

    /// Whether the light may end in any state.
    pub fn is_free(&self, light: usize) -> bool {
        self.restrictions().free.contains(light)
    }

    /// Whether some button is locked, or the order of presses matters.
    pub(crate) fn forbids_some_presses(&self) -> bool {
        self.press() != Press::Any || self.locked().next().is_some()
    }

    /// A grid's pattern. Switches have none.
    pub fn pattern(&self) -> Option<Pattern> {
        match self.wiring {
            Wiring::Grid { pattern, .. } => Some(pattern),
            Wiring::Switches { .. } => None,
        }
    }

    /// Whether the grid wraps but has a side of one cell. That side does not wrap, so the lights lie
    /// on a ring.
    pub fn is_ring(&self) -> bool {
        self.wraps() && self.size().is_some_and(|size| size.rows.min(size.cols) == 1)
    }

    /// Whether opposite edges are joined, into a torus or a [ring](Self::is_ring).
    pub fn wraps(&self) -> bool {
        matches!(self.wiring, Wiring::Grid { wrap: true, .. })
    }

    /// How many states a light has. Where the lights differ in that, it is the least common multiple.
    #[inline]
    pub fn states(&self) -> u8 {
        self.ring().modulus()
    }

    /// How many states the light with this index has.
    #[inline]
    pub fn states_of(&self, light: usize) -> u8 {
        let own = self.restrictions().mixed.as_ref().and_then(|mixed| mixed.states.get(light));
        own.copied().unwrap_or(self.states())
    }

    /// The most states that any light has.
    pub fn most_states(&self) -> u8 {
        let own = self.restrictions().mixed.as_ref().and_then(|mixed| mixed.states.iter().max());
        own.copied().unwrap_or(self.states())
    }

    /// Whether the lights differ in their numbers of states.
    pub fn has_mixed_states(&self) -> bool {
        self.restrictions().mixed.is_some()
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

    /// The state that a light must reach, or `None` where there is no light, the light is
    /// [free](Self::is_free), or the goal is `same`.
    #[inline]
    pub fn goal_light(&self, index: usize) -> Option<u8> {
        self.light(index).filter(|_| !self.is_free(index)).and_then(|_| match &self.target {
            Target::Named(Goal::Off) => Some(0),
            Target::Named(Goal::On) => Some(1),
            Target::Named(Goal::Same) => None,
            Target::State(state) => Some(*state),
            Target::Drawn(goal) => Some(goal.get(index)),
        })
    }

    pub(in crate::panel) fn with_start(&self, lights: Digits) -> Self {
        Self {
            wiring: self.wiring.clone(),
            start: lights.into(),
            restrictions: self.restrictions.clone(),
            target: self.target.clone(),
        }
    }

    pub(in crate::panel) fn ring(&self) -> Ring {
        self.start.ring()
    }

    #[inline(always)]
    pub(in crate::panel) fn restrictions(&self) -> &Restrictions {
        static NONE: Restrictions = Restrictions::NONE;
        self.restrictions.as_deref().unwrap_or(&NONE)
    }

    #[inline(always)]
    pub(in crate::panel) fn is_hole(&self, index: usize) -> bool {
        self.restrictions().holes.contains(index)
    }

    /// The buttons that can ever be pressed.
    pub(crate) fn open_buttons(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.button_count()).filter(|&button| self.restrictions().can_press(button))
    }

    pub(in crate::panel) fn lights(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.light_count()).filter(|&index| !self.is_hole(index))
    }

    /// The lights that are not free.
    pub(in crate::panel) fn goal_lights(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.light_count()).filter(|&index| self.restrictions().has_goal(index))
    }
}
