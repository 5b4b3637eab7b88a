use std::time::Duration;

use allclear::land::{Direction, IllegalMove, Land, Rule};
use allclear::{Answer, Budget, Cell, Size, VectorLevel};

use crate::{oracle, random};

/// The length at every vector level, whose plans must work and whose lengths must agree.
fn solved(land: &Land) -> Option<usize> {
    let lengths = VectorLevel::available().into_iter().map(|level| {
        match land.solve(&Budget::default().vectors(level)).unwrap() {
            Answer::Optimal(moves) => {
                assert!(oracle::clears(land, &moves), "{level}: {moves:?} on\n{land}");
                Some(moves.len())
            }
            Answer::Impossible(_) => None,
            unproved => panic!("{level}: {unproved:?} on\n{land}"),
        }
    });
    lengths.reduce(|first, other| {
        assert_eq!(first, other, "the levels differ on\n{land}");
        first
    })?
}

#[test]
fn a_move_follows_the_contest_figure() {
    let mut land: Land = "....@/##.../#..../...#./##.##".parse().unwrap();
    assert_eq!(land.step(Direction::N), Err(IllegalMove::OffGrid));
    for (way, expected) in [
        (Direction::SW, "...../##.@./###../#####/..###"),
        (Direction::W, ".#.../#.@../...../#...#/....#"),
        (Direction::E, "...../...@./...../...../....."),
    ] {
        land = land.step(way).unwrap();
        assert_eq!(land, expected.parse().unwrap());
    }
    assert_eq!(
        "@#".parse::<Land>().unwrap().step(Direction::E),
        Err(IllegalMove::Infected(Cell::new(0, 1)))
    );
}

#[test]
fn every_land_up_to_4x4_matches_the_oracle() {
    for size in Size::new(4, 4).cells().map(|cell| Size::new(cell.row + 1, cell.col + 1)) {
        let lands = oracle::every_land(size, |land| land);
        for (land, fewest) in &lands {
            assert_eq!(solved(land), *fewest, "\n{land}");
            let untraced = land.fewest_moves(&Budget::default());
            assert_eq!((untraced.limit(), untraced.optimal()), (None, *fewest));
        }
        let census = lands[0].0.census(&Budget::default()).unwrap();
        assert_eq!(
            (census.by_length().to_vec(), census.impossible()),
            oracle::tally(lands.iter().map(|(_, fewest)| *fewest))
        );
        assert_eq!(solved(census.hardest()), Some(census.by_length().len() - 1));
    }
}

#[test]
fn the_census_holds_on_a_torus_and_under_other_rules() {
    for (rule, wrap) in [("B3/S23", true), ("B03/S23", false), ("B2/S", true)] {
        let lands = oracle::every_land(Size::new(3, 4), |land| {
            land.with_rule(rule.parse().unwrap()).with_wrap(wrap).unwrap()
        });
        let census = lands[0].0.census(&Budget::default()).unwrap();
        assert_eq!(
            (census.by_length().to_vec(), census.impossible()),
            oracle::tally(lands.iter().map(|(_, fewest)| *fewest))
        );
    }
}

#[test]
fn any_rule_and_shape_matches_the_oracle() {
    let random = &mut random::seeded(1304);
    for (rows, cols, count) in [(1..=3, 20..=64, 75), (20..=64, 1..=3, 75), (3..=7, 3..=7, 150)] {
        let mut compared = Vec::new();
        for _ in 0..count {
            let size = random::size(random, rows.clone(), cols.clone());
            let land = random::land(random, size);
            // The oracle gives up on a land with too many positions.
            if let Ok(fewest) = oracle::fewest_moves(&land, 3000) {
                assert_eq!(solved(&land), fewest, "{land:?}");
                compared.push(fewest);
            }
        }
        let (by_length, impossible) = oracle::tally(compared.into_iter());
        let solvable: u64 = by_length.iter().skip(2).sum();
        assert!(solvable >= 10 && impossible >= 10, "{solvable} and {impossible} of {rows:?} rows");
    }
}

#[test]
fn threads_and_levels_agree_past_the_oracle() {
    for seed in 0..6 {
        let land = random::soup(&mut random::seeded(seed), Size::new(15, 16));
        let fewest = solved(&land).expect("these lands have plans");
        assert_eq!(
            land.fewest_moves(&Budget::default().single_threaded()),
            Answer::Optimal(fewest)
        );
    }
}

#[test]
fn an_answer_survives_serde() {
    for (land, json) in [("@.#", r#"{"optimal":["E"]}"#), ("@#", r#"{"impossible":null}"#)] {
        let answer = land.parse::<Land>().unwrap().solve(&Budget::default()).unwrap();
        assert_eq!(serde_json::to_string(&answer).unwrap(), json);
        assert_eq!(serde_json::from_str::<Answer<_>>(json).unwrap(), answer);
    }
}

#[test]
fn a_vehicle_that_can_only_circle_is_proved_impossible_on_a_large_land() {
    // Under this rule nothing is born and nothing dies, and the vehicle can reach every clean cell.
    let land = Land::new(Size::new(64, 64), Cell::new(0, 0), [Cell::new(40, 50)]).unwrap();
    assert_eq!(solved(&land.with_rule("B/S012345678".parse().unwrap())), None);
}

/// This rule's step is a symmetric matrix over GF(2) with a zero diagonal, and at 6x6 it has an
/// inverse, whose diagonal is zero too. So no board with a vehicle on it dies all at once.
#[test]
fn a_land_with_too_many_positions_to_visit_is_proved_impossible_backwards() {
    let land = random::soup(&mut random::seeded(1), Size::new(6, 6));
    assert_eq!(solved(&land.with_rule("B1357/S1357".parse().unwrap())), None);
}

#[test]
fn a_land_too_large_to_prove_gets_a_working_plan() {
    let land = random::soup(&mut random::seeded(1), Size::new(40, 40));
    let answer = land.solve(&crate::budget::ticking(Duration::from_secs(500))).unwrap();
    let Answer::Feasible { moves, lower_bound, .. } = answer else { panic!("{answer:?}") };
    assert!(oracle::clears(&land, &moves));
    assert!((20..moves.len()).contains(&lower_bound));
}

#[test]
fn rules_parse_in_every_spelling() {
    for text in ["B3/S23", "b3s23", "S23/B3", "23/3", "Life", "B3/23", "23/B3", "3/S23", "s23b3"] {
        assert_eq!(text.parse(), Ok(Rule::CONWAY));
    }
    for (text, rule) in [("B3", "B3/S"), ("S23", "B/S23")] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), rule);
    }
    for text in ["", "B9/S", "B", "B3/B3", "3", "B3/S2/C4", "B3/S23V"] {
        assert!(text.parse::<Rule>().is_err(), "{text}");
    }
}
