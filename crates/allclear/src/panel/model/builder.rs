//! Checks the parts of a panel and puts them together.

use super::puzzle::{Target, Wiring};
use super::start::Start;
use super::{Goal, Panel, Pattern};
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
    kind: Kind,
    pattern: Option<Pattern>,
    wrap: bool,
    states: u8,
    start: Option<Lights>,
    goal: Option<Goal>,
    drawn_goal: Option<Lights>,
}

#[derive(Clone, Debug)]
enum Kind {
    Grid(Size),
    Switches { lights: usize, buttons: Vec<Vec<usize>>, layout: Option<Size> },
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
        PanelBuilder::new(Kind::Grid(size))
    }

    /// Begins a set of switches: so many lights, and for each button the lights that it adds 1 to.
    pub fn switches(lights: usize, buttons: Vec<Vec<usize>>) -> PanelBuilder {
        PanelBuilder::new(Kind::Switches { lights, buttons, layout: None })
    }

    /// Begins switches that are shown as a grid, with a button for each light.
    pub(crate) fn wired_grid(size: Size, buttons: Vec<Vec<usize>>) -> PanelBuilder {
        PanelBuilder::new(Kind::Switches { lights: size.area(), buttons, layout: Some(size) })
    }
}

impl PanelBuilder {
    fn new(kind: Kind) -> Self {
        Self {
            kind,
            pattern: None,
            wrap: false,
            states: 2,
            start: None,
            goal: None,
            drawn_goal: None,
        }
    }

    /// The state of each light, row by row, with `None` for a hole. By default all are 0.
    pub fn start(self, lights: impl IntoIterator<Item = Option<u8>>) -> Self {
        Self { start: Some(Lights::new(lights)), ..self }
    }

    /// The goal. By default it is [`Goal::Off`] if a start is given, and [`Goal::On`] if not.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal: Some(goal), drawn_goal: None, ..self }
    }

    /// The goal, written like the [`start`](Self::start) and with the same holes.
    pub fn goal_lights(self, lights: impl IntoIterator<Item = Option<u8>>) -> Self {
        Self { drawn_goal: Some(Lights::new(lights)), ..self }
    }

    /// How many states a light cycles through: at least 2.
    pub fn states(self, states: u8) -> Self {
        Self { states, ..self }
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
        if self.states < 2 {
            return Err(PuzzleError::invalid("states", "a light needs from 2 to 255 states"));
        }
        let ring = Ring::new(self.states);
        let (wiring, shape) = self.wiring()?;
        let start_key = if matches!(wiring, Wiring::Grid { .. }) { "grid" } else { "start" };

        let (mut start, mut holes) = (None, None);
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
                holes = Some(Digits::from_fn(Ring::BINARY, shape.area(), |at| {
                    (lights.states[at] == HOLE).into()
                }));
            }
        }
        let named = self.goal.unwrap_or(if start.is_some() { Goal::Off } else { Goal::On });
        let start = start.map_or(Start::unlit(ring, shape.area()), Start::from);
        let mut panel =
            Panel { wiring, start, holes: holes.map(Box::new), target: Target::Named(named) };

        if let Some(goal) = &self.drawn_goal {
            panel.target = Target::Drawn(pack(goal, "goal", ring, shape)?.into());
            if let Some(index) =
                (0..shape.area()).find(|&at| panel.is_hole(at) != (goal.states[at] == HOLE))
            {
                let message = format!(
                    "the goal and the start must have the same holes, but differ at {}",
                    shape.cell(index)
                );
                return Err(PuzzleError::invalid("goal", message).at(shape.cell(index)));
            }
        }
        Ok(panel)
    }

    /// The wiring, and the shape in which the lights are written.
    fn wiring(&self) -> Result<(Wiring, Size), PuzzleError> {
        let (lights, buttons, layout) = match &self.kind {
            &Kind::Grid(size) => {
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
            Kind::Switches { lights, buttons, layout } => (*lights, buttons, *layout),
        };
        if self.pattern.is_some() || self.wrap {
            let key = if self.wrap { "wrap" } else { "pattern" };
            return Err(PuzzleError::invalid(
                key,
                format!("switches take no `{key}`: each button lists its lights"),
            ));
        }
        for (key, what, count) in
            [("start", "lights", lights), ("buttons", "buttons", buttons.len())]
        {
            if !(1..=Panel::MAX_SWITCHES).contains(&count) {
                let message =
                    format!("switches need from 1 to {} {what}, not {count}", Panel::MAX_SWITCHES);
                return Err(PuzzleError::out_of_range(key, count, message));
            }
        }
        let wire = |(index, button): (usize, &Vec<usize>)| {
            let fault = |what: String| {
                Err(PuzzleError::invalid("buttons", format!("button {} names {what}", index + 1)))
            };
            match button.iter().find(|&&light| light >= lights) {
                Some(light) => fault(format!(
                    "light {}, but they run from 1 to {lights}",
                    light.wrapping_add(1)
                )),
                None if button.is_empty() => fault("no light".to_owned()),
                None => Ok(button.iter().map(|&light| light as u16).collect()),
            }
        };
        let buttons = buttons.iter().enumerate().map(wire).collect::<Result<_, _>>()?;
        Ok((Wiring::Switches { buttons, layout }, layout.unwrap_or(Size::new(1, lights))))
    }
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
    let too_high = states.iter().position(|&state| state >= ring.modulus() && state != HOLE);
    if let Some(index) = too_high.or(*first_overflow) {
        let (state, top) = (states[index], ring.modulus() - 1);
        let message = format!("the {key} has a {state}, but lights run from 0 to {top}");
        let error = PuzzleError::invalid(key, message).at(shape.cell(index));
        return Err(error.with_remedy(Remedy::RaiseStates));
    }
    Ok(Digits::from_fn(ring, states.len(), |at| if states[at] == HOLE { 0 } else { states[at] }))
}
