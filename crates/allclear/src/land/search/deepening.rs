//! One round of iterative deepening: is there a plan of exactly this length? Only the light cone
//! prunes it, and confinement if that is asked for.
//!
//! The search is depth-first in slices and breadth-first within a slice: a few hundred boards are
//! expanded together, their children are merged into one layer, and that layer is sliced again.
//! Memory grows only with the depth, vectors stay full, and any slice can go to another thread.
//!
//! A slice is a [job](crate::pieces), whose own jobs are the slices of its children. The tree is the
//! same in every run, so a piece needs no boards: it finds them again along its path.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use serde::{Deserialize, Serialize};

use super::gpu::{GpuSearch, Verdict};
use super::stored::{StoredCell, StoredLand, converted};
use super::traceback::Traceback;
use super::with_word;
use crate::land::Land;
use crate::land::bitboard::{Layer, Life, MergingLayer, Word, for_each_child, unrefuted};
use crate::search::pieces::{
    BadPiece, Piece, PieceTurn, Round, RoundKind, Worker, from_bytes, to_bytes,
};
use crate::search::{Meter, Method, Reservation};
use crate::{Cell, Limit};

/// The most boards in a slice. Equal boards nearly always have a recent ancestor in common, so a
/// larger slice would merge few more.
const SLICE: usize = 256;
/// Each move takes a level of the stack. Plans longer than this are left to the other searches.
const MAX_LENGTH: usize = 250;
/// About how many children a board has, for sizing slices.
const BRANCHING: usize = 8;
/// A three-valued run takes as long as expanding this many boards.
const RUN_COST: usize = 5;
/// A piece names its boards by their path through the tree, so this must rise with any change to the boards
/// of a layer or to their order. A test holds it to a fingerprint of the tree.
pub(super) const TREE_VERSION: u64 = 1;

/// What a round asks. Together with the land, it determines the round's search tree.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Question {
    pub(super) length: usize,
    pub(super) uses_confinement: bool,
    slice_groups: usize,
}

impl Question {
    pub(super) fn method(self) -> Method {
        if self.uses_confinement { Method::Confinement } else { Method::Deepening }
    }
}

pub(super) struct Deepening<'a, W> {
    land: &'a Land,
    life: &'a Life,
    meter: &'a Meter<'a>,
    gpu: Option<&'a GpuSearch<'a>>,
    start: Layer<W>,
    /// Emptied layers, kept to save allocating new ones, each with the claim on its memory.
    spare_layers: Mutex<Vec<(MergingLayer<W>, Reservation<'a>)>>,
}

impl<'a, W: Word> Deepening<'a, W> {
    pub(super) fn new(land: &'a Land, life: &'a Life, meter: &'a Meter<'a>) -> Self {
        Self {
            land,
            life,
            meter,
            gpu: None,
            start: Layer::of(land),
            spare_layers: Mutex::default(),
        }
    }

    /// Offers a GPU the slices of each round that does not use confinement.
    pub(super) fn on_gpu(self, gpu: Option<&'a GpuSearch<'a>>) -> Self {
        Self { gpu, ..self }
    }

    /// Makes the slices as large as the memory allows.
    pub(super) fn question(
        &self,
        length: usize,
        uses_confinement: bool,
    ) -> Result<Question, Limit> {
        if length > MAX_LENGTH {
            return Err(Limit::Memory);
        }
        let board_bytes = Layer::<W>::bytes_per_board(self.life.rows.len);
        let layer_bytes = self.meter.memory_left() / (2 * length * self.meter.threads());
        let slice = (layer_bytes / (BRANCHING * board_bytes)).min(SLICE);
        Ok(Question { length, uses_confinement, slice_groups: (slice / W::LANES).max(1) })
    }

    pub(super) fn round(&self, question: Question) -> DepthRound<'_, 'a, W> {
        DepthRound {
            search: self,
            question,
            plan: OnceLock::new(),
            work: 0.into(),
            pause_at: u64::MAX,
            expected_work: 0.0,
        }
    }
}

pub(crate) fn run_deepening(worker: Worker<'_>) -> Result<Vec<u8>, BadPiece> {
    fn run<W: Word>(
        land: &Land,
        question: Question,
        expected_work: f64,
        worker: Worker<'_>,
    ) -> Result<Vec<u8>, BadPiece> {
        let (life, meter) = (&Life::new(land, worker.meter.vectors()), worker.meter);
        let offload = meter.offload(RoundKind::Deepening).inspect(|offload| {
            offload.expect(expected_work);
            offload.wait_if_always_used();
        });
        let gpu = offload.as_ref().and_then(|offload| GpuSearch::new(land, offload, meter));
        let deepening = Deepening::<W>::new(land, life, meter).on_gpu(gpu.as_ref());
        worker.run(&DepthRound { expected_work, ..deepening.round(question) })
    }
    let (land, question, expected_work): (StoredLand, Question, f64) = worker.description()?;
    let land = &land.land().ok_or(BadPiece::Damaged)?;
    with_word!(run(land, question, expected_work, worker))
}

/// The round for one length.
pub(super) struct DepthRound<'d, 'a, W> {
    search: &'d Deepening<'a, W>,
    pub(super) question: Question,
    plan: OnceLock<Vec<Cell>>,
    work: AtomicU64,
    /// A turn ends once the round's work passes this.
    pub(super) pause_at: u64,
    pub(super) expected_work: f64,
}

/// The pieces that are unfinished after exploring some slices, or as an error the end of a plan that was
/// found in them. An error is what stops the other threads.
type Explored<W> = Result<Vec<Piece>, Box<Traceback<W>>>;

/// How far down the tree some slices are.
#[derive(Clone, Copy)]
struct Depth {
    moves_left: usize,
    /// Their share of the round, if every slice were shared evenly among its own.
    share: f64,
}

/// The rest of the path down to a piece, and the jobs to run at its end.
#[derive(Clone, Copy)]
struct Way<'a> {
    path: &'a [u64],
    jobs: &'a Range<u64>,
}

impl<W: Word> DepthRound<'_, '_, W> {
    /// The path of a plan of the length asked for.
    pub(super) fn plan(&self) -> Option<&Vec<Cell>> {
        self.plan.get()
    }

    /// The work so far, as the number of boards that could be expanded in the same time.
    pub(super) fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    pub(super) fn set_work(&mut self, work: u64) {
        self.work = work.into();
    }

    fn descend(
        &self,
        layer: &Layer<W>,
        depth: Depth,
        way: Option<Way<'_>>,
        turn: &PieceTurn<'_>,
    ) -> Explored<W> {
        let slices = layer.groups().div_ceil(self.question.slice_groups);
        let all = Piece::all(slices as u64);
        let (jobs, onward) = match way {
            Some(Way { path: &[job, ref path @ ..], jobs }) => {
                (job..job + 1, Some(Way { path, jobs }))
            }
            Some(Way { jobs, .. }) => (jobs.clone(), None),
            None => (all.jobs.clone(), None),
        };
        let depth = Depth { share: depth.share * all.job_share, ..depth };
        let explore = |index: usize| -> Explored<W> {
            let slice = jobs.start as usize + index;
            let groups = slice * layer.groups() / slices..(slice + 1) * layer.groups() / slices;
            let job = slice as u64;
            match self.explore(layer, groups.clone(), depth, onward, turn) {
                Some(Ok(unfinished)) => Ok(unfinished
                    .into_iter()
                    .map(|piece| piece.within(job, all.jobs.end))
                    .collect()),
                Some(Err(traceback)) => {
                    Err(traceback.extend(self.search.life, layer, groups).into())
                }
                None => Ok(vec![all.with_jobs(job..job + 1)]),
            }
        };
        Ok(self.search.meter.map((jobs.end - jobs.start) as usize, explore)?.concat())
    }

    /// Searches below one slice, or returns `None` if the turn is over and the slice has not been started.
    /// A slice on the way down to a piece is always entered, because handing it back whole would also hand
    /// back the jobs of other pieces.
    fn explore(
        &self,
        layer: &Layer<W>,
        groups: Range<usize>,
        depth: Depth,
        way: Option<Way<'_>>,
        turn: &PieceTurn<'_>,
    ) -> Option<Explored<W>> {
        let Deepening { life, meter, ref spare_layers, .. } = *self.search;
        if way.is_none() && turn.is_over() {
            return None;
        }
        if way.is_none()
            && let Some(explored) = self.explore_on_gpu(layer, &groups, depth, turn)
        {
            return Some(explored);
        }
        let moves_left = depth.moves_left;
        let spare = spare_layers.lock().ok().and_then(|mut spare| spare.pop());
        let (mut next, mut memory) =
            spare.unwrap_or_else(|| (MergingLayer::new(life.rows.len), meter.reserve_nothing()));
        let work = match self.expand(layer, groups, moves_left, &mut next) {
            ControlFlow::Continue(work) => work,
            ControlFlow::Break(vehicle) => {
                turn.end(None);
                return Some(Err(Traceback::ending_at(life, vehicle).into()));
            }
        };
        let claim = memory.grow_to(next.bytes());
        if let Err(limit) = claim.and(meter.spend(work)) {
            turn.end(Some(limit));
        }
        if way.is_none() {
            self.finish_job(work, turn);
        }

        let explored =
            self.descend(&next.layer, Depth { moves_left: moves_left - 1, ..depth }, way, turn);
        next.layer.clear();
        if let (Ok(()), Ok(mut spare)) = (claim, spare_layers.lock()) {
            spare.push((next, memory));
        }
        Some(explored)
    }

    /// Returns `None` if the processor must explore the slice.
    fn explore_on_gpu(
        &self,
        layer: &Layer<W>,
        groups: &Range<usize>,
        depth: Depth,
        turn: &PieceTurn<'_>,
    ) -> Option<Explored<W>> {
        let Deepening { life, meter, gpu, .. } = *self.search;
        let gpu = gpu.filter(|_| !self.question.uses_confinement)?;
        if !gpu.takes(depth.share * self.expected_work) {
            return None;
        }
        let (verdict, work) = gpu.search(life, layer, groups, depth.moves_left, meter);
        self.finish_job(work, turn);
        match verdict {
            Verdict::Refuted => Some(Ok(Vec::new())),
            Verdict::Plan(traceback) => {
                turn.end(None);
                Some(Err(traceback.into()))
            }
            Verdict::Unfinished => None,
        }
    }

    fn finish_job(&self, work: usize, turn: &PieceTurn<'_>) {
        turn.finish_job();
        if self.work.fetch_add(work as u64, Relaxed) + work as u64 > self.pause_at {
            turn.end(None);
        }
    }

    /// Keeps a path, if the plain rules agree that it is a plan of the length asked for.
    fn accept(&self, path: Vec<Cell>) -> Result<(), BadPiece> {
        if path.len() != self.question.length || !self.search.land.is_cleared_along(&path) {
            return Err(BadPiece::Damaged);
        }
        self.plan.get_or_init(|| path);
        Ok(())
    }

    /// Gives the work that it took, or breaks with the last cell of a plan.
    fn expand(
        &self,
        layer: &Layer<W>,
        groups: Range<usize>,
        moves_left: usize,
        next: &mut MergingLayer<W>,
    ) -> ControlFlow<Cell, usize> {
        let (life, boards) = (self.search.life, layer.boards_in(&groups));
        let kept = self
            .question
            .uses_confinement
            .then(|| unrefuted(life, layer, groups.clone(), moves_left));
        let (layer, groups, runs) = match &kept {
            Some((kept, runs)) => (kept, 0..kept.groups(), *runs),
            None => (layer, groups, 0),
        };
        for_each_child(life, layer, groups, Some(moves_left), |child| {
            if moves_left > 1 {
                next.insert(child.board, child.vehicle);
            } else if child.board.is_clear() {
                return ControlFlow::Break(child.vehicle);
            }
            ControlFlow::Continue(())
        })?;
        ControlFlow::Continue(boards + RUN_COST * runs)
    }
}

impl<W: Word> Round for DepthRound<'_, '_, W> {
    fn kind(&self) -> RoundKind {
        RoundKind::Deepening
    }

    fn name(&self) -> Vec<u8> {
        to_bytes(&(TREE_VERSION, StoredLand::new(self.search.land), self.question))
    }

    fn numbering(&self) -> &[u64] {
        &[TREE_VERSION]
    }

    fn jobs(&self) -> u64 {
        1
    }

    fn cost(&self, piece: &Piece) -> f64 {
        piece.share() * self.expected_work
    }

    fn run(&self, piece: &Piece, turn: &PieceTurn<'_>) -> Vec<Piece> {
        let way = Way { path: &piece.path, jobs: &piece.jobs };
        let depth = Depth { moves_left: self.question.length, share: 1.0 };
        self.descend(&self.search.start, depth, Some(way), turn).unwrap_or_else(|found| {
            let path = found.into_path();
            match self.search.gpu {
                Some(gpu) => self.accept(path).unwrap_or_else(|_| gpu.offload.disagree()),
                None => drop(self.plan.set(path)),
            }
            vec![piece.clone()]
        })
    }

    fn describe(&self, _: &[Piece]) -> Vec<u8> {
        to_bytes(&(StoredLand::new(self.search.land), self.question, self.expected_work))
    }

    fn findings(&self) -> Vec<u8> {
        to_bytes(&(self.plan().map(|path| converted::<_, StoredCell>(path)), self.work()))
    }

    fn merge(&self, findings: &[u8]) -> Result<(), BadPiece> {
        let (plan, work): (Option<Vec<StoredCell>>, u64) = from_bytes(findings)?;
        if let Some(path) = plan.as_deref().map(converted) {
            self.accept(path)?;
        }
        self.work.fetch_add(work, Relaxed);
        Ok(())
    }

    fn is_settled(&self) -> bool {
        self.plan().is_some()
    }
}
