//! Breadth-first search for boards that fit in one 32-bit lane, as the contest's do.
//!
//! Rows lie end to end with one spare bit between them, so that no shift carries a cell from one
//! edge to the other. For 5x5:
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

use super::life::{AnyRule, Circuit, Conway, Sum, add, select, total};
use super::{Direction, Exhausted, Land, Rule};
use crate::bits::low_bits;
use crate::meter::Meter;
use crate::vector::vectorized;
use crate::{Answer, Cell, Size};

/// Repeats are removed from layers larger than this, and from all layers past `FREE_DEPTH`.
const FREE_LAYER: usize = 20_000;
const FREE_DEPTH: usize = 11;
/// The most lanes in a vector. Loads and stores may run this far past the last position.
const SLACK: usize = 16;
/// How many positions are expanded between looks at the budget.
const STRETCH: usize = 1 << 12;

thread_local! {
    /// A search takes less time than allocating its memory would.
    static SEARCH: RefCell<Search> = RefCell::default();
}

pub(super) fn fits(land: &Land) -> bool {
    let Size { rows, cols } = land.size();
    !land.wraps() && rows * (cols + 1) < 32 && cols < 15
}

/// The fewest moves for a land that is not clear.
///
/// The vehicle's path is written to `path`, if there is one to write to.
pub(super) fn search(
    land: &Land,
    meter: &Meter<'_>,
    path: Option<&mut Vec<Cell>>,
) -> Answer<usize, Exhausted> {
    SEARCH.with_borrow_mut(|search| {
        let result = if land.rule() == Rule::CONWAY {
            vectorized!(meter.vectors(), simd => search.run(simd, Conway, land, meter, path))
        } else {
            let circuit = AnyRule::new(land.rule());
            vectorized!(meter.vectors(), simd => search.run(simd, circuit, land, meter, path))
        };
        if search.cells.len() > 1 << 20 {
            *search = Search::default();
        }
        result
    })
}

#[derive(Clone, Copy)]
struct Layout {
    stride: u32,
    board: u32,
}

impl Layout {
    fn new(size: Size) -> Self {
        let stride = size.cols as u32 + 1;
        let row = low_bits(size.cols) as u32;
        Self { stride, board: (0..size.rows).fold(0, |board, _| board << stride | row) }
    }

    /// The next generation without the vehicle, and as it would be next to the vehicle.
    #[inline(always)]
    fn futures<S: Simd>(self, circuit: impl Circuit, cells: S::u32s) -> Futures<S::u32s> {
        let row = add(cells << 1, cells, cells >> 1);
        let above = Sum { ones: row.ones << self.stride, twos: row.twos << self.stride };
        let below = Sum { ones: row.ones >> self.stride, twos: row.twos >> self.stride };
        let total = total([above, row, below]);
        Futures {
            alone: circuit.alone(cells, total) & self.board,
            beside: circuit.beside(cells, total) & self.board,
        }
    }

    #[inline(always)]
    fn shift<S: Simd>(self, cells: S::u32s, direction: Direction) -> S::u32s {
        let (down, right) = direction.offset();
        let distance = (down * self.stride as isize + right).unsigned_abs() as u32;
        if (down, right) > (0, 0) { cells << distance } else { cells >> distance }
    }

    /// The board after the vehicle has moved to `target`.
    #[inline(always)]
    fn child<S: Simd>(self, futures: Futures<S::u32s>, target: S::u32s) -> S::u32s {
        let row = target | (target + target) | target >> 1;
        let square = row | row << self.stride | row >> self.stride;
        select(square, futures.beside, futures.alone) & !target
    }
}

#[derive(Clone, Copy)]
struct Futures<V> {
    alone: V,
    beside: V,
}

/// Every layer so far, end to end. Each position has an entry in `cells` and one in `vehicles`.
#[derive(Default)]
struct Search {
    cells: Vec<u32>,
    vehicles: Vec<u32>,
    layers: Vec<Range<usize>>,
    seen: HashSet<u64>,
}

impl Search {
    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        circuit: impl Circuit,
        land: &Land,
        meter: &Meter<'_>,
        path: Option<&mut Vec<Cell>>,
    ) -> Answer<usize, Exhausted> {
        let layout = Layout::new(land.size());
        self.start(land, layout);
        let mut layer = 0..1;
        let mut memory = meter.reserve_nothing();
        while !layer.is_empty() {
            self.layers.push(layer.clone());
            let depth = self.layers.len();
            let mut end = layer.end;
            for first in layer.clone().step_by(STRETCH) {
                let parents = first..layer.end.min(first + STRETCH);
                if layer.len() > STRETCH || depth > FREE_DEPTH {
                    let bytes = 16 * end + 20 * self.seen.len();
                    if let Err(limit) = memory.grow_to(bytes).and(meter.spend(0)) {
                        return Answer::Unknown { lower_bound: depth, limit };
                    }
                }
                self.make_room(end + 8 * parents.len());
                if let Some(winner) = self.expand(simd, circuit, layout, parents, &mut end) {
                    meter.count(first + 1);
                    if let Some(path) = path {
                        *path = self.trace(simd, circuit, layout, winner);
                    }
                    return Answer::Optimal(depth);
                }
            }
            layer = layer.end..end;
            if layer.len() > FREE_LAYER || depth >= FREE_DEPTH {
                layer = self.without_repeats(layer);
            }
        }
        meter.count(layer.end);
        Answer::Impossible(Exhausted)
    }

    fn start(&mut self, land: &Land, layout: Layout) {
        self.layers.clear();
        if !self.seen.is_empty() {
            self.seen = HashSet::new();
        }
        self.make_room(1);
        let rows = land.rows.iter().rev();
        self.cells[0] = rows.fold(0, |cells, &row| cells << layout.stride | row as u32);
        self.vehicles[0] = 1 << (land.vehicle().row * layout.stride as usize + land.vehicle().col);
    }

    fn make_room(&mut self, positions: usize) {
        if self.cells.len() < positions + SLACK {
            self.cells.resize(positions + SLACK, 0);
            self.vehicles.resize(positions + SLACK, 0);
        }
    }

    /// Appends the children of `parents` at `end`, until one is clear. Returns that one's vehicle.
    #[inline(always)]
    fn expand<S: Simd>(
        &mut self,
        simd: S,
        circuit: impl Circuit,
        layout: Layout,
        parents: Range<usize>,
        end: &mut usize,
    ) -> Option<u32> {
        let lanes = S::u32s::LEN;
        let (all_cells, all_vehicles) = (&mut self.cells[..], &mut self.vehicles[..]);
        let lane_numbers = S::u32s::from_fn(simd, |lane| lane as u32);
        let (zero, board) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, layout.board));
        let mut next = *end;
        for first in parents.clone().step_by(lanes) {
            let cells = S::u32s::from_slice(simd, &all_cells[first..first + lanes]);
            let vehicles = S::u32s::from_slice(simd, &all_vehicles[first..first + lanes]);
            let in_use = lane_numbers.simd_lt((parents.end - first) as u32);
            let open = in_use.select(board & !cells, zero);
            let futures = layout.futures::<S>(circuit, cells);
            let mut winners = zero;
            macro_rules! for_each {
                ($($direction:ident)*) => {$(
                    let targets = layout.shift::<S>(vehicles, Direction::$direction) & open;
                    let children = layout.child::<S>(futures, targets);
                    let legal = targets.simd_ne(zero);
                    winners = (legal & children.simd_eq(zero)).select(targets, winners);
                    children.compress(legal).store_slice(&mut all_cells[next..next + lanes]);
                    targets.compress(legal).store_slice(&mut all_vehicles[next..next + lanes]);
                    next += legal.to_bitmask().count_ones() as usize;
                )*};
            }
            // Unrolled by hand: the compiler leaves a loop this long as it is.
            for_each!(N NE E SE S SW W NW);
            if winners.simd_ne(zero).any_true() {
                return Some(winners.reduce_max());
            }
        }
        *end = next;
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

    /// Finds a parent in each layer, back from the clear board with the vehicle at `target`.
    #[inline(always)]
    fn trace<S: Simd>(
        &self,
        simd: S,
        circuit: impl Circuit,
        layout: Layout,
        mut target: u32,
    ) -> Vec<Cell> {
        let place = |vehicle: u32| {
            let position = vehicle.trailing_zeros();
            Cell::new((position / layout.stride) as usize, (position % layout.stride) as usize)
        };
        let (mut path, mut wanted) = (Vec::new(), 0);
        for layer in self.layers.iter().rev() {
            path.push(place(target));
            let row = target | target << 1 | target >> 1;
            let around = (row | row << layout.stride | row >> layout.stride) & !target;
            for index in layer.clone() {
                let (cells, vehicle) = (self.cells[index], self.vehicles[index]);
                if vehicle & around != 0 && cells & target == 0 {
                    let futures = layout.futures::<S>(circuit, S::u32s::splat(simd, cells));
                    if layout.child::<S>(futures, S::u32s::splat(simd, target))[0] == wanted {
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
