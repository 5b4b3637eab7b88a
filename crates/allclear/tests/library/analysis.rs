use std::time::Duration;

use allclear::panel::{Goal, Panel};
use allclear::{Budget, Limit, Size};
use proptest::prelude::*;

use crate::{oracle, random};

/// OEIS A159257, and A165738 for the torus.
#[test]
fn the_published_nullities_hold() {
    for (side, wrap, nullity) in [
        (4, false, 4),
        (19, false, 16),
        (123, false, 80),
        (20_479, false, 16_384),
        (5, true, 8),
        (80, true, 128),
    ] {
        let panel = Panel::grid(Size::new(side, side)).wrap(wrap).build().unwrap();
        assert_eq!(panel.analyze(&Budget::default()).unwrap().nullity(), nullity);
    }
}

#[test]
fn a_composite_modulus_has_a_rank_for_each_prime() {
    let panel = Panel::grid(Size::new(5, 5)).states(12).build().unwrap();
    let analysis = panel.analyze(&Budget::default()).unwrap();
    assert_eq!((analysis.ranks_by_prime(), analysis.rank()), ([(2, 23), (3, 22)].as_slice(), 22));
}

#[test]
fn a_huge_count_is_written_as_a_power() {
    let analysis =
        Panel::grid(Size::new(79, 79)).build().unwrap().analyze(&Budget::default()).unwrap();
    assert_eq!(
        (analysis.solutions().to_u64(), analysis.solutions().to_string()),
        (None, "2^64".to_owned())
    );
}

proptest! {
    #![proptest_config(random::config(200))]

    #[test]
    fn counts_match_trying_every_way_to_press(seed: u64, states in prop::sample::select(vec![2_u8, 2, 3, 4, 6])) {
        let (random, budget) = (&mut random::seeded(seed), &Budget::default());
        let size = random::size(random, 1..=2, 1..=if states == 2 { 5 } else { 2 });
        let panel = random::grid(random, size, states);
        let (census, analysis) = (panel.census(budget).unwrap(), panel.analyze(budget).unwrap());

        let buttons: Vec<usize> = (0..size.area()).filter(|&index| panel.allows(index)).collect();
        let base = usize::from(states);
        let digits = |number: usize| buttons.iter().zip(0..).map(move |(&button, place)| (button, number / base.pow(place) % base));
        let ways = 0..base.pow(buttons.len() as u32);
        let solves = |&way: &usize| census.hardest().after(digits(way).flat_map(|(button, times)| std::iter::repeat_n(button, times))).unwrap().is_solved();
        prop_assert_eq!(analysis.solutions().to_u64(), Some(ways.clone().filter(solves).count() as u64));

        let solvable: u64 = census.by_length().iter().sum();
        let lights = (0..size.area()).filter_map(|index| panel.light(index)).count();
        prop_assert_eq!(solvable + census.impossible(), u64::from(states).pow(lights as u32));
        prop_assert_eq!(analysis.starts_per_solvable().to_u64(), Some((solvable + census.impossible()) / solvable));
        prop_assert_eq!(oracle::fewest_presses(census.hardest(), usize::MAX).ok(), Some(Some(census.by_length().len() - 1)));
        for quiet in panel.quiet_patterns(usize::MAX, budget).unwrap() {
            let after = panel.after(quiet.buttons()).unwrap();
            prop_assert!(!quiet.is_empty() && (0..size.area()).all(|light| panel.is_free(light) || after.light(light) == panel.light(light)));
        }
    }
}

#[test]
fn the_census_matches_solving_every_start() {
    for (states, goal) in [(2, Goal::Off), (3, Goal::Same), (4, Goal::On)] {
        let builder = Panel::grid(Size::new(2, 3)).states(states).goal(goal);
        let start = |number: u32| {
            (0..6).map(move |place| {
                Some((number / u32::from(states).pow(place) % u32::from(states)) as u8)
            })
        };
        let panels = (0..u32::from(states).pow(6))
            .map(|number| builder.clone().start(start(number)).build().unwrap());
        let expected =
            oracle::tally(panels.map(|panel| crate::panel::checked(&panel, &Budget::default())));
        let census = builder.build().unwrap().census(&Budget::default()).unwrap();
        assert_eq!((census.by_length().to_vec(), census.impossible()), expected);
    }
}

proptest! {
    #![proptest_config(random::config(300))]

    #[test]
    fn the_hardest_start_is_as_hard_as_the_census_says(seed: u64, states in prop::sample::select(vec![2_u8, 2, 2, 3])) {
        let (random, budget) = (&mut random::seeded(seed), &Budget::default());
        let size = random::size(random, 1..=3, 1..=if states == 2 { 5 } else { 2 });
        for panel in [random::grid(random, size, states), random::switches(random, size.area(), size.area() + 2, states)] {
            let most = panel.census(budget).unwrap().by_length().len() - 1;
            let hardest = panel.hardest(budget).unwrap();
            prop_assert_eq!((hardest.length, hardest.upper_bound, hardest.limit), (most, most, None));
            prop_assert_eq!(hardest.start.fewest_moves(budget).optimal(), Some(most));
        }
    }
}

#[test]
fn a_hardest_start_past_any_census_is_proved_or_bounded() {
    let budget = &Budget::default();
    // A triangle of switches on three lights needs at most 1 press, and so does a lone switch.
    let parts = |triangles: usize| {
        let edges = (0..3 * triangles).map(|light| vec![light, light / 3 * 3 + (light + 1) % 3]);
        let alone = (0..30).map(|light| vec![3 * triangles + light]);
        Panel::switches(3 * triangles + 30, edges.chain(alone).collect()).goal(Goal::Off)
    };
    for (builder, most, is_proved) in [
        (parts(7), 37, true),
        (parts(40), 70, false),
        (parts(0).goal(Goal::Same), 15, true),
        (Panel::grid(Size::new(3, 3)).states(11), 90, true),
    ] {
        let hardest = builder.build().unwrap().hardest(budget).unwrap();
        assert_eq!((hardest.length, hardest.limit), (most, None));
        assert_eq!(hardest.upper_bound.cmp(&most), usize::from(!is_proved).cmp(&0));
        assert_eq!(hardest.start.fewest_moves(budget).optimal(), Some(most));
    }
}

#[test]
fn a_stopped_search_for_the_hardest_start_gives_one_and_both_bounds() {
    let panel = Panel::grid(Size::new(9, 9)).build().unwrap();
    let hardest = panel.hardest(&crate::budget::ticking(Duration::from_secs(2000))).unwrap();
    assert_eq!(hardest.limit, Some(Limit::Time));
    assert!((30..hardest.upper_bound).contains(&hardest.length), "{hardest:?}");
    assert_eq!(hardest.start.fewest_moves(&Budget::default()).optimal(), Some(hardest.length));
}
