//! Syndrome decoding, for a code with few checks: few lights, and many buttons.
//!
//! A word is in the coset exactly when it has the coset's syndrome. So the least weight is the
//! [distance](Distances) of that syndrome from 0, where adding a place's column is one step.

use super::{Planned, Problem};
use crate::Limit;
use crate::algebra::{Digits, Distances};
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::parts::ListedChecks;

#[expect(clippy::unnecessary_wraps, reason = "every method has this signature")]
pub(super) fn plan<'p>(
    &Problem { part, meter, .. }: &Problem<'p, '_>,
) -> Result<Planned<'p>, Limit> {
    let ring = part.ring();
    let Some(checks) = part.checks(meter, |count, _| Distances::size(ring, count).is_some()) else {
        return Ok(Planned::Never);
    };
    let (columns, states) =
        (distinct_columns(&checks), Distances::size(ring, checks.count).unwrap_or(0));
    let passes = columns.len() * ((ring.modulus() - 1).ilog2() as usize + 1);
    let cost = passes as f64 * (4 * states + 1024) as f64;
    Ok(Planned::ready(cost, move |search| run(&checks, &columns, search)))
}

/// Each column in full, with one place that has it.
fn distinct_columns(checks: &ListedChecks<'_>) -> Vec<(Vec<u8>, usize)> {
    let in_full = |(place, entries): (usize, &Vec<(usize, u8)>)| {
        let mut column = vec![0; checks.count];
        for &(check, factor) in entries {
            column[check] = factor;
        }
        (column, place)
    };
    let mut columns: Vec<_> = checks.columns.iter().enumerate().map(in_full).collect();
    columns.sort_unstable();
    columns.dedup_by(|a, b| a.0 == b.0);
    columns
}

fn run(
    checks: &ListedChecks<'_>,
    columns: &[(Vec<u8>, usize)],
    search: &CosetSearch<'_>,
) -> Result<(), Stop> {
    let best = search.best();
    let mut distances = Distances::new(best.ring(), checks.count, search.meter)?;
    distances.add_goal(&checks.syndrome(&best));
    for (column, _) in columns {
        distances.add_step(column, search.meter)?;
    }

    let (ring, mut word) = (best.ring(), Digits::zeros(best.ring(), best.len()));
    let mut syndrome = vec![0; checks.count];
    let nearer = |syndrome: &[u8]| {
        let after = |column: &[u8]| {
            syndrome.iter().zip(column).map(|(&a, &b)| ring.add(a, b)).collect::<Vec<_>>()
        };
        let mut steps = columns.iter().map(|(column, place)| (after(column), *place));
        steps.find(|(after, _)| distances.get(after) < distances.get(syndrome))
    };
    while let Some((after, place)) = nearer(&syndrome) {
        word.set(place, word.get(place) + 1);
        syndrome = after;
    }
    search.weigh(&word);
    Ok(())
}
