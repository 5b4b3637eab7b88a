//! The search of one part: chooses among the methods by what each would cost.

use super::parts::Part;
use super::systematic::Systematic;
use super::trellis::Trellis;
use super::{enumerate, information_sets, local_search, walsh};
use crate::Limit;
use crate::algebra::Digits;
use crate::budget::Meter;

/// An exact method is run once it costs no more than this many rounds of the others.
const EXACT_PATIENCE: f64 = 64.0;

pub(super) struct Task<'p> {
    part: &'p Part<'p>,
    best: Digits,
    length: usize,
    lower_bound: usize,
    rounds: u64,
    /// How many disjoint information sets the part seems to have.
    sets: usize,
    trellis: Planned,
}

enum Planned {
    NotYet,
    TooWide,
    Ready(Trellis),
}

#[derive(Clone, Copy)]
enum Exact<'a> {
    Enumerate,
    Walsh,
    Trellis(&'a Trellis),
}

impl<'p> Task<'p> {
    pub(super) fn new(part: &'p Part<'p>, presses: &Digits, meter: &Meter<'_>) -> Self {
        let best = Digits::from_fn(presses.ring(), part.buttons.len(), |at| {
            presses.get(part.buttons[at] as usize)
        });
        let (length, sets) =
            (best.weight(meter.vectors()), part.buttons.len() / part.generators.len());
        let trellis = if presses.ring().is_binary() { Planned::NotYet } else { Planned::TooWide };
        Self { part, best, length, lower_bound: 0, rounds: 0, sets, trellis }
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    /// How many presses could still be saved, at most.
    pub(super) fn slack(&self) -> usize {
        self.length.saturating_sub(self.lower_bound)
    }

    pub(super) fn write_to(&self, presses: &mut Digits) {
        for (at, &button) in self.part.buttons.iter().enumerate() {
            presses.set(button as usize, self.best.get(at));
        }
    }

    /// Does about `effort` work, or finishes. Whatever was found before a limit is kept.
    pub(super) fn advance(&mut self, effort: f64, meter: &Meter<'_>) -> Result<(), Limit> {
        let turn = if self.slack() > 0 { self.take_turn(effort, meter) } else { Ok(()) };
        self.length = self.best.weight(meter.vectors());
        turn
    }

    fn take_turn(&mut self, effort: f64, meter: &Meter<'_>) -> Result<(), Limit> {
        let part = self.part;
        let setup_cost = Systematic::cost(part);
        if self.finish_within(effort, meter)? || setup_cost > effort {
            return meter.spend(0);
        }
        if matches!(self.trellis, Planned::NotYet) && Trellis::planning_cost(part) <= effort {
            self.trellis = Trellis::plan(part, meter)?.map_or(Planned::TooWide, Planned::Ready);
        }
        let cost_by_sets = information_sets::cost_to_prove(part, self.sets, self.length);
        if self.finish_within(cost_by_sets.min(EXACT_PATIENCE * effort), meter)? {
            return Ok(());
        }

        self.rounds += 1;
        let round = information_sets::Round { part, effort, seed: self.rounds };
        round.run(&mut self.best, &mut self.lower_bound, &mut self.sets, meter)?;
        if self.lower_bound < self.best.weight(meter.vectors()) {
            local_search::improve(part, &mut self.best, effort, self.rounds, meter)?;
        }
        Ok(())
    }

    /// Runs the cheapest exact method, if it costs no more than `most`.
    fn finish_within(&mut self, most: f64, meter: &Meter<'_>) -> Result<bool, Limit> {
        let Self { part, best, .. } = self;
        let trellis = match &self.trellis {
            Planned::Ready(trellis) => Some((trellis.cost(), Exact::Trellis(trellis))),
            Planned::NotYet | Planned::TooWide => None,
        };
        let methods = [
            Some((enumerate::cost(&part.generators, &part.orders), Exact::Enumerate)),
            walsh::cost(part, meter).map(|cost| (cost, Exact::Walsh)),
            trellis,
        ];
        let affordable = methods.into_iter().flatten().filter(|&(cost, _)| cost <= most);
        match affordable.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, Exact::Enumerate)) => {
                enumerate::search(&part.generators, &part.orders, best, meter)?;
            }
            Some((_, Exact::Walsh)) => walsh::search(part, best, meter)?,
            Some((_, Exact::Trellis(trellis))) => trellis.search(best, meter)?,
            None => return Ok(false),
        }
        self.lower_bound = best.weight(meter.vectors());
        Ok(true)
    }
}
