//! Weighs every word of a binary coset at once, by a Walsh-Hadamard transform.
//!
//! This is a [scan](Scan) of the whole code for a higher score than the best so far. It is exact
//! because the scan skips only mirror images of words that it has weighed.

use serde::Serialize;

use super::{Plan, Planned, Problem};
use crate::Limit;
use crate::decode::binary::{
    Choices, Columns, GpuScanner, MAX_SCANNED_RANK, Projection, Scan, Scanner, ScoredSetting,
    Symmetry,
};
use crate::decode::coset_search::{CosetSearch, Stop};
use crate::decode::jobs::{Jobs, run_task};
use crate::search::Meter;
use crate::search::pieces::{BadPiece, Piece, PieceTurn, RoundKind, Worker};

pub(super) fn plan<'p>(problem: &Problem<'p, '_>) -> Result<Planned<'p>, Limit> {
    let Problem { part, meter, word, effort, .. } = *problem;
    if !part.ring().is_binary() || part.generators.len() > MAX_SCANNED_RANK {
        return Ok(Planned::Never);
    }
    if Columns::cost(part) > effort {
        return Ok(Planned::Later);
    }
    let columns = Columns::new(part, word.clone(), meter)?;
    let whole = Projection::whole(&columns, meter)?;
    let symmetries = Symmetry::find(part, &columns, meter)?;
    let scan = Scan::new(&whole, &whole.own_maps(&symmetries, meter)?, meter)?;

    let (cost, gpu_cost) = (scan.cost(), scan.gpu_cost());
    let run = Box::new(move |search: &CosetSearch<'_>| {
        Walsh::with(&scan, &columns.choices, meter, |walsh| walsh.run_all(part, search))
    });
    Ok(Planned::Ready(Plan { cost, gpu_cost, run }))
}

pub(crate) fn run_walsh(worker: Worker<'_>) -> Result<Vec<u8>, BadPiece> {
    run_task(worker, |(scan, choices): (Scan<'_>, Choices), runner| {
        Walsh::with(&scan, &choices, worker.meter, |walsh| runner.run(walsh))
    })
}

struct Walsh<'a> {
    scanner: &'a Scanner<'a>,
    gpu: Option<GpuScanner<'a>>,
    choices: &'a Choices,
}

impl Walsh<'_> {
    /// Makes the jobs, with a GPU if there is one, and gives them to `run`.
    fn with<T>(
        scan: &Scan<'_>,
        choices: &Choices,
        meter: &Meter<'_>,
        run: impl FnOnce(&Walsh<'_>) -> T,
    ) -> T {
        let scanner = &scan.scanner();
        let offload = meter.offload(Self::KIND);
        let gpu = offload.as_ref().and_then(|offload| GpuScanner::new(scanner, offload));
        if let Some(gpu) = &gpu {
            gpu.offload.expect(scan.cost());
            gpu.offload.wait_if_always_used();
        }
        run(&Walsh { scanner, gpu, choices })
    }

    fn ready_gpu(&self) -> Option<&GpuScanner<'_>> {
        self.gpu.as_ref().filter(|gpu| gpu.offload.is_ready())
    }

    fn offer(&self, setting: Option<&ScoredSetting>, search: &CosetSearch<'_>) {
        if let Some(setting) = setting {
            self.choices.offer(self.scanner.scan.plain_bits(setting.bits).into(), search);
        }
    }
}

impl Jobs for Walsh<'_> {
    const KIND: RoundKind = RoundKind::Walsh;
    const NUMBERING: &'static [u64] = &Scanner::NUMBERING;

    fn name(&self) -> impl Serialize {
        (self.scanner.scan, self.choices)
    }

    fn count(&self) -> u64 {
        self.scanner.jobs()
    }

    fn cost(&self, piece: &Piece) -> f64 {
        piece.share() * self.scanner.scan.cost()
    }

    fn run(&self, job: u64, search: &CosetSearch<'_>) -> Result<(), Stop> {
        self.scanner.run(job, self.choices.score_to_beat(search), search.meter, &mut |found| {
            self.offer(found.iter().max_by_key(|setting| setting.score), search);
            self.choices.score_to_beat(search)
        })?;
        search.spend(0)
    }

    /// The GPU takes the jobs in batches for as long as it is ready, and the threads take them otherwise.
    fn run_piece(
        &self,
        piece: &Piece,
        turn: &PieceTurn<'_>,
        search: &CosetSearch<'_>,
    ) -> Vec<Piece> {
        let mut jobs = piece.jobs.clone();
        while !jobs.is_empty()
            && !turn.is_over()
            && let Some(gpu) = self.ready_gpu()
            && let Some((next, best)) = gpu.run_batch(jobs.clone(), search.meter)
        {
            jobs.start = next;
            self.offer(best.as_ref(), search);
            turn.finish_job();
            if let Err(stop) = search.spend(0) {
                turn.end(stop.limit());
            }
        }
        turn.run_jobs(&piece.with_jobs(jobs), &|job| match &self.gpu {
            Some(gpu) if gpu.offload.is_void() => Err(Some(Limit::Cancelled)),
            // It has just been opened, and takes over in the next turn.
            Some(gpu) if gpu.offload.is_ready() => Err(None),
            _ => self.run(job, search).map_err(Stop::limit),
        })
    }
}
