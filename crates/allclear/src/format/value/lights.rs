//! What a drawing means: rows of marks, the states of lights, or a goal.

use super::drawing::{A_LIGHT, WrittenCells};
use crate::format::text::usual_width;
use crate::geometry::drawn_rows;
use crate::panel::{HOLE, Panel, PanelBuilder};
use crate::{Cell, PuzzleError, Size};

/// A row of marks or digits, or of numbers.
#[derive(Clone, Copy)]
enum WrittenRow<'a> {
    Marks(&'a str),
    Numbers(&'a [u8]),
    Partial(&'a [Option<u8>]),
}

impl WrittenRow<'_> {
    fn width(self) -> usize {
        match self {
            Self::Marks(marks) => marks.chars().count(),
            Self::Numbers(numbers) => numbers.len(),
            Self::Partial(numbers) => numbers.len(),
        }
    }
}

impl WrittenCells {
    /// The rows, which are all of one width, and their size.
    fn rows(&self, key: &'static str) -> Result<(Vec<WrittenRow<'_>>, Size), PuzzleError> {
        fn row(drawing: &WrittenCells) -> Option<WrittenRow<'_>> {
            match drawing {
                WrittenCells::Text(marks) => Some(WrittenRow::Marks(marks)),
                WrittenCells::Numbers(numbers) => Some(WrittenRow::Numbers(numbers)),
                WrittenCells::Partial(numbers) => Some(WrittenRow::Partial(numbers)),
                WrittenCells::Number(_) | WrittenCells::Counts(_) | WrittenCells::Rows(_) => None,
            }
        }
        let rows: Option<Vec<WrittenRow<'_>>> = match self {
            Self::Text(text) => {
                Some(drawn_rows(text).take(Panel::MAX_SIDE + 1).map(WrittenRow::Marks).collect())
            }
            Self::Rows(rows) => rows.iter().map(row).collect(),
            Self::Counts(counts) => {
                let highest = counts.iter().max().unwrap_or(&0);
                return Err(PuzzleError::syntax(
                    key,
                    format!("expected {A_LIGHT}, found {highest}"),
                ));
            }
            one => row(one).map(|row| vec![row]),
        };
        let rows = rows.ok_or_else(|| {
            PuzzleError::syntax(key, format!("`{key}` must be a list or a string"))
        })?;
        let size = Size::new(rows.len(), usual_width(rows.iter().map(|row| row.width())));
        if size.rows.max(size.cols) > Panel::MAX_SIDE {
            let message = format!("`{key}` passes the limit of {} cells a side", Panel::MAX_SIDE);
            return Err(PuzzleError::out_of_range(key, size.rows, message));
        }
        match rows.iter().position(|row| row.width() != size.cols) {
            Some(odd) => Err(PuzzleError::ragged(key, odd, size.cols, rows[odd].width())),
            None => Ok((rows, size)),
        }
    }

    /// The rows of a land.
    pub(in crate::format) fn marks(&self, key: &'static str) -> Result<Vec<&str>, PuzzleError> {
        let marks = |row| match row {
            WrittenRow::Marks(marks) => Ok(marks),
            WrittenRow::Numbers(_) | WrittenRow::Partial(_) => Err(PuzzleError::syntax(
                key,
                format!("`{key}` must be a list of strings, or one string"),
            )),
        };
        self.rows(key)?.0.into_iter().map(marks).collect()
    }

    /// The shape, and the states row by row, with [`HOLE`] for a hole.
    pub(in crate::format) fn lights(
        &self,
        key: &'static str,
    ) -> Result<(Size, Vec<u8>), PuzzleError> {
        let (size, states, free) = self.lights_or_any(key)?;
        match free.first() {
            None => Ok((size, states)),
            Some(&light) => {
                let message = "`?` is for the goal, where a light may end in any state";
                Err(PuzzleError::syntax(key, message).at(size.cell(light)))
            }
        }
    }

    /// Like [`lights`](Self::lights), and then the indices of each `?`, whose state is [`HOLE`].
    fn lights_or_any(&self, key: &'static str) -> Result<(Size, Vec<u8>, Vec<usize>), PuzzleError> {
        let (rows, size) = self.rows(key)?;
        let (mut states, mut free) = (Vec::with_capacity(size.area()), Vec::new());
        for (index, row) in rows.into_iter().enumerate() {
            let first = states.len();
            match row {
                WrittenRow::Numbers(numbers) => states.extend(numbers),
                WrittenRow::Partial(numbers) => {
                    states.extend(numbers.iter().map(|state| state.unwrap_or(HOLE)));
                    free.extend(
                        (first..)
                            .zip(numbers)
                            .filter(|(_, state)| state.is_none())
                            .map(|(at, _)| at),
                    );
                }
                WrittenRow::Marks(marks) => {
                    if let Some((col, mark)) = marks
                        .char_indices()
                        .find(|(_, mark)| !matches!(mark, '0'..='9' | '_' | '?'))
                    {
                        let others = if key == "goal" { ", `_` or `?`" } else { " or `_`" };
                        let message = format!("expected a digit{others}, found {mark:?}");
                        return Err(PuzzleError::syntax(key, message).at(Cell::new(index, col)));
                    }
                    states.extend(
                        marks.bytes().map(|mark| if mark > b'9' { HOLE } else { mark - b'0' }),
                    );
                    free.extend(marks.match_indices('?').map(|(col, _)| first + col));
                }
            }
        }
        Ok((size, states, free))
    }

    /// The same cells in one row, for a shape, whose rows may have any length and any spaces.
    pub(in crate::format) fn in_one_row(&self, key: &'static str) -> Result<Self, PuzzleError> {
        let rows = match self {
            Self::Text(text)
                if text.trim().contains(|mark: char| mark == '/' || mark.is_whitespace()) =>
            {
                std::slice::from_ref(self)
            }
            Self::Rows(rows) => rows,
            _ => return Ok(self.clone()),
        };
        let mut cells = Vec::new();
        for row in rows {
            let row = match row {
                Self::Text(text) => &Self::Text(
                    drawn_rows(text).flat_map(str::split_whitespace).collect::<String>().into(),
                ),
                numbers => numbers,
            };
            let first = cells.len();
            let (_, states, free) = row.lights_or_any(key).map_err(|error| match error.cell() {
                Some(cell) => error.at(Cell::new(0, first + cell.col)),
                None => error,
            })?;
            cells.extend(states.into_iter().map(Some));
            for light in free {
                cells[first + light] = None;
            }
        }
        Ok(Self::row(cells))
    }

    /// The number of rows and their width, if they all have one width.
    pub(in crate::format) fn rectangle(&self) -> Option<Size> {
        self.rows("start").ok().map(|(_, size)| size)
    }

    /// The goals of counters.
    pub(in crate::format) fn counts(&self) -> Result<Vec<usize>, PuzzleError> {
        match self {
            Self::Counts(counts) => Ok(counts.clone()),
            Self::Numbers(counts) if !counts.contains(&HOLE) => {
                Ok(counts.iter().map(|&count| count.into()).collect())
            }
            _ => {
                Err(PuzzleError::syntax("goal", "the `goal` of counters must be a list of numbers"))
            }
        }
    }

    /// The rows that are written as text, up to the first that is not.
    pub(in crate::format) fn texts(&self) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Text(text) => Box::new(drawn_rows(text)),
            Self::Rows(rows) => Box::new(rows.iter().map_while(|row| match row {
                Self::Text(text) => Some(&**text),
                _ => None,
            })),
            _ => Box::new(std::iter::empty()),
        }
    }
}

/// Sets a goal that is a name, one state for every light, or written like a start of `shape`.
pub(in crate::format) fn with_goal(
    panel: PanelBuilder,
    shape: Size,
    goal: &WrittenCells,
) -> Result<PanelBuilder, PuzzleError> {
    let panel = panel.free([]);
    match goal {
        WrittenCells::Number(state) => return Ok(panel.goal_state(*state)),
        // One goal may hold for a million boards, so one that is far too long is not even parsed.
        WrittenCells::Text(text) if text.len().saturating_sub(1000) / 8 > shape.area() => {
            let message = format!("the goal is larger than this {shape} board");
            return Err(PuzzleError::invalid("goal", message));
        }
        WrittenCells::Text(text) => {
            let text = text.trim();
            if text.starts_with(char::is_alphabetic) {
                return Ok(panel.goal(text.parse()?));
            }
            let is_a_row = shape == Size::new(1, text.len());
            let state = text.parse().ok().filter(|state: &u8| state.to_string() == text);
            if let Some(state) = state.filter(|_| !is_a_row) {
                return Ok(panel.goal_state(state));
            }
        }
        _ => {}
    }
    let (size, states, free) = goal.lights_or_any("goal")?;
    // A list of nothing but `"?"` looks like rows of one cell.
    if size != shape && !(size == shape.transposed() && free.len() == size.area()) {
        let message = format!("the goal is {size}, but the start is {shape}");
        return Err(PuzzleError::invalid("goal", message));
    }
    Ok(panel
        .free(free)
        .goal_lights(states.into_iter().map(|state| (state != HOLE).then_some(state))))
}
