//! Ladders, distinct levels, and boards that have too few.

use std::collections::HashSet;

use allclear::counters::Counters;
use allclear::{Budget, GenerateError, Generator, Level, Puzzle, Size};
use proptest::prelude::*;
use serde_json::json;

use crate::generate::{by_oracle, land, levels, panel};
use crate::{oracle, random};

/// All that there are of each par, and how the run ends.
fn every(generator: &Generator) -> (Vec<Level>, String) {
    let (made, ending) = levels(generator, 100_000, &Budget::default());
    (made, ending.unwrap_err().to_string())
}

proptest! {
    #![proptest_config(random::config(60))]

    #[test]
    fn too_few_are_all_made_at_their_pars(seed: u64, kind in 0..3, par in 1..=4_usize) {
        let (random, size) = (&mut random::seeded(seed), Size::new(2, 3));
        let template = match kind {
            0 => random::grid(random, size, 2),
            1 => random::ordered(random, size, 2),
            _ => random::switches(random, 4, 5, 3),
        };
        let starts = oracle::every_start(&template).into_iter().map(Puzzle::from);
        let (impossible, rest): (Vec<_>, Vec<_>) = starts.partition(|start| by_oracle(start).is_none());
        let of_par = rest.into_iter().filter(|start| by_oracle(start) == Some(par)).collect();
        let generator = Generator::new(template, seed);
        for (generator, expected) in [(generator.clone().par(par..=par), of_par), (generator.impossible(), impossible)] {
            let made = every(&generator).0;
            prop_assert_eq!(made.len(), expected.len());
            prop_assert!(made.iter().all(|level| expected.contains(&level.puzzle) && level.par == by_oracle(&level.puzzle)));
            prop_assert_eq!(levels(&generator, 100_000, &Budget::default().single_threaded()).0, made);
        }
    }
}

#[test]
fn too_few_lands_are_all_made() {
    let lands = oracle::every_land(Size::new(3, 3), |land| land);
    for (generator, par) in [
        (Generator::new(land(3), 1).par(5..=5), Some(5)),
        (Generator::new(land(3), 1).impossible(), None),
    ] {
        let expected =
            lands.iter().filter(|(_, fewest)| *fewest == par).map(|(land, _)| land.clone().into());
        let made = every(&generator).0.into_iter().map(|level| level.puzzle);
        assert_eq!(made.collect::<HashSet<_>>(), expected.collect());
    }
}

#[test]
fn a_ladder_rises_and_goes_on_past_a_short_rung() {
    let (made, ending) =
        levels(&Generator::new(panel(2, 2, 2), 1).ladder(1..=1_000_000), 5, &Budget::default());
    assert_eq!(
        made.iter().filter_map(|level| level.par).collect::<Vec<_>>(),
        [1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4]
    );
    let why = "there are only 4 such puzzles of par 1; there are only 4 such puzzles of par 3; \
        there is only 1 such puzzle of par 4; no such puzzle needs more than 4 moves";
    assert_eq!(ending, Err(GenerateError::TooFew(why.to_owned())));
}

/// A level of par 1 is a button, so these count the buttons that no symmetry of the board joins.
#[test]
fn distinct_levels_differ_under_the_symmetries_of_the_board_alone() {
    let example = |text: &str| serde_json::from_str(text).unwrap();
    for (document, classes) in [
        (json!({"kind": "panel", "size": [10, 10]}), 15),
        (json!({"kind": "panel", "size": [3, 4]}), 4),
        (json!({"kind": "panel", "size": [3, 3], "locked": [1]}), 5),
        (json!({"kind": "panel", "size": [3, 3], "pattern": ".*./.**/..."}), 6),
        (json!({"kind": "panel", "grid": "000/000/000", "goal": "010/000/000"}), 6),
        (example(include_str!("../../../../examples/hexagon.json")), 4),
    ] {
        let generator = Generator::new(random::panel(document), 1).par(1..=1).distinct();
        assert_eq!(every(&generator).1, format!("there are only {classes} such puzzles"));
    }
    // With nothing infected, the vehicle is in a corner, on a side or in the middle.
    assert_eq!(every(&Generator::new(land(3), 1).par(0..=0).distinct()).0.len(), 3);
}

#[test]
fn counters_get_goals_at_their_pars() {
    let template =
        Counters::new(vec![0; 3], vec![vec![0], vec![1], vec![0, 1], vec![1, 2]]).unwrap();
    let (generator, mut pars) = (Generator::new(Puzzle::Counters(template), 1), Vec::new());
    let ending = generator.ladder(1..=9).run(5, &Budget::default(), |level| {
        let Puzzle::Counters(counters) = &level.puzzle else { panic!("it is of another kind") };
        assert_eq!(crate::counters::plain_fewest(counters), level.par);
        pars.extend(level.par);
    });
    assert!(pars.is_sorted() && pars.len() == 44);
    assert_eq!(ending.unwrap_err().to_string(), "there are only 4 such puzzles of par 1");
}
