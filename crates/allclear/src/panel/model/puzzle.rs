//! A panel, and its rules played out light by light. The solvers derive their equations apart.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::pattern::{Drawing, Pattern};
use super::start::Start;
use super::{Layout, Press, Restrictions};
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
    pub(in crate::panel) restrictions: Option<Box<Restrictions>>,
    pub(in crate::panel) target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wiring {
    Grid { size: Size, pattern: Pattern, wrap: bool },
    Switches { buttons: Arc<[Vec<u16>]>, layout: Layout },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::panel) enum Target {
    Named(Goal),
    /// Every light in one state above 1, which takes no memory however large the panel is.
    State(u8),
    /// 0 at a hole, and at a light that may end in any state.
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

/// A press named a hole, a button past the last, or one that may not be pressed then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct NoSuchButton {
    /// The index of the button.
    pub button: usize,
    /// How many presses came before this one.
    pub position: usize,
    refusal: Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    Missing,
    Locked,
    WrongState { wants_lit: bool },
}

impl fmt::Display for NoSuchButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.button.saturating_add(1);
        match self.refusal {
            Refusal::Missing => write!(f, "there is no button {number}"),
            Refusal::Locked => write!(f, "button {number} is locked"),
            Refusal::WrongState { wants_lit: true } => {
                write!(f, "button {number} is unlit, and this press must be on a lit one")
            }
            Refusal::WrongState { wants_lit: false } => {
                write!(f, "button {number} is lit, and this press must be on an unlit one")
            }
        }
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
    /// layout and as many buttons as lights.
    pub fn has_buttons_on_lights(&self) -> bool {
        self.point(0).is_some() && self.button_count() == self.light_count()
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

    /// Whether the button exists, and may be pressed next.
    pub fn allows(&self, button: usize) -> bool {
        self.refusal(button, self.press(), |light| self.start.get(light)).is_none()
    }

    fn refusal(&self, button: usize, press: Press, state: impl Fn(usize) -> u8) -> Option<Refusal> {
        if button >= self.button_count() || self.is_hole(button) {
            Some(Refusal::Missing)
        } else if self.is_locked(button) {
            Some(Refusal::Locked)
        } else {
            let wants_lit = press.wants_lit()?;
            (wants_lit != (state(button) != 0)).then_some(Refusal::WrongState { wants_lit })
        }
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

    /// The first light that is not at its goal. With the goal `same`, that is the first light's state.
    pub fn first_wrong_light(&self) -> Option<usize> {
        let first = self.lights().next().and_then(|index| self.light(index));
        self.goal_lights().find(|&index| self.light(index) != self.goal_light(index).or(first))
    }

    /// Whether the lights match the goal.
    pub fn is_solved(&self) -> bool {
        self.first_wrong_light().is_none()
    }

    /// The panel after pressing these buttons in turn.
    ///
    /// # Errors
    ///
    /// At the first that does not exist, or may not be pressed then.
    pub fn after(&self, buttons: impl IntoIterator<Item = usize>) -> Result<Self, NoSuchButton> {
        let (mut lights, mut press, reach) = (self.start.to_digits(), self.press(), self.reach());
        for (position, button) in buttons.into_iter().enumerate() {
            if let Some(refusal) = self.refusal(button, press, |light| lights.get(light)) {
                return Err(NoSuchButton { button, position, refusal });
            }
            reach.add(button, 1, &mut lights);
            press = press.next();
        }
        let mut panel = self.with_start(lights);
        if let Some(restrictions) = &mut panel.restrictions {
            restrictions.press = press;
        }
        Ok(panel)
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
    /// Adds `step` where a press would add 1, whether the press is allowed or not. Returns how many
    /// times it did.
    pub(in crate::panel) fn add(&self, button: usize, step: u8, lights: &mut Digits) -> usize {
        let (ring, mut count) = (lights.ring(), 0);
        self.for_each(button, |light| {
            lights.set(light, ring.add(lights.get(light), step));
            count += 1;
        });
        count
    }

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
