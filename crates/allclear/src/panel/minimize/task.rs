//! The search of one coset of one part, which chooses among the methods by what each would cost.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::bounds::{Bound, InformationSets, RELAXATIONS};
use super::exact::Plans;
use super::heuristic::local_search;
use super::parts::Part;
use super::search::{Report, Search, Stop};
use super::systematic::Systematic;
use crate::Limit;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::pieces::Key;

/// An exact method is run once it costs no more than this many rounds of the others.
const EXACT_PATIENCE: f64 = 64.0;
/// The share of a round's effort that goes to a method that is behind.
const TRAILING_SHARE: f64 = 1.0 / 16.0;

pub(super) struct Task<'p> {
    meter: &'p Meter<'p>,
    key: Key,
    standing: Standing,
    weight: usize,
    /// The effort that earlier runs spent, and that no turn of this one has been excused for yet.
    credit: f64,
    methods: Methods<'p>,
}

/// What a later run carries on from.
#[derive(Clone, Serialize, Deserialize)]
struct Standing {
    best: Digits,
    lower_bound: usize,
    effort_spent: f64,
}

/// What the methods keep from one round to the next.
struct Methods<'p> {
    part: &'p Part<'p>,
    meter: &'p Meter<'p>,
    first_word: Digits,
    rounds: u64,
    plans: Plans<'p>,
    information_sets: InformationSets<'p>,
    /// Each is started when the effort first allows it, and is then `None` if it does not apply.
    relaxations: [OnceCell<Option<Box<dyn Bound + 'p>>>; RELAXATIONS.len()],
}

impl<'p> Task<'p> {
    pub(super) fn new(part: &'p Part<'p>, word: &Digits, meter: &'p Meter<'p>) -> Self {
        let first_word = part.restrict(word);
        let key = meter.key(&("task", &part.generators, &part.orders, &first_word));
        let standing = meter.recall(key).unwrap_or_else(|| Standing {
            best: first_word.clone(),
            lower_bound: 0,
            effort_spent: 0.0,
        });
        let methods = Methods {
            part,
            meter,
            first_word,
            rounds: 0,
            plans: Plans::new(part, meter),
            information_sets: InformationSets::new(part),
            relaxations: Default::default(),
        };
        let (weight, credit) = (standing.best.weight(meter.vectors()), standing.effort_spent);
        Self { meter, key, standing, weight, credit, methods }
    }

    pub(super) fn weight(&self) -> usize {
        self.weight
    }

    /// How much weight could still be lost, at most.
    pub(super) fn gap(&self) -> usize {
        self.weight - self.standing.lower_bound
    }

    pub(super) fn write_to(&self, word: &mut Digits) {
        for (index, &place) in self.methods.part.places.iter().enumerate() {
            word.set(place as usize, self.standing.best.get(index));
        }
    }

    /// Does about `effort` work, or finishes. Whatever was found before a limit is kept.
    pub(super) fn advance(
        &mut self,
        known_bound: usize,
        effort: f64,
        report: Report<'_>,
    ) -> Result<(), Limit> {
        self.methods.rounds += 1;
        let owed = effort - self.credit;
        self.credit = (-owed).max(0.0);
        if owed <= 0.0 {
            return Ok(());
        }

        let Self { meter, ref mut standing, .. } = *self;
        let (lower_bound, before) = (standing.lower_bound.max(known_bound), meter.work());
        let search = Search::new(&mut standing.best, lower_bound, meter, report);
        let turn = self.methods.take_turn(&search, effort);
        (self.weight, standing.lower_bound) = (search.weight(), search.lower_bound());
        // A turn that is cut short counts for what it did, so that short runs get past a long one.
        let done = if turn.is_ok() { owed } else { (meter.work() - before) as f64 };
        standing.effort_spent += done.min(owed);
        meter.remember(self.key, || standing.clone());
        match turn {
            Ok(()) | Err(Stop::Proved) => Ok(()),
            Err(Stop::Limit(limit)) => Err(limit),
        }
    }
}

impl Methods<'_> {
    fn take_turn(&mut self, search: &Search<'_>, effort: f64) -> Result<(), Stop> {
        search.spend(0)?;
        let by_sets = self.information_sets.cost_to_prove(search.weight());
        self.plans.make(&self.first_word, effort)?;
        while let Some(plan) =
            self.plans.take_within(by_sets.clamp(effort, EXACT_PATIENCE * effort))
        {
            self.meter.begin_stage(plan.cost);
            match search.conclude((plan.run)(search)) {
                // Another method may need less.
                Err(Limit::Memory) => {}
                ending => return Ok(ending?),
            }
        }
        if Systematic::cost(self.part) > effort {
            return Ok(());
        }

        let (part, meter) = (self.part, self.meter);
        for (relaxation, slot) in RELAXATIONS.iter().zip(&self.relaxations) {
            let is_affordable = (relaxation.setup_cost)(part) <= TRAILING_SHARE * effort;
            if is_affordable
                && slot.get_or_init(|| (relaxation.start)(part, &search.best(), meter)).is_some()
            {
                break;
            }
        }
        // Where a relaxation beats the information sets, the code is of the kind that it suits.
        let mut relaxations: Vec<_> =
            self.relaxations.iter_mut().filter_map(|slot| slot.get_mut()?.as_mut()).collect();
        let is_sparse = by_sets > EXACT_PATIENCE * effort
            && relaxations
                .iter()
                .any(|bound| bound.lower_bound() > self.information_sets.lower_bound());
        let share = |is_ahead: bool| if is_ahead { effort } else { TRAILING_SHARE * effort };
        if let Some(strongest) = relaxations.first_mut() {
            strongest.advance(search, share(is_sparse))?;
        }
        self.information_sets.advance(search, share(!is_sparse))?;
        local_search(part, search, share(!is_sparse).max(effort / 4.0), self.rounds)
    }
}
