//! The highest-scoring settings of one block.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::normal;
use crate::Limit;
use crate::algebra::Affine;
use crate::budget::Meter;
use crate::panel::minimize::binary::{Projection, Scan, Symmetry};
use crate::panel::minimize::search::{Search, Stop};

/// A cut below every score.
const NO_CUT: i32 = -(super::MOST_PLACES as i32) - 1;

/// A few times what a random word needs, which is a little over the square root of the settings.
pub(super) fn usual_length(rank: usize) -> usize {
    (0.56 * rank as f64 + 1.5).exp2() as usize
}

/// Where a block's list comes from.
pub(super) enum Source<'m> {
    Scan(Scan<'m>),
    /// A symmetry maps it from the list of an earlier block.
    Image {
        block: usize,
        map: Affine,
    },
}

impl<'m> Source<'m> {
    pub(super) fn for_each(
        blocks: &[Projection],
        symmetries: &[Symmetry<'_>],
        meter: &'m Meter<'_>,
    ) -> Result<Vec<Self>, Limit> {
        let source = |(index, own): (usize, &Projection)| {
            let image = (0..index).find_map(|block| {
                let map = symmetries
                    .iter()
                    .find_map(|symmetry| own.map_from(&blocks[block], symmetry))?;
                Some(Self::Image { block, map })
            });
            image.map_or_else(
                || Scan::new(own, &own.own_maps(symmetries, meter)?, meter).map(Self::Scan),
                Ok,
            )
        };
        blocks.iter().enumerate().map(source).collect()
    }

    pub(super) fn is_scanned(&self) -> bool {
        matches!(self, Self::Scan(_))
    }

    pub(super) fn cost(&self) -> f64 {
        if let Self::Scan(scan) = self { scan.cost() } else { 0.0 }
    }

    pub(super) fn deviation(&self) -> f64 {
        if let Self::Scan(scan) = self { scan.deviation() } else { 0.0 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) setting: u64,
    pub(super) score: i32,
    /// Whether it is the one of its orbit that is tried as a word's best block.
    pub(super) is_representative: bool,
}

pub(super) struct List {
    /// Every setting that scores above the cut, highest first.
    pub(super) entries: Vec<Entry>,
    pub(super) cut: i32,
}

impl List {
    /// A list of about `length` for each block, and never over twice that.
    pub(super) fn for_each(
        sources: &[Source<'_>],
        blocks: &[Projection],
        length: usize,
        search: &Search<'_>,
    ) -> Result<Vec<Self>, Stop> {
        let mut lists: Vec<Self> = Vec::new();
        for (source, block) in sources.iter().zip(blocks) {
            lists.push(match source {
                Source::Scan(scan) => Self::scan(scan, block.rank(), length, search)?,
                Source::Image { block, map } => lists[*block].image(map),
            });
        }
        Ok(lists)
    }

    /// The entries whose score is high enough.
    pub(super) fn highest(&self, is_high: impl Fn(i32) -> bool) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| is_high(entry.score))]
    }

    /// No setting scores more.
    pub(super) fn top(&self) -> i32 {
        self.entries.first().map_or(self.cut, |entry| entry.score)
    }

    fn scan(
        scan: &Scan<'_>,
        rank: usize,
        length: usize,
        search: &Search<'_>,
    ) -> Result<Self, Stop> {
        let share = length as f64 / (rank as f64).exp2();
        let guess = (normal::quantile(share) * scan.deviation()) as i32 - 1;
        let cut = AtomicI32::new(if share < 0.25 { guess } else { NO_CUT });
        let entries = Mutex::new(Vec::new());
        scan.run(&cut, search, |found| {
            let mut entries = entries.lock().unwrap_or_else(PoisonError::into_inner);
            for found in found.iter().filter(|found| found.score > cut.load(Relaxed)) {
                let own = scan.plain_bits(found.bits);
                let entry = |setting| Entry {
                    setting,
                    score: found.score,
                    is_representative: setting == own,
                };
                entries.extend(scan.orbit(found.bits).map(entry));
                if entries.len() > 2 * length {
                    let score = entries
                        .select_nth_unstable_by_key(length, |entry| Reverse(entry.score))
                        .1
                        .score;
                    entries.retain(|entry| entry.score > score);
                    cut.store(score, Relaxed);
                }
            }
        })?;
        let mut entries = entries.into_inner().unwrap_or_else(PoisonError::into_inner);
        entries.sort_unstable_by_key(|entry| Reverse(entry.score));
        Ok(Self { entries, cut: cut.into_inner() })
    }

    fn image(&self, map: &Affine) -> Self {
        let image = |entry: &Entry| Entry {
            setting: map.apply(entry.setting),
            is_representative: false,
            ..*entry
        };
        Self { entries: self.entries.iter().map(image).collect(), cut: self.cut }
    }
}
