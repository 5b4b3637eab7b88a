//! Finds every setting of a projection that scores above a threshold.
//!
//! The scores of all settings are the [Walsh-Hadamard transform](crate::algebra::walsh) of the
//! projection's terms. It is taken a chunk at a time, with the high bits of a setting fixed.
//!
//! Symmetric settings score alike, so only the least of each orbit is wanted. The scan works in a
//! basis whose first few vectors span a subspace that the symmetries keep. They then map its cosets
//! to one another, and the chunks of a coset that is not the least of its orbit can be skipped.

use serde::{Deserialize, Serialize};

use super::Projection;
use super::projection::OwnMap;
use crate::Limit;
use crate::Random;
use crate::algebra::walsh::{Lane, SLOTS, Terms};
use crate::algebra::{Affine, Span, invariant_subspace};
use crate::device;
use crate::search::{Meter, Reservation};
use crate::simd::bits::{combine, parities};
use crate::simd::{Block, vectorized};

/// A scan of a higher rank would take years.
pub(crate) const MAX_SCANNED_RANK: usize = 52;
const CHUNK_COST: usize = 10 * SLOTS;
const CHUNKS_PER_JOB: u64 = 64;
const BYTES_PER_TERM: usize = 64;
// A series that is light enough for a GPU has 16-bit sums, so a job has the same chunks on both.
const _: () = assert!(i16::CHUNK_BITS == device::CHUNK_BITS);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ScoredSetting {
    pub(crate) bits: u64,
    pub(crate) score: i32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Scan<'m> {
    basis: Vec<u64>,
    /// How many vectors of the basis span the subspace that the symmetries keep.
    kept: usize,
    /// These and the terms are in the scan's own basis.
    symmetries: Vec<Affine>,
    terms: Vec<(u64, i32)>,
    #[serde(skip)]
    _memory: Option<Reservation<'m>>,
}

impl<'m> Scan<'m> {
    pub(crate) fn new(
        projection: &Projection,
        maps: &[OwnMap],
        meter: &'m Meter<'_>,
    ) -> Result<Self, Limit> {
        let rank = projection.rank();
        let most_terms = projection.places.len().min(2_usize.saturating_pow(rank as u32));
        let memory = meter.reserve(most_terms.saturating_mul(BYTES_PER_TERM))?;

        // On a torus, the whole group may keep no small subspace while the translations alone do keep one. So
        // both are tried.
        let all: Vec<&Affine> = maps.iter().map(|own| &own.map).collect();
        let translations: Vec<_> =
            maps.iter().filter(|own| own.is_translation).map(|own| &own.map).collect();
        let (mut span, mut group) = (Span::default(), Vec::new());
        let mut best_gain = 1;
        for candidates in [all, translations].into_iter().filter(|maps| maps.len() > 1) {
            let least = i16::CHUNK_BITS.min(rank);
            let subspace = invariant_subspace(&candidates, least, &mut Random::new(0));
            let keeping: Vec<_> =
                candidates.into_iter().filter(|map| map.keeps(&subspace)).collect();
            let gain = (keeping.len() as u64).min(1 << (rank - subspace.dimension()));
            if gain > best_gain {
                (span, group, best_gain) = (subspace, keeping, gain);
            }
            meter.spend(maps.len() * rank * rank)?;
        }
        let kept = span.dimension();
        span.complete(rank);

        let basis: Vec<u64> = span.basis().iter().map(|&vector| vector as u64).collect();
        let in_basis = |(bits, coefficient)| (parities(&basis, bits), coefficient);
        let terms = projection.terms(meter)?.into_iter().map(in_basis).collect();
        let symmetries = group.into_iter().map(|map| map.in_basis(&span)).collect();
        Ok(Self { basis, kept, symmetries, terms, _memory: Some(memory) })
    }

    /// About what a scan of this rank costs with no symmetry.
    pub(crate) fn plain_cost(rank: usize) -> f64 {
        (rank.saturating_sub(i16::CHUNK_BITS) as f64).exp2() * CHUNK_COST as f64
    }

    pub(crate) fn cost(&self) -> f64 {
        self.chunks_scanned() * self.chunk_cost() as f64
    }

    /// About how many chunks the symmetries leave.
    pub(super) fn chunks_scanned(&self) -> f64 {
        let chunks = (self.basis.len().saturating_sub(i16::CHUNK_BITS) as f64).exp2();
        let gain = (self.symmetries.len().max(1) as f64)
            .min(((self.basis.len() - self.kept) as f64).exp2());
        chunks / gain + 1.0
    }

    pub(super) fn chunk_cost(&self) -> usize {
        CHUNK_COST + 3 * self.terms.len()
    }

    pub(super) fn terms(&self) -> &[(u64, i32)] {
        &self.terms
    }

    /// No score is further from 0 than this.
    pub(super) fn weight(&self) -> i64 {
        self.terms.iter().map(|&(_, coefficient)| i64::from(coefficient.abs())).sum()
    }

    /// Whether no symmetry maps these bits to lower ones, when some of the lowest are ignored.
    fn is_least(&self, bits: u64, ignored: usize) -> bool {
        self.symmetries.iter().all(|map| map.apply(bits) >> ignored >= bits >> ignored)
    }

    /// The standard deviation of the scores, whose mean is 0.
    pub(crate) fn deviation(&self) -> f64 {
        self.terms
            .iter()
            .map(|&(_, coefficient)| f64::from(coefficient).powi(2))
            .sum::<f64>()
            .sqrt()
    }

    /// A setting that was found, in the projection's basis.
    pub(crate) fn plain_bits(&self, bits: u64) -> u64 {
        if self.symmetries.is_empty() { bits } else { combine(&self.basis, bits) }
    }

    /// Every setting that one that was found stands for, in the projection's basis.
    pub(crate) fn orbit(&self, bits: u64) -> impl Iterator<Item = u64> {
        let mut images: Vec<u64> = self.symmetries.iter().map(|map| map.apply(bits)).collect();
        images.retain(|&image| image != bits);
        images.sort_unstable();
        images.dedup();
        images.into_iter().chain([bits]).map(|image| self.plain_bits(image))
    }

    pub(crate) fn scanner(&self) -> Scanner<'_> {
        let (terms, chunk_bits) = if self.weight() <= i16::MAX.into() {
            (AnyTerms::Narrow(Terms::new(&self.terms)), i16::CHUNK_BITS)
        } else {
            (AnyTerms::Wide(Terms::new(&self.terms)), i32::CHUNK_BITS)
        };
        Scanner { scan: self, terms, chunk_bits }
    }
}

enum AnyTerms {
    Narrow(Terms<i16>),
    Wide(Terms<i32>),
}

/// A scan that is ready to run, a few chunks to a job.
pub(crate) struct Scanner<'a> {
    pub(crate) scan: &'a Scan<'a>,
    terms: AnyTerms,
    chunk_bits: usize,
}

impl Scanner<'_> {
    /// The constants that decide which settings a job has.
    pub(crate) const NUMBERING: [u64; 3] =
        [CHUNKS_PER_JOB, i16::CHUNK_BITS as u64, i32::CHUNK_BITS as u64];

    fn chunks(&self) -> u64 {
        1 << self.scan.basis.len().saturating_sub(self.chunk_bits)
    }

    pub(crate) fn jobs(&self) -> u64 {
        self.chunks().div_ceil(CHUNKS_PER_JOB)
    }

    /// The chunks of a job, less those that are mirror images of others.
    pub(super) fn chunks_of(&self, job: u64) -> impl Iterator<Item = u64> {
        let own = job * CHUNKS_PER_JOB..self.chunks().min((job + 1) * CHUNKS_PER_JOB);
        own.filter(|chunk| self.scan.is_least(chunk << self.chunk_bits, self.scan.kept))
    }

    /// Shows `visit` the least setting of each orbit that scores above `threshold`, and takes a new
    /// threshold from it. Their bits are in the scan's own basis.
    pub(crate) fn run(
        &self,
        job: u64,
        mut threshold: i32,
        meter: &Meter<'_>,
        visit: &mut dyn FnMut(&[ScoredSetting]) -> i32,
    ) -> Result<(), Limit> {
        let (mut room, mut found) = (Room::default(), Vec::new());
        for chunk in self.chunks_of(job) {
            let settings = self.settings_above(chunk, threshold, &mut room, meter);
            found.clear();
            found.extend(settings.filter(|setting| self.scan.is_least(setting.bits, 0)));
            threshold = visit(&found);
            meter.spend(self.scan.chunk_cost())?;
        }
        meter.spend(0)
    }

    /// The best setting of a chunk, if it scores above `threshold`.
    pub(super) fn best_above(
        &self,
        chunk: u64,
        threshold: i32,
        meter: &Meter<'_>,
    ) -> Option<ScoredSetting> {
        self.settings_above(chunk, threshold, &mut Room::default(), meter)
            .max_by_key(|setting| setting.score)
    }

    fn settings_above(
        &self,
        chunk: u64,
        threshold: i32,
        Room { slots, sums }: &mut Room,
        meter: &Meter<'_>,
    ) -> impl Iterator<Item = ScoredSetting> {
        slots.resize(SLOTS, Block::ZERO);
        match &self.terms {
            AnyTerms::Narrow(terms) => vectorized!(meter.vectors(), simd => {
                terms.transform(simd, chunk, threshold, slots, sums);
            }),
            AnyTerms::Wide(terms) => vectorized!(meter.vectors(), simd => {
                terms.transform(simd, chunk, threshold, slots, sums);
            }),
        }
        let settings = sums.drain(..).map(|(bits, score)| ScoredSetting { bits, score });
        // If the rank is lower than a chunk's number of bits, the chunk holds each setting many times.
        settings.filter(|setting| setting.bits >> self.scan.basis.len() == 0)
    }
}

/// Room to transform a chunk in.
#[derive(Default)]
struct Room {
    slots: Vec<Block>,
    sums: Vec<(u64, i32)>,
}
