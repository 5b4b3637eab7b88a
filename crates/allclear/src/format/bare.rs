//! The puzzle of rows that come with no document around them: a bare grid, a program's lists, or a
//! start that is typed.

use super::draft::PanelDraft;
use super::drawing::{Drawing, Legend, Lights, Path, Row, Written, only_legend};
use super::value::Values;
use super::wiring::matrix;
use super::{Format, Options};
use crate::land::Land;
use crate::panel::Panel;
use crate::{ErrorKind, Kind, Level, PuzzleError, Setting, Size};

impl Options {
    /// The puzzle of the setting `start`, where no input gives the board.
    ///
    /// # Errors
    ///
    /// If there is no start, or it makes no puzzle with the other settings.
    pub fn typed(&self) -> Result<Level, PuzzleError> {
        let start = self
            .start
            .as_ref()
            .ok_or_else(|| PuzzleError::invalid("start", "no start was given"))?;
        let others = Self { start: None, ..self.clone() };
        let level = self.read_typed(("start", start), |drawing| {
            others.drawn(drawing, None, self.listed_size(start)?)
        });
        level.map_err(|error| self.blame(error))
    }

    /// The puzzle of a start and perhaps a goal. `size` is what the input states apart from how its rows
    /// are broken, and `values` is `None` if it could be in either.
    pub(super) fn bare(
        &self,
        rows: &[Row<'_>],
        goal: Option<&[Row<'_>]>,
        size: Option<Size>,
        values: Option<Values>,
    ) -> Result<Level, PuzzleError> {
        let legend = |values| Legend::typed(self, values);
        let legend =
            values.map_or_else(|| only_legend(legend, rows, goal), |values| Ok(legend(values)))?;
        let key = if self.has_free_rows() { "start" } else { "grid" };
        self.drawn(&Drawing::new(key, rows, legend), goal, size)
    }

    /// Whether the items of a list are boards, and not the rows of one.
    pub(super) fn has_boards(&self, list: &Written) -> bool {
        let Some(items @ [first, ..]) = list.listed_rows() else { return false };
        let cells = |item: &Written| self.width(item.as_row());
        let is_row = |item: &Written| !matches!(item, Written::Text(_)) || cells(item) > 1;
        let has_rows = match first {
            Written::Text(text) => text.contains(['/', '\n']),
            _ => first.listed_rows().is_some_and(|rows| rows.iter().any(is_row)),
        };
        has_rows || (items.len() > 1 && self.cell_count() == Some(cells(first)))
    }

    /// The puzzle of one board among some lists. `locate` is told where in them an error is.
    pub(super) fn listed(
        &self,
        board: &Written,
        goal: Option<&Written>,
        locate: impl Fn(PuzzleError, Path<'_>) -> PuzzleError,
    ) -> Result<Level, PuzzleError> {
        let (rows, goal) = (board.rows(), goal.map(Written::rows));
        let size = self.listed_size(board).map_err(|error| locate(error, Path::default()))?;
        let values = self.values.or(Some(Values::Marks));
        self.bare(&rows, goal.as_deref(), size, values).map_err(|error| {
            let cell = error.cell().filter(|_| error.key() != Some("goal"));
            locate(error, cell.map(|cell| board.path_to(cell)).unwrap_or_default())
        })
    }

    /// The size that the nesting of lists states. A list of one list says that there is one row.
    fn listed_size(&self, board: &Written) -> Result<Option<Size>, PuzzleError> {
        let is_one_cell =
            |item: &Written| matches!(item, Written::Text(_)) && self.width(item.as_row()) == 1;
        match board.listed_rows().unwrap_or_default() {
            [row @ (Written::Bytes(_) | Written::List(_))] => Ok(Some(Size::new(1, row.length()))),
            rows @ [_, _, ..]
                if !self.has_free_rows() && self.size.is_none() && rows.iter().all(is_one_cell) =>
            {
                let error =
                    PuzzleError::ambiguous("these strings could be rows, or the cells of one row");
                Err(error.with_remedy(Setting::Size.say_which()))
            }
            _ => Ok(None),
        }
    }

    /// How many cells one row of the input has.
    pub(super) fn width(&self, row: Row<'_>) -> usize {
        match row {
            Row::Text(_) => Drawing::new("grid", &[row], self.input_legend()).cells(row).count(),
            Row::Cells(cells) => cells.length(),
        }
    }

    /// The legend that an input's rows are told from its titles by.
    pub(super) fn input_legend(&self) -> Legend<'_> {
        let is_matrix = self.from == Some(Format::Matrix);
        Legend::typed(
            self,
            if is_matrix { Values::Numbers } else { self.values.unwrap_or(Values::Marks) },
        )
    }

    fn drawn(
        &self,
        start: &Drawing<'_>,
        goal: Option<&[Row<'_>]>,
        size: Option<Size>,
    ) -> Result<Level, PuzzleError> {
        if self.marks().is_some() && self.lit.is_some() {
            return Err(PuzzleError::invalid("lit", "`marks` already says which marks are lit"));
        }
        let with_goal = |draft| self.with_own_goal(draft, goal, start.legend);
        if self.from == Some(Format::Matrix) {
            // The size is that of the matrix, and not of the switches that it makes.
            let draft = matrix::draft(start.rows, size.or(self.size), self)?;
            return Self { size: None, ..self.clone() }.wiring(with_goal(draft)?);
        }
        if let Some(level) = self.lights_board() {
            let scrambled = self.scrambled(start.rows).filter(|_| goal.is_none());
            return scrambled.unwrap_or_else(|| self.restarted(level, start, with_goal));
        }
        if self.cell_count().is_none() && size.is_none() {
            start.check_long_numbers()?;
        }
        let lights = start.start()?;
        if self.has_free_rows() {
            return self.panel(with_goal(PanelDraft::of_start(start, lights)?)?);
        }
        if lights.vehicle.is_some()
            || self.vehicle.is_some()
            || self.board_kind() == Some(Kind::Land)
        {
            // In an input of both kinds, `goal: off` takes back the goal of the panels above.
            if goal.is_some_and(|goal| !matches!(goal, [Row::Text("off")])) {
                return Err(PuzzleError::new(
                    ErrorKind::Invalid,
                    "a goal does not apply to a land",
                ));
            }
            return self.land(self.drawn_land(start, lights, size)?);
        }
        let size = self.size_of(start, &lights, size)?;
        size.check("panel", Panel::MAX_SIDE).map_err(|error| error.in_key(None))?;
        self.panel(with_goal(PanelDraft::of_grid(size, lights))?)
    }

    pub(super) fn drawn_land(
        &self,
        drawing: &Drawing<'_>,
        lights: Lights,
        size: Option<Size>,
    ) -> Result<Land, PuzzleError> {
        let size = self.size_of(drawing, &lights, size)?;
        size.check("land", Land::MAX_SIDE).map_err(|error| error.in_key(None))?;
        let Lights { states, vehicle, .. } = lights;
        let vehicle = vehicle.map(|index| size.cell(index)).or(self.vehicle).ok_or_else(|| {
            PuzzleError::new(ErrorKind::Invalid, "expected a land, with `@` for its vehicle")
        })?;
        let infected = size.cells().filter(|&cell| states[size.index(cell)] == 1);
        Land::new(size, vehicle, infected).map_err(|error| error.with_place(None))
    }

    /// One long row may be a whole board that is written without its line ends, which only a size tells.
    fn size_of(
        &self,
        drawing: &Drawing<'_>,
        lights: &Lights,
        stated: Option<Size>,
    ) -> Result<Size, PuzzleError> {
        let given = stated.or(self.size);
        if let Some(size) =
            given.filter(|size| lights.is_flat() && lights.states.len() == size.area())
        {
            return Ok(size);
        }
        let drawn = drawing.rectangle(&lights.widths)?;
        match (stated, flat_square(drawn.cols).filter(|_| drawn.rows == 1 && given.is_none())) {
            (Some(stated), _) if stated != drawn => Err(wrong_size(stated, drawn)),
            (_, Some(square)) => {
                let message =
                    format!("this could be a {square} board on one line, or a {drawn} board");
                let error = PuzzleError::ambiguous(message);
                Err(error.with_remedy(size_remedy(square)))
            }
            _ => Ok(drawn),
        }
    }
}

pub(super) fn wrong_size(stated: Size, drawn: Size) -> PuzzleError {
    let message = format!("the size is given as {stated}, but the rows make {drawn}");
    PuzzleError::new(ErrorKind::Invalid, message)
}

pub(super) fn size_remedy(size: Size) -> crate::Remedy {
    Setting::Size.remedy(format!("to read it as {size}, use")).with_values([size])
}

/// The square that has so many cells. Nobody writes a 2x2 board as one row.
pub(super) fn flat_square(cells: usize) -> Option<Size> {
    let side = cells.isqrt();
    (side > 2 && side * side == cells).then_some(Size::new(side, side))
}
