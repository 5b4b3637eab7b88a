//! The fewest moves between end stops, by [best-first search](crate::panel::best_first) on a
//! [lower bound](super::estimate) that a lock usually meets.

use std::cell::LazyCell;

use super::estimate::Estimate;
use super::mechanism::Run;
use super::parts::parts;
use crate::panel::best_first::{BestFirst, Moves};
use crate::panel::{Panel, Step, Turn, Witness};
use crate::search::Meter;
use crate::{Answer, Limit, Method, Proof};

/// A lock is usually solved before this many positions are seen, in less time than it would take to look
/// for a witness.
const POSITIONS_BEFORE_WITNESS: usize = 1 << 12;

/// `witness` gives weights that show the panel to be impossible, if any do. That proof is preferred, since
/// anyone can check it.
pub(in crate::panel) fn solve(
    panel: &Panel,
    witness: &dyn Fn() -> Option<Witness>,
    meter: &Meter<'_>,
) -> Answer<Vec<Step>> {
    let (witness, mut lower_bound) = (LazyCell::new(witness), 0);
    let search = || search(panel, &|| witness.is_some(), &mut lower_bound, meter);
    let ending = match meter.run(Method::EndStops, search) {
        Ok(Some(steps)) => return Answer::Optimal(steps),
        Ok(None) => Answer::Impossible(Proof::Exhaustive),
        Err(limit) => Answer::Unknown { lower_bound, limit },
    };
    Option::clone(&witness).map_or(ending, |weights| Answer::Impossible(Proof::Witness(weights)))
}

fn search(
    panel: &Panel,
    has_witness: &dyn Fn() -> bool,
    lower_bound: &mut usize,
    meter: &Meter<'_>,
) -> Result<Option<Vec<Step>>, Limit> {
    let (parts, mut ticker) = (parts(panel, meter)?, meter.ticker());
    let mut estimates = Vec::with_capacity(parts.len());
    for part in &parts {
        let Some(estimate) = Estimate::new(part, meter)? else { return Ok(None) };
        let Some(least) = estimate.moves_left(&estimate.start) else { return Ok(None) };
        *lower_bound += least;
        estimates.extend((least > 0).then_some((estimate, least)));
        ticker.tick(part.buttons.len() + part.lights.len())?;
    }
    meter.report_bounds(*lower_bound, None);
    let mut steps = Vec::new();
    for (estimate, least) in estimates {
        let Some(runs) = search_part(&estimate, least, has_witness, lower_bound, meter)? else {
            return Ok(None);
        };
        ticker.tick(runs.len() * estimate.start.len())?;
        steps.extend(estimate.mechanism.steps(runs));
    }
    Ok(Some(steps))
}

/// `lower_bound` is for the whole panel, and has the `least` moves of this part in it.
fn search_part(
    estimate: &Estimate<'_>,
    mut least: usize,
    has_witness: &dyn Fn() -> bool,
    lower_bound: &mut usize,
    meter: &Meter<'_>,
) -> Result<Option<Vec<Run>>, Limit> {
    let mut search =
        BestFirst::new(ByMoves(estimate), estimate.start.len(), [&estimate.start], meter)?;
    while let Some(rank) = search.rank() {
        if rank > least {
            *lower_bound += rank - std::mem::replace(&mut least, rank);
            meter.report_bounds(*lower_bound, None);
        }
        if let Some(runs) = search.look_for_goal()? {
            return Ok(Some(runs));
        }
        if search.found.len() >= POSITIONS_BEFORE_WITNESS && has_witness() {
            break;
        }
    }
    Ok(None)
}

/// Runs that cost their moves.
struct ByMoves<'a>(&'a Estimate<'a>);

impl Moves for ByMoves<'_> {
    type Move = Run;

    #[inline]
    fn bound(&self, position: &[u64]) -> usize {
        self.0.moves_left(position).expect("no run leads to a position that has no bound")
    }

    #[inline]
    fn for_each(
        &self,
        position: &[u64],
        child: &mut [u64],
        mut visit: impl FnMut(Run, usize, &[u64]) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (turn, bound) = (self.0.turn, self.bound(position));
        self.0.for_each_run(position, child, |run, moves_left, child| {
            let moves = turn.moves(run.steps.unsigned_abs().into());
            visit(run, moves, child)?;
            // Where each step is a move, a longer run is only a short cut to what single steps reach.
            // It is worth taking until it becomes a detour.
            Ok(turn == Turn::AnyAmount || moves + moves_left == bound)
        })
    }
}
