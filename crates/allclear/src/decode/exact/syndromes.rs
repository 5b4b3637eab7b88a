//! Syndrome decoding, for a code with few checks: few lights, and many buttons.
//!
//! A word is in the coset exactly when it has the coset's syndrome. So the least weight is the
//! [distance](Distances) of that syndrome from 0, where each multiple of a place's column is a step.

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
    let size = |count| Distances::size(std::iter::repeat_n(ring.modulus(), count));
    let Some(checks) = part.checks(meter, |count, _| size(count).is_some()) else {
        return Ok(Planned::Never);
    };
    let (columns, states) = (distinct_columns(&checks), size(checks.count).unwrap_or(0));
    let passes = columns.len() * Distances::passes(ring, part.metric()).len();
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
    let (best, ring, metric) = (search.best(), search.ring(), search.metric);
    let mut distances = Distances::new(vec![ring.modulus(); checks.count], search.meter)?;
    distances.add_goal(&checks.syndrome(&best));
    for (column, _) in columns {
        distances.add_step(column, (ring, metric), search.meter)?;
    }

    let (mut word, mut syndrome) = (Digits::zeros(ring, best.len()), vec![0; checks.count]);
    let nearer = |syndrome: &[u8]| {
        let after = |column: &[u8], times| {
            let sum = |(&digit, &term)| ring.add(digit, ring.mul(term, times));
            syndrome.iter().zip(column).map(sum).collect::<Vec<_>>()
        };
        let mut steps = columns.iter().flat_map(|(column, place)| {
            metric.steps(ring).map(move |times| (after(column, times), *place, times))
        });
        steps.find(|(after, ..)| distances.get(after) < distances.get(syndrome))
    };
    while let Some((after, place, times)) = nearer(&syndrome) {
        word.set(place, ring.add(word.get(place), times));
        syndrome = after;
    }
    search.weigh(&word);
    Ok(())
}
