//! The fewest presses for counters, by A* over the binary digits of the counts.
//!
//! Every solution is a path of [steps](super::steps). What is left to do depends only on the step and
//! on what the counters lack, so paths that agree on those are merged. Nodes are taken in order of their
//! presses so far plus a lower bound on the rest, so the first that lacks nothing has the fewest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;
use smallvec::smallvec;

use super::Counters;
use super::steps::{Buttons, Counts, odd_counters};
use crate::search::{Meter, Reservation};
use crate::{Answer, Limit, Method, Proof};

/// How many nodes are taken between looks at the budget. Each of them adds at most two.
const STRETCH: usize = 1024;

/// The heap gives the lowest bound first, and of those the latest step.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct PartialCount {
    bound: Reverse<u32>,
    /// The binary digit to settle next, times the number of buttons, plus the button.
    step: usize,
    lacking: Counts,
    presses: Counts,
}

struct AStar {
    buttons: Buttons,
    open: BinaryHeap<PartialCount>,
    /// The fewest presses with which each step has been reached, by what was then lacking.
    seen: HashMap<(usize, Counts), u32>,
}

impl Counters {
    pub(super) fn search_presses(&self, meter: &Meter<'_>) -> Answer<Vec<usize>> {
        meter.start_clock();
        if !meter.allows(Method::AStar) {
            return Answer::Unknown { lower_bound: 0, limit: Limit::Memory };
        }
        match meter.credit(Method::AStar, || AStar::new(self).run(meter)) {
            Ok(Some(presses)) => {
                Answer::Optimal(presses.iter().map(|&times| times as usize).collect())
            }
            Ok(None) => Answer::Impossible(Proof::Exhaustive),
            Err((lower_bound, limit)) => Answer::Unknown { lower_bound, limit },
        }
    }
}

impl AStar {
    fn new(counters: &Counters) -> Self {
        let buttons = Buttons::new(counters);
        let lacking = counters.goal().iter().map(|&goal| goal as u32).collect();
        let root = PartialCount {
            bound: Reverse(0),
            step: 0,
            lacking,
            presses: smallvec![0; counters.button_count()],
        };
        let mut search = Self { buttons, open: BinaryHeap::new(), seen: HashMap::new() };
        search.add(root);
        search
    }

    /// The presses, if there are any, or else the lower bound at which a limit came.
    fn run(&mut self, meter: &Meter<'_>) -> Result<Option<Counts>, (usize, Limit)> {
        let (mut memory, mut taken) = (meter.reserve_nothing(), 0);
        while let Some(node) = self.open.pop() {
            if node.lacking.iter().all(|&lack| lack == 0) {
                return Ok(Some(node.presses));
            }
            let bound = node.bound.0 as usize;
            if taken % STRETCH == 0 {
                meter.report_bounds(bound, None);
                let room = if taken == 0 { Ok(()) } else { self.make_room(&node, &mut memory) };
                room.and_then(|()| meter.spend(STRETCH)).map_err(|limit| (bound, limit))?;
            }
            taken += 1;
            self.expand(node);
        }
        Ok(None)
    }

    /// Claims what the next stretch of nodes like this one may add.
    fn make_room(
        &mut self,
        node: &PartialCount,
        memory: &mut Reservation<'_>,
    ) -> Result<(), Limit> {
        let on_heap = |counts: &Counts| if counts.spilled() { size_of_val(&counts[..]) } else { 0 };
        memory.grow_by(2 * STRETCH * (2 * on_heap(&node.lacking) + on_heap(&node.presses)))?;
        memory.make_room(&mut self.open, 2 * STRETCH)?;
        memory.make_room(&mut self.seen, 2 * STRETCH)
    }

    /// Takes the steps that leave no choice, and opens both sides of the first that leaves one.
    fn expand(&mut self, mut node: PartialCount) {
        let count = node.presses.len();
        let mut odd = odd_counters(&node.lacking, node.step / count);
        while node.lacking.iter().any(|&lack| lack != 0) {
            let (digit, button) = (node.step / count, node.step % count);
            let may_press = self.buttons.may_press(button, digit, &node.lacking, odd);
            let may_skip = self.buttons.may_skip(button, odd);
            node.step += 1;
            if may_press && may_skip {
                self.add(node.clone());
            }
            if may_press {
                odd ^= self.buttons.press(button, digit, &mut node.lacking);
                node.presses[button] += 1 << digit;
            }
            match (may_press, may_skip) {
                (false, false) => return,
                (true, true) => break,
                _ if button + 1 == count => odd = odd_counters(&node.lacking, digit + 1),
                _ => {}
            }
        }
        self.add(node);
    }

    fn add(&mut self, node: PartialCount) {
        let presses: u32 = node.presses.iter().sum();
        let fewest = self.seen.entry((node.step, node.lacking.clone())).or_insert(u32::MAX);
        if presses < *fewest {
            *fewest = presses;
            let bound = Reverse(presses + self.buttons.lower_bound(&node.lacking));
            self.open.push(PartialCount { bound, ..node });
        }
    }
}
