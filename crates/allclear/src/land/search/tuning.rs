//! The numbers by which the [schedule](super::schedule) shares its time. Any values give right
//! answers, so only speed depends on them, and `bench/run` measures that.
//!
//! Work is counted in the boards that deepening could expand in the same time.

use std::time::Duration;

/// The cost of expanding a board in breadth-first search, which misses the cache on every child.
pub(super) const BREADTH_COST: u64 = 8;
/// The cost of expanding a board in the beam, which runs Life far ahead to score every child.
pub(super) const BEAM_COST: u64 = 24;

/// Deepening does this much work before the others start, because most lands need no more.
pub(super) const HEAD_START: u64 = 20_000;
/// The least work of a turn of breadth-first search, so that a share which creeps up is not met a
/// few boards at a time.
pub(super) const MIN_BREADTH_TURN: u64 = HEAD_START / 16;
/// On a land with more cells, breadth-first search cannot keep up with deepening. There it is kept
/// only until a plan is known, for the chance of proving that there is none.
pub(super) const MAX_BREADTH_AREA: usize = 200;

/// About how many times as long each round of deepening takes as the one before.
pub(super) const ROUND_GROWTH: f64 = 5.0;
/// Until this share of a round is done, its work so far says little about how much is left.
pub(super) const TELLING_SHARE: f64 = 0.1;

/// The first round with this much work is run both with confinement and without. A smaller one is too
/// shallow to tell.
pub(super) const FIRST_TRIAL: u64 = 2_000;
/// Each later trial is of a round that is this many times larger, so that most rounds have none.
pub(super) const TRIAL_SPACING: u64 = 200;
/// A round with more work takes over ten seconds, which is too long to spend on a trial.
pub(super) const MAX_TRIAL_WORK: u64 = 80_000_000;
/// Confinement is taken up only if it does a round in a quarter of the work. Where it suits a land it
/// needs about a tenth, and in a dense soup a small gain in one round turns into a loss in the next. A
/// trial is given up at that share, so it also costs little.
pub(super) const CONFINEMENT_MARGIN: u64 = 4;

/// The beam starts with this many positions, which takes about a millisecond, and then doubles.
pub(super) const MIN_BEAM_WIDTH: usize = 32;
/// This makes 262,144 positions, whose children take some hundreds of megabytes.
pub(super) const MAX_BEAM_DOUBLINGS: u32 = 13;
/// The beam looks for no plan that is longer than this, so that every run ends.
pub(super) const MAX_PLAN_LENGTH: usize = 10_000;

/// A beam this wide gets endgames if its first weights have found nothing.
pub(super) const MIN_ENDGAME_WIDTH: usize = 128;
/// How many cells the endgames may try for each position of the beam's width. They then take about
/// as long as the beam's own runs.
pub(super) const ENDGAME_CELLS_PER_POSITION: usize = 1 << 15;

/// The round that would finish the proof is started even if it is expected to take this many times
/// the time that is left. Its estimate is rough, and it ends early if it meets a plan.
pub(super) const LAST_ROUND_OVERRUN: f64 = 2.5;

/// While a GPU may yet come, a turn of deepening lasts about this long at most.
pub(super) const TURN_BEFORE_GPU: Duration = Duration::from_millis(250);
/// The thread that feeds a GPU holds only a few slices, and gets the memory that is left over this.
pub(super) const FEEDER_MEMORY_DIVISOR: usize = 8;

/// How much work the other searches are given beside deepening.
#[derive(Clone, Copy)]
pub(super) struct Shares {
    /// Breadth-first search's share of the work that deepening will have done after its next round.
    pub(super) breadth: f64,
    /// The beam's share of the same.
    pub(super) beam: f64,
    /// A round of deepening is paused at this many times the work so far. It may be far larger than
    /// the one before, and must not starve the other searches.
    pub(super) pause_factor: u64,
}

impl Shares {
    /// No plan is known, so the land may well be impossible.
    const NO_PLAN: Self = Self { breadth: 1.0 / 4.0, beam: 1.0 / 2.0, pause_factor: 8 };
    /// The proof is a round or two away, and a shorter plan is unlikely.
    const NEARLY_PROVED: Self = Self { breadth: 1.0 / 16.0, beam: 1.0 / 8.0, pause_factor: 64 };
    /// A plan that is one move shorter may save the last and largest round.
    const CLOSE: Self = Self { beam: 1.0 / 4.0, pause_factor: 32, ..Self::NEARLY_PROVED };
    /// A proof needs a much shorter plan first.
    const APART: Self = Self { beam: 1.0 / 2.0, pause_factor: 16, ..Self::NEARLY_PROVED };
    /// No proof is in reach, so a shorter plan is all that there is to gain.
    const FAR_FROM_PROOF: Self = Self { beam: 4.0, pause_factor: 4, ..Self::NEARLY_PROVED };

    /// `gap` is how many moves the best plan is above the lower bound, if there is a plan.
    pub(super) fn at(lower_bound: usize, gap: Option<usize>) -> Self {
        match gap {
            None => Self::NO_PLAN,
            Some(..=2) => Self::NEARLY_PROVED,
            Some(..=4) => Self::CLOSE,
            Some(gap) if is_far_from_proof(lower_bound, gap) => Self::FAR_FROM_PROOF,
            Some(_) => Self::APART,
        }
    }
}

/// Whether the best plan is more than half as long again as the lower bound.
pub(super) fn is_far_from_proof(lower_bound: usize, gap: usize) -> bool {
    2 * gap > lower_bound
}
