//! Shares the budget between the three searches, until the two bounds meet.
//!
//! Deepening raises the lower bound, the beam lowers the upper one, and breadth-first search or the
//! beam's endgames can prove a land impossible. Which of them a land needs is not known beforehand,
//! so each is given work in proportion to what deepening is about to take.

mod beside_gpu;

use std::time::Duration;

use super::beam::Beam;
use super::breadth_first::{BreadthFirst, Conclusion};
use super::deepening::Deepening;
use super::endgames::Endgames;
use super::gpu::GpuSearch;
use super::heuristic::Weights;
use super::rounds::Rounds;
use super::standing::Standing;
use super::stored::StoredLand;
use super::tuning::{self, Shares};
use crate::land::Land;
use crate::land::bitboard::{Life, Word};
use crate::search::pieces::{Key, RoundKind};
use crate::search::{Meter, Method, Offload, unless_out_of_memory};
use crate::{Answer, Cell, Limit, Proof};

pub(super) fn solve<W: Word>(land: &Land, meter: &Meter<'_>) -> Answer<Vec<Cell>> {
    meter.distrusting_gpu(|| {
        let gpu = meter.offload(RoundKind::Deepening).filter(|_| GpuSearch::fits(land));
        search::<W>(land, gpu.as_ref().inspect(|gpu| gpu.wait_if_always_used()), meter)
    })
}

fn search<W: Word>(land: &Land, gpu: Option<&Offload<'_>>, meter: &Meter<'_>) -> Answer<Vec<Cell>> {
    let (life, key) = (&Life::new(land, meter.vectors()), meter.key(&StoredLand::new(land)));
    let deepening = Deepening::new(land, life, meter);
    let standing = meter.recall::<Standing>(key).filter(|saved| saved.holds_for(land));
    let standing = standing.unwrap_or_default();
    let mut schedule = Schedule::<W> {
        land,
        life,
        meter,
        key,
        gpu,
        rounds: Some(Rounds::new(&deepening, standing.history, meter)),
        breadth: Some(BreadthFirst::new(land, life, meter)),
        endgames: None,
        does_beam_fit: true,
        standing,
        deepening_pace: Pace::default(),
    };
    let mut outcome = Ok(());
    while outcome.is_ok() && !schedule.standing.is_proved() {
        outcome = match schedule.gpu.take_if(|gpu| gpu.is_ready()) {
            Some(gpu) => schedule.work_beside(gpu),
            None => schedule.take_turn(),
        };
        schedule.save();
    }
    if let Some(gpu) = gpu.filter(|gpu| gpu.was_used() && schedule.standing.is_contradictory()) {
        gpu.disagree();
    }
    let lower_bound = schedule.standing.lower_bound();
    match (outcome, schedule.standing.best_path()) {
        (Ok(()), Some(path)) => Answer::Optimal(path),
        (Ok(()), None) => Answer::Impossible(Proof::Exhaustive),
        (Err(limit), Some(moves)) => Answer::Feasible { moves, lower_bound, limit },
        (Err(limit), None) => Answer::Unknown { lower_bound, limit },
    }
}

/// Work and the seconds that it took, which are known only under a time limit.
#[derive(Default)]
struct Pace {
    work: f64,
    seconds: f64,
}

/// A search is `None` once it has nothing more to give.
struct Schedule<'d, 'a, W> {
    land: &'a Land,
    life: &'a Life,
    meter: &'a Meter<'a>,
    key: Key,
    /// The GPU, until it has been put to work.
    gpu: Option<&'a Offload<'a>>,
    standing: Standing,
    rounds: Option<Rounds<'d, 'a, W>>,
    breadth: Option<BreadthFirst<'a, W>>,
    endgames: Option<Endgames<'a>>,
    /// False once the beam has run out of memory. It is not saved, as a later run may have more.
    does_beam_fit: bool,
    deepening_pace: Pace,
}

impl<W: Word> Schedule<'_, '_, W> {
    fn take_turn(&mut self) -> Result<(), Limit> {
        let (lower_bound, best) = (self.standing.lower_bound(), self.standing.best_length());
        self.meter.report_bounds(lower_bound, best);
        if best.is_some() && self.land.size().area() > tuning::MAX_BREADTH_AREA {
            self.breadth = None;
        }
        let planned = give_turn(&mut self.rounds, |rounds| {
            rounds.begin(lower_bound)?;
            self.meter.expect(rounds.work_left(self.standing.later_rounds()));
            if let Some(gpu) = self.gpu {
                gpu.expect(rounds.round_work_left());
            }
            Ok(rounds.work().saturating_add(rounds.round_work_left() as u64))
        })?;

        let planned = planned.unwrap_or(0).saturating_sub(tuning::HEAD_START) as f64;
        let (Shares { breadth, beam, .. }, standing) = (self.shares(), &self.standing);
        let (breadth_share, beam_share) = ((planned * breadth) as u64, (planned * beam) as u64);
        let has_breadth = self.breadth.is_some();
        let has_beam = self.does_beam_fit && !standing.is_beam_spent();
        if has_beam && standing.beam_work < beam_share {
            self.run_beam()
        } else if has_breadth && standing.breadth_work < breadth_share {
            let owed = breadth_share - standing.breadth_work;
            self.run_breadth_first(owed.max(tuning::MIN_BREADTH_TURN))
        } else if self.round_may_finish() {
            self.run_deepening()
        } else if has_breadth && (!has_beam || standing.breadth_work < standing.beam_work) {
            self.run_breadth_first(tuning::HEAD_START)
        } else if has_beam {
            self.run_beam()
        } else if self.rounds.is_some() {
            self.run_deepening()
        } else {
            Err(Limit::Memory)
        }
    }

    fn save(&self) {
        self.meter.remember(self.key, || &self.standing);
    }

    fn shares(&self) -> Shares {
        Shares::at(self.standing.lower_bound(), self.standing.gap())
    }

    /// The time within which work must end to be of any use. Work that is saved is never in vain.
    fn useful_time(&self) -> Option<Duration> {
        self.meter.time_left().filter(|_| self.meter.saved_work().is_none())
    }

    /// A round that the time limit cuts short proves nothing, so that time is better spent on the beam.
    fn round_may_finish(&self) -> bool {
        let (Some(rounds), Pace { work, seconds }) = (&self.rounds, &self.deepening_pace) else {
            return false;
        };
        let overrun = if self.standing.gap() == Some(1) { tuning::LAST_ROUND_OVERRUN } else { 1.0 };
        self.useful_time().is_none_or(|left| {
            rounds.round_work_left() * seconds <= overrun * left.as_secs_f64() * work
        })
    }

    /// The seconds since there was this much time left.
    fn seconds_since(&self, time_left: Option<Duration>) -> f64 {
        let times = time_left.zip(self.meter.time_left());
        times.map_or(0.0, |(before, after)| before.saturating_sub(after).as_secs_f64())
    }

    fn run_deepening(&mut self) -> Result<(), Limit> {
        let (pause_factor, time_left) = (self.shares().pause_factor, self.meter.time_left());
        let is_last = self.standing.gap() == Some(1);
        // Between turns, a GPU that is still to come is woken, and put to work.
        let pending_gpu = self.gpu.filter(|gpu| gpu.is_pending());
        let longest =
            pending_gpu.map_or(u64::MAX, |gpu| gpu.work_in(tuning::TURN_BEFORE_GPU) as u64);
        let turn = give_turn(&mut self.rounds, |rounds| {
            let before = rounds.work();
            let most_work = pause_factor.saturating_mul(before.max(tuning::HEAD_START));
            let finding = rounds.advance(most_work.min(longest), is_last);
            self.deepening_pace.work += (rounds.work() - before) as f64;
            self.standing.history = rounds.history;
            finding
        })?;
        self.deepening_pace.seconds += self.seconds_since(time_left);
        self.standing.end_round(turn.flatten());
        Ok(())
    }

    fn run_breadth_first(&mut self, work: u64) -> Result<(), Limit> {
        let (standing, boards) = (&mut self.standing, work.div_ceil(tuning::BREADTH_COST));
        standing.breadth_work += work;
        let turn = give_turn(&mut self.breadth, |breadth| {
            self.meter.run(Method::BreadthFirst, || breadth.advance(boards))
        })?;
        match turn.flatten() {
            Some(Conclusion::Shortest(path)) => {
                standing.rule_out_below(path.len());
                standing.improve(&path);
            }
            Some(Conclusion::Exhausted) => standing.rule_out_every_plan(),
            None => {
                standing.rule_out_below(self.breadth.as_ref().map_or(1, BreadthFirst::lower_bound));
            }
        }
        Ok(())
    }

    /// Gives the endgames work in proportion to the beam's width, if the beam needs them.
    fn grow_endgames(&mut self, width: usize) -> Result<(), Limit> {
        let Self { land, meter, .. } = *self;
        let is_needed = width >= tuning::MIN_ENDGAME_WIDTH && !self.standing.do_first_weights_suit;
        if is_needed && self.endgames.is_none() {
            self.endgames = Endgames::new(land, meter);
        }
        let cells = width.saturating_mul(tuning::ENDGAME_CELLS_PER_POSITION);
        give_turn(&mut self.endgames, |endgames| {
            meter.run(Method::Endgames, || endgames.grow_to(cells, meter))
        })?;
        if self.endgames.as_ref().is_some_and(|endgames| endgames.rules_out(land)) {
            self.standing.rule_out_every_plan();
        }
        Ok(())
    }

    /// Runs the beam once, for a plan shorter than the best, and widens it if it finds none.
    fn run_beam(&mut self) -> Result<(), Limit> {
        let Self { land, life, meter, .. } = *self;
        let width = tuning::MIN_BEAM_WIDTH << self.standing.beam_doublings;
        self.grow_endgames(width)?;
        if self.standing.is_proved() {
            return Ok(());
        }
        let choices = Weights::choices(land);
        let (weights, endgames) = (choices[self.standing.beam_weights], self.endgames.as_ref());
        let beam = Beam { land, life, meter, width, weights, endgames };
        let most_moves =
            self.standing.best_length().map_or(tuning::MAX_PLAN_LENGTH, |best| best - 1);
        let (mut boards, time_left) = (0, meter.time_left());
        let run = meter.run(Method::Beam, || beam.search::<W>(most_moves, &mut boards));

        // Far from a proof, another run at this width gains less than one that is twice as wide. But
        // that one takes twice as long, and is of no use unless it ends in time.
        let (seconds, useful_time) = (self.seconds_since(time_left), self.useful_time());
        let standing = &mut self.standing;
        let should_widen = standing.beam_doublings < tuning::MAX_BEAM_DOUBLINGS
            && standing
                .gap()
                .is_some_and(|gap| tuning::is_far_from_proof(standing.lower_bound(), gap))
            && useful_time.is_none_or(|left| 2.0 * seconds < left.as_secs_f64());
        standing.beam_work += tuning::BEAM_COST * boards.max(width) as u64;
        let has_more_weights =
            !standing.do_first_weights_suit && standing.beam_weights + 1 < choices.len();
        match unless_out_of_memory(run)? {
            Some(Some(path)) => {
                standing.improve(&path);
                standing.do_first_weights_suit |= standing.beam_weights == 0;
                standing.beam_doublings += u32::from(should_widen);
            }
            Some(None) if has_more_weights => standing.beam_weights += 1,
            Some(None) => {
                standing.beam_doublings += 1;
                standing.beam_weights = 0;
            }
            None => self.does_beam_fit = false,
        }
        Ok(())
    }
}

/// Gives a search a turn. One that runs out of memory is dropped, and the others go on.
fn give_turn<S, T>(
    search: &mut Option<S>,
    turn: impl FnOnce(&mut S) -> Result<T, Limit>,
) -> Result<Option<T>, Limit> {
    let result = unless_out_of_memory(search.as_mut().map(turn).transpose())?.flatten();
    if result.is_none() {
        *search = None;
    }
    Ok(result)
}
