//! What each kind of puzzle supplies to the generator.

use std::hash::Hash;
use std::ops::ControlFlow;

use super::{Constraints, GenerateError};
use crate::search::Meter;
use crate::{Limit, Random};

/// Is shown a puzzle with its par, and breaks if it has seen enough.
pub(crate) type Visitor<'v, P> = &'v mut dyn FnMut(P, Option<usize>) -> ControlFlow<()>;

/// A puzzle that serves as the template for others.
pub(crate) trait Template: Clone + Eq + Hash + Send + Sync {
    /// One try at a puzzle, with its par. The result may depend on nothing but the arguments.
    fn attempt(
        &self,
        constraints: &Constraints,
        random: &mut Random,
        meter: &Meter<'_>,
    ) -> Result<Option<(Self, Option<usize>)>, Limit>;

    /// Why no puzzle can meet the constraints, nor those with a higher par, where that can be proved.
    fn obstacle(
        &self,
        constraints: &Constraints,
        meter: &Meter<'_>,
    ) -> Result<Option<String>, Limit>;

    /// Shows `visit` the puzzles that meet the constraints, some perhaps twice. Returns whether
    /// that was all of them, which it is not if `visit` broke or they are too hard to list.
    fn list(
        &self,
        constraints: &Constraints,
        meter: &Meter<'_>,
        visit: Visitor<'_, Self>,
    ) -> Result<bool, Limit>;

    /// The rotations and reflections that change nothing but the start. Each gives every cell's
    /// image.
    fn symmetries(&self, meter: &Meter<'_>) -> Result<Vec<Vec<usize>>, GenerateError>;

    /// The puzzle with its start moved by one of those.
    fn image(&self, symmetry: &[usize]) -> Self;
}
