//! Shares the budget between the three searches, until the two bounds meet.
//!
//! Deepening raises the lower bound, the beam lowers the upper one, and breadth-first search or the
//! beam's endgames can prove a land impossible. Which of them a land needs is not known beforehand,
//! so each is given work in proportion to what deepening is about to take.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Exhausted;
use super::beam::Beam;
use super::breadth_first::{BreadthFirst, Conclusion};
use super::deepening::Deepening;
use super::endgames::Endgames;
use super::heuristic::Weights;
use super::rounds::{Finding, History, Rounds};
use super::stored::{StoredCell, StoredLand, converted};
use crate::budget::Meter;
use crate::land::Land;
use crate::land::bitboard::{Life, Word};
use crate::{Answer, Cell, Limit};

/// The cost of expanding a board in each of the other searches, when deepening's is 1.
const BREADTH_COST: u64 = 8;
const BEAM_COST: u64 = 24;
/// Deepening does this much before the others start: most lands need no more.
const HEAD_START: u64 = 20_000;
const NARROWEST_BEAM: usize = 32;
const WIDEST_BEAM: usize = 1 << 18;
/// A beam this wide gets endgames if its first weights have found nothing. It gets so much work on
/// them for each position of its width, which takes about as long as its own runs.
const ENDGAME_WIDTH: usize = 128;
const ENDGAME_WORK: usize = 1 << 15;
const LONGEST_PLAN: usize = 10_000;
/// On larger lands that have a plan, breadth-first search cannot keep up with deepening.
const BREADTH_AREA: usize = 200;

pub(super) fn solve<W: Word>(land: &Land, meter: &Meter<'_>) -> Answer<Vec<Cell>, Exhausted> {
    let (life, key) = (&Life::new(land, meter.vectors()), meter.key(&StoredLand::new(land)));
    let (deepening, standing) = (Deepening::new(land, life, meter), meter.recall(key));
    let standing: Standing = standing.unwrap_or_default();
    let needs_breadth = standing.best.is_none() || land.size().area() <= BREADTH_AREA;
    let mut schedule = Schedule::<W> {
        land,
        life,
        meter,
        rounds: Some(Rounds::new(&deepening, standing.history, meter)),
        breadth: needs_breadth.then(|| BreadthFirst::new(land, life, meter)),
        endgames: None,
        standing,
        deepening_pace: Pace::default(),
    };
    let mut outcome = Ok(());
    while outcome.is_ok() && !schedule.standing.is_proved() {
        outcome = schedule.take_turn();
        meter.remember(key, || &schedule.standing);
    }
    let Standing { ruled_out, ref best, .. } = schedule.standing;
    let (lower_bound, best) =
        (ruled_out.saturating_add(1) as usize, best.as_deref().map(converted));
    match (outcome, best) {
        (Ok(()), Some(path)) => Answer::Optimal(path),
        (Ok(()), None) => Answer::Impossible(Exhausted),
        (Err(limit), Some(moves)) => Answer::Feasible { moves, lower_bound, limit },
        (Err(limit), None) => Answer::Unknown { lower_bound, limit },
    }
}

/// What a later run carries on from. Breadth-first search and a beam that was cut short start
/// again, but their work still counts, so that short runs get past them.
#[derive(Default, Serialize, Deserialize)]
struct Standing {
    /// No plan has this many moves or fewer. It is `u32::MAX` once the land is proved impossible.
    ruled_out: u32,
    best: Option<Vec<StoredCell>>,
    history: History,
    breadth_work: u64,
    beam_work: u64,
    /// How many times the beam has been doubled, and which weights it is to try next.
    beam_doublings: u32,
    beam_weights: usize,
    /// The first weights have found a plan, so the others are not needed.
    is_compact: bool,
    is_beam_spent: bool,
}

impl Standing {
    fn lower_bound(&self) -> usize {
        self.ruled_out as usize + 1
    }

    /// How many moves the best plan has to spare, at most.
    fn gap(&self) -> Option<usize> {
        self.best.as_ref().map(|best| best.len() - self.lower_bound())
    }

    fn is_proved(&self) -> bool {
        self.ruled_out == u32::MAX || self.gap() == Some(0)
    }

    fn rule_out_below(&mut self, length: usize) {
        self.ruled_out = self.ruled_out.max(length as u32 - 1);
    }
}

/// Work and the seconds that it took, which are known only under a time limit.
#[derive(Default)]
struct Pace {
    work: f64,
    seconds: f64,
}

/// How much work the searches are given, relative to deepening's.
struct Shares {
    /// In sixteenths of the work that deepening will have done after its next round.
    breadth: u64,
    /// In the same sixteenths.
    beam: u64,
    /// A round of deepening is paused at this many times the work so far. It may be far larger than
    /// the one before, and must not starve the other searches.
    cutoff: u64,
}

/// A search is `None` once it has nothing more to give.
struct Schedule<'a, W> {
    land: &'a Land,
    life: &'a Life,
    meter: &'a Meter<'a>,
    standing: Standing,
    rounds: Option<Rounds<'a, W>>,
    breadth: Option<BreadthFirst<'a, W>>,
    endgames: Option<Endgames<'a>>,
    deepening_pace: Pace,
}

impl<W: Word> Schedule<'_, W> {
    fn take_turn(&mut self) -> Result<(), Limit> {
        let lower_bound = self.standing.lower_bound();
        self.meter.report_bounds(lower_bound, self.standing.best.as_ref().map(Vec::len));
        let later_rounds = self.standing.gap().map_or(0, |gap| gap - 1);
        let planned = unless_out_of_memory(&mut self.rounds, |rounds| {
            rounds.begin(lower_bound)?;
            self.meter.expect(rounds.work_left(later_rounds));
            Ok(rounds.work().saturating_add(rounds.round_work_left() as u64))
        })?;

        let sixteenth = planned.unwrap_or(0).saturating_sub(HEAD_START) / 16;
        let (Shares { breadth, beam, .. }, standing) = (self.shares(), &self.standing);
        let (breadth_share, beam_share) = (sixteenth * breadth, sixteenth.saturating_mul(beam));
        let (has_breadth, has_beam) = (self.breadth.is_some(), !standing.is_beam_spent);
        if has_beam && standing.beam_work < beam_share {
            self.run_beam()
        } else if has_breadth && standing.breadth_work < breadth_share {
            // A share that creeps up is not met a few boards at a time.
            self.run_breadth_first((breadth_share - standing.breadth_work).max(HEAD_START / 16))
        } else if self.round_may_finish() {
            self.run_deepening()
        } else if has_breadth && (!has_beam || standing.breadth_work < standing.beam_work) {
            self.run_breadth_first(HEAD_START)
        } else if has_beam {
            self.run_beam()
        } else if self.rounds.is_some() {
            self.run_deepening()
        } else {
            Err(Limit::Memory)
        }
    }

    /// The farther apart the bounds, the less a proof is in reach, and the more a better plan is
    /// worth.
    fn shares(&self) -> Shares {
        match self.standing.gap() {
            None => Shares { breadth: 4, beam: 8, cutoff: 8 },
            Some(..=2) => Shares { breadth: 1, beam: 2, cutoff: 64 },
            Some(..=4) => Shares { breadth: 1, beam: 4, cutoff: 32 },
            Some(_) if !self.is_far_from_proof() => Shares { breadth: 1, beam: 8, cutoff: 16 },
            Some(_) => Shares { breadth: 1, beam: 64, cutoff: 4 },
        }
    }

    fn is_far_from_proof(&self) -> bool {
        self.standing.gap().is_some_and(|gap| 2 * gap > self.standing.lower_bound())
    }

    /// A round that the time limit cuts short proves nothing unless it is saved, so that time is
    /// better spent on the beam. The round that would finish the proof is risked on more hope.
    fn round_may_finish(&self) -> bool {
        let (Some(rounds), Pace { work, seconds }) = (&self.rounds, &self.deepening_pace) else {
            return false;
        };
        let hope = if self.standing.gap() == Some(1) { 2.5 } else { 1.0 };
        let time_left = self.meter.time_left().filter(|_| self.meter.saved_work().is_none());
        time_left.is_none_or(|left| {
            rounds.round_work_left() * seconds <= hope * left.as_secs_f64() * work
        })
    }

    /// The seconds since there was this much time left.
    fn seconds_since(&self, time_left: Option<Duration>) -> f64 {
        let times = time_left.zip(self.meter.time_left());
        times.map_or(0.0, |(before, after)| before.saturating_sub(after).as_secs_f64())
    }

    fn run_deepening(&mut self) -> Result<(), Limit> {
        let (cutoff, time_left) = (self.shares().cutoff, self.meter.time_left());
        let is_last = self.standing.gap() == Some(1);
        let turn = unless_out_of_memory(&mut self.rounds, |rounds| {
            let before = rounds.work();
            let finding = rounds.advance(cutoff.saturating_mul(before.max(HEAD_START)), is_last);
            self.deepening_pace.work += (rounds.work() - before) as f64;
            self.standing.history = rounds.history;
            finding
        })?;
        self.deepening_pace.seconds += self.seconds_since(time_left);
        match turn.flatten() {
            Some(Finding::Plan(path)) => self.standing.best = Some(converted(&path)),
            Some(Finding::NoPlan) => self.standing.ruled_out += 1,
            None => {}
        }
        Ok(())
    }

    fn run_breadth_first(&mut self, work: u64) -> Result<(), Limit> {
        let standing = &mut self.standing;
        standing.breadth_work += work;
        let boards = work.div_ceil(BREADTH_COST);
        match unless_out_of_memory(&mut self.breadth, |breadth| breadth.advance(boards))?.flatten()
        {
            Some(Conclusion::Shortest(path)) => {
                standing.rule_out_below(path.len());
                standing.best = Some(converted(&path));
            }
            Some(Conclusion::Exhausted) => standing.ruled_out = u32::MAX,
            None => {
                standing.rule_out_below(self.breadth.as_ref().map_or(1, BreadthFirst::lower_bound));
            }
        }
        Ok(())
    }

    /// Runs the beam once, for a plan shorter than the best, and widens it if it finds none.
    fn run_beam(&mut self) -> Result<(), Limit> {
        let Self { land, life, meter, ref standing, .. } = *self;
        let choices = Weights::choices(land);
        let width = NARROWEST_BEAM << standing.beam_doublings;
        if width >= ENDGAME_WIDTH && !standing.is_compact && self.endgames.is_none() {
            self.endgames = Endgames::new(land, meter);
        }
        let work = width.saturating_mul(ENDGAME_WORK);
        unless_out_of_memory(&mut self.endgames, |endgames| endgames.grow_to(work, meter))?;
        if self.endgames.as_ref().is_some_and(|endgames| endgames.rules_out(land)) {
            self.standing.ruled_out = u32::MAX;
            return Ok(());
        }
        let (weights, endgames) = (choices[standing.beam_weights], self.endgames.as_ref());
        let beam = Beam { land, life, meter, width, weights, endgames };
        let most_moves = standing.best.as_ref().map_or(LONGEST_PLAN, |best| best.len() - 1);
        let (mut boards, time_left) = (0, meter.time_left());
        let run = beam.search::<W>(most_moves, &mut boards);

        // A wider run is of no use unless it ends in time.
        let seconds = self.seconds_since(time_left);
        let time_left = meter.time_left().filter(|_| meter.saved_work().is_none());
        let fits = |factor: f64| time_left.is_none_or(|left| factor * seconds < left.as_secs_f64());
        let (is_far, standing) = (self.is_far_from_proof(), &mut self.standing);
        standing.beam_work += BEAM_COST * boards.max(width) as u64;
        match run {
            Ok(Some(path)) => {
                standing.best = Some(converted(&path));
                standing.is_compact |= standing.beam_weights == 0;
                // Far from a proof, a run at the same width gains less than a wider one.
                standing.beam_doublings += u32::from(is_far && width < WIDEST_BEAM && fits(2.0));
            }
            Ok(None) if !standing.is_compact && standing.beam_weights + 1 < choices.len() => {
                standing.beam_weights += 1;
            }
            Ok(None) if width < WIDEST_BEAM => {
                standing.beam_doublings += 1;
                standing.beam_weights = 0;
            }
            Ok(None) | Err(Limit::Memory) => standing.is_beam_spent = true,
            Err(limit) => return Err(limit),
        }
        if standing.best.is_some() && land.size().area() > BREADTH_AREA {
            self.breadth = None;
        }
        Ok(())
    }
}

/// Takes a turn of a search. One that runs out of memory is dropped, and the others go on.
fn unless_out_of_memory<S, T>(
    search: &mut Option<S>,
    turn: impl FnOnce(&mut S) -> Result<T, Limit>,
) -> Result<Option<T>, Limit> {
    match search.as_mut().map(turn).transpose() {
        Err(Limit::Memory) => {
            *search = None;
            Ok(None)
        }
        result => result,
    }
}
