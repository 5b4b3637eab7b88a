//! The thread that takes a GPU from one round of deepening to the next.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::GpuSearch;
use crate::Limit;
use crate::land::Land;
use crate::land::bitboard::{Life, Word};
use crate::land::search::deepening::Deepening;
use crate::land::search::rounds::{Handover, History, Rounds};
use crate::land::search::standing::Standing;
use crate::search::Meter;

/// A turn ends after the slice that takes it past this much work, which is usually its first. Then the
/// estimates are made anew, and what the processor has found meanwhile is taken in.
const TURN_WORK: u64 = 1 << 18;

/// What the thread that feeds a GPU shares with the search's own.
pub(in crate::land::search) struct Feed<'a> {
    pub(in crate::land::search) gpu: GpuSearch<'a>,
    pub(in crate::land::search) standing: Mutex<Standing>,
    /// The meter of the search, to which its progress is reported.
    pub(in crate::land::search) meter: &'a Meter<'a>,
}

impl Feed<'_> {
    pub(in crate::land::search) fn standing(&self) -> MutexGuard<'_, Standing> {
        self.standing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Carries on from `handover` until the land is proved or the GPU is no longer ready, and leaves there
    /// how far it came. It spends `own`.
    pub(in crate::land::search) fn run<W: Word>(
        &self,
        land: &Land,
        life: &Life,
        handover: &mut Handover,
        own: &Meter<'_>,
    ) -> Result<(), Limit> {
        let deepening = Deepening::<W>::new(land, life, own).on_gpu(Some(&self.gpu));
        let mut rounds = Rounds::new(&deepening, History::default(), own);
        rounds.take_over(handover.clone());
        let ending = self.take_turns(&mut rounds, own);
        *handover = rounds.hand_over();
        ending
    }

    fn take_turns<W: Word>(
        &self,
        rounds: &mut Rounds<'_, '_, W>,
        own: &Meter<'_>,
    ) -> Result<(), Limit> {
        let mut standing = self.standing().clone();
        while self.gpu.offload.is_ready() && !standing.is_proved() {
            rounds.begin(standing.lower_bound())?;
            self.meter.expect(rounds.work_left(standing.later_rounds()));
            standing.end_round(rounds.advance(TURN_WORK, false)?);

            let mut shared = self.standing();
            shared.history = rounds.history;
            standing.share_bounds(&mut shared);
            drop(shared);
            self.meter.report_bounds(standing.lower_bound(), standing.best_length());
            own.spend(0)?;
        }
        Ok(())
    }
}
