//! The distance to the goal from every position of a small panel of two states.
//!
//! This is breadth-first search back from the goal, with a bit for each position, so it is exact.
//! A position's index is its lights. A press flips some bits of the index, which permutes a whole
//! set at once:
//!
//! ```text
//! bits of an index   | 9 and up: the block | 6 to 8: the word | 0 to 5: the bit |
//! ```
//!
//! Where presses alternate, the positions of the second turn follow those of the first.

use super::packed::{PackedPanel, first_turn};
use crate::Limit;
use crate::algebra::Ring;
use crate::panel::Panel;
use crate::search::{Meter, Reservation};
use crate::simd::bits::{bit, low_bits};
use crate::simd::{Block, vectorized};

const MAX_LIGHTS: usize = 28;
const BLOCK_BITS: usize = 9;
/// How many blocks are worked on together, so that they stay in a core's own cache.
const SLICE: usize = 256;
/// For each of the low bits of an index, the bits of a word where it is 0.
const HALVES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

pub(in crate::panel) struct Table<'a> {
    board: &'a PackedPanel<'a>,
    meter: &'a Meter<'a>,
    /// The bit of an index that holds the turn.
    turn_bit: usize,
    layer: Vec<Block>,
    spare: Vec<Block>,
    seen: Vec<Block>,
    /// For each binary digit of a distance, the positions where it is 1.
    digits: Vec<Vec<Block>>,
    depth: usize,
    memory: Reservation<'a>,
}

impl<'a> Table<'a> {
    /// How many positions a turn has, unless that is too many.
    pub(in crate::panel) fn size(panel: &Panel) -> Option<usize> {
        let lights = panel.lights().take(MAX_LIGHTS + 1).count();
        (panel.states() == 2 && lights <= MAX_LIGHTS).then(|| 1 << lights)
    }

    /// Holds just the goal so far. The board must have a [`size`](Self::size).
    pub(in crate::panel) fn new(
        board: &'a PackedPanel<'a>,
        meter: &'a Meter<'a>,
    ) -> Result<Self, Limit> {
        let (panel, turn_bit) = (board.panel, board.lights.len().max(BLOCK_BITS));
        let blocks = (1 + board.turn_change as usize) << (turn_bit - BLOCK_BITS);
        let memory = meter.reserve(3 * blocks * Block::BYTES)?;
        let mut layer = vec![Block::ZERO; blocks];
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut layer);
        let free = board.position(0, |light| panel.is_free(light).into())[1]
            | board.turn_change << turn_bit;
        for colour in panel.colours() {
            let goal = board.position(0, |light| panel.goal_light(light).unwrap_or(colour))[1];
            let in_word =
                subsets(free % 64).fold(0, |word, ending| word | 1 << ((goal | ending) % 64));
            subsets(free / 64).for_each(|ending| words[((goal / 64) | ending) as usize] |= in_word);
        }
        let (spare, seen) = (layer.clone(), layer.clone());
        Ok(Self {
            board,
            meter,
            turn_bit,
            layer,
            spare,
            seen,
            digits: Vec::new(),
            depth: 0,
            memory,
        })
    }

    /// The index of each position of the latest layer that is at the first turn.
    pub(in crate::panel) fn starts(&self) -> impl Iterator<Item = usize> + '_ {
        let blocks = 1 << (self.turn_bit - BLOCK_BITS);
        let own = &self.layer[first_turn(self.board.panel) as usize * blocks..][..blocks];
        Ring::BINARY.all_entries(bytemuck::cast_slice(own)).map(|(index, _)| index)
    }

    /// Adds the next layer, and returns whether it has any position.
    pub(in crate::panel) fn advance(&mut self) -> Result<bool, Limit> {
        let Self { board, meter, turn_bit, layer, spare, seen, digits, depth, memory } = self;
        meter.for_chunks(spare, SLICE.min(1 << (*turn_bit - BLOCK_BITS)), |(slice, next)| {
            let first = slice * next.len();
            next.fill(Block::ZERO);
            vectorized!(meter.vectors(), _ => {
                for (button, &own) in board.own_lights.iter().enumerate() {
                    let change = board.effect(button)[0] | board.turn_change << *turn_bit;
                    let wants_lit = first >> (*turn_bit - BLOCK_BITS) == 0;
                    add_sources(next, first, layer, change as usize, own, wants_lit);
                }
                for (block, seen) in next.iter_mut().zip(&seen[first..]) {
                    block.0 = std::array::from_fn(|word| block.0[word] & !seen.0[word]);
                }
            });
            meter.spend(next.len() * board.buttons.len())
        })?;
        std::mem::swap(layer, spare);
        *depth += 1;
        if depth.is_power_of_two() {
            memory.grow_to((4 + digits.len()) * layer.len() * Block::BYTES)?;
            digits.push(vec![Block::ZERO; layer.len()]);
        }
        let with_digit =
            digits.iter_mut().enumerate().filter(|&(digit, _)| bit(*depth as u64, digit));
        for set in with_digit.map(|(_, set)| set).chain([seen]) {
            vectorized!(meter.vectors(), _ => for (block, new) in set.iter_mut().zip(&*layer) {
                block.0 = std::array::from_fn(|word| block.0[word] | new.0[word]);
            });
        }
        Ok(layer.iter().any(|&block| block != Block::ZERO))
    }

    /// The position's distance from the goal, or `None` if it is in no layer so far.
    fn distance(&self, position: &[u64]) -> Option<usize> {
        let index = (position[0] << self.turn_bit | position[1]) as usize;
        let has = |set: &[Block]| bit(set[index >> BLOCK_BITS].0[index / 64 % 8], index % 64);
        let digits = self.digits.iter().rev();
        has(&self.seen)
            .then(|| digits.fold(0, |distance, set| 2 * distance + usize::from(has(set))))
    }

    /// A shortest solution, if there is one.
    pub(super) fn solve(mut self) -> Result<Option<Vec<usize>>, Limit> {
        let (board, mut position) = (self.board, self.board.start());
        while self.distance(&position).is_none() {
            if !self.advance()? {
                return Ok(None);
            }
        }
        let press_towards_goal = |left: usize| {
            let button = (0..board.buttons.len()).find(|&button| {
                let mut next = position.clone();
                board.press(&mut next, button);
                board.allows(&position, button) && self.distance(&next) == Some(left)
            });
            let button = button.expect("a position is one press from the layer before it");
            board.press(&mut position, button);
            board.buttons[button]
        };
        Ok(Some((0..self.depth).rev().map(press_towards_goal).collect()))
    }
}

/// Adds to `sources`, which begin at block `first`, each position that may press a button to get
/// into `targets`. The press flips the bits `change` of an index, and bit `own` is its own light.
#[inline(always)]
fn add_sources(
    sources: &mut [Block],
    first: usize,
    targets: &[Block],
    change: usize,
    own: usize,
    wants_lit: bool,
) {
    let allowed: [u64; 8] = std::array::from_fn(|word| match own {
        ..6 => {
            if wants_lit {
                !HALVES[own]
            } else {
                HALVES[own]
            }
        }
        6..BLOCK_BITS if bit(word as u64, own - 6) != wants_lit => 0,
        _ => u64::MAX,
    });
    for (index, block) in (first..).zip(sources) {
        if own < BLOCK_BITS || bit(index as u64, own - BLOCK_BITS) == wants_lit {
            let moved = permuted(targets[index ^ (change >> BLOCK_BITS)].0, change);
            block.0 = std::array::from_fn(|word| block.0[word] | moved[word] & allowed[word]);
        }
    }
}

/// Moves each bit of a block to its index with the low bits of `change` flipped.
#[inline(always)]
fn permuted(mut words: [u64; 8], change: usize) -> [u64; 8] {
    if change as u64 & low_bits(BLOCK_BITS) == 0 {
        return words;
    }
    for (flipped, half) in HALVES.into_iter().enumerate() {
        if bit(change as u64, flipped) {
            let by = 1 << flipped;
            words = std::array::from_fn(|at| (words[at] & half) << by | words[at] >> by & half);
        }
    }
    for flipped in 0..3 {
        if bit(change as u64, 6 + flipped) {
            words = std::array::from_fn(|at| words[at ^ 1 << flipped]);
        }
    }
    words
}

fn subsets(set: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(set), move |&subset| Some(subset.checked_sub(1)? & set))
}
