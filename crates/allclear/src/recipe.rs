//! What the generators of both puzzles share: what is asked for, and the order of attempts.
//!
//! Attempt `n` draws from stream `n` of the seed, and results are taken in that order. So one seed
//! gives one list of puzzles, whatever the platform and however many threads run.

use std::convert::Infallible;
use std::hash::Hash;
use std::ops::RangeInclusive;

use hashbrown::HashSet;
use rand::{Rng, SeedableRng};

use crate::meter::Meter;
use crate::{Census, CensusError, Limit};

pub(crate) type Random = rand_chacha::ChaCha8Rng;

/// A number under `bound`. `rand` may change how its own ranges are drawn, which would change seeds.
pub(crate) fn below(random: &mut Random, bound: usize) -> usize {
    ((u128::from(random.next_u64()) * bound as u128) >> 64) as usize
}

/// After this many fruitless attempts, it is worth asking whether any could succeed.
const DOUBT: u64 = 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct Wish {
    pub(crate) par: Option<RangeInclusive<usize>>,
    pub(crate) unique: bool,
    pub(crate) impossible: bool,
    pub(crate) vary_pattern: bool,
}

impl Wish {
    /// The obstacle when no puzzle needs more than `most` moves, if that is one.
    pub(crate) fn past(&self, most: usize) -> Option<String> {
        let least = self.par.as_ref().map_or(1, |par| *par.start());
        (!self.impossible && least > most)
            .then(|| format!("no such puzzle needs more than {most} moves"))
    }

    /// The obstacle when every start can be solved, if that is one.
    pub(crate) fn all_solvable(&self) -> Option<String> {
        self.impossible.then(|| "every such puzzle can be solved".to_owned())
    }

    pub(crate) fn obstacle_in<P>(
        &self,
        census: Result<Census<P>, CensusError>,
    ) -> Result<Option<String>, Limit> {
        match census {
            Ok(census) => {
                let all_solvable = self.all_solvable().filter(|_| census.impossible() == 0);
                Ok(all_solvable.or_else(|| self.past(census.by_length().len() - 1)))
            }
            Err(CensusError::TooLarge { .. } | CensusError::Stopped(Limit::Memory)) => Ok(None),
            Err(CensusError::Stopped(limit)) => Err(limit),
        }
    }
}

/// A puzzle that serves as the template for others.
pub(crate) trait Recipe: Clone + Eq + Hash + Send + Sync {
    /// One try at a puzzle, with its par. The result may depend on nothing but the arguments.
    fn attempt(
        &self,
        wish: &Wish,
        random: &mut Random,
        meter: &Meter<'_>,
    ) -> Result<Option<(Self, Option<usize>)>, Limit>;

    /// Why no puzzle can meet the wish, where that can be proved.
    fn obstacle(&self, wish: &Wish, meter: &Meter<'_>) -> Result<Option<String>, Limit>;
}

pub(crate) enum Halt {
    Obstacle(String),
    Limit(Limit),
}

/// Hands `count` distinct puzzles to `accept`.
pub(crate) fn run<P: Recipe>(
    template: &P,
    wish: &Wish,
    seed: u64,
    count: usize,
    meter: &Meter<'_>,
    mut accept: impl FnMut(P, Option<usize>),
) -> Result<(), Halt> {
    let (mut seen, mut attempts, mut doubted) = (HashSet::new(), 0, false);
    while seen.len() < count {
        let wave = (count - seen.len()).clamp(meter.threads(), 64 * meter.threads());
        let wave = if seen.is_empty() { meter.threads() } else { wave };
        let Ok(results) = meter.map(wave, |index| {
            let mut random = Random::seed_from_u64(seed);
            random.set_stream(attempts + index as u64);
            Ok::<_, Infallible>(
                meter.spend(0).and_then(|()| template.attempt(wish, &mut random, meter)),
            )
        });
        attempts += wave as u64;
        for result in results {
            if seen.len() < count
                && let Some((puzzle, par)) = result.map_err(Halt::Limit)?
                && seen.insert(puzzle.clone())
            {
                accept(puzzle, par);
            }
        }
        if seen.is_empty() && attempts >= DOUBT && !std::mem::replace(&mut doubted, true) {
            template
                .obstacle(wish, meter)
                .map_err(Halt::Limit)?
                .map_or(Ok(()), |why| Err(Halt::Obstacle(why)))?;
        }
    }
    Ok(())
}
