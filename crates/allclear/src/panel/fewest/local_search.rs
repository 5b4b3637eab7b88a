//! Looks for shorter solutions, and proves nothing.
//!
//! The moves are the rows of a systematic form. When none helps, one pivot moves to an unpressed
//! button, which keeps the solution and changes the moves. When that too has long failed, the walk
//! starts over from a random information set.

use rand::SeedableRng;

use super::champion::Champion;
use super::parts::Part;
use super::systematic::{Systematic, shuffled_places};
use crate::Limit;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::generate::{Random, below};
use crate::simd::vectorized;

/// A walk ends after this many fruitless steps for each row.
const PATIENCE: usize = 4;
/// How many random buttons are tried as a new pivot.
const PIVOT_TRIES: usize = 64;
/// About how many blocks are weighed between looks at the budget.
const STRETCH: usize = 1 << 16;

pub(super) fn improve(
    part: &Part<'_>,
    best: &mut Digits,
    effort: f64,
    seed: u64,
    meter: &Meter<'_>,
) -> Result<(), Limit> {
    let start = best.clone();
    let champion = Champion::new(best, meter.vectors());
    let copy_bytes = part.generators.len() * start.ring().bytes(start.len());
    let walkers = meter.threads().min(meter.memory_left() / copy_bytes).max(1);
    let _memory = meter.reserve(walkers * copy_bytes)?;
    let step_cost =
        part.generators.len() * usize::from(start.ring().modulus()) * (3 * start.blocks.len() + 12);

    meter.for_each(walkers, |walker| {
        let mut random = Random::seed_from_u64(seed);
        random.set_stream(walker as u64 + 1);
        let mut code = Systematic::new(part, &start);
        let (mut weight, mut fruitless) = (usize::MAX, 0);
        for _ in 0..(effort / (step_cost * walkers) as f64) as usize {
            if fruitless > PATIENCE * code.rows.len() {
                code.choose_pivots(&mut shuffled_places(part, &mut random, meter)?, meter)?;
                weight = usize::MAX;
            }
            let lighter = step_down(&mut code, meter)?;
            fruitless = if lighter < weight { 0 } else { fruitless + 1 };
            weight = lighter;
            champion.offer(&code.solution, weight);

            let row = below(&mut random, code.rows.len());
            let suits = |&place: &usize| {
                code.solution.get(place) == 0 && start.ring().is_unit(code.rows[row].get(place))
            };
            if let Some(place) =
                (0..PIVOT_TRIES).map(|_| below(&mut random, start.len())).find(suits)
            {
                code.pivot(meter.vectors(), row, place);
            }
        }
        Ok(())
    })
}

/// Adds the multiple of each row that leaves the solution lightest, and returns its weight.
fn step_down(code: &mut Systematic, meter: &Meter<'_>) -> Result<usize, Limit> {
    let Systematic { rows, solution } = code;
    let ring = solution.ring();
    let mut weight = solution.weight(meter.vectors());
    let row_cost = solution.blocks.len() * usize::from(ring.modulus());
    for rows in rows.chunks(STRETCH.div_ceil(row_cost)) {
        vectorized!(meter.vectors(), simd => for row in rows {
            let mut best_times = 0;
            for times in 1..ring.modulus() {
                ring.add_scaled(simd, &mut solution.blocks, &row.blocks, 1);
                let trial = ring.weight(simd, &solution.blocks);
                if trial < weight {
                    (weight, best_times) = (trial, times);
                }
            }
            // The solution is one short of a full turn.
            let back = ring.add(best_times, 1);
            if back != 0 {
                ring.add_scaled(simd, &mut solution.blocks, &row.blocks, back);
            }
        });
        meter.spend(rows.len() * row_cost)?;
    }
    Ok(weight)
}
