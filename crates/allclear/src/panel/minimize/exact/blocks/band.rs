//! Tries every pair of candidates whose potential lies in a range.
//!
//! Candidates go in groups, and a group is tried if any of it is in the range. So some pairs are
//! tried twice, or needlessly, and none is missed.

use std::ops::Range;

use super::candidates::{Candidates, Selection};
use super::filter::{GROUP, Group};
use super::list::List;
use super::pair::Pair;
use crate::panel::minimize::binary::Columns;
use crate::panel::minimize::search::{Search, Stop};
use crate::simd::vectorized;

/// How many bytes of first candidates one job keeps, so that they stay in a core's own cache.
const JOB_BYTES: usize = 1 << 17;
/// A job takes at least this many second candidates, if there are so many.
const JOB_SECONDS: usize = 1 << 13;

/// The pairs whose potential is over `above`, and no more than `up_to`.
pub(super) struct Band<'a> {
    pub(super) above: i32,
    pub(super) up_to: i32,
    pub(super) lists: &'a [List],
    pub(super) columns: &'a Columns<'a>,
}

/// Some first candidates against some second ones.
struct Job<'a> {
    pair: &'a Pair,
    candidates: [Candidates<'a>; 2],
    ranges: [Range<usize>; 2],
}

impl Job<'_> {
    fn cost(&self) -> f64 {
        let [firsts, seconds] = &self.ranges;
        firsts.len() as f64
            * (seconds.len().div_ceil(GROUP) * self.pair.sides[0].images.cost()) as f64
    }
}

impl Band<'_> {
    pub(super) fn try_pairs(&self, pairs: &[Pair], search: &Search<'_>) -> Result<(), Stop> {
        let mut selections = Vec::new();
        for pair in pairs {
            let [first, second] = pair.blocks.map(|block| &self.lists[block]);
            let firsts = first.highest(|score| self.potential(score, score) > self.above);
            let seconds = second.highest(|score| self.potential(first.top(), score) > self.above);
            selections.push([
                Selection::new(&pair.sides[0], firsts, |entry| entry.is_representative),
                Selection::new(&pair.sides[1], seconds, |_| true),
            ]);
            search.spend(firsts.len() + seconds.len())?;
        }

        let (mut jobs, mut memory) = (Vec::new(), search.meter.reserve_nothing());
        for (pair, [firsts, seconds]) in pairs.iter().zip(&selections) {
            let mut seconds = seconds.by_key().peekable();
            for (key, firsts) in firsts.by_key() {
                while seconds.next_if(|&(other, _)| other < key).is_some() {}
                if let Some((_, seconds)) = seconds.next_if(|&(other, _)| other == key) {
                    jobs.extend(self.jobs(pair, [firsts, seconds]));
                    memory.grow_to(jobs.capacity() * size_of::<Job<'_>>())?;
                }
            }
        }
        search.meter.begin_stage(jobs.iter().map(Job::cost).sum());
        search.meter.for_each(jobs.len(), |job| self.run(&jobs[job], search))
    }

    fn potential(&self, first: i32, second: i32) -> i32 {
        first + (self.lists.len() as i32 - 1) * second
    }

    fn jobs<'a>(
        &self,
        pair: &'a Pair,
        candidates: [Candidates<'a>; 2],
    ) -> impl Iterator<Item = Job<'a>> {
        let [firsts, seconds] = candidates;
        let at_once = GROUP * (JOB_BYTES / firsts.side.images.group_bytes()).max(1);
        split(0..firsts.len(), at_once).flat_map(move |own| {
            let (high, low) = firsts.scores(&own);
            let start =
                seconds.count(|score| score > high || self.potential(low, score) > self.up_to);
            let end = seconds.count(|score| self.potential(high, score) > self.above);
            let at_once = JOB_SECONDS.max(end.saturating_sub(start) / 8);
            split(start..end, at_once).map(move |other| Job {
                pair,
                candidates,
                ranges: [own.clone(), other],
            })
        })
    }

    fn run(&self, job: &Job<'_>, search: &Search<'_>) -> Result<(), Stop> {
        let Job { pair, candidates: [firsts, seconds], ranges: [own, other] } = job;
        let level = search.meter.vectors();
        let scores: Vec<i32> = own.clone().map(|first| firsts.score(first)).collect();
        let (mut rows, mut lanes, mut passed) = (Vec::new(), Group::default(), Vec::new());
        for range in split(own.clone(), GROUP) {
            let bits = firsts.pack(range);
            vectorized!(level, simd => firsts.side.images.expand(simd, &bits, &mut lanes));
            rows.push(lanes.take_words());
        }

        for range in split(other.clone(), GROUP) {
            let ((high, low), to_beat) =
                (seconds.scores(&range), self.columns.score_to_beat(search));
            let start = scores.partition_point(|&score| self.potential(score, low) > self.up_to);
            let end = scores.partition_point(|&score| {
                self.potential(score, high) > self.above.max(to_beat)
                    && score + i32::from(pair.takes_ties) > low
            });
            if start >= end {
                continue;
            }
            // With `ones` on the counted places, a word wins only if
            // `first + (1 + uncounted) * second + counted - 2 * ones > to_beat`.
            let half = |twice: i32| i64::from(twice + 1).div_euclid(2);
            let own_share = |second| half((1 + pair.uncounted_blocks) * seconds.score(second));
            lanes.set_allowances(range.clone().map(own_share));
            let bits = seconds.pack(range.clone());
            vectorized!(level, simd => {
                seconds.side.images.expand(simd, &bits, &mut lanes);
                for (row, &score) in (start..).zip(&scores[start..end]) {
                    let allowance = half(score + pair.counted_places - to_beat);
                    let pass = |lane| passed.push((own.start + row, range.start + lane));
                    lanes.find_near(simd, &rows[row / GROUP], row % GROUP, allowance, pass);
                }
            });
            for (first, second) in passed.drain(..) {
                self.columns.offer(firsts.choice(first) ^ seconds.choice(second), search);
            }
            search.spend((end - start) * seconds.side.images.cost())?;
        }
        Ok(())
    }
}

fn split(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(size).map(move |start| start..range.end.min(start + size))
}
