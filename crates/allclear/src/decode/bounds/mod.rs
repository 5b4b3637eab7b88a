//! Lower bounds on the weight, which rise with the effort that is spent on them.

mod branch_and_cut;
pub(super) mod information_sets;
mod lagrangian;
mod parity_cuts;
mod remainder_cuts;
mod shares;

pub(super) use information_sets::InformationSets;

use super::coset_search::{CosetSearch, Stop};
use super::parts::Part;
use crate::algebra::Digits;
use crate::search::{Meter, Method};

/// The bounds that come from relaxing the checks, which suit a code where those are sparse. The
/// first that applies and can be afforded is used.
pub(super) const RELAXATIONS: [Relaxation; 2] =
    [branch_and_cut::RELAXATION, lagrangian::RELAXATION];

/// With more checks to a place, a relaxation says next to nothing.
const MAX_CHECKS_PER_PLACE: usize = 16;

pub(super) struct Relaxation {
    pub(super) method: Method,
    /// About what its first step costs.
    pub(super) setup_cost: fn(&Part<'_>) -> f64,
    /// Takes any word of the coset, and gives `None` where it does not apply.
    pub(super) start: for<'m> fn(&Part<'_>, &Digits, &'m Meter<'_>) -> Option<Box<dyn Bound + 'm>>,
}

pub(super) trait Bound {
    /// What this method alone has shown of the words that it has not offered.
    fn lower_bound(&self) -> usize;

    /// Does about `effort` work, and tells the search what came of it.
    fn advance(&mut self, search: &CosetSearch<'_>, effort: f64) -> Result<(), Stop>;
}
