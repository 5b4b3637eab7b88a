//! Looks for a plan of exactly a given length, under the [light cone](super::cone).
//!
//! The search is depth-first in slices and breadth-first within a slice: a few hundred boards are
//! expanded together, their children are merged into one layer, and that layer is sliced again.
//! Memory grows only with the depth, vectors stay full, and any slice can go to another thread.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::children::for_each_child;
use super::layer::{Layer, MergingLayer};
use super::trail::Trail;
use super::word::Word;
use super::world::World;
use crate::budget::Meter;
use crate::{Cell, Limit};

/// The most boards in a slice. Repeats are nearly always close cousins, so more would gain nothing.
const SLICE: usize = 256;
/// Each move takes a level of the stack. Plans longer than this are left to the other searches.
const LONGEST: usize = 250;
/// About how many children a board has, for sizing slices.
const BRANCHING: usize = 8;

pub(super) struct Deepening<'a, W> {
    world: &'a World,
    meter: &'a Meter<'a>,
    spare_layers: Mutex<Vec<MergingLayer<W>>>,
}

pub(super) enum Verdict {
    /// The path of a plan of the length asked for.
    Plan(Vec<Cell>),
    NoPlan,
    /// The search was given up, and proves nothing.
    TooLarge,
}

/// The state of one search for one length.
struct Round {
    slice_groups: usize,
    most_boards: usize,
    boards: AtomicUsize,
    is_over: AtomicBool,
}

enum Halt<W> {
    Found(Box<Trail<W>>),
    TooLarge,
    Limit(Limit),
}

impl<'a, W: Word> Deepening<'a, W> {
    pub(super) fn new(world: &'a World, meter: &'a Meter<'a>) -> Self {
        Self { world, meter, spare_layers: Mutex::default() }
    }

    /// Whether a plan of exactly `length` moves exists, and how many boards it took to tell.
    pub(super) fn search(
        &self,
        start: &Layer<W>,
        length: usize,
        most_boards: usize,
    ) -> Result<(Verdict, usize), Limit> {
        if length > LONGEST {
            return Err(Limit::Memory);
        }
        let board_bytes = Layer::<W>::bytes_per_board(self.world.rows.len);
        let layer_bytes = self.meter.memory_left() / (2 * length * self.meter.threads());
        let slice = (layer_bytes / (BRANCHING * board_bytes)).min(SLICE);
        let round = Round {
            slice_groups: (slice / W::LANES).max(1),
            most_boards,
            boards: AtomicUsize::new(0),
            is_over: AtomicBool::new(false),
        };
        let verdict = match self.descend(&round, start, length) {
            Ok(()) => Verdict::NoPlan,
            Err(Halt::TooLarge) => Verdict::TooLarge,
            Err(Halt::Found(trail)) => Verdict::Plan(trail.into_path()),
            Err(Halt::Limit(limit)) => return Err(limit),
        };
        Ok((verdict, round.boards.into_inner()))
    }

    fn descend(&self, round: &Round, layer: &Layer<W>, moves_left: usize) -> Result<(), Halt<W>> {
        let slices = layer.groups().div_ceil(round.slice_groups);
        let explore = |slice: usize| {
            let groups = slice * layer.groups() / slices..(slice + 1) * layer.groups() / slices;
            self.explore(round, layer, groups.clone(), moves_left).map_err(|halt| {
                round.is_over.store(true, Relaxed);
                match halt {
                    Halt::Found(trail) => {
                        Halt::Found(Box::new(trail.extend(self.world, layer, groups)))
                    }
                    other => other,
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
    ) -> Result<(), Halt<W>> {
        // Whoever ended the round is on its way up with the reason, which outranks this `Ok`.
        if round.is_over.load(Relaxed) {
            return Ok(());
        }
        let boards = layer.boards_in(&groups);
        if round.boards.fetch_add(boards, Relaxed) > round.most_boards {
            return Err(Halt::TooLarge);
        }
        self.meter.spend(boards).map_err(Halt::Limit)?;

        let spare = self.spare_layers.lock().ok().and_then(|mut spare| spare.pop());
        let mut next = spare.unwrap_or_else(|| MergingLayer::new(self.world.rows.len));
        let won = for_each_child(self.world, layer, groups, Some(moves_left), |child| {
            if moves_left > 1 {
                next.insert(child.board, child.vehicle);
            } else if child.board.is_clear() {
                return ControlFlow::Break(child.vehicle);
            }
            ControlFlow::Continue(())
        });
        if let ControlFlow::Break(vehicle) = won {
            return Err(Halt::Found(Box::new(Trail::ending_at(self.world, vehicle))));
        }

        let _memory = self.meter.reserve(next.layer.bytes()).map_err(Halt::Limit)?;
        self.descend(round, &next.layer, moves_left - 1)?;
        next.layer.clear();
        if let Ok(mut spare) = self.spare_layers.lock() {
            spare.push(next);
        }
        Ok(())
    }
}
