//! Each kernel alone, against the plain rules.

use std::collections::HashSet;
use std::ops::ControlFlow;

use allclear::device::{CHUNK_BITS, Device, Finding, LandRules, MAX_SIDE, Slice, Trace};
use allclear::land::{Direction, Land};
use allclear::{Cell, Random, Size};

use crate::{Shared, random_land};

const MAX_LENGTH: usize = 4;

fn rows_of(land: &Land) -> Vec<u32> {
    let Size { rows, cols } = land.size();
    let cells = |row| (0..cols).filter(move |&col| land.is_infected(Cell::new(row, col)));
    (0..rows).map(|row| cells(row).map(|col| 1 << col).sum()).collect()
}

fn children(land: &Land) -> Vec<Land> {
    Direction::ALL.into_iter().flat_map(|way| land.step(way)).collect()
}

fn distance(a: usize, b: usize, len: usize, wrap: bool) -> usize {
    if wrap { a.abs_diff(b).min(len - a.abs_diff(b)) } else { a.abs_diff(b) }
}

fn are_within(rules: LandRules, radius: usize, a: Cell, b: Cell) -> bool {
    distance(a.row, b.row, rules.rows, rules.wrap)
        .max(distance(a.col, b.col, rules.cols, rules.wrap))
        <= radius
}

/// The cells that are infected after some steps with no vehicle.
fn left_by_plain_life(land: &Land, rules: LandRules, steps: usize) -> Vec<Cell> {
    let mut live: Vec<Cell> = land.size().cells().filter(|&cell| land.is_infected(cell)).collect();
    for _ in 0..steps {
        let is_infected_next = |cell: &Cell| {
            let neighbours =
                live.iter().filter(|&other| other != cell && are_within(rules, 1, *cell, *other));
            let counts = if live.contains(cell) { rules.survival } else { rules.birth };
            counts >> neighbours.count() & 1 == 1
        };
        live = land.size().cells().filter(is_infected_next).collect();
    }
    live
}

/// The trace that a refutation must have, or `None` if there is a plan.
fn plain_trace(land: &Land, rules: LandRules, length: usize) -> Option<Vec<u32>> {
    let mut trace = vec![0; Trace::BUCKETS];
    let mut add = |land: &Land, moves_left| {
        let hash = Trace::hash(rows_of(land), moves_left);
        let highest = &mut trace[hash as usize % Trace::BUCKETS];
        *highest = hash.max(*highest);
    };
    let mut layer: HashSet<Land> = children(land).into_iter().collect();
    for moves_left in (1..length).rev() {
        let mut next = HashSet::new();
        for land in layer {
            let live = left_by_plain_life(&land, rules, moves_left);
            let is_open =
                |to: Cell| live.iter().all(|&cell| are_within(rules, moves_left, cell, to));
            let is_next =
                |to: Cell| to != land.vehicle() && are_within(rules, 1, to, land.vehicle());
            if land.size().cells().any(|to| is_next(to) && is_open(to)) {
                add(&land, moves_left);
            }
            next.extend(children(&land).into_iter().filter(|child| is_open(child.vehicle())));
        }
        layer = next;
    }
    for land in &layer {
        add(land, 0);
    }
    (!layer.iter().any(Land::is_clear)).then_some(trace)
}

#[test]
fn a_land_has_the_plans_and_the_whole_tree_of_the_plain_rules() {
    let boards = [
        ("B3/S23", 1, 9, false),
        ("B3/S23", 32, 32, false),
        ("B3/S23", 5, 32, true),
        ("B36/S23", 31, 6, true),
        ("B2/S", 3, 3, true),
        ("B0/S8", 4, 5, false),
        ("B1357/S02468", 6, 4, true),
        ("B245678/S157", 5, 5, false),
    ];
    let (random, mut plans, mut traced) = (&mut Random::new(37), 0, 0);
    for (rule, rows, cols, wrap) in boards {
        let counts = |half: &str| {
            half.chars().filter_map(|count| count.to_digit(10)).map(|count| 1 << count).sum()
        };
        let (birth, survival) = rule.split_once('/').unwrap();
        let rules =
            LandRules { rows, cols, wrap, birth: counts(birth), survival: counts(survival) };
        let mut kernel = Shared.land_kernel(rules, 1 << 23).unwrap();
        // A large land is nearly empty, or the light cone would refute every first move.
        let (size, densest) = (Size::new(rows, cols), (1500 / (rows * cols)).min(90));
        for round in 0..20 {
            let land = random_land(random, size, 1 + (densest * round / 19) as u32);
            let land = land.with_rule(rule.parse().unwrap()).with_wrap(wrap).unwrap();
            let mut board = [0; MAX_SIDE];
            board[..rows].copy_from_slice(&rows_of(&land));
            let moves: Vec<_> = children(&land).iter().map(|child| (0, child.vehicle())).collect();
            for length in 1..=MAX_LENGTH {
                let slice = Slice { boards: vec![board], moves: moves.clone(), length };
                let finding = kernel.search(&slice, &mut |_| ControlFlow::Continue(())).unwrap();
                match (finding, plain_trace(&land, rules, length)) {
                    (Finding::Refuted(trace), Some(expected)) => {
                        assert!(trace.0 == expected, "{length} moves of {land:?}");
                        traced += expected.iter().filter(|&&hash| hash > 0).count();
                    }
                    (Finding::Plan { first, rest }, None) => {
                        let step = |land: Land, &to| {
                            children(&land).into_iter().find(|child| child.vehicle() == to)
                        };
                        let path = [&[moves[first].1], &rest[..]].concat();
                        assert!(
                            path.len() == length
                                && path.iter().try_fold(land.clone(), step).unwrap().is_clear()
                        );
                        plans += 1;
                    }
                    (_, expected) => {
                        panic!("{length} moves of {land:?} have a plan: {}", expected.is_none())
                    }
                }
            }
        }
    }
    assert!(plans > 30 && traced > 300, "{plans} plans, and {traced} boards");
}

#[test]
fn a_chunk_has_the_highest_sum_of_a_plain_transform() {
    let random = &mut Random::new(38);
    let bits = |random: &mut Random, count| {
        (0..count).fold(0_u64, |bits, _| bits << 1 | u64::from(random.coin()))
    };
    // The last has several words in each bucket.
    for (rank, terms, largest) in [(3, 5, 2), (20, 100, 1), (52, 700, 1), (40, 800, 4)] {
        let term = |_| (bits(random, rank), random.below(2 * largest + 1) as i32 - largest as i32);
        let terms: Vec<(u64, i32)> = (0..terms).map(term).collect();
        let chunks: Vec<u64> = (0..5).map(|_| bits(random, 35)).collect();
        let highest = |chunk: &u64| {
            let mut sums = vec![0; 1 << CHUNK_BITS];
            for &(bits, coefficient) in &terms {
                let is_negated = (bits >> CHUNK_BITS & chunk).count_ones() % 2 == 1;
                sums[bits as usize % (1 << CHUNK_BITS)] +=
                    if is_negated { -coefficient } else { coefficient };
            }
            for bit in (0..CHUNK_BITS).map(|bit| 1 << bit) {
                for low in (0..sums.len()).filter(|index| index & bit == 0) {
                    (sums[low], sums[low | bit]) =
                        (sums[low] + sums[low | bit], sums[low] - sums[low | bit]);
                }
            }
            sums.into_iter().max().unwrap()
        };
        let expected: Vec<i32> = chunks.iter().map(highest).collect();
        assert_eq!(Shared.scan_kernel(&terms).unwrap().highest_sums(&chunks), Ok(expected));
    }
}
