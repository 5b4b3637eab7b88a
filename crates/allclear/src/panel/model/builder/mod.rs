//! Gathers the parts of a panel.

mod build;

use std::sync::Arc;

use super::{Goal, Layout, Panel, Pattern, Press, Shape, Start, Target, Turn, Wire, Wires, Wiring};
use crate::algebra::Ring;
use crate::{PuzzleError, Size};
pub(crate) use build::{too_high, too_high_for};

/// Stands for a hole among the states of lights. No light has it, as there are at most 255 states.
pub(crate) const HOLE: u8 = u8::MAX;

/// A [`Panel`] in the making. Nothing is checked until [`build`](Self::build).
///
/// ```
/// use allclear::{Size, panel::{Goal, Panel}};
///
/// let panel = Panel::grid(Size::new(2, 2))
///     .start([Some(0), Some(2), None, Some(1)])
///     .states(3)
///     .pattern("box".parse()?)
///     .goal(Goal::Same)
///     .build()?;
/// assert_eq!(panel.light(2), None);
/// # Ok::<(), allclear::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PanelBuilder {
    kind: DraftWiring,
    pattern: Option<Pattern>,
    wrap: bool,
    states: Option<u8>,
    states_of_lights: Option<Vec<u8>>,
    start: Option<Lights>,
    goal: Option<GivenGoal>,
    locked: Vec<usize>,
    free: Vec<usize>,
    press: Press,
    turn: Turn,
    points: Option<Vec<[f64; 2]>>,
}

#[derive(Clone, Debug)]
enum DraftWiring {
    Grid(Size),
    Switches {
        lights: usize,
        buttons: Arc<[Wires]>,
        layout: Layout,
        /// The first button that names a light past the last, and that light.
        stray: Option<(usize, usize)>,
    },
    /// The size did not suit the shape.
    Misshapen(PuzzleError),
}

#[derive(Clone, Debug)]
enum GivenGoal {
    Named(Goal),
    /// Every light in this state.
    State(u8),
    Drawn(Lights),
}

#[derive(Clone, Debug)]
struct Lights {
    states: Vec<u8>,
    /// A light whose state was given as [`HOLE`], which no number of states allows.
    first_overflow: Option<usize>,
}

impl Lights {
    fn new(lights: impl IntoIterator<Item = Option<u8>>) -> Self {
        let mut first_overflow = None;
        let state = |(index, light): (usize, Option<u8>)| {
            first_overflow = first_overflow.or((light == Some(HOLE)).then_some(index));
            light.unwrap_or(HOLE)
        };
        let states = lights.into_iter().enumerate().map(state).collect();
        Self { states, first_overflow }
    }
}

impl Panel {
    /// Begins a grid. By default it has the cross pattern, two states and edges.
    pub fn grid(size: Size) -> PanelBuilder {
        PanelBuilder::new(DraftWiring::Grid(size))
    }

    /// What [`grid`](Self::grid) builds with only a pattern set. The size must be within the limit.
    #[inline]
    pub(crate) fn unlit(size: Size, pattern: Pattern) -> Self {
        let (wiring, start) =
            (Wiring::Grid { size, pattern, wrap: false }, Start::unlit(Ring::BINARY, size.area()));
        Self { wiring, start, restrictions: None, target: Target::Named(Goal::On) }
    }

    /// Begins a set of switches: so many lights, and for each button the lights that it adds 1 to.
    pub fn switches(lights: usize, buttons: Vec<Vec<usize>>) -> PanelBuilder {
        let adding = |named: Vec<usize>| named.into_iter().map(|light| (light, 1)).collect();
        Self::dials(lights, buttons.into_iter().map(adding).collect())
    }

    /// Like [`switches`](Self::switches), with the amount that a button adds beside each of its lights.
    /// A negative amount takes from the light, and a light that is named again adds up.
    ///
    /// ```
    /// use allclear::Budget;
    /// use allclear::panel::{Panel, Turn};
    ///
    /// // Two gears of 4 and 6 teeth that turn against each other.
    /// let gears = Panel::dials(2, vec![vec![(0, 1), (1, -1)]]).states_of_lights([4, 6]);
    /// let gears = gears.start([Some(2), Some(4)]).turn(Turn::BothWays).build()?;
    /// let presses = gears.solve(&Budget::default())?.optimal().unwrap();
    /// assert_eq!(presses.runs().collect::<Vec<_>>(), [(0, -2)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn dials(lights: usize, buttons: Vec<Vec<(usize, i16)>>) -> PanelBuilder {
        let stray = buttons.iter().enumerate().find_map(|(button, named)| {
            Some((button, named.iter().find(|&&(light, _)| light >= lights)?.0))
        });
        let wires = |named: Vec<(usize, i16)>| {
            named.into_iter().flat_map(|(light, amount)| Wire::all_for(light, amount)).collect()
        };
        let buttons = buttons.into_iter().map(wires).collect();
        PanelBuilder::new(DraftWiring::Switches { lights, buttons, layout: Layout::None, stray })
    }

    /// Begins switches that are wired and laid out by a shape. Only [`Shape::Lines`] has two sides, so
    /// for any other both sides of `size` are its one number.
    pub fn shaped(shape: Shape, size: Size) -> PanelBuilder {
        PanelBuilder::new(shape.light_count(size).map_or_else(DraftWiring::Misshapen, |lights| {
            let wires = |named: Vec<usize>| named.into_iter().map(Wire::adding).collect();
            let buttons = shape.buttons(size).into_iter().map(wires).collect();
            DraftWiring::Switches {
                lights,
                buttons,
                layout: Layout::shaped(shape, size),
                stray: None,
            }
        }))
    }

    /// Like [`switches`](Self::switches), in far less memory, for a caller that has checked
    /// every light. With a `layout`, they are shown as a grid, with a button on each light.
    pub(crate) fn wired<L: AsRef<[u16]>>(
        lights: usize,
        buttons: impl IntoIterator<Item = L>,
        layout: Option<Size>,
    ) -> PanelBuilder {
        let wires = |named: L| Wire::adding_each(named.as_ref());
        Self::with_wires(lights, buttons.into_iter().map(wires).collect(), layout)
    }

    /// The same, with wires that may take from their lights.
    pub(crate) fn with_wires(
        lights: usize,
        buttons: Arc<[Wires]>,
        layout: Option<Size>,
    ) -> PanelBuilder {
        let layout = layout.map_or(Layout::None, Layout::Grid);
        PanelBuilder::new(DraftWiring::Switches { lights, buttons, layout, stray: None })
    }

    /// Refuses a `count` of "lights" or "buttons" that switches cannot have.
    pub(crate) fn check_switches(what: &'static str, count: usize) -> Result<(), PuzzleError> {
        if (1..=Self::MAX_SWITCHES).contains(&count) {
            return Ok(());
        }
        let message = format!("switches need from 1 to {} {what}, not {count}", Self::MAX_SWITCHES);
        Err(PuzzleError::out_of_range(
            if what == "lights" { "start" } else { what },
            count,
            message,
        ))
    }
}

impl PanelBuilder {
    fn new(kind: DraftWiring) -> Self {
        Self {
            kind,
            pattern: None,
            wrap: false,
            states: None,
            states_of_lights: None,
            start: None,
            goal: None,
            locked: Vec::new(),
            free: Vec::new(),
            press: Press::Any,
            turn: Turn::Forward,
            points: None,
        }
    }

    /// The state of each light, row by row, with `None` for a hole. By default all are 0.
    pub fn start(self, lights: impl IntoIterator<Item = Option<u8>>) -> Self {
        Self { start: Some(Lights::new(lights)), ..self }
    }

    /// The goal. By default it is [`Goal::Off`] if a start is given, and [`Goal::On`] if not.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal: Some(GivenGoal::Named(goal)), ..self }
    }

    /// The goal, written like the [`start`](Self::start) and with the same holes.
    pub fn goal_lights(self, lights: impl IntoIterator<Item = Option<u8>>) -> Self {
        Self { goal: Some(GivenGoal::Drawn(Lights::new(lights))), ..self }
    }

    /// Lights that may end in any state, whatever the goal says of them.
    pub fn free(self, lights: impl IntoIterator<Item = usize>) -> Self {
        Self { free: lights.into_iter().collect(), ..self }
    }

    /// Buttons that may not be pressed. Their lights still change.
    pub fn locked(self, buttons: impl IntoIterator<Item = usize>) -> Self {
        Self { locked: buttons.into_iter().collect(), ..self }
    }

    /// Which buttons may be pressed in turn. Switches take only [`Press::Any`] and [`Press::InRange`].
    pub fn press(self, press: Press) -> Self {
        Self { press, ..self }
    }

    /// How a button may be turned.
    pub fn turn(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// Where each light of switches is drawn, as `[x, y]` in any unit, with `y` going down.
    pub fn layout(self, points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        Self { points: Some(points.into_iter().collect()), ..self }
    }

    /// The goal that every light is in this state.
    pub(crate) fn goal_state(self, state: u8) -> Self {
        Self { goal: Some(GivenGoal::State(state)), ..self }
    }

    /// The start, with [`HOLE`] for a hole.
    pub(crate) fn start_states(self, states: Vec<u8>) -> Self {
        Self { start: Some(Lights { states, first_overflow: None }), ..self }
    }

    /// The goal, unless one has been given.
    pub(crate) fn default_goal(self, goal: Goal) -> Self {
        Self { goal: self.goal.or(Some(GivenGoal::Named(goal))), ..self }
    }

    /// Another start, which leaves the goal as it is even if that is only the default.
    pub(crate) fn restart(self, states: Vec<u8>) -> Self {
        let default = if self.start.is_some() { Goal::Off } else { Goal::On };
        self.default_goal(default).start_states(states)
    }

    /// The start that has been given, with [`HOLE`] for a hole.
    pub(crate) fn given_start(&self) -> &[u8] {
        self.start.as_ref().map_or(&[], |start| &start.states)
    }

    /// How many states a light cycles through: at least 2.
    pub fn states(self, states: u8) -> Self {
        Self { states: Some(states), states_of_lights: None, ..self }
    }

    /// How many states each light of switches has. Their least common multiple may be at most 255.
    pub fn states_of_lights(self, states: impl IntoIterator<Item = u8>) -> Self {
        Self { states_of_lights: Some(states.into_iter().collect()), states: None, ..self }
    }

    /// The lights that a button of a grid changes.
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// Whether a grid's opposite edges are joined into a torus.
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }
}
