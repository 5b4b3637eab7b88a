//! Breadth-first search for boards up to 5x5, as the contest's are, with a whole board in each
//! 32-bit lane of a vector.
//!
//! These are the bits of the cells. The spare bit between rows stops a shift from carrying a cell
//! from one edge to the other. The vehicle is one bit of a second word, in the same layout.
//!
//! ```text
//!  0  1  2  3  4  .
//!  6  7  8  9 10  .
//! 12 13 14 15 16  .
//! 18 19 20 21 22  .
//! 24 25 26 27 28
//! ```
//!
//! Hashing a position costs more than expanding it, so repeats are left in until a layer is large
//! or deep. From then on every position is checked against exact keys, so the search always ends,
//! and it runs out of positions only if no plan exists.

use std::cell::RefCell;
use std::ops::Range;

use fearless_simd::prelude::*;
use hashbrown::HashSet;

use crate::land::bitboard::circuit::{AnyRule, Circuit, Conway, Sum, add, select, total};
use crate::land::{Land, Rule};
use crate::search::{Meter, Method};
use crate::simd::bits::low_bits;
use crate::simd::vectorized;
use crate::{Answer, Cell, Proof, Size};

const SIDE: usize = 5;
const STRIDE: u32 = SIDE as u32 + 1;
/// Repeats are removed from each layer that is larger or deeper than these.
const MAX_UNCHECKED_POSITIONS: usize = 20_000;
const MAX_UNCHECKED_DEPTH: usize = 11;
/// The most lanes in a vector.
const MAX_LANES: usize = 16;
/// The room that is kept past the last position. A vector at any `u8` fits, and so needs no check.
const PADDING: usize = u8::MAX as usize + MAX_LANES;
/// How many positions are expanded between checks of the budget.
const POSITIONS_PER_CHECK: usize = 1 << 12;
/// A position's cells and its vehicle.
const POSITION_BYTES: usize = 2 * size_of::<u32>();
/// A key of the positions seen, with its share of the hash table's spare room.
const KEY_BYTES: usize = 11;
/// A thread keeps room for this many positions between searches.
const KEPT_POSITIONS: usize = 1 << 20;

/// The moves as rows down and columns right, in the order in which they are tried.
const WAYS: [(i32, i32); 8] =
    [(-1, -1), (1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (0, 1)];

/// For each cell, a lane for each move from there: its target, and the square around that.
static MOVES: [[[u32; MAX_LANES]; 2]; 32] = {
    let (mut moves, mut index) = ([[[0; MAX_LANES]; 2]; 32], 0);
    while index < 32 * 8 {
        let (cell, way) = (index / 8, index % 8);
        let (down, right) = WAYS[way];
        let by = down * STRIDE as i32 + right;
        let target = if by < 0 { 1 << cell >> -by } else { 1 << cell << by };
        (moves[cell][0][way], moves[cell][1][way]) = (target, square_around(target));
        index += 1;
    }
    moves
};

const fn square_around(cell: u32) -> u32 {
    let row = cell | cell << 1 | cell >> 1;
    row | row << STRIDE | row >> STRIDE
}

thread_local! {
    /// Reused, since a search takes less time than allocating its memory would.
    static SEARCH: RefCell<PackedSearch> = RefCell::default();
}

pub(super) fn fits(land: &Land, meter: &Meter<'_>) -> bool {
    let Size { rows, cols } = land.size();
    !land.wraps() && rows <= SIDE && cols <= SIDE && meter.allows(Method::PackedSearch)
}

/// The fewest moves for a land that is not clear.
///
/// The vehicle's path is written to `path`, if there is one to write to.
pub(super) fn search(
    land: &Land,
    meter: &Meter<'_>,
    path: Option<&mut Vec<Cell>>,
) -> Answer<usize> {
    SEARCH.with_borrow_mut(|search| {
        let answer = meter.credit(Method::PackedSearch, || {
            if land.rule() == Rule::CONWAY {
                vectorized!(meter.vectors(), simd => search.run(simd, Conway, land, meter, path))
            } else {
                let circuit = AnyRule::new(land.rule());
                vectorized!(meter.vectors(), simd => search.run(simd, circuit, land, meter, path))
            }
        });
        if search.cells.len() > KEPT_POSITIONS {
            *search = PackedSearch::default();
        }
        answer
    })
}

/// The next generation without the vehicle, and as it would be next to the vehicle.
#[derive(Clone, Copy)]
struct NextGeneration<V> {
    without_vehicle: V,
    with_vehicle: V,
}

impl<V> NextGeneration<V> {
    #[inline(always)]
    fn new<S: Simd>(circuit: impl Circuit, cells: V, board: V) -> Self
    where
        V: SimdInt<S>,
    {
        let row = add(cells << 1, cells, cells >> 1);
        let above = Sum { ones: row.ones << STRIDE, twos: row.twos << STRIDE };
        let below = Sum { ones: row.ones >> STRIDE, twos: row.twos >> STRIDE };
        let total = total([above, row, below]);
        Self {
            without_vehicle: circuit.without_vehicle(cells, total) & board,
            with_vehicle: circuit.with_vehicle(cells, total) & board,
        }
    }

    /// The board after the vehicle has moved to `target`, the middle of the 3x3 `square`.
    #[inline(always)]
    fn child<S: Simd>(self, target: V, square: V) -> V
    where
        V: SimdInt<S>,
    {
        select(square, self.with_vehicle, self.without_vehicle) & !target
    }
}

/// Writes the kept lanes to the start of `room`, and returns how many they are.
#[inline(always)]
fn append<S: Simd>(values: S::u32s, keep: S::mask32s, room: &mut [u32]) -> usize {
    let kept = keep.to_bitmask();
    if S::u32s::LEN > 4 {
        values.compress(keep).store_slice(room);
        return kept.count_ones() as usize;
    }
    // SSE2 has no instruction to compress, and `compress` would branch on every lane.
    let mut count = 0;
    for (lane, &value) in values.as_slice().iter().enumerate() {
        room[count % S::u32s::LEN] = value;
        count += (kept >> lane & 1) as usize;
    }
    count
}

/// Every layer so far, end to end. Each position has an entry in `cells` and one in `vehicles`.
#[derive(Default)]
struct PackedSearch {
    /// The bits that are cells of this land.
    board: u32,
    cells: Vec<u32>,
    vehicles: Vec<u32>,
    layers: Vec<Range<usize>>,
    seen: HashSet<u64>,
}

impl PackedSearch {
    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        circuit: impl Circuit,
        land: &Land,
        meter: &Meter<'_>,
        path: Option<&mut Vec<Cell>>,
    ) -> Answer<usize> {
        self.start(land);
        let mut layer = 0..1;
        let mut memory = meter.reserve_nothing();
        while !layer.is_empty() {
            self.layers.push(layer.clone());
            let (depth, mut end) = (self.layers.len(), layer.end);
            let mut first = layer.start;
            while first < layer.end {
                let parents = first..layer.end.min(first + POSITIONS_PER_CHECK);
                if layer.len() > POSITIONS_PER_CHECK || depth > MAX_UNCHECKED_DEPTH {
                    // Each table may be about to double, and is then in memory three times over.
                    let positions = end + 8 * parents.len();
                    let keys = self.seen.len() + positions - layer.end;
                    let bytes = 3 * (POSITION_BYTES * positions + KEY_BYTES * keys);
                    if let Err(limit) = memory.grow_to(bytes).and(meter.spend(0)) {
                        return Answer::Unknown { lower_bound: depth, limit };
                    }
                }
                self.make_room(end + 8 * parents.len());
                let expanded = if depth == 1 {
                    self.expand_start(simd, circuit, &mut end)
                } else {
                    self.expand(simd, circuit, parents.clone(), &mut end)
                };
                if let Some(expanded) = expanded {
                    meter.count(expanded);
                    if let Some(path) = path {
                        *path = self.trace(simd, circuit, end);
                    }
                    return Answer::Optimal(depth);
                }
                first = parents.end;
            }
            layer = layer.end..end;
            if layer.len() > MAX_UNCHECKED_POSITIONS || depth >= MAX_UNCHECKED_DEPTH {
                layer = self.without_repeats(layer);
            }
        }
        meter.count(layer.end);
        Answer::Impossible(Proof::Exhaustive)
    }

    #[inline(always)]
    fn start(&mut self, land: &Land) {
        self.layers.clear();
        if !self.seen.is_empty() {
            self.seen = HashSet::new();
        }
        self.make_room(1);
        let (row, rows) = (low_bits(land.size().cols) as u32, land.rows().iter().rev());
        (self.board, self.cells[0]) = rows.fold((0, 0), |(board, all), &cells| {
            (board << STRIDE | row, all << STRIDE | cells as u32)
        });
        self.vehicles[0] = 1 << (land.vehicle().row * STRIDE as usize + land.vehicle().col);
    }

    #[inline(always)]
    fn make_room(&mut self, positions: usize) {
        if self.cells.len() < positions + PADDING {
            self.cells.resize(positions + PADDING, 0);
            self.vehicles.resize(positions + PADDING, 0);
        }
    }

    /// Like [`expand`](Self::expand). One position would leave most lanes idle, so each move has a lane.
    #[inline(always)]
    fn expand_start<S: Simd>(
        &mut self,
        simd: S,
        circuit: impl Circuit,
        end: &mut usize,
    ) -> Option<usize> {
        let (cells, board) =
            (S::u32s::splat(simd, self.cells[0]), S::u32s::splat(simd, self.board));
        let (generation, lanes) = (NextGeneration::new(circuit, cells, board), S::u32s::LEN);
        let [targets, squares] = &MOVES[self.vehicles[0].trailing_zeros() as usize % MOVES.len()];
        let mut is_cleared = false;
        for part in 0..8_usize.div_ceil(lanes) {
            let targets = S::u32s::from_slice(simd, &targets[part * lanes..][..lanes]);
            let squares = S::u32s::from_slice(simd, &squares[part * lanes..][..lanes]);
            let (children, legal) =
                (generation.child(targets, squares), (targets & board & !cells).simd_ne(0));
            is_cleared |= (legal & children.simd_eq(0)).any_true();
            append::<S>(children, legal, &mut self.cells[*end..][..lanes]);
            *end += append::<S>(targets, legal, &mut self.vehicles[*end..][..lanes]);
        }
        is_cleared.then_some(1)
    }

    /// Appends the children of `parents` at `end`. If one is clear, it stops soon after that one,
    /// and returns how many positions have been expanded in all.
    #[inline(always)]
    fn expand<S: Simd>(
        &mut self,
        simd: S,
        circuit: impl Circuit,
        parents: Range<usize>,
        end: &mut usize,
    ) -> Option<usize> {
        let lanes = S::u32s::LEN;
        let (all_cells, all_vehicles) = (&mut self.cells[..], &mut self.vehicles[..]);
        let lane_numbers = S::u32s::from_fn(
            simd,
            #[inline(always)]
            |lane| lane as u32,
        );
        let (zero, board) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, self.board));
        let mut first = parents.start;
        while first < parents.end {
            let cells = S::u32s::from_slice(simd, &all_cells[first..first + lanes]);
            let vehicles = S::u32s::from_slice(simd, &all_vehicles[first..first + lanes]);
            let open =
                lane_numbers.simd_lt((parents.end - first) as u32).select(board & !cells, zero);
            let generation = NextGeneration::new(circuit, cells, board);
            let mut is_cleared = S::mask32s::splat(simd, false);
            let (new_cells, new_vehicles) =
                (&mut all_cells[*end..][..PADDING], &mut all_vehicles[*end..][..PADDING]);
            let mut added = 0_u8;
            macro_rules! try_move {
                ($to:expr, $square:expr) => {
                    let targets = $to;
                    let (children, legal) =
                        (generation.child(targets, $square), (targets & open).simd_ne(zero));
                    is_cleared |= legal & children.simd_eq(zero);
                    let room = usize::from(added)..usize::from(added) + lanes;
                    append::<S>(children, legal, &mut new_cells[room.clone()]);
                    added += append::<S>(targets, legal, &mut new_vehicles[room]) as u8;
                };
            }
            // The three moves into a column share the rows of their squares.
            macro_rules! try_column {
                ($to:expr, $row:expr, $is_a_move:literal) => {
                    let (to, row) = ($to, $row);
                    let (above, below) = (row >> STRIDE, row << STRIDE);
                    try_move!(to >> STRIDE, row >> (2 * STRIDE) | above | row);
                    try_move!(to << STRIDE, row << (2 * STRIDE) | below | row);
                    if $is_a_move {
                        try_move!(to, above | row | below);
                    }
                };
            }
            let (west, east) = (vehicles >> 1, vehicles << 1);
            try_column!(west, vehicles >> 2 | west | vehicles, true);
            try_column!(vehicles, west | vehicles | east, false);
            try_column!(east, vehicles << 2 | east | vehicles, true);
            (first, *end) = (first + lanes, *end + usize::from(added));
            if is_cleared.any_true() {
                return Some(first.min(parents.end));
            }
        }
        None
    }

    fn without_repeats(&mut self, layer: Range<usize>) -> Range<usize> {
        self.seen.reserve(layer.len());
        let mut end = layer.start;
        for index in layer.clone() {
            let (cells, vehicle) = (self.cells[index], self.vehicles[index]);
            (self.cells[end], self.vehicles[end]) = (cells, vehicle);
            end += usize::from(self.seen.insert(u64::from(cells) << 32 | u64::from(vehicle)));
        }
        layer.start..end
    }

    /// Finds a parent in each layer, back from the last clear board before `end`.
    #[inline(always)]
    fn trace<S: Simd>(&self, simd: S, circuit: impl Circuit, end: usize) -> Vec<Cell> {
        let clear = self.cells[..end].iter().rposition(|&cells| cells == 0);
        let (mut wanted, mut target) = (0, self.vehicles[clear.expect("a board is clear")]);
        let mut path = Vec::new();
        for layer in self.layers.iter().rev() {
            let bit = target.trailing_zeros();
            path.push(Cell::new((bit / STRIDE) as usize, (bit % STRIDE) as usize));
            let square = square_around(target);
            for index in layer.clone() {
                let (cells, vehicle) = (self.cells[index], self.vehicles[index]);
                if vehicle & square & !target != 0 && cells & target == 0 {
                    let generation = NextGeneration::new(
                        circuit,
                        S::u32s::splat(simd, cells),
                        S::u32s::splat(simd, self.board),
                    );
                    if generation.child(S::u32s::splat(simd, target), S::u32s::splat(simd, square))
                        [0]
                        == wanted
                    {
                        (wanted, target) = (cells, vehicle);
                        break;
                    }
                }
            }
        }
        path.reverse();
        path
    }
}
