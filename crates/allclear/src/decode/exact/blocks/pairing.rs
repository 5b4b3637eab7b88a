//! A band's pairs as a [round](crate::pieces): each job is some first candidates against some
//! second ones. A worker is sent just the candidates of its jobs, and never the lists.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use super::band::Band;
use super::candidates::{Candidate, Candidates, Selection};
use super::filter::GROUP;
use super::list::List;
use super::pair::Pair;
use crate::decode::binary::{Choices, Scanner};
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::jobs::{Jobs, run_task};
use crate::decode::parts::Part;
use crate::search::pieces::{BadPiece, Key, Piece, RoundKind, Worker};

/// How many bytes of first candidates one job keeps, so that they stay in a core's own cache.
const JOB_BYTES: usize = 1 << 17;
/// The second candidates are shared among about this many jobs, so that every thread has some. But a
/// job takes enough of them to repay its setting up, and few enough to end within a moment.
const JOBS_PER_RUN: usize = 8;
const MIN_SECOND_CANDIDATES: usize = 1 << 13;
const MAX_SECOND_CANDIDATES: usize = 1 << 15;

/// The index of a pair, and the candidates of its two sides.
type Listed = (usize, [Vec<Candidate>; 2]);

struct Job<'a> {
    pair: usize,
    candidates: [Candidates<'a>; 2],
    ranges: [Range<usize>; 2],
    /// The cost of the jobs up to this one, and its own.
    costs: Range<f64>,
}

enum JobSource<'a> {
    Lists(Vec<Job<'a>>),
    Sent(BTreeMap<u64, Listed>),
}

pub(super) struct Pairing<'a> {
    /// Names the pairs and their lists.
    key: Key,
    band: Band,
    choices: &'a Choices,
    pairs: BTreeMap<usize, &'a Pair>,
    source: JobSource<'a>,
}

/// The candidates of each pair that a band may need.
pub(super) fn select<'a>(
    band: Band,
    pairs: &'a [Pair],
    lists: &'a [List],
    search: &CosetSearch<'_>,
) -> Result<Vec<[Selection<'a>; 2]>, Stop> {
    let select = |pair: &'a Pair| {
        let [first, second] = pair.blocks.map(|block| &lists[block]);
        let firsts = first.highest(|score| band.potential(score, score) > band.above);
        let seconds = second.highest(|score| band.potential(first.top(), score) > band.above);
        search.spend(firsts.len() + seconds.len())?;
        Ok([
            Selection::new(&pair.sides[0], firsts, |entry| entry.is_representative),
            Selection::new(&pair.sides[1], seconds, |_| true),
        ])
    };
    pairs.iter().map(select).collect()
}

impl<'a> Pairing<'a> {
    /// Tries every pair of the band. `announce` is told first what that will cost.
    pub(super) fn try_band(
        (key, band): (Key, Band),
        pairs: &'a [Pair],
        selections: &'a [[Selection<'a>; 2]],
        choices: &'a Choices,
        part: &Part<'_>,
        search: &CosetSearch<'_>,
        announce: impl FnOnce(f64),
    ) -> Result<(), Stop> {
        let (mut jobs, mut memory) = (Vec::new(), search.meter.reserve_nothing());
        for (pair, [firsts, seconds]) in selections.iter().enumerate() {
            let mut seconds = seconds.by_key().peekable();
            for (key, firsts) in firsts.by_key() {
                while seconds.next_if(|&(other, _)| other < key).is_some() {}
                if let Some((_, seconds)) = seconds.next_if(|&(other, _)| other == key) {
                    add_jobs(&mut jobs, band, pair, [firsts, seconds]);
                    memory.grow_to(jobs.capacity() * size_of::<Job<'_>>())?;
                }
            }
        }
        announce(jobs.last().map_or(0.0, |job| job.costs.end));
        let pairs = pairs.iter().enumerate().collect();
        Self { key, band, choices, pairs, source: JobSource::Lists(jobs) }.run_all(part, search)
    }

    fn listed(&self, job: u64) -> Listed {
        match &self.source {
            JobSource::Lists(jobs) => {
                let Job { pair, candidates, ranges, .. } = &jobs[job as usize];
                (*pair, [0, 1].map(|side| candidates[side].list(&ranges[side])))
            }
            JobSource::Sent(jobs) => jobs[&job].clone(),
        }
    }

    fn planned(&self) -> &[Job<'a>] {
        if let JobSource::Lists(jobs) = &self.source { jobs } else { &[] }
    }
}

fn add_jobs<'a>(jobs: &mut Vec<Job<'a>>, band: Band, pair: usize, candidates: [Candidates<'a>; 2]) {
    let [firsts, seconds] = candidates;
    let images = &firsts.side.images;
    for own in split(0..firsts.len(), GROUP * (JOB_BYTES / images.group_bytes()).max(1)) {
        let (high, low) = firsts.scores(&own);
        let start = seconds.count(|score| score > high || band.potential(low, score) > band.up_to);
        let end = seconds.count(|score| band.potential(high, score) > band.above);
        let at_once = (end.saturating_sub(start) / JOBS_PER_RUN)
            .clamp(MIN_SECOND_CANDIDATES, MAX_SECOND_CANDIDATES);
        for other in split(start..end, at_once) {
            let before = jobs.last().map_or(0.0, |job| job.costs.end);
            let cost = own.len() as f64 * (other.len().div_ceil(GROUP) * images.cost()) as f64;
            let ranges = [own.clone(), other];
            jobs.push(Job { pair, candidates, ranges, costs: before..before + cost });
        }
    }
}

fn split(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(size).map(move |start| start..range.end.min(start + size))
}

impl Jobs for Pairing<'_> {
    const KIND: RoundKind = RoundKind::Pairing;
    /// The scan's numbering counts too, since lists that are made anew come in another order.
    const NUMBERING: &'static [u64] = &[
        JOB_BYTES as u64,
        MIN_SECOND_CANDIDATES as u64,
        MAX_SECOND_CANDIDATES as u64,
        JOBS_PER_RUN as u64,
        GROUP as u64,
        Scanner::NUMBERING[0],
        Scanner::NUMBERING[1],
        Scanner::NUMBERING[2],
    ];

    fn name(&self) -> impl Serialize {
        (self.key, self.band)
    }

    fn count(&self) -> u64 {
        self.planned().len() as u64
    }

    fn cost(&self, piece: &Piece) -> f64 {
        let jobs = &self.planned()[piece.jobs.start as usize..piece.jobs.end as usize];
        jobs.first()
            .zip(jobs.last())
            .map_or(0.0, |(first, last)| last.costs.end - first.costs.start)
    }

    fn run(&self, job: u64, search: &CosetSearch<'_>) -> Result<(), Stop> {
        let (pair, candidates) = self.listed(job);
        self.band.try_pairs(self.pairs[&pair], &candidates, self.choices, search)
    }

    fn describe(&self, pieces: &[Piece]) -> impl Serialize {
        let jobs = pieces.iter().flat_map(|piece| piece.jobs.clone());
        let jobs: BTreeMap<_, _> = jobs.map(|job| (job, self.listed(job))).collect();
        let pairs: BTreeMap<_, _> =
            jobs.values().map(|&(pair, _)| (pair, self.pairs[&pair])).collect();
        (self.band, self.choices, pairs, jobs)
    }
}

pub(crate) fn run_pairing(worker: Worker<'_>) -> Result<Vec<u8>, BadPiece> {
    run_task(worker, |(band, choices, pairs, jobs): (_, _, BTreeMap<usize, Pair>, _), runner| {
        let pairs = pairs.iter().map(|(&index, pair)| (index, pair)).collect();
        let (key, source) = (Key::default(), JobSource::Sent(jobs));
        runner.run(&Pairing { key, band, choices: &choices, pairs, source })
    })
}
