//! Each search alone, against breadth-first search over the replay.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::LazyLock;

use xxhash_rust::xxh3::Xxh3;

use super::beam::Beam;
use super::breadth_first::{BreadthFirst, Conclusion};
use super::deepening::{Deepening, TREE_VERSION};
use super::endgames::Endgames;
use super::heuristic::Weights;
use super::rounds::{History, RoundEnd, Rounds};
use super::standing::Standing;
use super::stored::{StoredCell, converted};
use crate::Random;
use crate::land::bitboard::{Layer, Life, MergingLayer, Word, for_each_child, unrefuted};
use crate::land::{Direction, Land};
use crate::search::Meter;
use crate::search::pieces::{Pieces, Round, to_bytes};
use crate::{Budget, Cell, Method, Size, VectorLevel};

const MAX_DEPTH: usize = 5;

/// Small lands under several rules, half of them on a torus.
fn lands() -> impl Iterator<Item = Land> {
    let rules = ["B3/S23", "B3/S23", "B36/S23", "B2/S", "B4/S4", "B0/S8", "B03/S23"];
    let mut random = Random::new(3811);
    (0..280).map(move |round| {
        let random = &mut random;
        let size = Size::new(3 + random.below(7), 3 + random.below(11));
        let (vehicle, percent) = (size.cell(random.below(size.area())), 5 + random.below(25));
        let infected = size.cells().filter(|&cell| cell != vehicle && random.below(100) < percent);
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
    let (mut layer, mut lengths) = (HashSet::from([land.clone()]), vec![land.is_clear()]);
    for _ in 0..MAX_DEPTH {
        layer = layer.iter().flat_map(replayed_children).collect();
        lengths.push(layer.iter().any(Land::is_clear));
    }
    lengths
}

/// Each land with its lengths. The replay is slow, so the tests share one run of it.
static LENGTHS: LazyLock<Vec<(Land, Vec<bool>)>> =
    LazyLock::new(|| lands().map(|land| (land.clone(), replayed_lengths(&land))).collect());

/// The lands that take from 1 to `MAX_DEPTH` moves, each with that number.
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

/// The plan that a whole round finds, and its work.
fn one_round<W: Word>(
    land: &Land,
    level: VectorLevel,
    length: usize,
    uses_confinement: bool,
) -> (Option<Vec<Cell>>, u64) {
    let (life, budget) = (Life::new(land, level), Budget::default());
    let meter = Meter::start(&budget);
    let deepening = Deepening::<W>::new(land, &life, &meter);
    let round = deepening.round(deepening.question(length, uses_confinement).unwrap());
    Pieces::run_all(&round, &meter).unwrap();
    (round.plan().cloned(), round.work())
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
fn neither_bound_ever_rules_out_a_plan() {
    let mut plans = 0;
    for (land, lengths) in LENGTHS.iter() {
        for (length, &has_plan) in lengths.iter().enumerate().skip(1) {
            for level in VectorLevel::available() {
                let rounds = [one_round::<u32>, one_round::<u64>];
                for (round, confines) in
                    rounds.into_iter().flat_map(|round| [(round, false), (round, true)])
                {
                    let plan = round(land, level, length, confines).0;
                    let found = plan.map(|path| checked_length(land, &path));
                    assert_eq!(found, has_plan.then_some(length), "{land:?}");
                }
            }
            plans += usize::from(has_plan);
        }
    }
    assert!(plans > 100);
}

/// A few small clusters far apart, which is where confinement prunes.
fn sparse_lands() -> impl Iterator<Item = Land> {
    let rules = ["B3/S23", "B3/S23", "B3/S23", "B36/S125", "B34/S34"];
    let mut random = Random::new(1304);
    (0..150).map(move |round| {
        let random = &mut random;
        let size = Size::new(3 + random.below(5), 9 + random.below(4));
        let vehicle = Cell::new(random.below(size.rows), size.cols / 2);
        let corners = [0, size.cols - 3]
            .map(|col| Cell::new(random.below(size.rows - 1), col + random.below(2)));
        let is_near = |cell: Cell, corner: Cell| {
            (corner.row..corner.row + 2).contains(&cell.row)
                && (corner.col..corner.col + 2).contains(&cell.col)
        };
        let infected = size.cells().filter(|&cell| {
            corners.iter().any(|&corner| is_near(cell, corner)) && random.below(8) > 0
        });
        let land = Land::new(size, vehicle, infected).unwrap();
        land.with_rule(rules[round % rules.len()].parse().unwrap())
            .with_wrap(round % 4 == 3)
            .unwrap()
    })
}

#[test]
fn confinement_agrees_with_breadth_first_search_where_it_prunes() {
    let (budget, level, mut pruned) = (Budget::default(), VectorLevel::best(), 0);
    for land in sparse_lands().filter(|land| !land.is_clear()) {
        let (life, meter) = (Life::new(&land, level), Meter::start(&budget));
        let Some(Conclusion::Shortest(path)) =
            BreadthFirst::<u32>::new(&land, &life, &meter).advance(30_000).unwrap()
        else {
            continue;
        };
        let fewest = path.len();
        let plan = one_round::<u32>(&land, level, fewest, true).0;
        assert_eq!(plan.map(|path| checked_length(&land, &path)), Some(fewest), "{land:?}");

        // No position on that plan is refuted, though it may be with fewer moves left.
        let mut position = land.clone();
        for (done, way) in land.moves_along(&path).into_iter().enumerate() {
            let layer = Layer::<u32>::of(&position);
            let is_refuted = |moves| unrefuted(&life, &layer, 0..1, moves).0.len() == 0;
            let passes_the_cone = |moves| {
                for_each_child(&life, &layer, 0..1, Some(moves), |_| ControlFlow::Break(()))
                    .is_break()
            };
            assert!(!is_refuted(fewest - done), "{position:?}");
            pruned += (1..fewest - done)
                .filter(|&moves| passes_the_cone(moves) && is_refuted(moves))
                .count();
            position = position.step(way).unwrap();
        }
    }
    assert!(pruned > 30, "{pruned}");
}

#[test]
fn a_round_that_is_paused_again_and_again_comes_to_the_same() {
    let budget = Budget::default().memory_limit(1 << 20);
    let (mut pauses, level) = (0, VectorLevel::best());
    for (land, lengths) in LENGTHS.iter() {
        let (life, meter) = (Life::new(land, level), Meter::start(&budget));
        let deepening = Deepening::<u32>::new(land, &life, &meter);
        let question = deepening.question(MAX_DEPTH, false).unwrap();
        let (whole, mut paused) = (deepening.round(question), deepening.round(question));
        Pieces::run_all(&whole, &meter).unwrap();
        let mut pieces = Pieces::plan(&paused, &meter);
        paused.pause_at = 0;
        while !pieces.is_done(&paused) {
            pieces.advance(&paused).unwrap();
            pauses += 1;
        }
        assert_eq!(paused.plan().is_some(), lengths[MAX_DEPTH], "{land:?}");
        assert!(lengths[MAX_DEPTH] || paused.work() == whole.work(), "{land:?}");
    }
    assert!(pauses > 1000, "{pauses}");
}

#[test]
fn a_round_that_is_handed_over_after_each_turn_loses_and_repeats_nothing() {
    let budget = Budget::default().memory_limit(1 << 20).without(Method::Confinement);
    let mut handovers = 0;
    for (land, lengths) in LENGTHS.iter() {
        let (life, meter) = (Life::new(land, VectorLevel::best()), Meter::start(&budget));
        let deepening = Deepening::<u32>::new(land, &life, &meter);
        let fresh = || Rounds::new(&deepening, History::default(), &meter);
        let (mut whole, mut rounds) = (fresh(), fresh());
        whole.begin(MAX_DEPTH).unwrap();
        rounds.begin(MAX_DEPTH).unwrap();
        whole.advance(u64::MAX, true).unwrap();
        let ending = loop {
            if let Some(ending) = rounds.advance(0, true).unwrap() {
                break ending;
            }
            let handover = rounds.hand_over();
            rounds = fresh();
            rounds.take_over(handover);
            handovers += 1;
        };
        assert_eq!(matches!(ending, RoundEnd::Plan(_)), lengths[MAX_DEPTH], "{land:?}");
        assert!(lengths[MAX_DEPTH] || rounds.work() == whole.work(), "{land:?}");
    }
    assert!(handovers > 500, "{handovers}");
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
        let beam = Beam {
            land: &land,
            life,
            meter,
            width: 1 << 12,
            weights: Weights::choices(&land)[0],
            endgames: None,
        };
        let path = beam.search::<u32>(fewest, &mut 0).unwrap();
        assert_eq!(path.map(|path| checked_length(&land, &path)), Some(fewest), "{land:?}");
    }
}

/// The fewest moves from every position of this size and rule that can be cleared.
fn replayed_distances(positions: &[Land]) -> HashMap<&Land, usize> {
    let mut parents: HashMap<Land, Vec<&Land>> = HashMap::new();
    for land in positions {
        replayed_children(land).for_each(|child| parents.entry(child).or_default().push(land));
    }
    let mut layer: Vec<_> = positions.iter().filter(|land| land.is_clear()).collect();
    let (mut distances, mut moves) = (HashMap::new(), 0);
    while !layer.is_empty() {
        distances.extend(layer.iter().map(|&land| (land, moves)));
        layer = layer.iter().filter_map(|&land| parents.remove(land)).flatten().collect();
        layer.retain(|land| !distances.contains_key(land));
        moves += 1;
    }
    distances
}

#[test]
fn complete_endgames_are_the_shortest_and_rule_out_only_what_is_impossible() {
    let (budget, mut found, mut ruled_out, mut gaps) = (Budget::default(), 0, 0, 0);
    let (meter, size) = (Meter::start(&budget), Size::new(3, 4));
    let few_predecessors = "B1357/S1357";
    let rules = [few_predecessors, "B3/S23", "B2/S", "B03/S23", "B1357/S02468", "B/S8"];
    for (rule, wrap) in rules.into_iter().flat_map(|rule| [(rule, false), (rule, true)]) {
        let blank = Land::new(size, Cell::new(0, 0), []).unwrap();
        let blank = &blank.with_rule(rule.parse().unwrap()).with_wrap(wrap).unwrap();
        let positions_of = |board: usize| {
            let is_infected = move |cell| board >> size.index(cell) & 1 == 1;
            let free = size.cells().filter(move |&cell| !is_infected(cell));
            free.map(move |vehicle| blank.with_cells(vehicle, is_infected))
        };
        let positions: Vec<_> = (0..1 << size.area()).flat_map(positions_of).collect();
        let distances = replayed_distances(&positions);
        let infected = || positions.iter().filter(|land| !land.is_clear());

        let mut endgames = Endgames::new(blank, &meter).unwrap();
        endgames.grow_to(1, &meter).unwrap();
        assert!(!infected().any(|land| endgames.rules_out(land)));
        endgames.grow_to(usize::MAX, &meter).unwrap();
        for land in infected() {
            let path = endgames.path(land.rows().iter().copied(), land.vehicle(), usize::MAX);
            let length = path.map(|path| checked_length(land, &path));
            let distance = distances.get(land).copied();
            assert!(!endgames.rules_out(land) || distance.is_none(), "{land:?}");
            if rule == few_predecessors {
                assert_eq!(length, distance, "{land:?}");
                found += usize::from(length.is_some());
            }
            ruled_out += usize::from(endgames.rules_out(land));
            gaps += usize::from(length.is_none() && distance.is_some());
        }
    }
    assert!(found > 50 && ruled_out > 50 && gaps > 50, "{found} {ruled_out} {gaps}");
}

#[test]
fn a_plan_from_outside_is_taken_only_if_it_has_the_length_and_obeys_the_rules() {
    let (budget, level, mut refused) = (Budget::default(), VectorLevel::best(), 0);
    for (land, fewest) in solvable_lands() {
        let (life, meter) = (Life::new(&land, level), Meter::start(&budget));
        let deepening = Deepening::<u32>::new(&land, &life, &meter);
        let is_taken = |length, path: &[Cell]| {
            let round = deepening.round(deepening.question(length, false).unwrap());
            let findings = to_bytes(&(Some(converted::<_, StoredCell>(path)), 0_u64));
            assert_eq!(round.merge(&findings).is_ok(), round.plan().is_some());
            round.plan().is_some()
        };
        let path = one_round::<u32>(&land, level, fewest, false).0.unwrap();
        assert!(is_taken(fewest, &path) && !is_taken(fewest + 1, &path));
        assert!(fewest == 1 || !is_taken(fewest - 1, &path[..fewest - 1]));

        let mut standing = Standing::default();
        standing.improve(&path);
        assert!(standing.holds_for(&land));
        standing.improve(&[&path[..fewest - 1], &[Cell::new(200, 0)]].concat());
        refused += usize::from(!standing.holds_for(&land));
    }
    assert_eq!(refused, solvable_lands().len());
}

/// Saved pieces name their boards by their paths through this tree. If this fails after a change to
/// the search, raise `TREE_VERSION`, and only then record the new fingerprint.
#[test]
fn the_tree_of_a_round_changes_only_with_its_version() {
    fn fingerprint<W: Word>(land: &Land, length: usize, uses_confinement: bool) -> u64 {
        let (life, budget) =
            (Life::new(land, VectorLevel::best()), Budget::default().single_threaded());
        let (mut layer, mut hasher) = (Layer::<W>::of(land), Xxh3::new());
        let meter = Meter::start(&budget);
        let deepening = Deepening::<W>::new(land, &life, &meter);
        let round = deepening.round(deepening.question(length, uses_confinement).unwrap());
        Pieces::run_all(&round, &meter).unwrap();
        assert!(round.work() > 1000);
        hasher.update(&round.work().to_le_bytes());
        for moves_left in (length - 4..=length).rev() {
            let mut next = MergingLayer::new(life.rows.len);
            let _ = for_each_child(&life, &layer, 0..layer.groups(), Some(moves_left), |child| {
                next.insert(child.board, child.vehicle);
                ControlFlow::<()>::Continue(())
            });
            layer = next.layer;
            for row in (0..layer.len()).flat_map(|index| layer.board(index).rows()) {
                hasher.update(&row.into().to_le_bytes());
            }
        }
        hasher.digest()
    }
    let (size, random) = (Size::new(20, 20), &mut Random::new(1));
    let infected = size.cells().filter(|cell| cell.row != 9 && random.below(3) == 0);
    let land = Land::new(size, Cell::new(9, 9), infected).unwrap();
    let fingerprints = [fingerprint::<u32>(&land, 15, false), fingerprint::<u64>(&land, 15, true)];
    assert_eq!(
        (TREE_VERSION, fingerprints),
        (1, [13_660_364_307_323_490_481, 7_765_279_654_977_249_649])
    );
}
