//! The test that a device must pass before it is used.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::{CHUNK_BITS, Device, Fault, Finding, LandRules, MAX_SIDE, Slice};
use crate::simd::bits::{is_odd_parity, low_bits};
use crate::{Cell, Random};

/// With the vehicle in the last row, in column 3.
const LAND: [&str; 7] =
    [".##......", "#..#..#..", "#.....#..", "......##.", ".....#...", "..#......", ".#....#.."];
const FIRST_MOVES: [(usize, usize); 4] = [(5, 3), (5, 4), (6, 2), (6, 4)];
/// Its one shortest plan.
const PLAN: [(usize, usize); 6] = [(6, 4), (5, 3), (4, 2), (3, 3), (2, 3), (3, 4)];
const LAND_MEMORY: usize = 1 << 24;

/// The scan is repeated with more chunks until it takes this long, so that its speed can be told.
const TIMED: Duration = Duration::from_millis(4);
const MAX_CHUNKS: u64 = 1 << 18;

/// Returns how many chunks the device scans in a second.
pub(super) fn test(device: &dyn Device) -> Result<f64, Fault> {
    search_land(device)?;
    scan_series(device)
}

fn search_land(device: &dyn Device) -> Result<(), Fault> {
    let (rows, cols) = (LAND.len(), LAND[0].len());
    let rules = LandRules { rows, cols, wrap: false, birth: 0b1000, survival: 0b1100 };
    let mut board = [0; MAX_SIDE];
    for (cells, text) in board.iter_mut().zip(LAND) {
        *cells = text.match_indices('#').map(|(col, _)| 1 << col).sum();
    }
    let cell = |(row, col)| Cell::new(row, col);
    let (moves, plan) = (FIRST_MOVES.map(|to| (0, cell(to))), PLAN.map(cell));

    let mut kernel = device.land_kernel(rules, LAND_MEMORY)?;
    let mut search = |length| {
        let slice = Slice { boards: vec![board], moves: moves.to_vec(), length };
        kernel.search(&slice, &mut |_| ControlFlow::Continue(()))
    };
    match (search(plan.len() - 1)?, search(plan.len())?) {
        (Finding::Refuted(_), Finding::Plan { first, rest })
            if moves.get(first) == Some(&(0, plan[0])) && rest == plan[1..] =>
        {
            Ok(())
        }
        _ => Err(Fault::Disagrees),
    }
}

/// Each term of the first kind has a bit within a chunk that no earlier one has, so every chunk has an
/// index where all of them are positive. A term of the second kind is the same throughout a chunk.
fn scan_series(device: &dyn Device) -> Result<f64, Fault> {
    let mut random = Random::new(0);
    let mut term = |own_bit: u64, other_bits: u64| {
        let bits = (0..52).fold(0, |bits, _| bits << 1 | u64::from(random.coin()));
        (own_bit | bits & other_bits, [-2_i32, -1, 1, 2][random.below(4)])
    };
    let above_chunk = !low_bits(CHUNK_BITS);
    let varying: Vec<_> =
        (0..CHUNK_BITS).map(|bit| term(1 << bit, above_chunk | low_bits(bit))).collect();
    let constant: Vec<_> = (0..8).map(|_| term(0, above_chunk)).collect();
    let highest_sum = |&chunk: &u64| {
        let signed = |&(bits, coefficient): &(u64, i32)| {
            if is_odd_parity(bits >> CHUNK_BITS & chunk) { -coefficient } else { coefficient }
        };
        varying.iter().map(|term| term.1.abs()).chain(constant.iter().map(signed)).sum::<i32>()
    };

    let mut kernel = device.scan_kernel(&[&varying[..], &constant].concat())?;
    let mut scan = |count: u64| {
        // The odd factor spreads the chunks over all 35 of their bits.
        let chunks: Vec<u64> = (0..count).map(|n| n * 0x5_3c6e_f373 % (1 << 35)).collect();
        let start = Instant::now();
        let sums = kernel.highest_sums(&chunks)?;
        let time = start.elapsed();
        if chunks.iter().map(highest_sum).eq(sums) { Ok(time) } else { Err(Fault::Disagrees) }
    };
    // A driver may compile the kernel only when it is first run.
    scan(1)?;
    let mut count = 16;
    loop {
        let time = scan(count)?;
        if time >= TIMED || count >= MAX_CHUNKS {
            return Ok(count as f64 / time.as_secs_f64());
        }
        count *= 4;
    }
}
