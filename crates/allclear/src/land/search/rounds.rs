//! Takes deepening from one length to the next, a turn at a time.
//!
//! Confinement saves several moves' worth of work on some lands, and only multiplies it on others. So
//! now and then a finished round is run again the other way, to see whether the search should change over.

use serde::{Deserialize, Serialize};

use super::deepening::{Deepening, DepthRound, Question};
use super::tuning::{
    CONFINEMENT_MARGIN, FIRST_TRIAL, MAX_TRIAL_WORK, ROUND_GROWTH, TELLING_SHARE, TRIAL_SPACING,
};
use crate::land::bitboard::Word;
use crate::search::pieces::{Piece, Pieces};
use crate::search::{Meter, Method};
use crate::{Cell, Limit};

/// What a later run carries on from.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct History {
    /// The work of the finished rounds.
    work: u64,
    /// The work of the latest finished round.
    last_work: u64,
    pub(super) uses_confinement: bool,
    last_trial_work: u64,
    begun: Option<Question>,
}

pub(super) enum RoundEnd {
    /// The path of a plan of the length asked for.
    Plan(Vec<Cell>),
    NoPlan,
}

/// Deepening as it stands, on its way between the processor and a GPU.
#[derive(Clone)]
pub(super) struct Handover {
    history: History,
    /// The round that is begun, with its unfinished pieces and its work so far.
    begun: Option<(Question, Vec<Piece>, u64)>,
}

pub(super) struct Rounds<'d, 'a, W> {
    deepening: &'d Deepening<'a, W>,
    meter: &'a Meter<'a>,
    pub(super) history: History,
    current: Option<(DepthRound<'d, 'a, W>, Pieces<'a>)>,
}

impl<'d, 'a, W: Word> Rounds<'d, 'a, W> {
    pub(super) fn new(
        deepening: &'d Deepening<'a, W>,
        history: History,
        meter: &'a Meter<'a>,
    ) -> Self {
        meter.begin_stage(0.0);
        meter.count_earlier(history.work);
        Self { deepening, meter, history, current: None }
    }

    pub(super) fn hand_over(&self) -> Handover {
        let unsettled = self.current.as_ref().filter(|(round, _)| round.plan().is_none());
        let begun = unsettled.map(|(round, pieces)| {
            (round.question, pieces.unfinished().cloned().collect(), round.work())
        });
        Handover { history: self.history, begun }
    }

    /// Carries on from another's rounds. One that is begun with a method that is not allowed here is dropped.
    pub(super) fn take_over(&mut self, Handover { history, begun }: Handover) {
        let begun = begun.filter(|(question, ..)| self.meter.allows(question.method()));
        self.history = history;
        self.current = begun.map(|(question, unfinished, work)| {
            let mut round = self.deepening.round(question);
            let mut pieces = Pieces::plan(&round, self.meter);
            round.set_work(work);
            pieces.set_unfinished(unfinished);
            (round, pieces)
        });
    }

    pub(super) fn work(&self) -> u64 {
        self.history.work + self.round_work()
    }

    fn round_work(&self) -> u64 {
        self.current.as_ref().map_or(0, |(round, _)| round.work())
    }

    /// An estimate of the work to finish the round that is begun, or the next.
    pub(super) fn round_work_left(&self) -> f64 {
        let expected = ROUND_GROWTH * self.history.last_work as f64;
        let Some((round, pieces)) = &self.current else { return expected };
        let (work, done) = (round.work() as f64, 1.0 - pieces.share_left());
        let at_this_rate = work / done.max(TELLING_SHARE) - work;
        if done < TELLING_SHARE { (expected - work).max(work) } else { at_this_rate }
    }

    /// An estimate of the work to finish that round, and so many more.
    pub(super) fn work_left(&self, later_rounds: usize) -> f64 {
        let (left, later) = (self.round_work_left(), ROUND_GROWTH.powf(later_rounds as f64) - 1.0);
        left + (left + self.round_work() as f64) * later * ROUND_GROWTH / (ROUND_GROWTH - 1.0)
    }

    /// Makes the round for this length the current one, unless it is.
    pub(super) fn begin(&mut self, length: usize) -> Result<(), Limit> {
        if self.current.as_ref().is_none_or(|(round, _)| round.question.length != length) {
            self.end_round();
            let uses_confinement = self.meter.allows(Method::Confinement)
                && (self.history.uses_confinement || !self.meter.allows(Method::Deepening));
            let may_go_on =
                |begun: &Question| begun.length == length && self.meter.allows(begun.method());
            let question = match self.history.begun.filter(may_go_on) {
                Some(begun) => begun,
                None => self.deepening.question(length, uses_confinement)?,
            };
            let round = self.deepening.round(question);
            let pieces = Pieces::plan(&round, self.meter);
            (self.history.begun, self.current) = (Some(question), Some((round, pieces)));
        }
        Ok(())
    }

    /// Does at most about `most_work` of the current round. If it is the last round of a proof, no
    /// trial of the other way follows it.
    pub(super) fn advance(
        &mut self,
        most_work: u64,
        is_last: bool,
    ) -> Result<Option<RoundEnd>, Limit> {
        let left = self.round_work_left();
        let Some((round, pieces)) = &mut self.current else { return Ok(None) };
        round.pause_at = round.work().saturating_add(most_work);
        round.expected_work = left / pieces.share_left();
        let turn =
            if pieces.is_done(round) { Ok(()) } else { take_turn(round, pieces, self.meter) };
        if !pieces.is_done(round) {
            return turn.map(|()| None);
        }
        let (plan, question) = (round.plan().cloned(), round.question);
        self.history.last_work = round.work();
        self.end_round();
        if plan.is_none() && !is_last {
            // The round's finding stands even if a limit stops the trial.
            let _ = self.try_the_other_way(question);
        }
        Ok(Some(plan.map_or(RoundEnd::NoPlan, RoundEnd::Plan)))
    }

    fn end_round(&mut self) {
        self.history.work = self.work();
        self.current = None;
    }

    /// Runs a finished round again the other way, until it is clear whether that way is better.
    fn try_the_other_way(&mut self, question: Question) -> Result<(), Limit> {
        let History { last_work, last_trial_work, .. } = self.history;
        let is_due = last_work >= FIRST_TRIAL.max(TRIAL_SPACING.saturating_mul(last_trial_work));
        if !is_due || last_work > MAX_TRIAL_WORK {
            return Ok(());
        }
        let other = self.deepening.question(question.length, !question.uses_confinement)?;
        if !self.meter.allows(other.method()) {
            return Ok(());
        }
        self.history.last_trial_work = last_work;
        let mut round = self.deepening.round(other);
        let work_to_beat = last_work / if other.uses_confinement { CONFINEMENT_MARGIN } else { 1 };
        (round.pause_at, round.expected_work) = (work_to_beat, work_to_beat as f64);
        let mut pieces = Pieces::plan(&round, self.meter);
        while !pieces.is_done(&round) && round.work() < work_to_beat {
            take_turn(&round, &mut pieces, self.meter)?;
        }
        if round.work() < work_to_beat {
            self.history.uses_confinement = other.uses_confinement;
            self.history.last_work = round.work();
        }
        Ok(())
    }
}

fn take_turn<W: Word>(
    round: &DepthRound<'_, '_, W>,
    pieces: &mut Pieces<'_>,
    meter: &Meter<'_>,
) -> Result<(), Limit> {
    meter.run(round.question.method(), || pieces.advance(round))
}
