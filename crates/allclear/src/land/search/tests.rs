//! Each search alone, against breadth-first search over the replay.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use rand::SeedableRng;

use super::beam::Beam;
use super::breadth_first::{BreadthFirst, Conclusion};
use super::deepening::{Deepening, RoundResult};
use super::heuristic::Weights;
use crate::budget::Meter;
use crate::generate::{Random, below};
use crate::land::bitboard::{Layer, Life, Word, for_each_child};
use crate::land::{Direction, Land};
use crate::{Budget, Cell, Size, VectorLevel};

const DEEPEST: usize = 5;

/// Small lands under several rules, half of them on a torus.
fn lands() -> impl Iterator<Item = Land> {
    let rules = ["B3/S23", "B3/S23", "B36/S23", "B2/S", "B4/S4", "B0/S8", "B03/S23"];
    let mut random = Random::seed_from_u64(3811);
    (0..280).map(move |round| {
        let random = &mut random;
        let size = Size::new(3 + below(random, 7), 3 + below(random, 11));
        let (vehicle, percent) = (size.cell(below(random, size.area())), 5 + below(random, 25));
        let infected = size.cells().filter(|&cell| cell != vehicle && below(random, 100) < percent);
        let land = Land::new(size, vehicle, infected).unwrap();
        let rule = rules[round % rules.len()].parse().unwrap();
        land.with_rule(rule).with_wrap(round % 2 == 1).unwrap()
    })
}

fn replayed_children(land: &Land) -> impl Iterator<Item = Land> + use<> {
    Direction::ALL.map(|way| land.step(way)).into_iter().flatten()
}

/// For each length, whether a plan has exactly that many moves. It may pass through a clear board.
fn replayed_lengths(land: &Land) -> Vec<bool> {
    let next = |layer: &HashSet<Land>| Some(layer.iter().flat_map(replayed_children).collect());
    let layers = std::iter::successors(Some(HashSet::from([land.clone()])), next);
    layers.take(DEEPEST + 1).map(|layer| layer.iter().any(Land::is_clear)).collect()
}

/// Each land with its lengths. The replay is slow, so the tests share one run of it.
static LENGTHS: LazyLock<Vec<(Land, Vec<bool>)>> =
    LazyLock::new(|| lands().map(|land| (land.clone(), replayed_lengths(&land))).collect());

/// The lands that take from 1 to `DEEPEST` moves, each with that number.
fn solvable_lands() -> Vec<(Land, usize)> {
    let with_fewest = |(land, lengths): &(Land, Vec<bool>)| {
        let fewest = lengths.iter().position(|&has_plan| has_plan)?;
        (fewest > 0).then(|| (land.clone(), fewest))
    };
    let lands: Vec<_> = LENGTHS.iter().filter_map(with_fewest).collect();
    assert!(lands.len() > 50);
    lands
}

/// The length of a path, which must clear the land.
fn checked_length(land: &Land, path: &[Cell]) -> usize {
    let end = land.moves_along(path).into_iter().try_fold(land.clone(), |land, way| land.step(way));
    assert!(end.unwrap().is_clear(), "{land:?}");
    path.len()
}

fn one_round<W: Word>(
    land: &Land,
    level: VectorLevel,
    length: usize,
    most_boards: u64,
) -> RoundResult {
    let (life, budget) = (Life::new(land, level), Budget::default());
    let meter = Meter::start(&budget);
    Deepening::new(&life, &meter).search(&Layer::<W>::of(land), length, most_boards).unwrap().0
}

#[test]
fn the_bitboards_make_the_same_moves_as_the_replay() {
    let budget = Budget::default();
    for land in lands() {
        let (life, mut children) =
            (Life::new(&land, Meter::start(&budget).vectors()), HashSet::new());
        let _ = for_each_child(&life, &Layer::<u64>::of(&land), 0..1, None, |child| {
            children.insert(land.with_rows(child.vehicle, &child.board.rows().collect::<Vec<_>>()));
            ControlFlow::<()>::Continue(())
        });
        assert_eq!(replayed_children(&land).collect::<HashSet<_>>(), children, "{land:?}");
    }
}

#[test]
fn the_light_cone_never_rules_out_a_plan() {
    let mut plans = 0;
    for (land, lengths) in LENGTHS.iter() {
        for (length, &has_plan) in lengths.iter().enumerate().skip(1) {
            for level in VectorLevel::available() {
                for round in [one_round::<u32>, one_round::<u64>] {
                    let found = match round(land, level, length, u64::MAX) {
                        RoundResult::Plan(path) => Some(checked_length(land, &path)),
                        RoundResult::NoPlan => None,
                        RoundResult::Abandoned => panic!("the round has no limit"),
                    };
                    assert_eq!(found, has_plan.then_some(length), "{land:?}");
                }
            }
            plans += usize::from(has_plan);
        }
    }
    assert!(plans > 100);
}

#[test]
fn a_round_that_is_cut_short_rules_nothing_out() {
    for (land, fewest) in solvable_lands().into_iter().filter(|&(_, fewest)| fewest > 1) {
        let result = one_round::<u32>(&land, VectorLevel::best(), fewest, 0);
        assert!(matches!(result, RoundResult::Abandoned), "{land:?}");
    }
}

#[test]
fn breadth_first_search_finds_a_shortest_plan_one_turn_at_a_time() {
    let budget = Budget::default();
    for (land, fewest) in solvable_lands() {
        let (life, meter) = (Life::new(&land, VectorLevel::best()), Meter::start(&budget));
        let mut search = BreadthFirst::<u32>::new(&land, &life, &meter);
        let path = loop {
            assert!(search.lower_bound() <= fewest, "{land:?}");
            match search.advance(1).unwrap() {
                Some(Conclusion::Shortest(path)) => break path,
                Some(Conclusion::Exhausted) => panic!("{land:?} has a plan"),
                None => {}
            }
        };
        assert_eq!(checked_length(&land, &path), fewest, "{land:?}");
    }
}

#[test]
fn a_beam_that_holds_every_position_finds_a_shortest_plan() {
    let budget = Budget::default();
    for (land, fewest) in solvable_lands() {
        let (life, meter) = (&Life::new(&land, VectorLevel::best()), &Meter::start(&budget));
        let beam = Beam { land: &land, life, meter, width: 1 << 12, weights: Weights::COMPACT };
        let (path, _) = beam.search::<u32>(fewest).unwrap();
        assert_eq!(path.map(|path| checked_length(&land, &path)), Some(fewest), "{land:?}");
    }
}
