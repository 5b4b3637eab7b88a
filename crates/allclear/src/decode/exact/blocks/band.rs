//! Tries the pairs of candidates whose potential lies in a range.
//!
//! Candidates go in groups, and a group is tried if any of it is in the range. So some pairs are
//! tried twice, or needlessly, and none is missed.

use serde::{Deserialize, Serialize};

use super::candidates::Candidate;
use super::filter::{GROUP, Group};
use super::pair::Pair;
use crate::decode::binary::Choices;
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::simd::bits::combine;
use crate::simd::vectorized;

/// The pairs that pass the filter are weighed after this many first candidates, so that their list stays
/// small even where nearly all of them pass.
const STRETCH: usize = 256;

/// The pairs whose potential is over `above`, and no more than `up_to`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Band {
    pub(super) above: i32,
    pub(super) up_to: i32,
    pub(super) blocks: i32,
}

impl Band {
    pub(super) fn potential(self, first: i32, second: i32) -> i32 {
        first + (self.blocks - 1) * second
    }

    /// Each list of candidates has its highest score first.
    pub(super) fn try_pairs(
        self,
        pair: &Pair,
        [firsts, seconds]: &[Vec<Candidate>; 2],
        choices: &Choices,
        search: &CosetSearch<'_>,
    ) -> Result<(), Stop> {
        let (level, [own, other]) = (search.meter.vectors(), &pair.sides);
        let (mut rows, mut lanes, mut passed) = (Vec::new(), Group::default(), Vec::new());
        for group in firsts.chunks(GROUP) {
            vectorized!(level, simd => own.images.expand(simd, group, &mut lanes));
            rows.push(lanes.take_words());
        }

        for group in seconds.chunks(GROUP) {
            let (high, low) = (group[0].score, group[group.len() - 1].score);
            let to_beat = choices.score_to_beat(search);
            let start =
                firsts.partition_point(|first| self.potential(first.score, low) > self.up_to);
            let end = firsts.partition_point(|first| {
                self.potential(first.score, high) > self.above.max(to_beat)
                    && first.score + i32::from(pair.takes_ties) > low
            });
            if start >= end {
                continue;
            }
            // With `ones` on the counted places, a word wins only if
            // `first + (1 + uncounted) * second + counted - 2 * ones > to_beat`.
            let half = |twice: i32| i64::from(twice + 1).div_euclid(2);
            let own_share = |second: &Candidate| half((1 + pair.uncounted_blocks) * second.score);
            lanes.set_allowances(group.iter().map(own_share));
            vectorized!(level, simd => other.images.expand(simd, group, &mut lanes));
            for from in (start..end).step_by(STRETCH) {
                let stretch = &firsts[from..end.min(from + STRETCH)];
                vectorized!(level, simd => for (row, first) in (from..).zip(stretch) {
                    let allowance = half(first.score + pair.counted_places - to_beat);
                    let pass = |lane: usize| passed.push((first.bits, group[lane].bits));
                    lanes.find_near(simd, &rows[row / GROUP], row % GROUP, allowance, pass);
                });
                for (first, second) in passed.drain(..) {
                    let choice = combine(&own.choices, first) ^ combine(&other.choices, second);
                    choices.offer(choice, search);
                }
            }
            search.spend((end - start) * other.images.cost())?;
        }
        Ok(())
    }
}
