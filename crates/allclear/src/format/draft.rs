//! A panel or switches as a format has drawn them, and the fitting of a start and a goal to that.

use super::drawing::{Drawing, Lights, WrittenGoal};
use super::seen;
use super::value::DocumentKind;
use crate::panel::{HOLE, Panel, PanelBuilder, Shape};
use crate::{Cell, ErrorKind, PuzzleError, Size, Words};

pub(super) struct PanelDraft {
    pub(super) kind: DocumentKind,
    pub(super) builder: PanelBuilder,
    /// The rows and columns in which the lights are written.
    pub(super) drawn: Size,
    /// The shape that wired it, if one did, and its size.
    pub(super) shape: Option<(Shape, Size)>,
}

impl PanelDraft {
    pub(super) fn grid(size: Size) -> Self {
        Self { kind: DocumentKind::Panel, builder: Panel::grid(size), drawn: size, shape: None }
    }

    pub(super) fn switches(drawn: Size, builder: PanelBuilder) -> Self {
        Self { kind: DocumentKind::Switches, builder, drawn, shape: None }
    }

    /// Each button lists its lights, all of which must be below `count`.
    pub(super) fn wired(count: usize, buttons: impl IntoIterator<Item: AsRef<[u16]>>) -> Self {
        Self::switches(Size::new(1, count), Panel::wired(count, buttons, None))
    }

    /// The switches of a shape, with every light at 0.
    pub(super) fn shaped(shape: Shape, size: Size) -> Result<Self, PuzzleError> {
        let drawn = Size::new(1, shape.light_count(size)?);
        Ok(Self { shape: Some((shape, size)), ..Self::switches(drawn, Panel::shaped(shape, size)) })
    }

    /// The grid of this size, which the start must fill.
    pub(super) fn of_grid(size: Size, start: Lights) -> Self {
        Self::grid(size).with(|panel| panel.start_states(start.states))
    }

    /// The switches that the setting `buttons` or `shape` wires, with as many lights as the start has.
    pub(super) fn of_start(drawing: &Drawing<'_>, start: Lights) -> Result<Self, PuzzleError> {
        let (options, count) = (drawing.legend.options(), start.states.len());
        Panel::check_switches("lights", count)?;
        let draft = match (&options.buttons, options.shape) {
            (Some(buttons), _) => {
                buttons.check(count, Words::for_a_light(options.words.as_deref()))?;
                let builder = Panel::dials(count, buttons.amounts());
                Self::switches(start.size().unwrap_or(Size::new(1, count)), builder)
            }
            (None, Some(shape)) => {
                Self::shaped(shape, options.size.map_or_else(|| size_of(shape, &start), Ok)?)?
            }
            (None, None) => return Err(missing("`buttons`")),
        };
        let states = draft.fit(drawing, start)?.states;
        Ok(draft.with(|panel| panel.start_states(states)))
    }

    pub(super) fn with(self, change: impl FnOnce(PanelBuilder) -> PanelBuilder) -> Self {
        Self { builder: change(self.builder), ..self }
    }

    /// The same board and goal, with another start.
    pub(super) fn restarted(self, drawing: &Drawing<'_>) -> Result<Self, PuzzleError> {
        let states = self.fit(drawing, drawing.start()?)?.states;
        Ok(self.with(|panel| panel.restart(states)))
    }

    pub(super) fn with_goal(self, drawing: &Drawing<'_>) -> Result<Self, PuzzleError> {
        Ok(match drawing.goal(self.drawn.area())? {
            WrittenGoal::Named(goal) => self.with(|panel| panel.free([]).goal(goal)),
            WrittenGoal::State(state) => self.with(|panel| panel.free([]).goal_state(state)),
            WrittenGoal::Drawn(lights) => {
                let Lights { states, free, .. } = self.fit(drawing, lights)?;
                let states = states.into_iter().map(|state| (state != HOLE).then_some(state));
                self.with(|panel| panel.free(free).goal_lights(states))
            }
        })
    }

    /// Lays cells over the board. They may have its holes among them, or leave them all out.
    fn fit(&self, drawing: &Drawing<'_>, lights: Lights) -> Result<Lights, PuzzleError> {
        let mut lights = seen::in_order(drawing, self.shape, self.drawn.area(), lights)?;
        let (key, area, own) = (drawing.key, self.drawn.area(), self.builder.given_start());
        let refuse = |index, message: String| {
            Err(drawing.error_at(index, PuzzleError::invalid(key, message)))
        };
        let other_holes = |cell| {
            refuse(
                cell,
                format!("`_` is a hole, and the {key} must have the same holes as its board"),
            )
        };
        if let Some(index) = lights.vehicle {
            return refuse(index, "`@` is a land's vehicle, but this board has lights".to_owned());
        }
        let is_hole = |cell: usize| own.get(cell) == Some(&HOLE);
        let holes = |states: &[u8]| memchr::memchr_iter(HOLE, states).count();
        let (wanted, found) = (area - holes(own), lights.states.len() - holes(&lights.states));

        if lights.states.len() == area {
            let differs = |&cell: &usize| {
                is_hole(cell) != (lights.states[cell] == HOLE)
                    && lights.free.binary_search(&cell).is_err()
            };
            if let Some(cell) = (0..area).find(differs) {
                return other_holes(cell);
            }
            self.check_rows(drawing, &lights, |_| false)?;
            for &cell in lights.free.iter().filter(|&&cell| is_hole(cell)) {
                lights.states[cell] = HOLE;
            }
            return Ok(lights);
        }
        if found != wanted {
            let wanted = drawing.legend.options().lights(wanted);
            return refuse(
                0,
                format!("the {key} needs a mark for each of {wanted}, but has {found}"),
            );
        }
        if let Some(cell) = lights.states.iter().position(|&state| state == HOLE) {
            return other_holes(cell);
        }
        self.check_rows(drawing, &lights, is_hole)?;
        let (cells, mut states): (Vec<_>, _) =
            ((0..area).filter(|&cell| !is_hole(cell)).collect(), vec![HOLE; area]);
        for (&cell, &state) in cells.iter().zip(&lights.states) {
            states[cell] = state;
        }
        lights.free.iter_mut().for_each(|light| *light = cells[*light]);
        Ok(Lights { states, ..lights })
    }

    /// Cells that are written in several rows must have the board's rows, less the cells left out.
    fn check_rows(
        &self,
        drawing: &Drawing<'_>,
        lights: &Lights,
        is_left_out: impl Fn(usize) -> bool,
    ) -> Result<(), PuzzleError> {
        let Size { rows, cols } = self.drawn;
        let widths = match self.shape {
            _ if lights.is_flat() => None,
            // A document may break these shapes into rows of any length.
            Some((Shape::Hexagon | Shape::Triangle, _)) if drawing.legend.is_stored() => None,
            Some((shape, size)) => shape.row_widths(size),
            None if rows == 1 && self.kind == DocumentKind::Switches => None,
            None => {
                let width =
                    |row| (row * cols..(row + 1) * cols).filter(|&cell| !is_left_out(cell)).count();
                Some((0..rows).map(width).filter(|&width| width > 0).collect())
            }
        };
        let mut pairs = lights.widths.iter().zip(widths.iter().flatten()).enumerate();
        let Some((row, (found, wanted))) = pairs.find(|(_, (found, wanted))| found != wanted)
        else {
            return Ok(());
        };
        let message = format!("expected a row of {wanted} cells, as the board has, found {found}");
        Err(PuzzleError::invalid(drawing.key, message).at(Cell::new(row, 0)))
    }
}

/// The size of the shape that a start fills.
fn size_of(shape: Shape, start: &Lights) -> Result<Size, PuzzleError> {
    if shape == Shape::Lines {
        let message = "lines need a `size`, or a start in rows of one width";
        return start
            .size()
            .filter(|size| size.rows > 1)
            .ok_or_else(|| PuzzleError::invalid("start", message));
    }
    let count = start.states.len();
    let mut sizes = (1..=count).map(|side| Size::new(side, side));
    sizes
        .find(|&size| shape.light_count(size).map_or(true, |lights| lights >= count))
        .filter(|&size| shape.light_count(size) == Ok(count))
        .ok_or_else(|| PuzzleError::invalid("start", format!("no {shape} has {count} lights")))
}

pub(super) fn missing(part: &str) -> PuzzleError {
    PuzzleError::new(ErrorKind::Invalid, format!("this puzzle needs {part}"))
}
