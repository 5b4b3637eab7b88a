//! The bound of Brouwer and Zimmermann, which proves optima that are small.
//!
//! For one information set, try every solution that has at most `depth` presses on it. Any solution
//! not tried has more than `depth` there. After doing so for `n` sets that share no button, any
//! solution not tried has at least `n * (depth + 1)` presses in all.

use rand::SeedableRng;

use super::champion::Champion;
use super::parts::Part;
use super::systematic::{Systematic, shuffled_places};
use crate::Limit;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::generate::Random;
use crate::simd::vectorized;

/// How many blocks are weighed between looks at the budget.
const STRETCH: usize = 1 << 18;

fn set_cost(part: &Part<'_>, depth: usize) -> f64 {
    let generator = &part.generators[0];
    // With more than two states, a generator may be taken again.
    let choices = part.generators.len() + if generator.ring().is_binary() { 0 } else { depth };
    let taken = depth.min(choices / 2);
    let tried: f64 =
        (0..taken).map(|count| (choices - count) as f64 / (count + 1) as f64).product();
    Systematic::cost(part)
        + tried * (depth - taken + 1) as f64 * (4 * generator.blocks.len() + 16) as f64
}

/// About what it costs to show that nothing is shorter than `length`.
pub(super) fn cost_to_prove(part: &Part<'_>, sets: usize, length: usize) -> f64 {
    if sets == 0 { f64::INFINITY } else { sets as f64 * set_cost(part, length.div_ceil(sets) - 1) }
}

pub(super) struct Round<'a> {
    pub(super) part: &'a Part<'a>,
    pub(super) effort: f64,
    pub(super) seed: u64,
}

impl Round<'_> {
    /// Raises `lower_bound` as far as the effort allows. `sets` is corrected if fewer are found.
    pub(super) fn run(
        &self,
        best: &mut Digits,
        lower_bound: &mut usize,
        sets: &mut usize,
        meter: &Meter<'_>,
    ) -> Result<(), Limit> {
        let _memory = meter.reserve(self.part.generators.len() * best.ring().bytes(best.len()))?;
        let mut code = Systematic::new(self.part, best);
        let champion = Champion::new(best, meter.vectors());
        let (depth, wanted) = self.plan((*sets).max(1), champion.weight());
        let mut unused = shuffled_places(self.part, &mut Random::seed_from_u64(self.seed), meter)?;

        for done in 0..wanted {
            if *lower_bound >= champion.weight() {
                break;
            }
            if code.choose_pivots(&mut unused, meter)?.is_none() {
                *sets = done;
                break;
            }
            champion.offer(&code.solution, code.solution.weight(meter.vectors()));
            if depth > 0 {
                meter.for_each(code.rows.len(), |first| {
                    try_all(&code, first, depth, &champion, meter)
                })?;
            }
            *lower_bound = (*lower_bound).max(champion.weight().min((done + 1) * (depth + 1)));
            *sets = (*sets).max(done + 1);
        }
        Ok(())
    }

    /// The depth and the number of sets that give the best bound for the effort.
    fn plan(&self, sets: usize, length: usize) -> (usize, usize) {
        let (mut best_plan, mut best_bound) = ((0, 1), 0);
        for depth in 0..length {
            let affordable = (self.effort / set_cost(self.part, depth)) as usize;
            let bound = affordable.min(sets) * (depth + 1);
            if bound > best_bound {
                // One more set than last time may turn up, as they are drawn at random.
                (best_plan, best_bound) = ((depth, affordable.min(sets + 1)), bound);
            }
            if affordable == 0 || bound >= length {
                break;
            }
        }
        best_plan
    }
}

/// Tries the solution plus each choice of at most `depth` rows whose lowest is `first`.
fn try_all(
    code: &Systematic,
    first: usize,
    depth: usize,
    champion: &Champion<'_>,
    meter: &Meter<'_>,
) -> Result<(), Limit> {
    let (ring, width) = (code.solution.ring(), code.solution.blocks.len());
    let mut sums = vec![code.solution.clone(); depth + 1];
    let (mut chosen, mut work) = (vec![first], 0);
    vectorized!(meter.vectors(), simd => while let Some(&row) = chosen.last() {
        let (before, after) = sums.split_at_mut(chosen.len());
        let sum = &mut after[0];
        for ((sum, before), term) in sum.blocks.iter_mut().zip(&before[chosen.len() - 1].blocks).zip(&code.rows[row].blocks) {
            *sum = *before;
            ring.add_block(simd, sum, term);
        }
        champion.offer(sum, ring.weight(simd, &sum.blocks));

        let deeper = row + usize::from(ring.is_binary());
        if chosen.len() < depth && deeper < code.rows.len() {
            chosen.push(deeper);
        } else {
            while let Some(last) = chosen.pop().filter(|_| !chosen.is_empty()) {
                if last + 1 < code.rows.len() {
                    chosen.push(last + 1);
                    break;
                }
            }
        }
        work += width;
        if work >= STRETCH && meter.spend(std::mem::take(&mut work)).is_err() {
            break;
        }
    });
    // A limit that broke the loop above still holds here.
    meter.spend(work)
}
