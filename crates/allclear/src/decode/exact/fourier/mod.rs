//! Weighs every word at once, for any modulus, by a fast transform over the code's group.
//!
//! A word's weight is a sum over the places, and a place's digit depends on the choice of
//! generators only through one linear form. Places whose forms are the same, up to a unit, make a
//! *class*, with one table that gives their weight for each value of the form. Fixing the multiple
//! of one generator shortens every form, so classes merge and their tables add up. With no
//! generator left there is one entry, the weight of the word. These are the butterflies of a
//! Fourier transform, taken on the tables themselves and not on their spectra, so every sum is an
//! exact integer.
//!
//! Only the *inner* generators go through the transform. Each lane of a table starts from another
//! choice of the rest.

mod tables;

use fearless_simd::prelude::*;
use serde::{Deserialize, Serialize};

use super::enumerate::{add_codeword, count_up};
use super::{Planned, Problem};
use crate::Limit;
use crate::algebra::Digits;
use crate::algebra::walsh::Lane;
use crate::decode::code::code_size;
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::jobs::{Jobs, run_task};
use crate::search::pieces::{BadPiece, Piece, RoundKind, Worker};
use crate::search::{Meter, Reservation};
use crate::simd::{Block, vectorized};
use tables::{BLOCKS, ClassTable, Fold, FormClasses, LaneWeights};

/// The inner generators make this many words for each entry of the first tables, so that filling
/// those is a small share of the work.
const WORDS_PER_ENTRY: f64 = 16.0;
/// A larger code would take years.
const MAX_WORDS: f64 = 1e15;
/// How many vector operations are done between looks at the budget.
const STRETCH: usize = 1 << 20;

#[expect(clippy::unnecessary_wraps, reason = "every method has this signature")]
pub(super) fn plan<'p>(
    &Problem { part, word, .. }: &Problem<'p, '_>,
) -> Result<Planned<'p>, Limit> {
    let heaviest = part.len().saturating_mul(part.metric().max(part.ring()).into());
    // For two states, the Walsh transform does the same with half the tables.
    if part.ring().is_binary() || part.size() > MAX_WORDS || heaviest >= i32::MAX as usize {
        return Ok(Planned::Never);
    }
    let size = |count: usize| code_size(part.orders[..count].iter().copied());
    let modulus = f64::from(part.ring().modulus());
    let entries = part.len() as f64 * modulus;
    let is_narrow = heaviest < i16::MAX as usize;
    let lanes = if is_narrow { lanes::<i16>() } else { lanes::<i32>() } as f64;
    let is_enough = |&inner: &usize| {
        size(inner) >= WORDS_PER_ENTRY * entries || size(inner + 1) * lanes > part.size()
    };
    let inner = (0..part.orders.len()).find(is_enough).unwrap_or(0);

    let folds: f64 = (0..inner)
        .map(|level| size(inner) / size(level) * entries.min(2.0 * size(level + 1)))
        .sum();
    let jobs = (part.size() / size(inner) / lanes).ceil();
    if jobs > usize::MAX as f64 {
        return Ok(Planned::Never);
    }
    let cost = entries * modulus * 8.0 * inner as f64
        + jobs * (2.0 * lanes * entries + 3.0 * BLOCKS as f64 * folds);
    let (start, work) = (word.clone(), jobs * folds * BLOCKS as f64);
    Ok(Planned::ready(cost, move |search| {
        let (generators, orders) = (part.generators.clone(), part.orders.clone());
        let coset = CosetPlan { generators, orders, start, inner, is_narrow, work };
        search.meter.begin_stage(work);
        Transform::new(coset, search.meter)?.run_all(part, search)
    }))
}

pub(crate) fn run_fourier(worker: Worker<'_>) -> Result<Vec<u8>, BadPiece> {
    run_task(worker, |coset, runner| runner.run(&Transform::new(coset, worker.meter)?))
}

const fn lanes<T: Lane>() -> usize {
    size_of::<LaneWeights>() / size_of::<T>()
}

/// The words to weigh, and how.
#[derive(Serialize, Deserialize)]
struct CosetPlan {
    generators: Vec<Digits>,
    orders: Vec<u8>,
    start: Digits,
    inner: usize,
    /// Whether any weight fits 16 bits.
    is_narrow: bool,
    work: f64,
}

struct Transform<'m> {
    coset: CosetPlan,
    /// For each place, as in [`FormClasses`].
    members: Vec<(ClassTable, u8)>,
    /// Fold `i` fixes generator `i`, from the tables of level `i + 1` to those of level `i`.
    folds: Vec<Fold>,
    /// How many entries each level has.
    entries: Vec<usize>,
    _memory: Reservation<'m>,
}

impl Jobs for Transform<'_> {
    const KIND: RoundKind = RoundKind::Fourier;
    const NUMBERING: &'static [u64] = &[BLOCKS as u64];

    fn name(&self) -> impl Serialize {
        &self.coset
    }

    fn count(&self) -> u64 {
        let outer = code_size(self.coset.orders[self.coset.inner..].iter().copied()) as u64;
        outer.div_ceil(if self.coset.is_narrow { lanes::<i16>() } else { lanes::<i32>() } as u64)
    }

    fn cost(&self, piece: &Piece) -> f64 {
        piece.share() * self.coset.work
    }

    fn run(&self, job: u64, search: &CosetSearch<'_>) -> Result<(), Stop> {
        let weigh = if self.coset.is_narrow { Self::weigh::<i16> } else { Self::weigh::<i32> };
        weigh(self, job, search)
    }
}

impl<'m> Transform<'m> {
    fn new(coset: CosetPlan, meter: &'m Meter<'_>) -> Result<Self, Limit> {
        let (ring, inner) = (coset.start.ring(), coset.inner);
        let form = |place| {
            coset.generators[..inner].iter().map(|generator| generator.get(place)).collect()
        };
        let mut memory = meter.reserve(coset.start.len().saturating_mul(128))?;
        let mut classes = FormClasses::new(ring, (0..coset.start.len()).map(form));
        let members = std::mem::take(&mut classes.members);
        let (mut folds, mut entries) = (Vec::new(), vec![classes.entries]);
        for &order in coset.orders[..inner].iter().rev() {
            let bytes_per_entry =
                meter.threads() * size_of::<LaneWeights>() + 4 * usize::from(ring.modulus());
            memory.grow_to(
                (entries.iter().sum::<usize>() + classes.entries).saturating_mul(bytes_per_entry),
            )?;
            let fold;
            (fold, classes) = Fold::new(ring, &classes, order);
            folds.insert(0, fold);
            entries.insert(0, classes.entries);
            meter.spend(0)?;
        }

        Ok(Self { coset, members, folds, entries, _memory: memory })
    }

    /// The word with this choice of the outer generators. Numbers past the last wrap around.
    fn outer_word(&self, number: u64, search: &CosetSearch<'_>) -> Digits {
        let (mut word, inner) = (self.coset.start.clone(), self.folds.len());
        add_codeword(
            &mut word,
            &self.coset.generators[inner..],
            &self.coset.orders[inner..],
            number,
            search,
        );
        word
    }

    /// Fills the first tables, with lane `i` for the choice `first + i` of the outer generators.
    fn fill<T: Lane>(
        &self,
        first: u64,
        tables: &mut [LaneWeights],
        search: &CosetSearch<'_>,
    ) -> Result<(), Stop> {
        let ring = self.coset.start.ring();
        let _memory = search.meter.reserve(lanes::<T>() * ring.bytes(self.coset.start.len()))?;
        let words: Vec<Digits> =
            (first..).take(lanes::<T>()).map(|number| self.outer_word(number, search)).collect();
        let mut digits = vec![0; words.len()];
        for (place, &(table, unit)) in self.members.iter().enumerate() {
            digits.iter_mut().zip(&words).for_each(|(digit, word)| *digit = word.get(place));
            for value in table.values(ring) {
                let (added, entry) = (ring.mul(unit, value), &mut tables[table.entry(value)]);
                for (weight, &digit) in
                    bytemuck::cast_slice_mut::<_, T>(entry).iter_mut().zip(&digits)
                {
                    *weight += T::from(search.metric.of(ring, ring.add(digit, added)));
                }
            }
            search.meter.tick(place)?;
        }
        Ok(())
    }

    fn weigh<T: Lane>(&self, job: u64, search: &CosetSearch<'_>) -> Result<(), Stop> {
        let first = job * lanes::<T>() as u64;
        let (inner, orders) = (self.folds.len(), &self.coset.orders);
        let mut levels: Vec<Vec<LaneWeights>> =
            self.entries.iter().map(|&len| vec![[Block::ZERO; BLOCKS]; len]).collect();
        self.fill::<T>(first, &mut levels[inner], search)?;
        let (mut multiples, mut stale, mut work) = (vec![0; inner], inner, 0);
        vectorized!(search.meter.vectors(), simd => loop {
            for level in (0..stale).rev() {
                let (new, old) = levels.split_at_mut(level + 1);
                self.folds[level].apply::<_, T>(simd, multiples[level], &old[0], &mut new[level]);
                work += self.folds[level].cost();
            }
            if has_less::<_, T>(simd, &levels[0][0], search.weight()) {
                self.offer::<T>(first, &levels[0][0], &multiples, search);
            }
            let Some(level) = count_up(&mut multiples, orders) else { break search.spend(work) };
            stale = level + 1;
            if work >= STRETCH {
                search.spend(std::mem::take(&mut work))?;
            }
        })
    }

    #[cold]
    fn offer<T: Lane>(
        &self,
        first: u64,
        weights: &LaneWeights,
        multiples: &[u8],
        search: &CosetSearch<'_>,
    ) {
        let weights = bytemuck::cast_slice::<_, T>(weights).iter().map(|&weight| weight.into());
        let (_, number) = weights.zip(first..).min().expect("an entry has lanes");
        let mut word = self.outer_word(number, search);
        for (generator, &multiple) in self.coset.generators.iter().zip(multiples) {
            word.add_scaled(search.meter.vectors(), generator, multiple);
        }
        search.weigh(&word);
    }
}

#[inline(always)]
fn has_less<S: Simd, T: Lane>(simd: S, weights: &LaneWeights, than: usize) -> bool {
    let than = T::Vector::<S>::splat(simd, T::saturating_from(than as i32));
    let mut least = than;
    for block in weights {
        for part in 0..Block::parts::<S>() {
            least = least.min(block.load::<S, T::Vector<S>>(simd, part));
        }
    }
    least.simd_lt(than).any_true()
}
