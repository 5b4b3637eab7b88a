//! The account of one round: which of its pieces are still to be run.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::dispatch::Dispatch;
use super::{BadPiece, Key, Piece, PieceTurn, RoundKind, to_bytes};
use crate::Limit;
use crate::search::Meter;

/// How long the threads run before the list of unfinished pieces is brought up to date, if anything is
/// watching or saving the search.
const TURN: Duration = Duration::from_secs(1);
/// The threads do this much of a round before any goes to the workers. That finishes a small round,
/// and breaks up a search tree.
const FIRST_TURN: Duration = Duration::from_millis(5);

/// Independent jobs, and what they have found so far.
pub(crate) trait Round: Sync {
    fn kind(&self) -> RoundKind;

    /// Bytes that identify the round: two rounds whose jobs differ must have different names.
    fn name(&self) -> Vec<u8>;

    /// The constants of the code that decide which work a job's number stands for. Saved work and
    /// workers with other values are not used, so a constant that is tuned must be listed here.
    fn numbering(&self) -> &[u64];

    fn jobs(&self) -> u64;

    /// An estimate of a piece's work.
    fn cost(&self, piece: &Piece) -> f64;

    /// Runs a piece until the turn is over, and returns what is unfinished of it.
    fn run(&self, piece: &Piece, turn: &PieceTurn<'_>) -> Vec<Piece>;

    /// All that a [worker](crate::pieces::run) needs to run these pieces.
    fn describe(&self, pieces: &[Piece]) -> Vec<u8>;

    fn findings(&self) -> Vec<u8>;

    /// Takes in the findings of other jobs of the same round. They come from outside this process, so
    /// it must refuse a solution that breaks the rules, and then change nothing.
    fn merge(&self, findings: &[u8]) -> Result<(), BadPiece>;

    /// Whether the findings make the other jobs needless.
    fn is_settled(&self) -> bool;
}

#[derive(Serialize, Deserialize)]
struct Saved {
    unfinished: Vec<Piece>,
    work: u64,
    findings: ByteBuf,
}

pub(crate) struct Pieces<'m> {
    meter: &'m Meter<'m>,
    key: Key,
    /// The unfinished pieces that no worker has.
    waiting: Vec<Piece>,
    dispatch: Option<Dispatch<'m>>,
    work: u64,
    /// When the round was last saved, if it has had a turn.
    saved_at: Option<Duration>,
}

impl<'m> Pieces<'m> {
    /// The whole round, or what earlier runs have left of it.
    pub(crate) fn plan(round: &dyn Round, meter: &'m Meter<'m>) -> Self {
        let key = if meter.uses_keys() { key_of(round) } else { Key::default() };
        meter.has_shared_pieces.store(meter.uses_keys(), Relaxed);
        let saved = meter.recall::<Saved>(key).filter(|saved| round.merge(&saved.findings).is_ok());
        let (mut waiting, work) = match saved {
            Some(saved) => (saved.unfinished, saved.work),
            None => (vec![Piece::all(round.jobs())], 0),
        };
        Piece::join(&mut waiting);
        meter.count_earlier(work);
        let dispatch = meter.workers().map(|workers| Dispatch::new(workers, key, meter));
        Self { meter, key, waiting, dispatch, work, saved_at: None }
    }

    /// Returns `Ok` only when every piece is accounted for, or the round is settled.
    pub(crate) fn run_all(round: &dyn Round, meter: &'m Meter<'m>) -> Result<(), Limit> {
        let mut pieces = Self::plan(round, meter);
        while !pieces.is_done(round) {
            pieces.advance(round)?;
        }
        Ok(())
    }

    pub(crate) fn is_done(&self, round: &dyn Round) -> bool {
        self.unfinished().next().is_none() || round.is_settled()
    }

    pub(crate) fn share_left(&self) -> f64 {
        self.unfinished().map(Piece::share).sum()
    }

    /// Replaces the account by that of another run of the same round. No worker may have a piece.
    pub(crate) fn set_unfinished(&mut self, pieces: Vec<Piece>) {
        self.waiting = pieces;
    }

    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &Piece> {
        self.waiting.iter().chain(self.dispatch.iter().flat_map(Dispatch::sent))
    }

    /// Lets the threads run pieces for a while or, if workers have the pieces, waits a moment for a result.
    pub(crate) fn advance(&mut self, round: &dyn Round) -> Result<(), Limit> {
        let Self { meter, ref mut waiting, saved_at, .. } = *self;
        let before = meter.work();
        let result = match &mut self.dispatch {
            Some(dispatch) if saved_at.is_some() => dispatch.advance(round, waiting),
            Some(_) => PieceTurn::take(round, waiting, Some(FIRST_TURN), meter),
            None => PieceTurn::take(round, waiting, meter.is_watched().then_some(TURN), meter),
        };
        self.work += meter.work() - before;
        if meter.uses_keys() {
            let is_due = saved_at.is_none_or(|then| meter.now() >= then + TURN);
            if is_due || result.is_err() || self.is_done(round) {
                self.save(round);
            }
        }
        result
    }

    fn save(&mut self, round: &dyn Round) {
        self.meter.remember(self.key, || Saved {
            unfinished: self.unfinished().cloned().collect(),
            work: self.work,
            findings: round.findings().into(),
        });
        self.saved_at = Some(self.meter.now());
    }
}

fn key_of(round: &dyn Round) -> Key {
    let mut name = round.name();
    if round.numbering() != round.kind().first_numbering() {
        name.extend(to_bytes(&round.numbering()));
    }
    Key::of_bytes(&name)
}
