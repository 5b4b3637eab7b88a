//! How a state is drawn.

use strum::{Display, EnumString};

use crate::PuzzleError;

/// How the playground draws a light's state, in place of a lamp or a number. It changes no rule.
///
/// It parses from, and displays as, its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", parse_err_ty = PuzzleError, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Look {
    /// An arrow that points up in state 0, and turns clockwise.
    Arrow,
    /// A dial whose hand does the same.
    Dial,
    /// A pin in a row of holes, with state 0 on the left.
    Pin,
    /// A tile in the colour that its mark is the initial of.
    Colour,
    /// A ring around the light before, whose marker points left in state 0 and turns clockwise.
    Ring,
}

fn unknown(_: &str) -> PuzzleError {
    PuzzleError::syntax("look", "expected arrow, dial, pin, colour or ring")
}
