//! A [scan](super::Scan) on a [GPU](crate::device), which tells only the highest score in each chunk.
//!
//! The processor scans the best of those chunks again, and so finds the setting for itself. It does the
//! same for a sample of the others, and each score must be exactly what the GPU said.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::{Scan, Scanner, ScoredSetting};
use crate::Random;
use crate::device::{MAX_SERIES_WEIGHT, ScanKernel};
use crate::search::{Meter, Offload};

/// A batch is one dispatch. It grows until it takes this long, which is far below what a desktop allows.
const BATCH_TIME: Duration = Duration::from_millis(25);
const MIN_BATCH: usize = 1 << 6;
const MAX_BATCH: usize = 1 << 19;
const MAX_GROWTH: usize = 4;
/// With many symmetries, most chunks are skipped. A batch looks through no more jobs than this.
const MAX_BATCH_JOBS: u64 = 1 << 16;
/// One chunk in this many is scanned again, and at least one. The GPU waits meanwhile.
const CHUNKS_PER_SAMPLE: usize = 1 << 14;
/// A chunk's number, its score, and their copies for the device.
const BYTES_PER_CHUNK: usize = 40;
/// Up to about this weight, a series is scanned as fast as the one that the GPU was timed on.
const TIMED_WEIGHT: f64 = 1536.0;

pub(crate) struct GpuScanner<'a> {
    pub(crate) offload: &'a Offload<'a>,
    scanner: &'a Scanner<'a>,
    /// It is compiled when it is first needed.
    kernel: Mutex<Option<Box<dyn ScanKernel>>>,
    /// How many chunks the next batch should have.
    batch: AtomicUsize,
}

impl Scan<'_> {
    /// Its cost on a GPU, as a number of the chunks that the GPU was timed on. `None` if it is too heavy.
    pub(crate) fn gpu_cost(&self) -> Option<f64> {
        let weight = Some(self.weight()).filter(|&weight| weight <= MAX_SERIES_WEIGHT.into())?;
        Some(self.chunks_scanned() * (weight as f64 / TIMED_WEIGHT).max(1.0))
    }
}

impl<'a> GpuScanner<'a> {
    pub(crate) fn new(scanner: &'a Scanner<'a>, offload: &'a Offload<'a>) -> Option<Self> {
        scanner.scan.gpu_cost()?;
        Some(Self { offload, scanner, kernel: Mutex::new(None), batch: MIN_BATCH.into() })
    }

    /// Scans the first few of these jobs. Gives the job after them and their best setting, or `None` if
    /// the GPU has failed.
    pub(crate) fn run_batch(
        &self,
        jobs: Range<u64>,
        meter: &Meter<'_>,
    ) -> Option<(u64, Option<ScoredSetting>)> {
        let room = meter.memory_left() / (2 * BYTES_PER_CHUNK);
        let size = self.batch.load(Relaxed).min(room).max(MIN_BATCH);
        let _memory = meter.reserve_spare(size * BYTES_PER_CHUNK);
        let (mut chunks, mut end) = (Vec::new(), jobs.start);
        while chunks.len() < size && end < jobs.end.min(jobs.start + MAX_BATCH_JOBS) {
            chunks.extend(self.scanner.chunks_of(end));
            end += 1;
        }
        if chunks.is_empty() {
            return Some((end, None));
        }
        let scores = self.highest_scores(&chunks, meter)?;
        let best = self.confirm(&chunks, &scores, meter);
        if best.is_none() {
            self.offload.disagree();
        }
        Some((end, Some(best?)))
    }

    fn highest_scores(&self, chunks: &[u64], meter: &Meter<'_>) -> Option<Vec<i32>> {
        let mut kernel = self.kernel.lock().unwrap_or_else(PoisonError::into_inner);
        let (scores, time) = self.offload.call(|device| {
            let kernel = match &mut *kernel {
                Some(kernel) => kernel,
                none => none.insert(device.scan_kernel(self.scanner.scan.terms())?),
            };
            let start = meter.now();
            Ok((kernel.highest_sums(chunks)?, meter.now().saturating_sub(start)))
        })?;
        let work = chunks.len().saturating_mul(self.scanner.scan.chunk_cost());
        self.offload.count(work);
        self.offload.judge_speed(work, time);
        let fitting = chunks.len() as f64 * BATCH_TIME.div_duration_f64(time);
        let most = MAX_BATCH.min(MAX_GROWTH * self.batch.load(Relaxed));
        self.batch.store((fitting as usize).clamp(MIN_BATCH, most), Relaxed);
        Some(scores)
    }

    /// The best setting of all the chunks, or `None` if a score is found to be false.
    fn confirm(&self, chunks: &[u64], scores: &[i32], meter: &Meter<'_>) -> Option<ScoredSetting> {
        if scores.len() != chunks.len() {
            return None;
        }
        let rescan = |index: usize| {
            let found =
                self.scanner.best_above(chunks[index], scores[index].saturating_sub(1), meter);
            found.filter(|setting| setting.score == scores[index])
        };
        let mut random = Random::new(chunks[0]);
        for _ in 0..chunks.len().div_ceil(CHUNKS_PER_SAMPLE) {
            rescan(random.below(chunks.len()))?;
        }
        rescan((0..chunks.len()).max_by_key(|&index| scores[index])?)
    }
}
