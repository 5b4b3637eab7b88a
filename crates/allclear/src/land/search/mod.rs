//! The searches for a shortest plan, one to a file.
//!
//! | search | for | gives |
//! |---|---|---|
//! | [`small`] | lands up to 5x5 | the whole answer |
//! | [`deepening`] | larger lands | a lower bound, and at last the shortest plan |
//! | [`breadth_first`] | larger lands | the proof that there is no plan |
//! | [`beam`] | larger lands | good plans early |
//! | [`all`] | any land whose fewest moves are known | every shortest plan |
//!
//! [`solve`] chooses between the first and the rest, and [`schedule`] shares the time among those.
//! A search returns a *path*, the cells that the vehicle moves to, rather than its moves.

mod all;
mod beam;
mod breadth_first;
mod deepening;
mod exhausted;
mod heuristic;
mod schedule;
mod small;
mod solve;
#[cfg(test)]
mod tests;
mod traceback;

pub use exhausted::Exhausted;

use crate::Limit;

/// Why one slice of a parallel search stops all the others. It travels as an error, since that is
/// what ends a parallel loop early.
enum EarlyExit<T> {
    Found(T),
    Limit(Limit),
}

impl<T> From<Limit> for EarlyExit<T> {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}
