//! One round of iterative deepening: is there a plan of exactly this length? Only the light cone
//! prunes it.
//!
//! The search is depth-first in slices and breadth-first within a slice: a few hundred boards are
//! expanded together, their children are merged into one layer, and that layer is sliced again.
//! Memory grows only with the depth, vectors stay full, and any slice can go to another thread.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::EarlyExit;
use super::traceback::Traceback;
use crate::budget::Meter;
use crate::land::bitboard::{Layer, Life, MergingLayer, Word, for_each_child};
use crate::{Cell, Limit};

/// The most boards in a slice. Equal boards nearly always have a recent ancestor in common, so a
/// larger slice would merge few more.
const SLICE: usize = 256;
/// Each move takes a level of the stack. Plans longer than this are left to the other searches.
const LONGEST: usize = 250;
/// About how many children a board has, for sizing slices.
const BRANCHING: usize = 8;

pub(super) struct Deepening<'a, W> {
    life: &'a Life,
    meter: &'a Meter<'a>,
    /// Emptied layers, kept to save allocating new ones.
    spare_layers: Mutex<Vec<MergingLayer<W>>>,
}

pub(super) enum RoundResult {
    /// The path of a plan of the length asked for.
    Plan(Vec<Cell>),
    NoPlan,
    /// The round passed its limit of boards, and proves nothing.
    Abandoned,
}

/// The state of one search for one length.
struct Round {
    slice_groups: usize,
    most_boards: u64,
    boards: AtomicU64,
    /// Tells every slice to skip its work.
    is_over: AtomicBool,
}

type Exit<W> = EarlyExit<Box<Traceback<W>>>;

impl<'a, W: Word> Deepening<'a, W> {
    pub(super) fn new(life: &'a Life, meter: &'a Meter<'a>) -> Self {
        Self { life, meter, spare_layers: Mutex::default() }
    }

    /// Whether a plan of exactly `length` moves exists, and how many boards it took to tell.
    pub(super) fn search(
        &self,
        start: &Layer<W>,
        length: usize,
        most_boards: u64,
    ) -> Result<(RoundResult, u64), Limit> {
        if length > LONGEST {
            return Err(Limit::Memory);
        }
        let board_bytes = Layer::<W>::bytes_per_board(self.life.rows.len);
        let layer_bytes = self.meter.memory_left() / (2 * length * self.meter.threads());
        let slice = (layer_bytes / (BRANCHING * board_bytes)).min(SLICE);
        let round = Round {
            slice_groups: (slice / W::LANES).max(1),
            most_boards,
            boards: AtomicU64::new(0),
            is_over: AtomicBool::new(false),
        };
        let result = match self.descend(&round, start, length) {
            Ok(()) if round.is_over.into_inner() => RoundResult::Abandoned,
            Ok(()) => RoundResult::NoPlan,
            Err(EarlyExit::Found(traceback)) => RoundResult::Plan(traceback.into_path()),
            Err(EarlyExit::Limit(limit)) => return Err(limit),
        };
        Ok((result, round.boards.into_inner()))
    }

    fn descend(&self, round: &Round, layer: &Layer<W>, moves_left: usize) -> Result<(), Exit<W>> {
        let slices = layer.groups().div_ceil(round.slice_groups);
        let explore = |slice: usize| {
            let groups = slice * layer.groups() / slices..(slice + 1) * layer.groups() / slices;
            self.explore(round, layer, groups.clone(), moves_left).map_err(|exit| {
                round.is_over.store(true, Relaxed);
                match exit {
                    EarlyExit::Found(traceback) => {
                        EarlyExit::Found(Box::new(traceback.extend(self.life, layer, groups)))
                    }
                    limit @ EarlyExit::Limit(_) => limit,
                }
            })
        };
        self.meter.for_each(slices, explore)
    }

    fn explore(
        &self,
        round: &Round,
        layer: &Layer<W>,
        groups: Range<usize>,
        moves_left: usize,
    ) -> Result<(), Exit<W>> {
        if round.is_over.load(Relaxed) {
            return Ok(());
        }
        let boards = layer.boards_in(&groups);
        if round.boards.fetch_add(boards as u64, Relaxed) > round.most_boards {
            round.is_over.store(true, Relaxed);
            return Ok(());
        }
        self.meter.spend(boards)?;

        let spare = self.spare_layers.lock().ok().and_then(|mut spare| spare.pop());
        let mut next = spare.unwrap_or_else(|| MergingLayer::new(self.life.rows.len));
        let won = for_each_child(self.life, layer, groups, Some(moves_left), |child| {
            if moves_left > 1 {
                next.insert(child.board, child.vehicle);
            } else if child.board.is_clear() {
                return ControlFlow::Break(child.vehicle);
            }
            ControlFlow::Continue(())
        });
        if let ControlFlow::Break(vehicle) = won {
            return Err(EarlyExit::Found(Box::new(Traceback::ending_at(self.life, vehicle))));
        }

        let _memory = self.meter.reserve(next.layer.bytes())?;
        self.descend(round, &next.layer, moves_left - 1)?;
        next.layer.clear();
        if let Ok(mut spare) = self.spare_layers.lock() {
            spare.push(next);
        }
        Ok(())
    }
}
