//! Deepening on a [GPU](crate::device).
//!
//! The processor walks the top of [deepening](super::deepening)'s tree as always, and gives the GPU each
//! slice that it should finish in a moment. So a round has the same pieces on either, and saved work moves
//! between them. A slice that the GPU does not finish is expanded by the processor, and its own slices
//! are offered in turn.

mod audit;
mod feed;

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub(super) use feed::Feed;

use super::traceback::Traceback;
use crate::Size;
use crate::device::{Finding, LandKernel, LandRules, MAX_SIDE, Slice};
use crate::land::bitboard::{Layer, Life, Word, for_each_child};
use crate::land::{Land, Rule};
use crate::search::{Meter, Offload, Reservation};

/// Slices are chosen to take about this long. That fills the GPU, and little is lost if one is cut short.
const CALL_TIME: Duration = Duration::from_millis(300);
/// A slice that takes longer was misjudged. It is split, so that its work can be saved.
const MAX_CALL_TIME: Duration = Duration::from_secs(3);
/// Any adapter does this much in about a second. It is where the estimate starts, and a call that is slow
/// for some other reason, such as a driver that compiles late, cannot bring it lower.
const MIN_CALL_WORK: u64 = 1 << 20;
/// The GPU's buffers take half of the memory that is left, within these bounds.
const MIN_MEMORY: usize = 1 << 23;
const MAX_MEMORY: usize = 1 << 30;

pub(super) struct GpuSearch<'a> {
    pub(super) offload: &'a Offload<'a>,
    rules: LandRules,
    /// The land with no infection, until the kernel has been tried on it.
    cleared: Mutex<Option<Land>>,
    /// It is compiled when it is first needed.
    kernel: Mutex<Option<Box<dyn LandKernel>>>,
    call_work: AtomicU64,
    memory: Reservation<'a>,
}

/// What the GPU has made of a slice.
pub(super) enum Verdict<W> {
    Refuted,
    /// The end of a plan, back to a child of the slice. It has not been replayed yet.
    Plan(Traceback<W>),
    /// The processor must take the slice.
    Unfinished,
}

impl<'a> GpuSearch<'a> {
    pub(super) fn fits(land: &Land) -> bool {
        land.size().rows.max(land.size().cols) <= MAX_SIDE
    }

    /// `None` if the land is too large, or there is too little memory.
    pub(super) fn new(land: &Land, offload: &'a Offload<'a>, meter: &'a Meter<'a>) -> Option<Self> {
        let bytes = MAX_MEMORY.min(meter.memory_left() / 2);
        let memory =
            meter.reserve(bytes).ok().filter(|_| bytes >= MIN_MEMORY && Self::fits(land))?;
        let (Size { rows, cols }, Rule { birth, survival }) = (land.size(), land.rule());
        let rules = LandRules { rows, cols, wrap: land.wraps(), birth, survival };
        let (kernel, call_work) = (Mutex::new(None), MIN_CALL_WORK.into());
        let cleared = Some(land.with_rows(land.vehicle(), &vec![0; rows])).into();
        Some(Self { offload, rules, cleared, kernel, call_work, memory })
    }

    /// Whether a slice with about this much work below it is one for the GPU.
    pub(super) fn takes(&self, work: f64) -> bool {
        self.offload.is_ready() && work <= self.call_work.load(Relaxed) as f64
    }

    /// Searches below a slice, and gives the work that it took. `meter` is only asked whether to stop.
    pub(super) fn search<W: Word>(
        &self,
        life: &Life,
        layer: &Layer<W>,
        groups: &Range<usize>,
        moves_left: usize,
        meter: &Meter<'_>,
    ) -> (Verdict<W>, usize) {
        // Each land has its own shader, and a sample would hardly ever show that one never reports a plan.
        // Under most rules, any two moves are a plan for a clear land, and so small a tree is audited whole.
        if let Some(cleared) = self.cleared.lock().ok().and_then(|mut land| land.take()) {
            self.search(life, &Layer::<W>::of(&cleared), &(0..1), 2, meter);
        }
        let slice = slice_of(life, layer, groups, moves_left);
        if slice.moves.is_empty() {
            return (Verdict::Refuted, slice.boards.len());
        }
        let (finding, work) = self.call(&slice, meter);
        let verdict = match finding {
            Some(Finding::Refuted(trace)) => {
                audit::agrees(life, layer, groups, moves_left, &trace, work)
                    .then_some(Verdict::Refuted)
            }
            Some(Finding::Plan { first, rest }) => slice.moves.get(first).map(|&(board, cell)| {
                let parent = groups.start * W::LANES + board;
                Verdict::Plan(Traceback::from_move(life, layer, parent, cell, &rest))
            }),
            Some(Finding::Stopped) | None => Some(Verdict::Unfinished),
        };
        if verdict.is_none() {
            self.offload.disagree();
        }
        (verdict.unwrap_or(Verdict::Unfinished), work)
    }

    fn call(&self, slice: &Slice, meter: &Meter<'_>) -> (Option<Finding>, usize) {
        let mut kernel = self.kernel.lock().unwrap_or_else(PoisonError::into_inner);
        let mut work = 0;
        let finding = self.offload.call(|device| {
            let kernel = match &mut *kernel {
                Some(kernel) => kernel,
                none => none.insert(device.land_kernel(self.rules, self.memory.bytes())?),
            };
            let start = meter.now();
            let elapsed = || meter.now().saturating_sub(start);
            let finding = kernel.search(slice, &mut |moves| {
                // A round has about as many of the GPU's moves as of the processor's boards.
                work += moves;
                self.offload.count(moves);
                let may_go_on = meter.spend(0).is_ok() && elapsed() < MAX_CALL_TIME;
                if may_go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            // The search rests on this finding, even if the kernel has reported no work.
            self.offload.count(0);
            self.learn_speed(work, elapsed());
            Ok(finding)
        });
        (finding, work)
    }

    /// A short call leaves the GPU partly idle, so it can only show that the GPU is faster than was thought.
    fn learn_speed(&self, work: usize, time: Duration) {
        let call_work = (work as f64 * CALL_TIME.div_duration_f64(time)) as u64;
        if time < CALL_TIME {
            self.call_work.fetch_max(call_work, Relaxed);
        } else {
            self.call_work.store(call_work.max(MIN_CALL_WORK), Relaxed);
        }
        self.offload.judge_speed(work, time);
    }
}

/// The boards of these groups, with their moves that are within the light cone.
fn slice_of<W: Word>(life: &Life, layer: &Layer<W>, groups: &Range<usize>, length: usize) -> Slice {
    let first = groups.start * W::LANES;
    let board = |index| {
        let mut rows = layer.board(first + index).rows();
        std::array::from_fn(|_| rows.next().map_or(0, |cells| cells.into() as u32))
    };
    let mut moves = Vec::new();
    let _ = for_each_child(life, layer, groups.clone(), Some(length), |child| {
        moves.push((child.parent - first, child.vehicle));
        ControlFlow::<()>::Continue(())
    });
    Slice { boards: (0..layer.boards_in(groups)).map(board).collect(), moves, length }
}
