//! The fewest presses for counters, by A* over the binary digits of the counts.
//!
//! The lowest digits of the counts must give each goal its parity, which is a panel of two states.
//! With those presses taken off, every goal is even, and the next digits must do the same for its
//! half. One step of the search settles one digit of one button, and is allowed only if the buttons
//! after it can still mend the parities. So every solution is a path.
//!
//! What is left to do depends only on the step and on what the counters lack, so paths that agree
//! on those are merged. Nodes are taken in order of their presses so far plus a lower bound on the
//! rest, so the first that lacks nothing has the fewest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;
use smallvec::{SmallVec, smallvec};

use super::Counters;
use crate::algebra::Span;
use crate::search::{Meter, Reservation};
use crate::simd::bits::ones;
use crate::{Answer, Budget, Limit, Method};

/// A number for each counter or each button.
type Counts = SmallVec<[u32; 16]>;

/// How many nodes are taken between looks at the budget. Each of them adds at most two.
const STRETCH: usize = 1024;

/// The heap gives the lowest bound first, and of those the latest step.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    bound: Reverse<u32>,
    /// The binary digit to settle next, times the number of buttons, plus the button.
    step: usize,
    lacking: Counts,
    presses: Counts,
}

struct Search {
    /// For each button, a bit for each of its counters.
    effects: Vec<u64>,
    /// For each button, the parities that those after it can change.
    later: Vec<Span>,
    most_per_press: u32,
    open: BinaryHeap<Node>,
    /// The fewest presses with which each step has been reached, by what was then lacking.
    seen: HashMap<(usize, Counts), u32>,
}

impl Counters {
    /// Finds how often to press each button, so that the goal is reached in the fewest presses.
    ///
    /// The work grows quickly with the number of buttons beyond the number of counters. A search
    /// that is stopped gives a lower bound, and no solution.
    pub fn solve(&self, budget: &Budget) -> Answer<Vec<usize>, ()> {
        self.solve_within(&Meter::start(budget))
    }

    pub(super) fn solve_within(&self, meter: &Meter<'_>) -> Answer<Vec<usize>, ()> {
        if !meter.allows(Method::AStar) {
            return Answer::Unknown { lower_bound: 0, limit: Limit::Memory };
        }
        match meter.credit(Method::AStar, || Search::new(self).run(meter)) {
            Ok(Some(presses)) => {
                let presses: Vec<usize> = presses.iter().map(|&times| times as usize).collect();
                debug_assert_eq!(self.values_after(&presses), self.goal());
                Answer::Optimal(presses)
            }
            Ok(None) => Answer::Impossible(()),
            Err((lower_bound, limit)) => Answer::Unknown { lower_bound, limit },
        }
    }
}

impl Search {
    fn new(counters: &Counters) -> Self {
        let effect =
            |named: &Vec<usize>| named.iter().fold(0_u64, |bits, counter| bits | 1 << counter);
        let effects: Vec<u64> = counters.buttons.iter().map(effect).collect();
        let (mut later, mut span) = (Vec::new(), Span::default());
        for &effect in effects.iter().rev() {
            later.push(span.clone());
            let _ = span.insert(effect.into());
        }
        later.reverse();
        let most_per_press = effects.iter().map(|effect| effect.count_ones()).fold(1, u32::max);
        let lacking = counters.goal().iter().map(|&goal| goal as u32).collect();
        let root =
            Node { bound: Reverse(0), step: 0, lacking, presses: smallvec![0; effects.len()] };
        let mut search =
            Self { effects, later, most_per_press, open: BinaryHeap::new(), seen: HashMap::new() };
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
    fn make_room(&mut self, node: &Node, memory: &mut Reservation<'_>) -> Result<(), Limit> {
        let on_heap = |counts: &Counts| if counts.spilled() { size_of_val(&counts[..]) } else { 0 };
        memory.grow_by(2 * STRETCH * (2 * on_heap(&node.lacking) + on_heap(&node.presses)))?;
        memory.make_room(&mut self.open, 2 * STRETCH)?;
        memory.make_room(&mut self.seen, 2 * STRETCH)
    }

    /// Takes the steps that leave no choice, and opens both sides of the first that leaves one.
    fn expand(&mut self, mut node: Node) {
        let mut odd = self.odd_counters(&node);
        while node.lacking.iter().any(|&lack| lack != 0) {
            let (digit, button) = (node.step / self.effects.len(), node.step % self.effects.len());
            let (effect, later) = (self.effects[button], &self.later[button]);
            let has_room =
                effect != 0 && ones(effect).all(|counter| node.lacking[counter] >> digit != 0);
            let may_press = has_room && later.contains((odd ^ effect).into());
            let may_skip = later.contains(odd.into());
            node.step += 1;
            if may_press && may_skip {
                self.add(node.clone());
            }
            if may_press {
                ones(effect).for_each(|counter| node.lacking[counter] -= 1 << digit);
                node.presses[button] += 1 << digit;
                odd ^= effect;
            }
            match (may_press, may_skip) {
                (false, false) => return,
                (true, true) => break,
                _ if button + 1 == self.effects.len() => odd = self.odd_counters(&node),
                _ => {}
            }
        }
        self.add(node);
    }

    /// The counters that lack a 1 at the node's binary digit. They lack nothing below it.
    fn odd_counters(&self, node: &Node) -> u64 {
        let digit = node.step / self.effects.len();
        node.lacking.iter().rev().fold(0, |odd, lack| odd << 1 | u64::from(lack >> digit & 1))
    }

    fn add(&mut self, node: Node) {
        let presses: u32 = node.presses.iter().sum();
        let fewest = self.seen.entry((node.step, node.lacking.clone())).or_insert(u32::MAX);
        if presses < *fewest {
            *fewest = presses;
            // A press adds at most 1 to a counter, and only so much to them all.
            let by_all = node.lacking.iter().sum::<u32>().div_ceil(self.most_per_press);
            let rest = node.lacking.iter().copied().fold(by_all, u32::max);
            self.open.push(Node { bound: Reverse(presses + rest), ..node });
        }
    }
}
