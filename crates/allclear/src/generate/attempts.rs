//! The order of a generator's attempts, for either puzzle.
//!
//! Attempt `n` draws from stream `n` of the seed, and results are taken in that order. So one seed
//! gives one list of puzzles, whatever the platform and however many threads run.

use std::convert::Infallible;
use std::hash::Hash;

use hashbrown::HashSet;
use rand::SeedableRng;

use super::{Constraints, GenerateError, Random};
use crate::Limit;
use crate::budget::Meter;

/// After this many fruitless attempts, it is worth asking whether any could succeed.
const ATTEMPTS_BEFORE_OBSTACLE: u64 = 4;

/// A puzzle that serves as the template for others.
pub(crate) trait Template: Clone + Eq + Hash + Send + Sync {
    /// One try at a puzzle, with its par. The result may depend on nothing but the arguments.
    fn attempt(
        &self,
        constraints: &Constraints,
        random: &mut Random,
        meter: &Meter<'_>,
    ) -> Result<Option<(Self, Option<usize>)>, Limit>;

    /// Why no puzzle can meet the constraints, where that can be proved.
    fn obstacle(
        &self,
        constraints: &Constraints,
        meter: &Meter<'_>,
    ) -> Result<Option<String>, Limit>;
}

/// Hands `count` distinct puzzles to `accept`.
pub(super) fn run<P: Template>(
    template: &P,
    constraints: &Constraints,
    seed: u64,
    count: usize,
    meter: &Meter<'_>,
    mut accept: impl FnMut(P, Option<usize>),
) -> Result<(), GenerateError> {
    let (mut seen, mut attempts, mut has_asked) = (HashSet::new(), 0, false);
    while seen.len() < count {
        let wave = (count - seen.len()).clamp(meter.threads(), 64 * meter.threads());
        let wave = if seen.is_empty() { meter.threads() } else { wave };
        let Ok(results) = meter.map(wave, |index| {
            let mut random = Random::seed_from_u64(seed);
            random.set_stream(attempts + index as u64);
            Ok::<_, Infallible>(
                meter.spend(0).and_then(|()| template.attempt(constraints, &mut random, meter)),
            )
        });
        attempts += wave as u64;
        for result in results {
            if seen.len() < count
                && let Some((puzzle, par)) = result.map_err(GenerateError::Stopped)?
                && seen.insert(puzzle.clone())
            {
                accept(puzzle, par);
            }
        }
        if seen.is_empty()
            && attempts >= ATTEMPTS_BEFORE_OBSTACLE
            && !std::mem::replace(&mut has_asked, true)
        {
            template
                .obstacle(constraints, meter)
                .map_err(GenerateError::Stopped)?
                .map_or(Ok(()), |why| Err(GenerateError::NoSuchPuzzle(why)))?;
        }
    }
    Ok(())
}
