//! The numbers by which the decoder chooses its methods and shares its time. Any values give right
//! answers, so only speed depends on them, and `bench/run` measures that.
//!
//! Effort and cost are counted in vector operations. The numbers that cut a method into jobs stay with
//! that method, since saved work depends on them.

use std::time::Duration;

// The rounds.

/// The effort of the first round. It takes some tens of microseconds.
pub(super) const FIRST_EFFORT: f64 = 65_536.0;
/// An exact method is run once it costs no more than this many rounds of the others. It is sure to end in
/// a proof, so the others get only a small share of its cost in which to finish first.
pub(super) const EXACT_PATIENCE: f64 = 64.0;
/// A bound that is not the strongest so far gets only this share of a round's effort, which is enough to
/// notice if it catches up.
pub(super) const TRAILING_SHARE: f64 = 1.0 / 16.0;
/// Local search always gets this share, since a lighter word shortens every kind of proof.
pub(super) const MIN_LOCAL_SEARCH_SHARE: f64 = 1.0 / 4.0;
/// A GPU is opened for planning once a round's effort takes this long. Most searches that some bound or
/// heuristic will end are over by then.
pub(super) const ROUND_BEFORE_GPU: Duration = Duration::from_millis(100);

// The parts.

/// The most that is spent on looking for a finer split of one part, which is some milliseconds. Most
/// parts have none.
pub(super) const MAX_REFINING_COST: f64 = 3e7;
/// A part with more places than this does not have its checks written out. Any panel of switches has
/// fewer, and no method that reads the checks suits a larger grid.
pub(super) const MAX_LISTED_PLACES: usize = 1 << 15;
/// Nor are checks with more entries than this, which are too dense for those methods.
pub(super) const MAX_LISTED_ENTRIES: usize = 1 << 20;
/// To count the lightest words, a coset with no more words than this is enumerated. That is quicker than
/// minimising its classes one by one.
pub(super) const MAX_ENUMERATED: f64 = 16_384.0;
/// The lightest words are counted through tables of syndromes if those cost no more than this, which is
/// under a second. A larger part with few such words is counted sooner without them.
pub(super) const MAX_TABLED_COUNT_COST: f64 = 2e9;

// The exact methods.

/// Below this rank, a Walsh-Hadamard transform is over sooner than symmetries could be put to use.
pub(super) const MIN_RANK_FOR_SYMMETRY: usize = 20;
/// The cost of setting up one pair of blocks and taking it through the bands, however short their lists.
pub(super) const PAIR_OVERHEAD: f64 = 1e5;
/// The most choices that the open rows of a trellis may have together. Their weights then take 64 MiB,
/// and each place some milliseconds.
pub(super) const MAX_TRELLIS_CHOICES: usize = 1 << 24;
/// A part with more places than this is over a hundred cells wide in both directions, which is far too wide
/// for a trellis, and even putting its places in order would be slow.
pub(super) const MAX_TRELLIS_PLACES: usize = 1 << 22;
/// The cost of closing a row of a trellis, for each choice. It is not done in vectors.
pub(super) const CLOSING_COST: f64 = 4.0;
/// Conditioning cannot be saved and carried on, so it takes only what is over in some minutes.
pub(super) const MAX_CONDITIONING_COST: f64 = 1e12;
/// The cost of looking up or storing one sum when meeting in the middle, which often misses the cache.
pub(super) const LOOKUP_COST: f64 = 32.0;
/// With more places, only the very smallest supports could all be tried.
pub(super) const MAX_SUPPORT_PLACES: usize = 256;
/// The cost of trying one support, whose branches are hard to predict.
pub(super) const SUPPORT_COST: f64 = 16.0;
/// The cost of a T-join for each place. It is that of a hard one, whose trees cover the graph in every pass.
pub(super) const T_JOIN_COST: f64 = 10_000.0;

// The integer program.

/// Its tableau is dense, so a step of the simplex method costs the square of this.
pub(super) const MAX_VARIABLES: usize = 4096;
/// With more checks to a place, the linear relaxation says next to nothing.
pub(super) const MAX_CHECKS_PER_PLACE: usize = 16;
/// A parity cut that the relaxation misses by less than this raises the bound too little to repay its row.
pub(super) const MIN_PARITY_VIOLATION: f64 = 0.02;
/// Every cut slows each later pivot, so a round adds at most one parity cut for this many places.
pub(super) const PLACES_PER_PARITY_CUT: usize = 12;
/// A remainder cut of which the relaxation meets this share already is not worth its row.
pub(super) const MAX_SHARE_MET: f64 = 0.95;
/// The cut from a sum of checks is dense, so a round adds only one for so many variables.
pub(super) const VARIABLES_PER_SUM: usize = 100;

// The heuristics.

/// Later passes of the descent gain next to nothing.
pub(super) const MAX_DESCENT_PASSES: usize = 16;
/// A walk ends after this many fruitless steps for each row. By then it has changed every pivot a few
/// times, and a fresh start is as good.
pub(super) const WALK_PATIENCE: usize = 4;
/// How many random places a walk tries as a new pivot. A sparse row may have none to offer.
pub(super) const PIVOT_TRIES: usize = 64;
