//! The values that are one word out of a few.

use std::fmt::Display;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::expected;
use crate::error::{PuzzleError, quoted};

/// The solvers take switches for a panel, but documents write the two with different keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = PuzzleError, parse_err_fn = not_one_of::<Self>)]
pub(crate) enum DocumentKind {
    Land,
    Panel,
    Switches,
    Counters,
}

impl DocumentKind {
    /// How a sentence speaks of one such puzzle.
    pub(crate) const fn noun(self) -> &'static str {
        ["a land", "a panel", "switches", "counters"][self as usize]
    }
}

/// How an input writes its own start and goal, where the puzzle has marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = PuzzleError, parse_err_fn = not_one_of::<Self>)]
pub enum Values {
    /// Each state is written as its mark.
    Marks,
    /// Each state is written as its number, from 0.
    Numbers,
}

/// Which lights the button of a graph's vertex changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = PuzzleError, parse_err_fn = not_one_of::<Self>)]
pub enum Neighbourhood {
    /// Its own, and those of its neighbours.
    #[default]
    Closed,
    /// Only those of its neighbours.
    Open,
}

pub(in crate::format) fn not_one_of<T: VariantArray + Display>(text: &str) -> PuzzleError {
    let names: Vec<_> = T::VARIANTS.iter().map(T::to_string).collect();
    expected(&format!("one of {}, found {}", names.join(", "), quoted(text)))
}
