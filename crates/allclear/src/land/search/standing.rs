//! What the schedule knows of a land so far, which is also what a later run carries on from.

use serde::{Deserialize, Serialize};

use super::rounds::{History, RoundEnd};
use super::stored::{StoredCell, converted};
use super::tuning::MAX_BEAM_DOUBLINGS;
use crate::Cell;
use crate::land::Land;

/// Breadth-first search and a beam that was cut short start again in a later run, but their work
/// still counts, so that short runs get past them. Nothing here depends on how much memory a run had.
///
/// Users' checkpoints hold these fields in this order.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Standing {
    /// No plan has this many moves or fewer. It is `u32::MAX` once the land is proved impossible.
    ruled_out: u32,
    best: Option<Vec<StoredCell>>,
    pub(super) history: History,
    pub(super) breadth_work: u64,
    pub(super) beam_work: u64,
    /// How many times the beam's width has been doubled.
    pub(super) beam_doublings: u32,
    /// The index of the weights that the beam is to try next.
    pub(super) beam_weights: usize,
    /// Whether the first weights have found a plan, so that the others are not needed.
    pub(super) do_first_weights_suit: bool,
}

impl Standing {
    /// Whether its plan, which comes from saved work, obeys the rules and its own lower bound.
    pub(super) fn holds_for(&self, land: &Land) -> bool {
        self.best_path()
            .is_none_or(|path| path.len() >= self.lower_bound() && land.is_cleared_along(&path))
    }

    pub(super) fn lower_bound(&self) -> usize {
        self.ruled_out.saturating_add(1) as usize
    }

    pub(super) fn best_path(&self) -> Option<Vec<Cell>> {
        self.best.as_deref().map(converted)
    }

    pub(super) fn best_length(&self) -> Option<usize> {
        self.best.as_ref().map(Vec::len)
    }

    /// How many moves the best plan has to spare, at most.
    pub(super) fn gap(&self) -> Option<usize> {
        self.best_length().map(|length| length.saturating_sub(self.lower_bound()))
    }

    /// How many rounds of deepening may follow the one at the lower bound, as far as is known.
    pub(super) fn later_rounds(&self) -> usize {
        self.gap().map_or(0, |gap| gap.saturating_sub(1))
    }

    pub(super) fn is_proved(&self) -> bool {
        self.ruled_out == u32::MAX || self.gap() == Some(0)
    }

    /// Whether even the widest beam has found nothing shorter.
    pub(super) fn is_beam_spent(&self) -> bool {
        self.beam_doublings > MAX_BEAM_DOUBLINGS
    }

    /// Takes a plan that is shorter than the best.
    pub(super) fn improve(&mut self, path: &[Cell]) {
        self.best = Some(converted(path));
    }

    /// Takes in how the round at the lower bound has ended, if it has.
    pub(super) fn end_round(&mut self, ending: Option<RoundEnd>) {
        match ending {
            Some(RoundEnd::Plan(path)) => self.improve(&path),
            Some(RoundEnd::NoPlan) => self.rule_out_below(self.lower_bound() + 1),
            None => {}
        }
    }

    /// Gives both standings the higher lower bound and the shorter plan.
    pub(super) fn share_bounds(&mut self, other: &mut Self) {
        self.ruled_out = self.ruled_out.max(other.ruled_out);
        self.best =
            [self.best.take(), other.best.take()].into_iter().flatten().min_by_key(Vec::len);
        (other.ruled_out, other.best) = (self.ruled_out, self.best.clone());
    }

    /// Whether a plan is shorter than the lower bound, which only a faulty GPU can bring about.
    pub(super) fn is_contradictory(&self) -> bool {
        self.best_length().is_some_and(|length| length < self.lower_bound())
    }

    pub(super) fn rule_out_below(&mut self, length: usize) {
        self.ruled_out = self.ruled_out.max(length as u32 - 1);
    }

    pub(super) fn rule_out_every_plan(&mut self) {
        self.ruled_out = u32::MAX;
    }
}
