//! A lower bound on the moves that are left from a position.
//!
//! A button's *net* steps are those forward less those back. In any solution they satisfy the panel's
//! equations over the whole numbers, so where those fix a button's net steps, it must be turned at
//! least that far. A lock's equations usually fix them all, and their sum is then usually the answer.
//! Where the net steps of some buttons can change only together, along a line, the cheapest point of
//! that line counts. For the rest there is a weaker bound: one move changes the lights only by so much.
//!
//! One move changes either bound by at most 1, so the search reaches each position by a shortest way
//! first.
//!
//! ```text
//! words of a position   | a byte for each light ... | the net steps that each button has left, where known ... |
//! ```
//!
//! A search may add words of its own after those.

use super::mechanism::{Mechanism, Run};
use crate::Limit;
use crate::algebra::{Values, whole_values};
use crate::panel::Turn;
use crate::search::Meter;

/// The equations are solved only if that takes at most this many steps. Larger ones would outgrow 64
/// bits, and no search could use the bound.
const MAX_ELIMINATION_STEPS: usize = 1 << 21;
/// A button that must be turned farther than this is left out of the bound, so that no sum overflows.
const MAX_NET_STEPS: u64 = 1 << 20;

#[derive(Clone, Copy)]
struct Net {
    word: usize,
    line: Option<usize>,
}

pub(super) struct Estimate<'a> {
    pub(super) mechanism: &'a Mechanism<'a>,
    pub(super) turn: Turn,
    /// The position that the puzzle starts in.
    pub(super) start: Vec<u64>,
    light_words: usize,
    /// For each button, where its net steps are kept, if they are known.
    nets: Vec<Option<Net>>,
    /// Words of a position, with the amounts by which they can change together.
    lines: Vec<Vec<(usize, i64)>>,
    goals: Vec<(usize, u8)>,
    takes_any_colour: bool,
    /// The most that one move changes a single light by, and all the lights together.
    most_for_one: usize,
    most_in_all: usize,
    /// The most lights that one button changes.
    most_lights: usize,
}

impl<'a> Estimate<'a> {
    /// It is `None` if the equations have no solution.
    pub(super) fn new(
        mechanism: &'a Mechanism<'a>,
        meter: &Meter<'_>,
    ) -> Result<Option<Self>, Limit> {
        let (panel, buttons) = (mechanism.panel, &mechanism.buttons);
        let bytes_per_light = size_of::<(usize, u8)>() + size_of::<u8>();
        let _memory = meter.reserve(mechanism.lights.len().saturating_mul(bytes_per_light))?;
        let goals: Vec<_> = mechanism.goals().collect();
        let Some(Values { mut values, lines }) = net_steps(mechanism, &goals) else {
            return Ok(None);
        };

        let light_words = mechanism.lights.len().div_ceil(size_of::<u64>());
        let mut start = vec![0; light_words];
        for (light, state) in bytemuck::cast_slice_mut(&mut start).iter_mut().enumerate() {
            *state = mechanism.start(light);
        }
        let turn = panel.turn();
        // Along a line, the moves must first fall and then rise, which turns by any amount do not.
        for &(unknown, amount) in lines.iter().flatten() {
            if turn == Turn::AnyAmount || amount.unsigned_abs() > MAX_NET_STEPS {
                values[unknown] = None;
            }
        }
        let mut nets = vec![None; buttons.len()];
        for (net, value) in nets.iter_mut().zip(values) {
            if let Some(value) = value.filter(|value| value.unsigned_abs() <= MAX_NET_STEPS) {
                *net = Some(Net { word: start.len(), line: None });
                start.push(value.cast_unsigned());
            }
        }
        let mut in_words = |(index, line): (usize, Vec<(usize, i64)>)| {
            let in_word = |(unknown, amount): (usize, i64)| {
                let net: &mut Net = nets.get_mut(unknown)?.as_mut()?;
                net.line = Some(index);
                Some((net.word, amount))
            };
            line.into_iter().filter_map(in_word).collect()
        };
        let lines: Vec<Vec<_>> = lines.into_iter().enumerate().map(&mut in_words).collect();
        for line in &lines {
            settle(&mut start, line, turn);
        }

        let size = |&(_, amount): &(usize, isize)| turn.moves(amount.unsigned_abs());
        let sizes = || buttons.iter().map(|button| button.amounts.iter().map(size));
        Ok(Some(Self {
            mechanism,
            turn,
            start,
            light_words,
            nets,
            lines,
            goals,
            takes_any_colour: panel.takes_any_colour(),
            most_for_one: sizes().flatten().fold(1, usize::max),
            most_in_all: sizes().map(Iterator::sum).fold(1, usize::max),
            most_lights: sizes().map(Iterator::count).fold(1, usize::max),
        }))
    }

    /// Calls `visit` with each run from `position`, the [moves that are left](Self::moves_left) after it,
    /// and where it leads. A run is made longer for as long as `visit` returns true.
    #[inline]
    pub(super) fn for_each_run(
        &self,
        position: &[u64],
        child: &mut [u64],
        mut visit: impl FnMut(Run, usize, &mut [u64]) -> Result<bool, Limit>,
    ) -> Result<(), Limit> {
        child.copy_from_slice(position);
        for button in 0..self.nets.len() {
            for &sign in self.mechanism.signs() {
                let mut run = Run { button: button as u32, steps: 0 };
                while self.step(child, button, sign) {
                    run.steps += sign;
                    let Some(moves_left) = self.moves_left(child) else { break };
                    if !visit(run, moves_left, child)? {
                        break;
                    }
                }
                if run.steps != 0 {
                    child.copy_from_slice(position);
                }
            }
        }
        Ok(())
    }

    /// Turns a button by one step, unless a light would pass a stop. Returns whether it did.
    #[inline]
    fn step(&self, position: &mut [u64], button: usize, sign: i16) -> bool {
        let lights = bytemuck::cast_slice_mut(&mut position[..self.light_words]);
        let is_allowed = self.mechanism.step(lights, button, sign);
        if let Some(Net { word, line }) = self.nets[button].filter(|_| is_allowed) {
            position[word] = position[word].wrapping_add_signed((-sign).into());
            if let Some(line) = line {
                settle(position, &self.lines[line], self.turn);
            }
        }
        is_allowed
    }

    /// It is 0 exactly at the goal, and `None` where a button would have to turn back and cannot.
    #[inline]
    pub(super) fn moves_left(&self, position: &[u64]) -> Option<usize> {
        let (lights, nets) = position[..self.start.len()].split_at(self.light_words);
        let mut by_buttons = 0;
        for net in nets.iter().map(|net| net.cast_signed()) {
            if net < 0 && self.turn == Turn::Forward {
                return None;
            }
            by_buttons += self.turn.moves(net.unsigned_abs() as usize);
        }
        // With every button's net steps known, the lights have nothing to add.
        if nets.len() == self.nets.len() && !nets.is_empty() {
            return Some(by_buttons);
        }
        Some(by_buttons.max(self.by_lights(bytemuck::cast_slice(lights))))
    }

    /// A lower bound on the runs that are left, which is 0 exactly at the goal. A button that has net
    /// steps to make needs a run of its own, and a run puts only its own lights right.
    pub(super) fn runs_left(&self, position: &[u64]) -> usize {
        let alone = self.nets.iter().flatten().filter(|net| net.line.is_none());
        let alone = alone.filter(|net| position[net.word] != 0).count();
        let together: usize = self.lines.iter().map(|line| fewest_turned(position, line)).sum();
        let lights = bytemuck::cast_slice(&position[..self.light_words]);
        let by_lights = if self.takes_any_colour {
            self.by_lights(lights).min(1)
        } else {
            let wrong = self.goals.iter().filter(|&&(light, goal)| lights[light] != goal);
            wrong.count().div_ceil(self.most_lights)
        };
        by_lights.max(alone + together)
    }

    fn by_lights(&self, lights: &[u8]) -> usize {
        if self.takes_any_colour {
            // One move may bring the highest light down and the lowest one up.
            let (low, high) = self.goals.iter().fold((u8::MAX, 0), |(low, high), &(light, _)| {
                (low.min(lights[light]), high.max(lights[light]))
            });
            return self
                .turn
                .moves(high.saturating_sub(low).into())
                .div_ceil(2 * self.most_for_one);
        }
        let (farthest, total) =
            self.goals.iter().fold((0, 0), |(farthest, total), &(light, goal)| {
                let gap = self.turn.moves(lights[light].abs_diff(goal).into());
                (gap.max(farthest), total + gap)
            });
        farthest.div_ceil(self.most_for_one).max(total.div_ceil(self.most_in_all))
    }
}

/// Moves the net steps to the cheapest point of a line. Of equal points it takes the first, so that the
/// same lights always make the same position.
fn settle(position: &mut [u64], line: &[(usize, i64)], turn: Turn) {
    // Steps back count before all else where they are not allowed.
    let cost = |position: &[u64], way: i64| {
        line.iter().fold((0, 0), |(barred, steps), &(word, amount)| {
            let net = position[word].cast_signed() + way * amount;
            (barred + if turn == Turn::Forward { (-net).max(0) } else { 0 }, steps + net.abs())
        })
    };
    for way in [1, -1] {
        while !line.is_empty() && (cost(position, way), way) < (cost(position, 0), 0) {
            for &(word, amount) in line {
                position[word] = position[word].wrapping_add_signed(way * amount);
            }
        }
    }
}

/// The fewest of a line's buttons that have net steps to make, at any point of the line.
fn fewest_turned(position: &[u64], line: &[(usize, i64)]) -> usize {
    let nets = || line.iter().map(|&(word, amount)| (position[word].cast_signed(), amount));
    // Such a point is one where some button has none.
    let points = nets().filter(|(net, amount)| net % amount == 0).map(|(net, amount)| net / amount);
    let turned = |point: i64| nets().filter(|&(net, amount)| net != point * amount).count();
    points.map(turned).min().unwrap_or(line.len())
}

/// The unknowns are the buttons, and then the colour if the goal is `same`.
fn net_steps(mechanism: &Mechanism<'_>, goals: &[(usize, u8)]) -> Option<Values> {
    let (panel, buttons) = (mechanism.panel, &mechanism.buttons);
    let unknowns = buttons.len() + usize::from(panel.takes_any_colour());
    let steps = goals.len().saturating_mul(unknowns).saturating_mul(goals.len().min(unknowns));
    if steps > MAX_ELIMINATION_STEPS {
        return Some(Values::default());
    }
    let row = |&(light, goal): &(usize, u8)| {
        let mut row = vec![0; unknowns + 1];
        row[buttons.len()..unknowns].fill(-1);
        row[unknowns] = i64::from(goal) - i64::from(mechanism.start(light));
        row
    };
    let mut rows: Vec<_> = goals.iter().map(row).collect();
    for (unknown, button) in buttons.iter().enumerate() {
        for &(light, amount) in &button.amounts {
            if let Ok(row) = goals.binary_search_by_key(&light, |&(light, _)| light) {
                rows[row][unknown] = amount as i64;
            }
        }
    }
    whole_values(&mut rows, unknowns)
}
