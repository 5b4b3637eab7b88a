//! The Brouwer-Zimmermann bound, which proves optima that are small.
//!
//! For one [information set](super::super::systematic), try every word that weighs at most `depth`
//! on it. Any word not tried weighs more there. After doing so for `n` sets that share no place,
//! any word not tried weighs at least `n * (depth + 1)` in all.
//!
//! A word's digit at a pivot is some number of leads and a remainder. Those numbers fix the word, and
//! weigh no more than it does on the set. So it is enough to try each choice of at most `depth`
//! *steps*, which are the multiples of a row that weigh 1, provided that adding a row changes no other
//! row's number. Over a field it does not. Otherwise it may at a later pivot whose lead is not 1, and
//! that is undone at once.

use super::Bound;
use crate::Random;
use crate::algebra::{Digits, Metric, Ring};
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::parts::Part;
use crate::decode::systematic::{Systematic, shuffled_places};
use crate::simd::vectorized;

/// How many blocks are weighed between looks at the budget.
const STRETCH: usize = 1 << 18;

pub(crate) struct InformationSets<'p> {
    part: &'p Part<'p>,
    /// How many disjoint sets the part seems to have.
    sets: usize,
    lower_bound: usize,
    rounds: u64,
}

impl<'p> InformationSets<'p> {
    pub(crate) fn new(part: &'p Part<'p>) -> Self {
        Self { part, sets: (part.len() / part.generators.len()).max(1), lower_bound: 0, rounds: 0 }
    }

    /// About what it costs to show that nothing is lighter than `weight`.
    pub(crate) fn cost_to_prove(&self, weight: usize) -> f64 {
        self.sets as f64 * self.set_cost(weight.div_ceil(self.sets).saturating_sub(1))
    }

    fn set_cost(&self, depth: usize) -> f64 {
        // A row of a higher order than 2 may be taken again, unless any multiple is one step.
        let (ring, metric) = (self.part.ring(), self.part.metric());
        let is_once = metric == Metric::Hamming || self.part.orders.iter().all(|&order| order == 2);
        let steps = self.part.generators.len() * metric.steps(ring).count();
        let choices = steps + if is_once { 0 } else { depth };
        let taken = depth.min(choices / 2);
        let tried: f64 =
            (0..taken).map(|count| (choices - count) as f64 / (count + 1) as f64).product();
        let step_cost = 4 * self.part.generators[0].blocks.len() + 16;
        Systematic::cost(self.part) + tried * (depth - taken + 1) as f64 * step_cost as f64
    }

    /// The depth and the number of sets that give the best bound for the effort.
    fn plan(&self, effort: f64, weight: usize) -> (usize, usize) {
        let (mut best_plan, mut best_bound) = ((0, 1), 0);
        for depth in 0..weight {
            let affordable = (effort / self.set_cost(depth)) as usize;
            let bound = affordable.min(self.sets) * (depth + 1);
            if bound > best_bound {
                // The sets are drawn at random, so this time there may be one more than last time.
                (best_plan, best_bound) = ((depth, affordable.min(self.sets + 1)), bound);
            }
            if affordable == 0 || bound >= weight {
                break;
            }
        }
        best_plan
    }
}

impl Bound for InformationSets<'_> {
    fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    fn advance(&mut self, search: &CosetSearch<'_>, effort: f64) -> Result<(), Stop> {
        let meter = search.meter;
        self.rounds += 1;
        let _memory = meter.reserve(Systematic::bytes(self.part))?;
        let mut form = Systematic::new(self.part, search.best());
        let (depth, wanted) = self.plan(effort, search.weight());
        let mut unused = shuffled_places(self.part, &mut Random::new(self.rounds), meter)?;

        for sets in 1..=wanted {
            if !form.choose_pivots(&mut unused, meter)? {
                self.sets = sets - 1;
                break;
            }
            try_up_to(&form, depth, search)?;
            self.sets = self.sets.max(sets);
            self.lower_bound = self.lower_bound.max(sets * (depth + 1));
            search.bound_the_rest(self.lower_bound);
            search.spend(0)?;
        }
        Ok(())
    }
}

/// Tries every word that weighs at most `depth` on the form's pivots.
pub(crate) fn try_up_to(
    form: &Systematic,
    depth: usize,
    search: &CosetSearch<'_>,
) -> Result<(), Stop> {
    search.weigh(&form.word);
    if depth == 0 {
        return Ok(());
    }
    let (ring, metric) = (search.ring(), search.metric);
    let bytes = form.rows.len() * metric.steps(ring).count() * ring.bytes(form.word.len());
    let _memory = search.meter.reserve(bytes)?;
    let mut steps = Vec::new();
    for (row, digits) in form.rows.iter().enumerate() {
        let order = Ring::new(form.order(row));
        let next_row = steps.len() + metric.steps(order).count();
        for times in metric.steps(order) {
            let may_repeat = metric.max(order) > 1;
            let next = if may_repeat { steps.len() } else { next_row };
            steps.push(RowStep { row, digits: digits.scaled(search.meter.vectors(), times), next });
        }
    }
    search.meter.for_each(steps.len(), |first| try_from(form, &steps, first, depth, search))
}

/// A multiple of a row.
struct RowStep {
    row: usize,
    digits: Digits,
    /// The first step that may be taken after it.
    next: usize,
}

/// Tries the word plus each choice of at most `depth` steps whose lowest is `first`.
fn try_from(
    form: &Systematic,
    steps: &[RowStep],
    first: usize,
    depth: usize,
    search: &CosetSearch<'_>,
) -> Result<(), Stop> {
    let (ring, rows) = (form.word.ring(), &form.rows);
    let with_remainders: Vec<usize> =
        (steps[first].row..rows.len()).filter(|&row| form.lead(row) > 1).collect();
    let mut sums = vec![form.word.clone(); depth + 1];
    let (mut chosen, mut work) = (vec![first], 0);
    vectorized!(search.meter.vectors(), simd => {
        while let Some(step) = chosen.last().map(|&index| &steps[index]) {
            let (before, after) = sums.split_at_mut(chosen.len());
            let (before, sum) = (&before[chosen.len() - 1], &mut after[0]);
            let terms = before.blocks.iter().zip(&step.digits.blocks);
            for (sum, (before, term)) in sum.blocks.iter_mut().zip(terms) {
                *sum = *before;
                ring.add_block(simd, sum, term);
            }
            for &later in with_remainders.iter().filter(|&&later| later > step.row) {
                let leads = sum.get(form.pivots[later]) / form.lead(later);
                ring.add_scaled(simd, &mut sum.blocks, &rows[later].blocks, ring.neg(leads));
            }
            search.offer(sum, search.metric.weigh_blocks(simd, ring, &sum.blocks));
            work += sum.blocks.len();
            if work >= STRETCH {
                search.spend(std::mem::take(&mut work))?;
            }

            if chosen.len() < depth && step.next < steps.len() {
                chosen.push(step.next);
                continue;
            }
            while let Some(last) = chosen.pop().filter(|_| !chosen.is_empty()) {
                if last + 1 < steps.len() {
                    chosen.push(last + 1);
                    break;
                }
            }
        }
        search.spend(work)
    })
}
