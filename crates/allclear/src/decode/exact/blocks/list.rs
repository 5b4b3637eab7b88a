//! The highest-scoring settings of one block.

use serde::Serialize;

use super::listing;
use crate::Limit;
use crate::algebra::Affine;
use crate::decode::binary::{Projection, Scan, Symmetry};
use crate::search::Meter;

/// A few times what a random word needs, which is a little over the square root of the settings.
pub(super) fn usual_length(rank: usize) -> usize {
    (0.56 * rank as f64 + 1.5).exp2() as usize
}

/// Where a block's list comes from.
#[derive(Serialize)]
pub(super) enum ListSource<'m> {
    Scan(Scan<'m>),
    /// A symmetry maps it from the list of an earlier block.
    Image {
        block: usize,
        map: Affine,
    },
}

impl<'m> ListSource<'m> {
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
pub(super) struct ListedSetting {
    pub(super) setting: u64,
    pub(super) score: i32,
    /// Whether it is the one of its orbit that is tried as a word's best block.
    pub(super) is_representative: bool,
}

pub(super) struct List {
    /// Every setting that scores above the cut, highest first.
    pub(super) entries: Vec<ListedSetting>,
    pub(super) cut: i32,
}

impl List {
    /// A list of about `length` for each block, and never over twice that.
    pub(super) fn for_each(
        sources: &[ListSource<'_>],
        blocks: &[Projection],
        length: usize,
        meter: &Meter<'_>,
    ) -> Result<Vec<Self>, Limit> {
        let mut lists: Vec<Self> = Vec::new();
        for (source, block) in sources.iter().zip(blocks) {
            lists.push(match source {
                ListSource::Scan(scan) => listing::list(scan, block.rank(), length, meter)?,
                ListSource::Image { block, map } => lists[*block].image(map),
            });
        }
        Ok(lists)
    }

    /// The entries whose score is high enough.
    pub(super) fn highest(&self, is_high: impl Fn(i32) -> bool) -> &[ListedSetting] {
        &self.entries[..self.entries.partition_point(|entry| is_high(entry.score))]
    }

    /// No setting scores more.
    pub(super) fn top(&self) -> i32 {
        self.entries.first().map_or(self.cut, |entry| entry.score)
    }

    fn image(&self, map: &Affine) -> Self {
        let image = |entry: &ListedSetting| ListedSetting {
            setting: map.apply(entry.setting),
            is_representative: false,
            ..*entry
        };
        Self { entries: self.entries.iter().map(image).collect(), cut: self.cut }
    }
}
