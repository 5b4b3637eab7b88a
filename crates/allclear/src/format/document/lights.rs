//! The states of lights, as documents write them: digits, or lists of numbers.

use serde_json::Value;

use crate::format::text::quoted;
use crate::geometry::drawn_rows;
use crate::panel::{HOLE, Panel, PanelBuilder};
use crate::{Cell, ErrorKind, PuzzleError, Size};

/// States row by row, with [`HOLE`] for a hole.
pub(in crate::format) struct Lights {
    pub(in crate::format) size: Size,
    pub(in crate::format) states: Vec<u8>,
}

impl Lights {
    /// Reads one string with rows in it, a list of rows, or a flat list of numbers.
    pub(in crate::format) fn read(key: &'static str, value: &Value) -> Result<Self, PuzzleError> {
        let mut lights = Self { size: Size::new(0, 0), states: Vec::new() };
        match value {
            Value::String(text) => {
                drawn_rows(text).try_for_each(|row| lights.add_digits(key, row))?;
            }
            Value::Array(items) if items.iter().any(Value::is_number) => {
                lights.add_numbers(key, items)?;
            }
            Value::Array(rows) => {
                for row in rows {
                    match row {
                        Value::String(digits) => lights.add_digits(key, digits)?,
                        Value::Array(numbers) => lights.add_numbers(key, numbers)?,
                        _ => {
                            return Err(PuzzleError::syntax(
                                key,
                                format!("each row of `{key}` must be digits or a list of numbers"),
                            ));
                        }
                    }
                }
            }
            _ => {
                return Err(PuzzleError::syntax(
                    key,
                    format!("`{key}` must be a list or a string"),
                ));
            }
        }
        Ok(lights)
    }

    fn add_digits(&mut self, key: &'static str, digits: &str) -> Result<(), PuzzleError> {
        let state = |mark: char| match mark {
            '_' => Ok(HOLE),
            '0'..='9' => Ok(mark as u8 - b'0'),
            _ => Err(format!("expected a digit or `_`, found {mark:?}")),
        };
        self.add_row(key, digits.chars().map(state))
    }

    fn add_numbers(&mut self, key: &'static str, numbers: &[Value]) -> Result<(), PuzzleError> {
        let state = |item: &Value| match item.as_u64() {
            Some(number) if number < HOLE.into() => Ok(number as u8),
            _ if item == "_" => Ok(HOLE),
            _ => Err(format!(
                "expected a number from 0 to 254 or \"_\", found {}",
                quoted(&item.to_string())
            )),
        };
        self.add_row(key, numbers.iter().map(state))
    }

    fn add_row(
        &mut self,
        key: &'static str,
        states: impl Iterator<Item = Result<u8, String>>,
    ) -> Result<(), PuzzleError> {
        let (row, first) = (self.size.rows, self.states.len());
        for (col, state) in states.enumerate() {
            self.states.push(
                state.map_err(|message| PuzzleError::syntax(key, message).at(Cell { row, col }))?,
            );
        }
        let found = self.states.len() - first;
        if row > 0 && found != self.size.cols {
            return Err(PuzzleError::ragged(key, row, self.size.cols, found));
        }
        self.size = Size::new(row + 1, found);
        if found.max(row + 1) > Panel::MAX_SIDE {
            return Err(PuzzleError::new(
                ErrorKind::TooLarge,
                format!("`{key}` passes the limit of {} lights a side", Panel::MAX_SIDE),
            )
            .in_key(key));
        }
        Ok(())
    }

    pub(in crate::format) fn into_lights(self) -> impl Iterator<Item = Option<u8>> {
        self.states.into_iter().map(|state| (state != HOLE).then_some(state))
    }
}

/// Sets a goal that is a name, or is written like a start of `shape`.
pub(in crate::format) fn with_goal(
    panel: PanelBuilder,
    shape: Size,
    goal: &Value,
) -> Result<PanelBuilder, PuzzleError> {
    if let Some(name) =
        goal.as_str().filter(|text| text.trim_start().starts_with(char::is_alphabetic))
    {
        return Ok(panel.goal(name.parse()?));
    }
    let lights = Lights::read("goal", goal)?;
    if lights.size != shape {
        return Err(PuzzleError::invalid(
            "goal",
            format!("the goal is {}, but the start is {shape}", lights.size),
        ));
    }
    Ok(panel.goal_lights(lights.into_lights()))
}
