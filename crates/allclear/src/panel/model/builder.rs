//! Checks the parts of a panel and puts them together.

use std::sync::Arc;

use super::puzzle::{Target, Wiring};
use super::start::Start;
use super::{
    Goal, Layout, Mask, MixedStates, Panel, Pattern, Press, Restrictions, Shape, Turn, Wire,
};
use crate::algebra::{Digits, Ring};
use crate::{PuzzleError, Remedy, Size};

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
        buttons: Arc<[Vec<Wire>]>,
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

impl GivenGoal {
    fn target(&self, panel: &Panel, shape: Size) -> Result<Target, PuzzleError> {
        let ring = panel.ring();
        Ok(match *self {
            Self::Named(goal) => Target::Named(goal),
            Self::State(0) => Target::Named(Goal::Off),
            Self::State(1) => Target::Named(Goal::On),
            Self::State(state) if state >= ring.modulus() => {
                return Err(too_high("goal", state, ring));
            }
            Self::State(state) => Target::State(state),
            Self::Drawn(ref goal) => {
                let lights = pack(goal, "goal", ring, shape)?;
                let differs = |&at: &usize| {
                    panel.is_hole(at) != (goal.states[at] == HOLE) && !panel.is_free(at)
                };
                if let Some(cell) = (0..shape.area()).find(differs).map(|at| shape.cell(at)) {
                    let message = format!(
                        "the goal and the start must have the same holes, but differ at {cell}"
                    );
                    return Err(PuzzleError::invalid("goal", message).at(cell));
                }
                // A goal that was given as one state is written out in full, and must read back equal.
                let mut states = goal.states.iter().filter(|&&state| state != HOLE);
                match states.next() {
                    Some(&first @ 2..) if states.all(|&state| state == first) => {
                        Target::State(first)
                    }
                    _ => Target::Drawn(lights.into()),
                }
            }
        })
    }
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
    pub(crate) fn wired(
        lights: usize,
        buttons: Vec<Vec<u16>>,
        layout: Option<Size>,
    ) -> PanelBuilder {
        let wires = |named: Vec<u16>| named.into_iter().map(|at| Wire::adding(at.into())).collect();
        Self::with_wires(lights, buttons.into_iter().map(wires).collect(), layout)
    }

    /// The same, with wires that may take from their lights.
    pub(crate) fn with_wires(
        lights: usize,
        buttons: Arc<[Vec<Wire>]>,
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

    /// With `k` states given, turns each `k` into 0 if there is one and no 0. Returns whether it did.
    pub(crate) fn read_last_state_as_zero(&mut self) -> bool {
        let Some(last) = self.states.filter(|&states| states != HOLE) else { return false };
        let start = self.start.as_mut().map_or(&mut [][..], |start| &mut start.states);
        let goal = match &mut self.goal {
            Some(GivenGoal::State(state)) if *state > 0 => std::slice::from_mut(state),
            Some(GivenGoal::Drawn(goal)) => &mut goal.states,
            _ => &mut [][..],
        };
        let has = |state| start.contains(&state) || goal.contains(&state);
        let counts_from_one = has(last) && !has(0);
        if counts_from_one {
            start
                .iter_mut()
                .chain(goal)
                .filter(|state| **state == last)
                .for_each(|state| *state = 0);
        }
        counts_from_one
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

    /// Makes the panel.
    ///
    /// # Errors
    ///
    /// If a part is past its limit or does not fit the others.
    pub fn build(self) -> Result<Panel, PuzzleError> {
        let (wiring, shape) = self.wiring()?;
        let (states, mixed) = self.checked_states(&wiring, shape.area())?;
        let ring = Ring::new(states);
        // Presses are counted in a `usize`, and two counts may be added.
        if isize::try_from(shape.area().saturating_mul(states.into())).is_err() {
            let message = format!(
                "a {shape} panel with {states} states may need more presses than {} bits can count",
                usize::BITS
            );
            return Err(PuzzleError::out_of_range("states", states.into(), message));
        }
        let start_key = if matches!(wiring, Wiring::Grid { .. }) { "grid" } else { "start" };

        let (mut start, mut restrictions) = (None, Restrictions { mixed, ..Restrictions::NONE });
        if let Some(lights) = &self.start {
            start = Some(pack(lights, start_key, ring, shape)?);
            if let Some(index) = lights.states.iter().position(|&state| state == HOLE) {
                if start_key == "start" {
                    return Err(PuzzleError::invalid(start_key, "switches have no holes")
                        .at(shape.cell(index)));
                }
                if lights.states.iter().all(|&state| state == HOLE) {
                    return Err(PuzzleError::invalid(
                        start_key,
                        "a panel needs a light, but this one is all holes",
                    ));
                }
                let holes = (index..shape.area()).filter(|&at| lights.states[at] == HOLE);
                restrictions.holes = Mask::new(shape.area(), holes);
            }
        }
        let buttons = match &wiring {
            Wiring::Grid { size, .. } => size.area(),
            Wiring::Switches { buttons, .. } => buttons.len(),
        };
        let holes = &restrictions.holes;
        restrictions.locked = mask("locked", "button", &self.locked, buttons, holes)?;
        let free: Vec<_> = self.free.iter().copied().filter(|&at| !holes.contains(at)).collect();
        restrictions.free = mask("goal", "light", &free, shape.area(), holes)?;
        (restrictions.press, restrictions.turn) = (self.press, self.turn);

        let target = Target::Named(if start.is_some() { Goal::Off } else { Goal::On });
        let start = start.map_or(Start::unlit(ring, shape.area()), Start::from);
        let mut panel = Panel { wiring, start, restrictions: restrictions.boxed(), target };
        if let Some(goal) = &self.goal {
            panel.target = goal.target(&panel, shape)?;
        }
        if !free.is_empty() {
            if panel.goal() == Some(Goal::Same) {
                let message = "the goal `same` is about every light, so none can be free";
                return Err(PuzzleError::invalid("goal", message));
            }
            // Such a goal can only be written as a picture, and must read back equal.
            let state = |light| panel.goal_light(light).unwrap_or(0);
            panel.target = Target::Drawn(Digits::from_fn(ring, shape.area(), state).into());
        }
        check_dials(&panel, start_key, shape)?;
        Ok(panel)
    }

    /// The one modulus of all the lights, and their own numbers of states if those differ.
    fn checked_states(
        &self,
        wiring: &Wiring,
        lights: usize,
    ) -> Result<(u8, Option<MixedStates>), PuzzleError> {
        let refuse = |message: &str| Err(PuzzleError::invalid("states", message));
        let same_for_all = [self.states.unwrap_or(2)];
        let each = match (&self.states_of_lights, wiring) {
            (None, _) => &same_for_all[..],
            (Some(_), Wiring::Grid { .. }) => {
                return refuse(
                    "a grid's lights all have the same states, but those of switches may differ",
                );
            }
            (Some(each), _) if each.len() != lights => {
                return refuse(&format!(
                    "`states` needs a number for each of {lights} lights, not {}",
                    each.len()
                ));
            }
            (Some(each), _) => each,
        };
        if each.iter().any(|&states| states < 2) {
            return refuse("a light needs from 2 to 255 states");
        }
        let mut multiple = each[0];
        for (number, &states) in (1..).zip(each) {
            let mut multiples = (multiple..=u8::MAX).step_by(multiple.into());
            let Some(common) = multiples.find(|common| common.is_multiple_of(states)) else {
                return refuse(&format!(
                    "the least common multiple of the states passes 255 at light {number}, which has {states}"
                ));
            };
            multiple = common;
        }
        let is_mixed = each.iter().any(|&states| states != multiple);
        Ok((multiple, is_mixed.then(|| MixedStates { states: each.into(), multiple })))
    }

    /// The wiring, and the shape in which the lights are written.
    fn wiring(&self) -> Result<(Wiring, Size), PuzzleError> {
        let (lights, buttons, layout, stray) = match &self.kind {
            DraftWiring::Grid(_) if self.points.is_some() => {
                return Err(PuzzleError::invalid(
                    "layout",
                    "a grid takes no `layout`: switches do",
                ));
            }
            &DraftWiring::Grid(size) => {
                size.check("panel", Panel::MAX_SIDE)?;
                return Ok((
                    Wiring::Grid {
                        size,
                        pattern: self.pattern.unwrap_or_default(),
                        wrap: self.wrap,
                    },
                    size,
                ));
            }
            DraftWiring::Misshapen(error) => return Err(error.clone()),
            DraftWiring::Switches { lights, buttons, layout, stray } => {
                (*lights, buttons, layout, *stray)
            }
        };
        if self.pattern.is_some() || self.wrap {
            let key = if self.wrap { "wrap" } else { "pattern" };
            return Err(PuzzleError::invalid(
                key,
                format!("switches take no `{key}`: each button lists its lights"),
            ));
        }
        if self.press.wants_lit().is_some() {
            let message =
                "switches take no `press` but `in-range`: a button has no light of its own";
            return Err(PuzzleError::invalid("press", message));
        }
        Panel::check_switches("lights", lights)?;
        Panel::check_switches("buttons", buttons.len())?;
        if let Some((button, light)) = stray {
            let (button, light) = (button + 1, light.wrapping_add(1));
            let message =
                format!("button {button} names light {light}, but they run from 1 to {lights}");
            return Err(PuzzleError::invalid("buttons", message));
        }
        let shape = layout.size().unwrap_or(Size::new(1, lights));
        let layout = match &self.points {
            Some(_) if matches!(layout, Layout::Shaped(_)) => {
                return Err(PuzzleError::invalid("layout", "a `shape` has a layout of its own"));
            }
            Some(points) => Layout::points(points, lights)?,
            None => layout.clone(),
        };
        Ok((Wiring::Switches { buttons: Arc::clone(buttons), layout }, shape))
    }
}

/// Refuses what does not go with the way that the buttons turn, or with each light's own states.
fn check_dials(panel: &Panel, start_key: &'static str, shape: Size) -> Result<(), PuzzleError> {
    if panel.turn() != Turn::Forward && panel.press().wants_lit().is_some() {
        let message = format!("under `press: {}`, buttons turn only forward", panel.press());
        return Err(PuzzleError::invalid("turn", message));
    }
    if !panel.has_mixed_states() {
        return Ok(());
    }
    if panel.goal() == Some(Goal::Same) {
        let message = "the goal `same` needs lights that all have the same states";
        return Err(PuzzleError::invalid("goal", message));
    }
    for light in 0..panel.light_count() {
        let states = panel.states_of(light);
        for (key, state) in [(start_key, panel.light(light)), ("goal", panel.goal_light(light))] {
            if let Some(state) = state.filter(|&state| state >= states) {
                let (number, last) = (light + 1, states - 1);
                let message =
                    format!("the {key} has a {state}, but light {number} runs from 0 to {last}");
                return Err(PuzzleError::invalid(key, message).at(shape.cell(light)));
            }
        }
    }
    Ok(())
}

/// The `members`, which are each a `noun` below `count`, and no hole.
fn mask(
    key: &'static str,
    noun: &str,
    members: &[usize],
    count: usize,
    holes: &Mask,
) -> Result<Mask, PuzzleError> {
    let Some(&bad) = members.iter().find(|&&index| index >= count || holes.contains(index)) else {
        return Ok(Mask::new(count, members.iter().copied()));
    };
    let cause = if bad < count {
        "which is a hole".to_owned()
    } else {
        format!("but they run from 1 to {count}")
    };
    Err(PuzzleError::invalid(key, format!("`{key}` names {noun} {}, {cause}", bad.wrapping_add(1))))
}

fn pack(
    lights: &Lights,
    key: &'static str,
    ring: Ring,
    shape: Size,
) -> Result<Digits, PuzzleError> {
    let Lights { states, first_overflow } = lights;
    if states.len() != shape.area() {
        return Err(PuzzleError::invalid(
            key,
            format!("the {key} has {} lights, not {}", states.len(), shape.area()),
        ));
    }
    let past_last = states.iter().position(|&state| state >= ring.modulus() && state != HOLE);
    if let Some(index) = past_last.or(*first_overflow) {
        return Err(too_high(key, states[index], ring).at(shape.cell(index)));
    }
    Ok(Digits::from_fn(ring, states.len(), |at| if states[at] == HOLE { 0 } else { states[at] }))
}

fn too_high(key: &'static str, state: u8, ring: Ring) -> PuzzleError {
    let message =
        format!("the {key} has a {state}, but lights run from 0 to {}", ring.modulus() - 1);
    PuzzleError::invalid(key, message).with_remedy(Remedy::RaiseStates)
}
