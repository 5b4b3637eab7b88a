//! The buffers of a land's search, and the shader that works on them.

use std::ops::Range;
use std::sync::Arc;

use allclear::Cell;
use allclear::device::{Fault, Finding, LandRules, Slice, Trace};
use bytemuck::{Pod, Zeroable};
use minijinja::context;

use crate::buffer::Buffer;
use crate::context::Context;
use crate::program::{Program, Programs, Shader, UNIFORM, WRITE};

const SHADER: Shader = Shader {
    template: include_str!("shader.wgsl"),
    buffers: &[UNIFORM, WRITE, WRITE, WRITE, WRITE, WRITE, WRITE, WRITE],
    passes: &["prune", "keep", "branch"],
};

/// A move's key has 22 bits for its board, and the shader's hash of a key has as many for its slot.
const MAX_BATCH: usize = 1 << 21;
const MOVES_PER_BOARD: usize = 8;
/// Each table has at least this many slots for a move of the batch, and fewer than twice as many.
const SLOTS_PER_MOVE: usize = 2;
const SCRATCH_PER_MOVE: usize = size_of::<Survivor>() + 2 * 2 * SLOTS_PER_MOVE * size_of::<u32>();
/// What the slice's own moves have for the move before them.
const NO_MOVE: u32 = u32::MAX;

// The shader describes these.

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Move {
    key: u32,
    previous: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Batch {
    first_move: u32,
    moves: u32,
    moves_left: u32,
    slot_mask: u32,
    boards: u32,
    next_boards: u32,
    next_moves: u32,
    /// Some drivers want a uniform's size to be a multiple of 16 bytes.
    padding: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Counts {
    boards: u32,
    moves: u32,
    winner: u32,
}

type Survivor = [u32; 3];

/// Where a level lies in each stack.
pub(super) struct Level {
    boards: Range<usize>,
    pub(super) moves: Range<usize>,
}

pub(super) enum Expanded {
    Next(Level),
    /// The index of a last move that clears its board.
    Winner(usize),
}

pub(super) struct Stacks {
    context: Arc<Context>,
    program: Arc<Program>,
    /// How many vectors of four rows a board takes.
    quads: usize,
    /// How many boards the stacks may hold, each with its moves.
    capacity: usize,
    max_batch: usize,
    batch: Buffer<Batch>,
    counts: Buffer<Counts>,
    boards: Buffer<[u32; 4]>,
    moves: Buffer<Move>,
    survivors: Buffer<Survivor>,
    board_table: Buffer<u32>,
    move_table: Buffer<u32>,
    trace: Buffer<u32>,
}

impl Stacks {
    pub(super) fn new(
        context: &Arc<Context>,
        programs: &Programs,
        rules: LandRules,
        memory: usize,
    ) -> Result<Self, Fault> {
        let LandRules { rows, cols, wrap, birth, survival } = rules;
        let quads = rows.div_ceil(4);
        let (multiplier, buckets) = (Trace::MULTIPLIER, Trace::BUCKETS);
        let wrap = wrap.to_string();
        let values = context! { rows, cols, wrap, birth, survival, quads, multiplier, buckets };

        // The stacks get five eighths of the memory, and a batch's tables one. The rest is for growing.
        let (board_bytes, moves_bytes) =
            (quads * size_of::<[u32; 4]>(), MOVES_PER_BOARD * size_of::<Move>());
        let addressable = context.largest_buffer() / board_bytes.max(moves_bytes) as u64;
        let capacity =
            addressable.min((memory / 8 * 5 / (board_bytes + moves_bytes)) as u64) as usize;
        // If the top levels took more, they would leave only small batches for those below, which do most of the work.
        let max_batch = MAX_BATCH.min(capacity / 8).min(memory / 8 / SCRATCH_PER_MOVE);
        Ok(Self {
            context: Arc::clone(context),
            program: programs.compile(context, &SHADER, values)?,
            quads,
            capacity,
            max_batch,
            batch: Buffer::uniform(context),
            counts: Buffer::of(context, &[Counts::zeroed()]),
            boards: Buffer::growing(context, capacity * quads),
            moves: Buffer::growing(context, capacity * MOVES_PER_BOARD),
            survivors: Buffer::growing(context, max_batch),
            board_table: Buffer::growing(context, slots_for(max_batch)),
            move_table: Buffer::growing(context, slots_for(max_batch)),
            trace: Buffer::of(context, &vec![0; Trace::BUCKETS]),
        })
    }

    /// Empties the stacks and the trace, and makes the slice the first level.
    pub(super) fn start(&mut self, slice: &Slice) -> Result<Level, Fault> {
        let quads = slice.boards.iter().flat_map(|rows| &rows.as_chunks().0[..self.quads]);
        let quads: Vec<[u32; 4]> = quads.copied().collect();
        let first_move = |&(board, Cell { row, col }): &(usize, Cell)| Move {
            key: (board << 10 | row << 5 | col) as u32,
            previous: NO_MOVE,
        };
        let moves: Vec<Move> = slice.moves.iter().map(first_move).collect();

        self.boards.grow_to(quads.len())?;
        self.moves.grow_to(moves.len())?;
        self.boards.write(&quads);
        self.moves.write(&moves);
        let mut commands = self.context.commands();
        self.trace.clear(&mut commands, Trace::BUCKETS);
        self.context.queue.submit([commands.finish()]);
        Ok(Level { boards: 0..slice.boards.len(), moves: 0..moves.len() })
    }

    /// The most moves of the top level that may be expanded at once. Even if they all survive, there is room
    /// for the levels below. But most levels take far less than that, so only the last eighth of the stacks
    /// is shared out so warily.
    pub(super) fn room(&self, top: &Level, levels_below: usize) -> Result<usize, Fault> {
        let used = top.boards.end.max(top.moves.end.div_ceil(MOVES_PER_BOARD));
        let even_share = self.capacity.saturating_sub(used) / levels_below;
        let free_share = (self.capacity / 8 * 7).saturating_sub(used) / 2;
        Some(self.max_batch.min(even_share.max(free_share)))
            .filter(|&room| room > 0)
            .ok_or(Fault::OutOfMemory)
    }

    /// Makes some moves of the top level, after which a plan has `moves_left` more.
    pub(super) fn expand(
        &mut self,
        top: &Level,
        batch: Range<usize>,
        moves_left: usize,
    ) -> Result<Expanded, Fault> {
        let (count, slots) = (batch.len(), slots_for(batch.len()));
        self.boards.grow_to((top.boards.end + count) * self.quads)?;
        self.moves.grow_to(top.moves.end + count * MOVES_PER_BOARD)?;
        self.survivors.grow_to(count)?;
        self.board_table.grow_to(slots)?;
        self.move_table.grow_to(slots)?;
        self.batch.write(&[Batch {
            first_move: batch.start as u32,
            moves: count as u32,
            moves_left: moves_left as u32,
            slot_mask: slots as u32 - 1,
            boards: top.boards.start as u32,
            next_boards: top.boards.end as u32,
            next_moves: top.moves.end as u32,
            padding: 0,
        }]);

        let mut commands = self.context.commands();
        self.counts.clear(&mut commands, 1);
        // The table of boards needs no clearing, since a slot is read only by a board that has written it.
        self.move_table.clear(&mut commands, slots);
        let buffers = [
            &self.batch.raw,
            &self.counts.raw,
            &self.boards.raw,
            &self.moves.raw,
            &self.survivors.raw,
            &self.board_table.raw,
            &self.move_table.raw,
            &self.trace.raw,
        ];
        self.program.dispatch(&self.context, &mut commands, &buffers, count as u32);
        let Counts { boards, moves, winner } = self.counts.read_after(commands, 0..1)?[0];

        let above = |level: &Range<usize>, len: u32| level.end..level.end + len as usize;
        Ok(match winner.checked_sub(1) {
            Some(last) => Expanded::Winner(last as usize),
            None => Expanded::Next(Level {
                boards: above(&top.boards, boards),
                moves: above(&top.moves, moves),
            }),
        })
    }

    /// Follows a move back through those before it, which are all still on the stack.
    pub(super) fn plan_ending_with(&mut self, mut index: usize) -> Result<Finding, Fault> {
        let mut rest = Vec::new();
        loop {
            let Move { key, previous } =
                self.moves.read_after(self.context.commands(), index..index + 1)?[0];
            if previous == NO_MOVE {
                rest.reverse();
                return Ok(Finding::Plan { first: index, rest });
            }
            if previous as usize >= index {
                return Err(Fault::Disagrees);
            }
            rest.push(Cell::new(key as usize >> 5 & 31, key as usize & 31));
            index = previous as usize;
        }
    }

    pub(super) fn trace(&mut self) -> Result<Trace, Fault> {
        self.trace.read_after(self.context.commands(), 0..Trace::BUCKETS).map(Trace)
    }
}

fn slots_for(moves: usize) -> usize {
    (SLOTS_PER_MOVE * moves).next_power_of_two()
}
