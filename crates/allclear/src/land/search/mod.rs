//! The searches for a shortest plan, one to a file.
//!
//! | search | for | gives |
//! |---|---|---|
//! | [`small`] | lands up to 5x5 | the whole answer |
//! | [`deepening`] | larger lands | a lower bound, and at last the shortest plan |
//! | [`gpu`] | lands up to 32x32 | the same, on a GPU |
//! | [`breadth_first`] | larger lands | the proof that there is no plan |
//! | [`beam`] | larger lands | good plans early |
//! | [`endgames`] | small lands where the beam finds no plan | more boards for it to aim at |
//! | [`all`] | any land whose fewest moves are known | every shortest plan |
//!
//! [`solve`] chooses between the first and the rest, [`schedule`] shares the time among those by
//! the numbers in [`tuning`], and
//! [`rounds`] takes deepening from one length to the next.
//! A search returns a *path*, the cells that the vehicle moves to, rather than its moves.

mod all;
mod beam;
mod breadth_first;
mod deepening;
mod endgames;
mod gpu;
mod heuristic;
mod rounds;
mod schedule;
mod small;
mod solve;
mod standing;
mod stored;
#[cfg(test)]
mod tests;
mod traceback;
mod tuning;

pub(crate) use deepening::run_deepening;

/// Calls `$function::<W>` with the narrowest word `W` that fits `$land`.
macro_rules! with_word {
    ($($function:ident)::+($land:expr $(, $argument:expr)*)) => {
        if $land.size().rows.max($land.size().cols) <= 32 {
            $($function)::+::<u32>($land $(, $argument)*)
        } else {
            $($function)::+::<u64>($land $(, $argument)*)
        }
    };
}
use with_word;
