//! Shares the budget between the three searches, until the two bounds meet.
//!
//! Deepening raises the lower bound, the beam lowers the upper one, and breadth-first search is the
//! only one that can prove a land impossible. Which of them a land needs is not known beforehand,
//! so each is given work in proportion to what deepening is about to take.

use super::Exhausted;
use super::beam::Beam;
use super::breadth_first::{BreadthFirst, Conclusion};
use super::deepening::{Deepening, RoundResult};
use super::heuristic::Weights;
use crate::budget::Meter;
use crate::land::Land;
use crate::land::bitboard::{Layer, Life, Word};
use crate::{Answer, Cell, Limit};

/// The cost of expanding a board in each of the other searches, when deepening's is 1.
const BREADTH_COST: u64 = 8;
const BEAM_COST: u64 = 32;
/// Deepening does this much before the others start: most lands need no more.
const HEAD_START: u64 = 20_000;
/// About how much longer each round of deepening takes than the one before.
const GROWTH: u64 = 5;
const NARROWEST_BEAM: usize = 32;
const WIDEST_BEAM: usize = 1 << 17;
const LONGEST_PLAN: usize = 10_000;
/// On larger lands that have a plan, breadth-first search cannot keep up with deepening.
const BREADTH_AREA: usize = 200;

pub(super) fn solve<W: Word>(land: &Land, meter: &Meter<'_>) -> Answer<Vec<Cell>, Exhausted> {
    let life = &Life::new(land, meter.vectors());
    let mut schedule = Schedule::<W> {
        land,
        meter,
        lower_bound: 1,
        best: None,
        deepening: Some(Deepening::new(life, meter)),
        deepening_work: 0,
        last_round: (0, 0.0),
        breadth: Some(BreadthFirst::new(land, life, meter)),
        breadth_work: 0,
        beam: Some(Beam { land, life, meter, width: NARROWEST_BEAM, weights: Weights::COMPACT }),
        beam_work: 0,
    };
    let outcome = schedule.run();
    let Schedule { lower_bound, best, .. } = schedule;
    match (outcome, best) {
        (Ok(()), Some(path)) => Answer::Optimal(path),
        (Ok(()), None) => Answer::Impossible(Exhausted),
        (Err(limit), Some(moves)) => Answer::Feasible { moves, lower_bound, limit },
        (Err(limit), None) => Answer::Unknown { lower_bound, limit },
    }
}

/// How much work the searches are given, relative to deepening's.
struct Shares {
    /// In sixteenths of the work that deepening will have done after its next round.
    breadth: u64,
    /// In the same sixteenths.
    beam: u64,
    /// A round of deepening is abandoned at this many times the work so far, and tried again later.
    /// It may be far larger than the one before, and must not starve the other searches.
    cutoff: u64,
}

/// A search is `None` once it has nothing more to give.
struct Schedule<'a, W> {
    land: &'a Land,
    meter: &'a Meter<'a>,
    /// `usize::MAX` once the land is proved impossible.
    lower_bound: usize,
    best: Option<Vec<Cell>>,
    deepening: Option<Deepening<'a, W>>,
    deepening_work: u64,
    /// The work of the latest round of deepening, and its seconds if there is a time limit.
    last_round: (u64, f64),
    breadth: Option<BreadthFirst<'a, W>>,
    breadth_work: u64,
    beam: Option<Beam<'a>>,
    beam_work: u64,
}

impl<W: Word> Schedule<'_, W> {
    fn run(&mut self) -> Result<(), Limit> {
        while self.lower_bound < self.upper_bound() {
            self.meter.report_bounds(self.lower_bound, self.best.as_ref().map(Vec::len));
            let expected_work =
                (self.deepening_work + GROWTH * self.last_round.0).saturating_sub(HEAD_START);
            let Shares { breadth, beam, .. } = self.shares();
            let (breadth_share, beam_share) =
                (expected_work / 16 * breadth, expected_work / 16 * beam);
            let can_deepen = self.deepening.is_some() && self.next_round_may_finish();

            if self.beam.is_some() && self.beam_work < beam_share {
                self.run_beam()?;
            } else if self.breadth.is_some() && self.breadth_work < breadth_share {
                self.run_breadth_first(breadth_share - self.breadth_work)?;
            } else if can_deepen {
                self.run_deepening()?;
            } else if self.breadth.is_some()
                && (self.beam.is_none() || self.breadth_work < self.beam_work)
            {
                self.run_breadth_first(HEAD_START)?;
            } else if self.beam.is_some() {
                self.run_beam()?;
            } else if self.deepening.is_some() {
                self.run_deepening()?;
            } else {
                return Err(Limit::Memory);
            }
        }
        Ok(())
    }

    fn upper_bound(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, Vec::len)
    }

    /// The farther apart the bounds, the less a proof is in reach, and the more a better plan is
    /// worth.
    fn shares(&self) -> Shares {
        match self.best.as_ref().map(|best| best.len() - self.lower_bound) {
            None => Shares { breadth: 4, beam: 8, cutoff: 8 },
            Some(..=4) => Shares { breadth: 1, beam: 2, cutoff: 64 },
            Some(gap) if 2 * gap <= self.lower_bound => Shares { breadth: 1, beam: 8, cutoff: 16 },
            Some(_) => Shares { breadth: 1, beam: 32, cutoff: 4 },
        }
    }

    /// A round that the time limit cuts short proves nothing, so that time is better spent on the
    /// beam. The round that would finish the proof is risked on a more hopeful estimate.
    fn next_round_may_finish(&self) -> bool {
        let growth = if self.lower_bound + 1 == self.upper_bound() { 2 } else { GROWTH };
        self.meter
            .time_left()
            .is_none_or(|left| self.last_round.1 * (growth as f64) < left.as_secs_f64())
    }

    fn run_deepening(&mut self) -> Result<(), Limit> {
        let most_boards = self.shares().cutoff * self.deepening_work.max(HEAD_START);
        let (start, length, before) =
            (Layer::of(self.land), self.lower_bound, self.meter.time_left());
        let round = take_turn(&mut self.deepening, |deepening| {
            deepening.search(&start, length, most_boards)
        })?;
        let Some((result, boards)) = round else { return Ok(()) };
        match result {
            RoundResult::Plan(path) => self.best = Some(path),
            RoundResult::NoPlan => self.lower_bound += 1,
            RoundResult::Abandoned => {}
        }
        let taken =
            before.zip(self.meter.time_left()).map(|(before, after)| before.saturating_sub(after));
        self.last_round = (boards, taken.unwrap_or_default().as_secs_f64());
        self.deepening_work += boards;
        Ok(())
    }

    fn run_breadth_first(&mut self, work: u64) -> Result<(), Limit> {
        self.breadth_work += work;
        match take_turn(&mut self.breadth, |breadth| breadth.advance(work.div_ceil(BREADTH_COST)))?
            .flatten()
        {
            Some(Conclusion::Shortest(path)) => {
                (self.lower_bound, self.best) = (path.len(), Some(path));
            }
            Some(Conclusion::Exhausted) => self.lower_bound = usize::MAX,
            None => {
                let reached = self.breadth.as_ref().map_or(0, BreadthFirst::lower_bound);
                self.lower_bound = self.lower_bound.max(reached);
            }
        }
        Ok(())
    }

    /// Runs the beam once, for a plan shorter than the best, and widens it if it finds none.
    fn run_beam(&mut self) -> Result<(), Limit> {
        let most_moves = LONGEST_PLAN.min(self.upper_bound() - 1);
        let run = take_turn(&mut self.beam, |beam| beam.search::<W>(most_moves))?;
        let (Some((path, boards)), Some(beam)) = (run, &mut self.beam) else { return Ok(()) };
        self.beam_work += BEAM_COST * boards.max(beam.width) as u64;
        if path.is_some() {
            self.best = path;
            beam.weights = Weights::COMPACT;
            if self.land.size().area() > BREADTH_AREA {
                self.breadth = None;
            }
        } else if self.best.is_none() && beam.weights == Weights::COMPACT {
            beam.weights = Weights::NEAREST_FIRST;
        } else if beam.width < WIDEST_BEAM {
            (beam.width, beam.weights) = (2 * beam.width, Weights::COMPACT);
        } else {
            self.beam = None;
        }
        Ok(())
    }
}

/// Takes a turn of a search. One that runs out of memory is dropped, and the others go on.
fn take_turn<S, T>(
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
