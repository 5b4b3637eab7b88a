//! Breadth-first search that remembers every position exactly, and so can prove that no plan exists.
//!
//! It runs in instalments, so that it can share the time with searches that are better at finding
//! plans.

use std::ops::ControlFlow;

use super::Land;
use super::children::for_each_child;
use super::layer::{ExactLayer, Layer};
use super::trail::Trail;
use super::word::Word;
use super::world::World;
use crate::budget::{Meter, Reservation};
use crate::{Cell, Limit};

/// How many groups are expanded between looks at the budget.
const STRETCH: usize = 16;

pub(super) enum Finding {
    /// The path of a shortest plan.
    Shortest(Vec<Cell>),
    /// Every reachable position was seen, and none is clear.
    Exhausted,
}

pub(super) struct Breadth<'a, W> {
    world: &'a World,
    meter: &'a Meter<'a>,
    memory: Reservation<'a>,
    most_bytes: usize,
    seen: ExactLayer<W>,
    /// The positions first seen after each number of moves. The last layer is being expanded.
    layers: Vec<Layer<W>>,
    layer_bytes: usize,
    groups_done: usize,
    next: ExactLayer<W>,
}

impl<'a, W: Word> Breadth<'a, W> {
    pub(super) fn new(land: &Land, world: &'a World, meter: &'a Meter<'a>) -> Self {
        Self {
            world,
            meter,
            memory: meter.reserve_nothing(),
            most_bytes: meter.memory_left() / 2,
            seen: ExactLayer::new(world.rows.len),
            layers: vec![Layer::of(land)],
            layer_bytes: 0,
            groups_done: 0,
            next: ExactLayer::new(world.rows.len),
        }
    }

    /// No plan is shorter than this.
    pub(super) fn lower_bound(&self) -> usize {
        self.layers.len()
    }

    /// Expands about `boards` more boards.
    pub(super) fn advance(&mut self, mut boards: usize) -> Result<Option<Finding>, Limit> {
        while boards > 0 {
            let layer = &self.layers[self.layers.len() - 1];
            let groups = self.groups_done..layer.groups().min(self.groups_done + STRETCH);
            let expanded = layer.boards_in(&groups);
            self.meter.spend(expanded)?;
            boards = boards.saturating_sub(expanded);
            self.groups_done = groups.end;

            let won = for_each_child(self.world, layer, groups, None, |child| {
                if child.board.is_clear() {
                    return ControlFlow::Break(child.vehicle);
                }
                if self.seen.insert(child.board, child.vehicle) {
                    self.next.insert(child.board, child.vehicle);
                }
                ControlFlow::Continue(())
            });
            if let ControlFlow::Break(vehicle) = won {
                let back = |trail: Trail<W>, layer: &Layer<W>| {
                    trail.extend(self.world, layer, 0..layer.groups())
                };
                let trail =
                    self.layers.iter().rev().fold(Trail::ending_at(self.world, vehicle), back);
                return Ok(Some(Finding::Shortest(trail.into_path())));
            }

            let bytes = self.seen.layer.bytes() + self.layer_bytes + self.next.layer.bytes();
            if bytes > self.most_bytes {
                return Err(Limit::Memory);
            }
            self.memory.grow_to(bytes)?;
            if self.groups_done == layer.groups() {
                if self.next.layer.len() == 0 {
                    return Ok(Some(Finding::Exhausted));
                }
                self.layer_bytes += self.next.layer.bytes();
                self.layers.push(
                    std::mem::replace(&mut self.next, ExactLayer::new(self.world.rows.len)).layer,
                );
                self.groups_done = 0;
            }
        }
        Ok(None)
    }
}
