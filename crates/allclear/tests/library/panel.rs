use std::time::Duration;

use allclear::panel::{BadWitness, Goal, Panel, Press, Presses};
use allclear::{Answer, Budget, Size, VectorLevel};
use proptest::prelude::*;
use rand::RngExt;

use crate::{oracle, random};

/// Checks the presses or the witness by replay, and returns the length.
pub(crate) fn checked(panel: &Panel, budget: &Budget) -> Option<usize> {
    match panel.solve(budget).unwrap() {
        Answer::Impossible(proof) => {
            let is_by_search = proof.witness().is_none() && panel.press() != Press::Any;
            assert!(is_by_search || panel.check_witness(proof.weights()).is_ok(), "{panel:?}");
            None
        }
        answer => {
            let presses = answer.moves().unwrap();
            assert!(panel.after(presses.buttons()).unwrap().is_solved(), "{panel:?}");
            Some(presses.len())
        }
    }
}

fn proved_length(panel: &Panel) -> usize {
    let presses = panel.solve(&Budget::default()).unwrap().optimal().unwrap();
    assert!(panel.after(presses.buttons()).unwrap().is_solved());
    presses.len()
}

fn unlit(rows: usize, cols: usize, pattern: &str) -> Panel {
    Panel::grid(Size::new(rows, cols)).pattern(pattern.parse().unwrap()).build().unwrap()
}

#[test]
fn all_12800_contest_panels_match_the_oracle_ties_included() {
    for (corner, marks) in
        Size::new(5, 5).cells().flat_map(|corner| (0..512).map(move |marks| (corner, marks)))
    {
        let row = |row: u32| {
            (0..3)
                .map(|col| if marks >> (3 * row + col) & 1 == 1 { '*' } else { '.' })
                .collect::<String>()
        };
        let panel = unlit(corner.row + 1, corner.col + 1, &[row(0), row(1), row(2)].join("/"));
        let presses = panel.solve(&Budget::default()).unwrap().optimal();
        assert_eq!(panel.solve_without_witness(&Budget::default()).unwrap().optimal(), presses);
        assert_eq!(
            presses.map(|presses| presses.buttons().collect()),
            oracle::contest_panel(panel.size().unwrap(), marks),
            "{panel:?}"
        );
        checked(&panel, &Budget::default());
    }
}

proptest! {
    #![proptest_config(random::config(600))]

    #[test]
    fn every_small_variant_matches_the_oracle(seed: u64, states in prop::sample::select(vec![2, 2, 3, 4, 5, 6, 8, 9, 12]), is_grid: bool) {
        let random = &mut random::seeded(seed);
        let most_lights = 4096_usize.ilog(usize::from(states)) as usize;
        let rows = 1 + seed as usize % 3;
        let size = random::size(random, rows..=rows, 1..=most_lights / rows);
        let panel = if is_grid { random::grid(random, size, states) } else { random::switches(random, size.area(), 1 + seed as usize % 11, states) };
        let fewest = oracle::fewest_presses(&panel, usize::MAX).ok().unwrap();
        for level in VectorLevel::available() {
            prop_assert_eq!(checked(&panel, &Budget::default().vectors(level)), fewest);
        }
    }
}

proptest! {
    #![proptest_config(random::config(150))]

    #[test]
    fn a_larger_variant_gets_a_solution_or_a_witness(seed: u64, states in prop::sample::select(vec![2, 2, 2, 3, 6, 255]), is_thin: bool) {
        let random = &mut random::seeded(seed);
        let size = if is_thin { random::size(random, 1..=4, 60..=140) } else { random::size(random, 5..=40, 5..=70) };
        let panel = random::grid(random, size, states);
        match panel.solve(&crate::budget::ticking(Duration::from_secs(4000))).unwrap() {
            Answer::Impossible(witness) => prop_assert_eq!(panel.check_witness(witness.weights()), Ok(())),
            answer => prop_assert!(panel.after(answer.moves().unwrap().buttons()).unwrap().is_solved()),
        }
    }
}

proptest! {
    #![proptest_config(random::config(1500))]

    /// A panel that fits a word has a path of its own, which says "impossible" with no witness.
    #[test]
    fn a_panel_that_fits_a_word_gets_the_answer_of_a_padded_one(seed: u64, rows in 1..=9_usize, is_grid: bool) {
        let random = &mut random::seeded(seed);
        let size = random::size(random, rows..=rows, 1..=64 / rows);
        let panel = if is_grid { random::grid(random, size, 2) } else { random::switches(random, size.area(), 1 + seed as usize % 64, 2) };
        prop_assume!(panel.goal() != Some(Goal::Same));
        let fewest = checked(&padded(&panel), &Budget::default());
        for level in VectorLevel::available() {
            let budget = Budget::default().vectors(level);
            prop_assert_eq!(checked(&panel, &budget), fewest);
            prop_assert_eq!(panel.fewest_moves(&budget).optimal(), fewest);
        }
    }
}

/// The same puzzle as switches, wired by replay, with too many lights for a word.
fn padded(panel: &Panel) -> Panel {
    let lights = 0..panel.light_count() + 64;
    let wiring = |after: Panel| {
        lights
            .clone()
            .filter(|&light| after.light(light) != panel.light(light) && !panel.is_free(light))
            .collect()
    };
    let buttons =
        (0..panel.button_count()).filter_map(|button| panel.after([button]).ok()).map(wiring);
    let buttons =
        buttons.filter(|lights: &Vec<usize>| !lights.is_empty()).chain([vec![lights.end - 1]]);
    let needed = lights.clone().map(|light| {
        Some(u8::from(panel.light(light) != panel.goal_light(light) && !panel.is_free(light)))
    });
    Panel::switches(lights.end, buttons.collect()).start(needed).build().unwrap()
}

#[test]
fn two_presses_are_found_with_a_composite_number_of_states() {
    for states in [4, 6, 9] {
        let blank =
            Panel::grid(Size::new(19, 19)).pattern("row-column".parse().unwrap()).states(states);
        let undone = [7, 200]
            .into_iter()
            .flat_map(|button| std::iter::repeat_n(button, usize::from(states) - 1));
        assert_eq!(
            proved_length(&blank.goal(Goal::Off).build().unwrap().after(undone).unwrap()),
            2
        );
    }
}

#[test]
fn few_lights_with_many_buttons_match_the_oracle() {
    let random = &mut random::seeded(6);
    for (states, lights, buttons) in [(4, 6, 39), (9, 4, 25), (255, 2, 6), (2, 12, 200)] {
        let panel = random::switches(random, lights, buttons, states);
        let fewest =
            panel.solve(&Budget::default()).unwrap().optimal().map(|presses| presses.len());
        assert_eq!(fewest, oracle::fewest_presses(&panel, usize::MAX).ok().unwrap());
        assert!(fewest.is_some());
    }
}

#[test]
fn an_answer_comes_back_from_serde_as_it_was() {
    let lit = |states, side| Panel::grid(Size::new(side, side)).states(states).build().unwrap();
    let impossible = Panel::grid(Size::new(1, 2)).start([Some(1), Some(0)]).build().unwrap();
    let short = || crate::budget::ticking(Duration::from_mins(5));
    let answers = [lit(2, 3), lit(2, 10), lit(3, 4), impossible, lit(2, 159)]
        .map(|panel| panel.solve(&short()).unwrap());
    assert!(matches!(answers[3..], [Answer::Impossible(_), Answer::Feasible { .. }]));
    for answer in &answers {
        assert_eq!(
            &serde_json::from_str::<Answer<_>>(&serde_json::to_string(answer).unwrap()).unwrap(),
            answer
        );
    }
    assert_eq!(
        serde_json::to_string(&answers[3]).unwrap(),
        r#"{"impossible":{"states":2,"digits":[1,1]}}"#
    );
    // This is how an exhaustive search was once stored.
    let stored = serde_json::from_str(r#"{"impossible":{"states":2,"digits":[]}}"#).unwrap();
    let exhaustive = Answer::<Presses>::Impossible(allclear::Proof::Exhaustive);
    assert_eq!(exhaustive, stored);
    for answer in answers.iter().chain([&exhaustive]) {
        assert_eq!(
            postcard::from_bytes(&postcard::to_allocvec(answer).unwrap()).as_ref(),
            Ok(answer)
        );
    }
    assert!(serde_json::from_str::<Presses>(r#"{"states":2,"digits":[2]}"#).is_err());
}

#[test]
fn a_system_of_over_a_thousand_unknowns_is_solved() {
    let random = &mut random::seeded(2);
    let torus = Panel::grid(Size::new(601, 599)).wrap(true).goal(Goal::Off).build().unwrap();
    assert!(checked(&random::scrambled(random, &torus), &Budget::default()).is_some());
}

#[test]
fn a_system_wider_than_a_tile_of_the_elimination_is_solved() {
    let (random, count) = (&mut random::seeded(3), 4700);
    let mut button = |_| (0..21).map(|_| random.random_range(0..count)).collect();
    let switches = Panel::switches(count, (0..count).map(&mut button).collect()).build().unwrap();
    let panel = random::scrambled(random, &switches);
    for level in VectorLevel::available() {
        assert!(checked(&panel, &Budget::default().vectors(level)).is_some());
    }
}

/// OEIS A075464.
#[test]
fn the_published_optima_of_square_panels_hold() {
    for (side, fewest) in [(4, 4), (7, 33), (16, 104), (19, 141), (34, 520), (49, 1165), (61, 1629)]
    {
        assert_eq!(proved_length(&unlit(side, side, "cross")), fewest);
    }
}

#[test]
fn optima_that_counting_gives_are_found_in_huge_codes() {
    // Lights three apart share no button, and one press for each of them is enough.
    assert_eq!(proved_length(&unlit(20, 26, "box")), 7 * 9);
    assert_eq!(proved_length(&unlit(200, 200, "***")), 200 * 67);
    // With fewer presses than rows, some row and some column have none.
    assert_eq!(proved_length(&unlit(25, 25, "row-column")), 25);
    let blank = Panel::grid(Size::new(79, 79)).goal(Goal::Off).build().unwrap();
    assert_eq!(proved_length(&blank.after((1..16).map(|step| step * 405)).unwrap()), 15);
}

#[test]
fn an_unlit_panel_is_the_same_however_it_came_about() {
    let by_size = unlit(2, 3, "cross");
    let drawn = Panel::grid(Size::new(2, 3)).start([Some(0); 6]).goal(Goal::On).build().unwrap();
    assert_eq!(drawn, by_size);
    assert_ne!(by_size.after([4]).unwrap(), by_size);
    assert_eq!(by_size.after([4, 4]).unwrap(), by_size);
}

#[test]
fn a_false_witness_is_told_why() {
    let pair =
        |goal| Panel::grid(Size::new(1, 2)).start([Some(1), Some(1)]).goal(goal).build().unwrap();
    assert_eq!(pair(Goal::Off).check_witness([1]), Err(BadWitness::WrongLength));
    assert_eq!(pair(Goal::Off).check_witness([1, 0]), Err(BadWitness::ChangedBy(0)));
    assert_eq!(pair(Goal::Off).check_witness([1, 1]), Err(BadWitness::SumsAgree));
    let idle = Panel::switches(2, vec![vec![1]])
        .start([Some(1), Some(0)])
        .goal(Goal::Same)
        .build()
        .unwrap();
    assert_eq!(idle.check_witness([1, 0]), Err(BadWitness::DependsOnColour));
}

#[test]
fn a_side_of_one_cell_does_not_wrap_so_a_wrapped_row_is_a_ring() {
    let random = &mut random::seeded(7);
    for (len, states) in [(3, 2), (6, 2), (5, 4), (9, 3), (70, 2), (99, 4)] {
        let buttons = (0..len).map(|at| vec![(at + len - 1) % len, at, (at + 1) % len]).collect();
        let ring = Panel::switches(len, buttons).states(states).goal(Goal::Off);
        let ring = random::scrambled(random, &ring.build().unwrap());
        let lights = |panel: &Panel| (0..len).map(|at| panel.light(at)).collect::<Vec<_>>();
        let fewest =
            |panel: &Panel| panel.solve(&Budget::default()).unwrap().optimal().unwrap().len();
        for (size, pattern) in [(Size::new(1, len), "cross"), (Size::new(len, 1), "box")] {
            let grid =
                Panel::grid(size).pattern(pattern.parse().unwrap()).wrap(true).states(states);
            let grid = grid.start(lights(&ring)).goal(Goal::Off).build().unwrap();
            assert_eq!(lights(&grid.after([0]).unwrap()), lights(&ring.after([0]).unwrap()));
            assert_eq!(fewest(&grid), fewest(&ring));
        }
    }
}
