//! Each search alone, against breadth-first search over the plain replay.

use std::collections::HashSet;

use rand::SeedableRng;

use super::deepening::{Deepening, Verdict};
use super::layer::Layer;
use super::word::Word;
use super::world::World;
use super::{Direction, Land};
use crate::budget::Meter;
use crate::generate::{Random, below};
use crate::{Budget, Size, VectorLevel};

const DEEPEST: usize = 5;

/// For each length, whether a plan has exactly that many moves. It may pass through a clear board.
fn plain_lengths(land: &Land) -> Vec<bool> {
    let next = |layer: &HashSet<Land>| {
        Some(
            layer
                .iter()
                .flat_map(|land| Direction::ALL.map(|way| land.step(way)))
                .flatten()
                .collect(),
        )
    };
    let layers = std::iter::successors(Some(HashSet::from([land.clone()])), next);
    layers.take(DEEPEST + 1).map(|layer| layer.iter().any(Land::is_clear)).collect()
}

fn has_plan<W: Word>(land: &Land, level: VectorLevel, length: usize) -> bool {
    let (world, budget) = (World::new(land, level), Budget::default());
    let meter = Meter::start(&budget);
    let (verdict, _) =
        Deepening::new(&world, &meter).search(&Layer::<W>::of(land), length, usize::MAX).unwrap();
    let Verdict::Plan(path) = verdict else { return false };
    let end =
        land.moves_along(&path).into_iter().try_fold(land.clone(), |land, way| land.step(way));
    assert!(path.len() == length && end.unwrap().is_clear());
    true
}

#[test]
fn the_light_cone_never_rules_out_a_plan() {
    let rules = ["B3/S23", "B3/S23", "B36/S23", "B2/S", "B4/S4", "B0/S8", "B03/S23"];
    let (random, mut plans) = (&mut Random::seed_from_u64(3811), 0);
    for round in 0..280 {
        let size = Size::new(3 + below(random, 7), 3 + below(random, 11));
        let (vehicle, percent) = (size.cell(below(random, size.area())), 5 + below(random, 25));
        let land = Land::new(
            size,
            vehicle,
            size.cells().filter(|&cell| cell != vehicle && below(random, 100) < percent),
        );
        let land = land
            .unwrap()
            .with_rule(rules[round % rules.len()].parse().unwrap())
            .with_wrap(round % 2 == 1)
            .unwrap();
        for (length, expected) in plain_lengths(&land).into_iter().enumerate().skip(1) {
            for level in VectorLevel::available() {
                assert_eq!(
                    [has_plan::<u32>(&land, level, length), has_plan::<u64>(&land, level, length)],
                    [expected; 2],
                    "{land:?}"
                );
            }
            plans += usize::from(expected);
        }
    }
    assert!(plans > 100);
}
