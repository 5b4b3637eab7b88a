//! Iterative deepening of a land: depth first in batches, and breadth first within a batch.
//!
//! A *level* is the boards that one batch has made, and the moves from them. The levels lie one after
//! another in two stacks, so each takes only the memory that its survivors need:
//!
//! ```text
//! boards  | the slice's | level 1 | level 2 | free ...
//! moves   | the slice's | level 1 | level 2 | free ...
//! ```
//!
//! A move names the one before it, so a plan is read back from the stack as soon as it is found.

mod batch_size;
mod stacks;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use allclear::device::{Fault, Finding, LandKernel, LandRules, Slice};

use crate::context::Context;
use crate::program::Programs;
use batch_size::BatchSize;
use stacks::{Expanded, Level, Stacks};

pub(crate) struct Kernel {
    stacks: Stacks,
    batch_size: BatchSize,
}

impl Kernel {
    pub(crate) fn new(
        context: &Arc<Context>,
        programs: &Programs,
        rules: LandRules,
        memory: usize,
    ) -> Result<Self, Fault> {
        Ok(Self {
            stacks: Stacks::new(context, programs, rules, memory)?,
            batch_size: BatchSize::new(),
        })
    }

    /// Tries each move of a level, with `length` moves to go. Gives `None` if none leads to a plan.
    fn descend(
        &mut self,
        level: &Level,
        length: usize,
        spend: &mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Option<Finding>, Fault> {
        let mut untried = level.moves.clone();
        while !untried.is_empty() {
            let count = self.batch_size.next(untried.len(), self.stacks.room(level, length)?);
            let batch = untried.start..untried.start + count;
            untried.start = batch.end;

            let start = Instant::now();
            let expanded = self.stacks.expand(level, batch, length - 1)?;
            self.batch_size.learn(count, start.elapsed());
            let finding = match (expanded, spend(count)) {
                (Expanded::Winner(last), _) => Some(self.stacks.plan_ending_with(last)?),
                (_, ControlFlow::Break(())) => Some(Finding::Stopped),
                (Expanded::Next(next), _) => self.descend(&next, length - 1, spend)?,
            };
            if finding.is_some() {
                return Ok(finding);
            }
        }
        Ok(None)
    }
}

impl LandKernel for Kernel {
    fn search(
        &mut self,
        slice: &Slice,
        spend: &mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Finding, Fault> {
        let first = self.stacks.start(slice)?;
        match self.descend(&first, slice.length, spend)? {
            Some(finding) => Ok(finding),
            None => self.stacks.trace().map(Finding::Refuted),
        }
    }
}
