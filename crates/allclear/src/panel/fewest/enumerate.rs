//! Tries every quiet pattern, in an order where each is the one before plus a single generator.
//!
//! This is a Gray code. The first `j` generators make a subgroup, so from any start they visit a
//! whole coset of it, and adding the next generator moves on to a new coset.

use super::champion::Champion;
use super::parts::code_size;
use crate::Limit;
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::simd::vectorized;

/// About how many vector operations one thread does at a time.
const SLICE_COST: f64 = 1_048_576.0;

pub(super) fn cost(generators: &[Digits], orders: &[u8]) -> f64 {
    code_size(orders.iter().copied()) * step_cost(generators)
}

fn step_cost(generators: &[Digits]) -> f64 {
    generators.first().map_or(0, |generator| 3 * generator.blocks.len()) as f64 + 12.0
}

/// Among the lightest, it ends on the one that is lowest where they first differ.
pub(super) fn search(
    generators: &[Digits],
    orders: &[u8],
    best: &mut Digits,
    meter: &Meter<'_>,
) -> Result<(), Limit> {
    let (ring, level, start) = (best.ring(), meter.vectors(), best.clone());
    let champion = Champion::new(best, level);
    let is_slice = |&count: &usize| cost(generators, &orders[..count]) <= SLICE_COST;
    let inner = (0..=orders.len()).take_while(is_slice).last().unwrap_or(0);
    let slice_cost = cost(generators, &orders[..inner]);
    meter.begin_stage(cost(generators, orders));

    let slices = code_size(orders[inner..].iter().copied()) as usize;
    meter.for_each(slices, |mut slice| {
        let mut current = start.clone();
        for (generator, &order) in generators.iter().zip(orders).skip(inner) {
            current.add_scaled(level, generator, (slice % usize::from(order)) as u8);
            slice /= usize::from(order);
        }
        let mut counter = vec![0; inner];
        vectorized!(level, simd => loop {
            champion.offer(&current, ring.weight(simd, &current.blocks));
            let Some(digit) = (0..inner).find(|&digit| counter[digit] + 1 < orders[digit]) else { break };
            counter[digit] += 1;
            counter.iter_mut().take(digit).for_each(|lower| *lower = 0);
            ring.add_scaled(simd, &mut current.blocks, &generators[digit].blocks, 1);
        });
        let spent = meter.spend(slice_cost as usize);
        if slices == 1 { Ok(()) } else { spent }
    })
}
