//! Tries the words in which one block scores best and another next.
//!
//! Two blocks need not be independent, nor fix the whole word. Where they see the same dimension of
//! the code, their settings must agree, so only those with the same *key* are paired. Where neither
//! sees one, it is *free*, and is tried both ways, as more bits of one setting or the other.
//!
//! Each pair is first held to a [filter](super::filter): the blocks that it does not count score no
//! more than the second, so those that it counts must make up the rest.

use std::ops::Range;

use super::filter::{GROUP, Group, Images};
use super::list::{Entry, List};
use crate::algebra::Span;
use crate::panel::minimize::binary::{Columns, Projection};
use crate::panel::minimize::search::{Search, Stop};
use crate::simd::bits::{combine, low_bits, parities, wide_ones};
use crate::simd::vectorized;

/// Half of these, and a block's rank, must fit a word.
pub(super) const MOST_FREE_DIMENSIONS: usize = 24;
/// How many bytes of first settings one job keeps, so that they stay in a core's own cache.
const JOB_BYTES: usize = 1 << 17;
/// A job takes at least this many second settings, if there are so many.
const JOB_SECONDS: usize = 1 << 13;

pub(super) struct Pair {
    /// The best block, and the next.
    pub(super) blocks: [usize; 2],
    sides: [Side; 2],
    takes_ties: bool,
    counted_places: i32,
    uncounted_blocks: i32,
}

/// One block's half of a pair. A *candidate* is one of its settings, with free bits above it.
struct Side {
    rank: usize,
    free: usize,
    /// A setting's key is its parity against each of these.
    key_masks: Vec<u64>,
    /// What each bit of a candidate adds to the choice of the word.
    choices: Vec<u128>,
    /// What it adds to the counted places.
    images: Images,
}

impl Pair {
    pub(super) fn new(
        columns: &Columns<'_>,
        all: &[Projection],
        blocks: [usize; 2],
        takes_ties: bool,
    ) -> Self {
        let [first, second] = blocks.map(|block| &all[block]);
        let (mut span, mut key_masks) = (Span::default(), [Vec::new(), Vec::new()]);
        for &pivot in &first.pivots {
            let _ = span.insert(columns.by_place[pivot]);
        }
        // The bits of the second setting that the first does not fix.
        let mut own_bits = Vec::new();
        for (bit, &pivot) in second.pivots.iter().enumerate() {
            match span.insert(columns.by_place[pivot]) {
                Ok(_) => own_bits.push(1_u64 << bit),
                Err(coordinates) => {
                    key_masks[0].push(coordinates as u64 & low_bits(first.rank()));
                    key_masks[1]
                        .push(combine(&own_bits, (coordinates >> first.rank()) as u64) | 1 << bit);
                }
            }
        }
        let fixed = span.dimension();
        span.complete(columns.dimension());

        // The dual basis: each of these choices flips one vector of the span's basis, and no other.
        let mut duals = vec![0_u128; columns.dimension()];
        for row in 0..columns.dimension() {
            wide_ones(span.coordinates(1 << row)).for_each(|index| duals[index] |= 1 << row);
        }
        let mut choices = [duals[..first.rank()].to_vec(), vec![0; second.rank()]];
        for (bit, &dual) in own_bits.iter().zip(&duals[first.rank()..]) {
            choices[1][bit.ilog2() as usize] = dual;
        }
        // The second side fills the lanes of a group, so it takes free bits first.
        let free = &duals[fixed..];
        let (for_second, for_first) =
            free.split_at(free.len().div_ceil(2).max(GROUP.ilog2() as usize).min(free.len()));
        choices[0].extend(for_first);
        choices[1].extend(for_second);

        let mut rest: Vec<_> = (0..all.len())
            .filter(|block| !blocks.contains(block))
            .map(|block| &all[block].places)
            .collect();
        rest.sort_by_key(|places| places.len());
        let uncounted = rest.len() / 2;
        let counted: Vec<usize> = rest[..rest.len() - uncounted]
            .iter()
            .flat_map(|places| places.iter().copied())
            .collect();
        let sides = [0, 1].map(|side| {
            let (rank, choices) = (all[blocks[side]].rank(), std::mem::take(&mut choices[side]));
            let images = Images::new(columns, &counted, &choices, side == 0);
            Side {
                rank,
                free: choices.len() - rank,
                key_masks: std::mem::take(&mut key_masks[side]),
                choices,
                images,
            }
        });
        Self {
            blocks,
            sides,
            takes_ties,
            counted_places: counted.len() as i32,
            uncounted_blocks: uncounted as i32,
        }
    }
}

/// The pairs whose potential is over `above`, and no more than `up_to`.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub(super) above: i32,
    pub(super) up_to: i32,
}

/// The candidates of one side that have one key, highest score first.
#[derive(Clone, Copy)]
struct Candidates<'a> {
    side: &'a Side,
    entries: &'a [Entry],
    /// Indices into the entries, each of which stands for every value of the free bits.
    indices: &'a [u32],
}

impl Candidates<'_> {
    fn entry(&self, candidate: usize) -> &Entry {
        &self.entries[self.indices[candidate >> self.side.free] as usize]
    }

    fn bits(&self, candidate: usize) -> u64 {
        self.entry(candidate).setting
            | (candidate as u64 & low_bits(self.side.free)) << self.side.rank
    }

    /// How many have a score that is high enough.
    fn count(&self, is_high: impl Fn(i32) -> bool) -> usize {
        self.indices.partition_point(|&index| is_high(self.entries[index as usize].score))
            << self.side.free
    }

    fn key(&self) -> u64 {
        parities(&self.side.key_masks, self.entry(0).setting)
    }

    fn pack(&self, range: Range<usize>) -> [u64; GROUP] {
        let mut bits = [0; GROUP];
        bits.iter_mut().zip(range).for_each(|(bits, candidate)| *bits = self.bits(candidate));
        bits
    }
}

/// Some first candidates against some second ones.
struct Job<'a> {
    pair: &'a Pair,
    candidates: [Candidates<'a>; 2],
    ranges: [Range<usize>; 2],
}

impl Band {
    pub(super) fn try_pairs(
        self,
        pairs: &[Pair],
        lists: &[List],
        columns: &Columns<'_>,
        search: &Search<'_>,
    ) -> Result<(), Stop> {
        let others = lists.len() as i32 - 1;
        let mut by_key = Vec::new();
        for pair in pairs {
            let [first, second] = pair.blocks.map(|block| &lists[block]);
            let firsts =
                first.entries.partition_point(|entry| (others + 1) * entry.score > self.above);
            let seconds = second
                .entries
                .partition_point(|entry| first.top() + others * entry.score > self.above);
            let representatives =
                (0..firsts as u32).filter(|&index| first.entries[index as usize].is_representative);
            let mut indices: [Vec<u32>; 2] =
                [representatives.collect(), (0..seconds as u32).collect()];
            for ((indices, side), list) in indices.iter_mut().zip(&pair.sides).zip([first, second])
            {
                if !side.key_masks.is_empty() {
                    indices.sort_by_cached_key(|&index| {
                        parities(&side.key_masks, list.entries[index as usize].setting)
                    });
                }
            }
            by_key.push(indices);
            search.spend(firsts + seconds)?;
        }

        let (mut jobs, mut memory) = (Vec::new(), search.meter.reserve_nothing());
        for (pair, indices) in pairs.iter().zip(&by_key) {
            let [firsts, seconds] = [0, 1].map(|index| {
                let (side, entries) = (&pair.sides[index], &lists[pair.blocks[index]].entries);
                let key =
                    move |&index: &u32| parities(&side.key_masks, entries[index as usize].setting);
                indices[index]
                    .chunk_by(move |a, b| key(a) == key(b))
                    .map(move |indices| Candidates { side, entries, indices })
            });
            let mut seconds = seconds.peekable();
            for firsts in firsts {
                while seconds.next_if(|seconds| seconds.key() < firsts.key()).is_some() {}
                if let Some(seconds) = seconds.next_if(|seconds| seconds.key() == firsts.key()) {
                    jobs.extend(self.jobs(pair, [firsts, seconds], others));
                    memory.grow_to(jobs.capacity() * size_of::<Job<'_>>())?;
                }
            }
        }
        let cost = |job: &Job<'_>| {
            job.ranges[0].len() as f64
                * job.ranges[1].len().div_ceil(GROUP) as f64
                * job.pair.sides[0].images.cost() as f64
        };
        search.meter.begin_stage(jobs.iter().map(cost).sum());
        search.meter.for_each(jobs.len(), |job| self.run(&jobs[job], others, columns, search))
    }

    fn jobs<'a>(
        self,
        pair: &'a Pair,
        candidates: [Candidates<'a>; 2],
        others: i32,
    ) -> impl Iterator<Item = Job<'a>> {
        let [firsts, seconds] = candidates;
        let at_once = GROUP * (JOB_BYTES / firsts.side.images.group_bytes()).max(1);
        split(0..firsts.count(|_| true), at_once).flat_map(move |own| {
            let (high, low) = (firsts.entry(own.start).score, firsts.entry(own.end - 1).score);
            let start = seconds.count(|score| score > high || low + others * score > self.up_to);
            let range = start..seconds.count(|score| high + others * score > self.above).max(start);
            let at_once = JOB_SECONDS.max(range.len() / 8);
            split(range, at_once).map(move |range| Job {
                pair,
                candidates,
                ranges: [own.clone(), range],
            })
        })
    }

    fn run(
        self,
        job: &Job<'_>,
        others: i32,
        columns: &Columns<'_>,
        search: &Search<'_>,
    ) -> Result<(), Stop> {
        let Job { pair, candidates: [firsts, seconds], ranges: [own, range] } = job;
        let scores: Vec<i32> = own.clone().map(|first| firsts.entry(first).score).collect();
        let (mut rows, mut lanes, mut passed) = (Vec::new(), Group::default(), Vec::new());
        let level = search.meter.vectors();
        for range in split(own.clone(), GROUP) {
            let mut group = Group::default();
            vectorized!(level, simd => firsts.side.images.expand(simd, &firsts.pack(range.clone()), &mut group));
            rows.push(group);
        }

        for range in split(range.clone(), GROUP) {
            let (high, low) =
                (seconds.entry(range.start).score, seconds.entry(range.end - 1).score);
            let to_beat = columns.score_to_beat(search);
            let start = scores.partition_point(|&score| score + others * low > self.up_to);
            let end = scores.partition_point(|&score| {
                score + others * high > self.above.max(to_beat)
                    && score + i32::from(pair.takes_ties) > low
            });
            if start >= end {
                continue;
            }
            // A word can win only if `first + (1 + uncounted) * second + places - 2 * ones > to_beat`.
            let half = |twice: i32| i64::from(twice + 1).div_euclid(2);
            let allowances = range
                .clone()
                .map(|second| half((1 + pair.uncounted_blocks) * seconds.entry(second).score));
            lanes.set_allowances(allowances);
            let bits = seconds.pack(range.clone());
            vectorized!(level, simd => {
                seconds.side.images.expand(simd, &bits, &mut lanes);
                for (row, &score) in (start..).zip(&scores[start..end]) {
                    let allowance = half(score + pair.counted_places - to_beat);
                    lanes.find_near(simd, &rows[row / GROUP], row % GROUP, allowance, |lane| passed.push((row, lane)));
                }
            });
            for (row, lane) in passed.drain(..) {
                let first = combine(&firsts.side.choices, firsts.bits(own.start + row));
                columns.offer(first ^ combine(&seconds.side.choices, bits[lane]), search);
            }
            search.spend((end - start) * seconds.side.images.cost())?;
        }
        Ok(())
    }
}

fn split(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(size).map(move |start| start..range.end.min(start + size))
}
