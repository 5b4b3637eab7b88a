//! The schedule while a GPU has the rounds of deepening.
//!
//! A second thread feeds the GPU, and this one goes on with the other searches. Each has a standing of its
//! own, and between turns they pass their bounds through a third.

use super::Schedule;
use crate::Limit;
use crate::land::bitboard::Word;
use crate::land::search::breadth_first::BreadthFirst;
use crate::land::search::gpu::{Feed, GpuSearch};
use crate::land::search::rounds::Rounds;
use crate::land::search::tuning;
use crate::search::{Method, Offload, unless_out_of_memory};

impl<W: Word> Schedule<'_, '_, W> {
    /// Has the GPU deepen while the processor runs the other searches, with confinement among them if that
    /// has won its trials. It returns early if the GPU is given up.
    pub(super) fn work_beside(&mut self, offload: &Offload<'_>) -> Result<(), Limit> {
        let Self { land, life, meter, .. } = *self;
        let (Some(mut handover), Some(gpu)) =
            (self.rounds.as_ref().map(Rounds::hand_over), GpuSearch::new(land, offload, meter))
        else {
            return Ok(());
        };
        let feeder_bytes = meter.memory_left() / tuning::FEEDER_MEMORY_DIVISOR;
        let _memory = meter.reserve(feeder_bytes)?;
        let feed = Feed { gpu, standing: self.standing.clone().into(), meter };
        let plain_rounds = self.rounds.take_if(|rounds| !rounds.history.uses_confinement);
        let had_breadth = self.breadth.is_some();
        meter.beside(
            |budget| budget.memory_limit(feeder_bytes).without(Method::Confinement),
            |own| feed.run::<W>(land, life, &mut handover, own),
            || self.take_turns_beside(&feed, had_breadth),
        );
        self.share_with(&feed);
        if offload.is_void() {
            return Err(Limit::Cancelled);
        }
        if self.standing.is_proved() {
            return Ok(());
        }

        if let Some(mut rounds) = plain_rounds {
            rounds.take_over(handover);
            self.rounds = Some(rounds);
        }
        // The other searches were cut short, or had less memory. They start again, as in a later run.
        self.breadth = had_breadth.then(|| BreadthFirst::new(land, life, meter));
        (self.endgames, self.does_beam_fit) = (None, true);
        meter.spend(0)
    }

    fn take_turns_beside(&mut self, feed: &Feed<'_>, had_breadth: bool) -> Result<(), Limit> {
        let gpu = feed.gpu.offload;
        while !self.standing.is_proved() {
            // A GPU that is to get even the smallest rounds must not be beaten to the answer as it starts.
            let must_wait = gpu.is_always_used() && !gpu.was_used();
            if must_wait || unless_out_of_memory(self.take_turn())?.is_none() {
                gpu.idle()?;
            }
            self.share_with(feed);
            self.save();
            if had_breadth && self.breadth.is_none() && self.may_prove_impossible() {
                // Deepening could never do that, so the GPU gives its memory back.
                return Err(Limit::Memory);
            }
        }
        Ok(())
    }

    fn may_prove_impossible(&self) -> bool {
        self.standing.best_length().is_none() && self.land.size().area() <= tuning::MAX_BREADTH_AREA
    }

    fn share_with(&mut self, feed: &Feed<'_>) {
        let mut shared = feed.standing();
        self.standing.share_bounds(&mut shared);
        if self.rounds.is_none() {
            self.standing.history = shared.history;
        }
    }
}
