//! Breadth-first search that remembers every position exactly, and so can prove that no plan
//! exists.
//!
//! It can be paused and resumed, so that it can share the time with searches that are better at
//! finding plans.

use std::ops::ControlFlow;

use super::traceback::Traceback;
use crate::land::Land;
use crate::land::bitboard::{ExactLayer, Layer, Life, Word, for_each_child};
use crate::search::{Meter, Reservation};
use crate::{Cell, Limit};

/// How many groups are expanded between checks of the budget.
const GROUPS_PER_CHECK: usize = 16;

pub(super) enum Conclusion {
    /// The path of a shortest plan.
    Shortest(Vec<Cell>),
    /// Every reachable position was seen, and none is clear.
    Exhausted,
}

pub(super) struct BreadthFirst<'a, W> {
    life: &'a Life,
    meter: &'a Meter<'a>,
    memory: Reservation<'a>,
    /// It takes at most two thirds of the memory, and leaves the rest to the other searches.
    most_bytes: usize,
    seen: ExactLayer<W>,
    /// The positions first seen after each number of moves. The last layer is being expanded.
    layers: Vec<Layer<W>>,
    groups_done: usize,
    next: ExactLayer<W>,
}

impl<'a, W: Word> BreadthFirst<'a, W> {
    pub(super) fn new(land: &Land, life: &'a Life, meter: &'a Meter<'a>) -> Self {
        Self {
            life,
            meter,
            memory: meter.reserve_nothing(),
            most_bytes: meter.memory_left() / 3 * 2,
            seen: ExactLayer::new(life.rows.len),
            layers: vec![Layer::of(land)],
            groups_done: 0,
            next: ExactLayer::new(life.rows.len),
        }
    }

    /// No plan is shorter than this.
    pub(super) fn lower_bound(&self) -> usize {
        self.layers.len()
    }

    /// Expands about `boards` more boards.
    pub(super) fn advance(&mut self, mut boards: u64) -> Result<Option<Conclusion>, Limit> {
        while boards > 0 {
            let layer = &self.layers[self.layers.len() - 1];
            let groups = self.groups_done..layer.groups().min(self.groups_done + GROUPS_PER_CHECK);
            let expanded = layer.boards_in(&groups);
            self.meter.spend(expanded)?;
            boards = boards.saturating_sub(expanded as u64);
            self.groups_done = groups.end;

            let ending = for_each_child(self.life, layer, groups, None, |child| {
                if child.board.is_clear() {
                    return ControlFlow::Break(Ok(child.vehicle));
                }
                let mut inserted = self.seen.insert(child.board, child.vehicle, &mut self.memory);
                if inserted == Ok(true) {
                    inserted = self.next.insert(child.board, child.vehicle, &mut self.memory);
                }
                match inserted {
                    Ok(_) => ControlFlow::Continue(()),
                    Err(limit) => ControlFlow::Break(Err(limit)),
                }
            });
            if let Some(vehicle) = ending.break_value().transpose()? {
                let back = |traceback: Traceback<W>, layer: &Layer<W>| {
                    traceback.extend(self.life, layer, 0..layer.groups())
                };
                let traceback =
                    self.layers.iter().rev().fold(Traceback::ending_at(self.life, vehicle), back);
                return Ok(Some(Conclusion::Shortest(traceback.into_path())));
            }

            if self.memory.bytes() > self.most_bytes {
                return Err(Limit::Memory);
            }
            if self.groups_done == layer.groups() {
                if self.next.layer.len() == 0 {
                    return Ok(Some(Conclusion::Exhausted));
                }
                self.layers.push(self.next.take(&mut self.memory));
                self.groups_done = 0;
            }
        }
        Ok(None)
    }
}
