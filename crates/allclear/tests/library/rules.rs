//! Locks, free lights, layouts, and presses whose order matters. Random panels in the other tests
//! have locks and free lights too.

use std::time::Duration;

use allclear::panel::{BadWitness, Goal, Panel, Press, Presses};
use allclear::{Answer, Budget, Size};
use proptest::prelude::*;
use serde_json::json;

use crate::panel::checked;
use crate::{oracle, random};

proptest! {
    #![proptest_config(random::config(500))]

    #[test]
    fn ordered_presses_match_the_oracle(seed: u64, states in prop::sample::select(vec![2, 2, 2, 3, 4])) {
        let (random, rows) = (&mut random::seeded(seed), 1 + seed as usize % 3);
        let size = random::size(random, rows..=rows, 1..=4096_usize.ilog(usize::from(states)) as usize / rows);
        let panel = random::ordered(random, size, states);
        let fewest = oracle::fewest_presses(&panel, usize::MAX).ok().unwrap();
        prop_assert_eq!(panel.solve(&Budget::default()).unwrap().limit(), None);
        prop_assert_eq!(checked(&panel, &Budget::default()), fewest);
    }
}

proptest! {
    #![proptest_config(random::config(60))]

    #[test]
    fn an_ordered_census_matches_the_oracle(seed: u64, states in 2..=3_u8) {
        let panel = random::ordered(&mut random::seeded(seed), Size::new(2, 5 - usize::from(states)), states);
        let census = panel.census(&Budget::default()).unwrap();
        let fewest = oracle::every_start(&panel).into_iter().map(|start| oracle::fewest_presses(&start, usize::MAX).ok().unwrap());
        prop_assert_eq!((census.by_length().to_vec(), census.impossible()), oracle::tally(fewest));
    }

    /// These are past the table, and some are wide enough to be turned.
    #[test]
    fn a_stopped_ordered_search_gives_true_presses_and_bounds(seed: u64, is_thin: bool) {
        let random = &mut random::seeded(seed);
        let size = if is_thin { random::size(random, 2..=3, 66..=70) } else { random::size(random, 6..=9, 6..=9) };
        let mut panel = random::ordered(random, size, 2);
        let mut played = Vec::new();
        let start = panel.clone();
        for turn in 0..6 {
            let allowed = (0..size.area()).filter(|&button| panel.allows(button));
            played.extend(allowed.cycle().nth((seed as usize >> turn) % 50));
            panel = start.after(played.iter().copied()).unwrap();
        }
        let mut document = serde_json::to_value(allclear::Level::new(start)).unwrap();
        document["goal"] = serde_json::to_value(allclear::Level::new(panel)).unwrap()["grid"].take();
        let panel = random::panel(document);
        let answer = panel.solve(&crate::budget::ticking(Duration::from_mins(50))).unwrap();
        prop_assert!(answer.moves().is_none_or(|moves| panel.after(moves.buttons()).unwrap().is_solved()));
        let bound = match answer {
            Answer::Optimal(moves) => moves.len(),
            Answer::Feasible { lower_bound, .. } | Answer::Unknown { lower_bound, .. } => lower_bound,
            Answer::Impossible(_) => usize::MAX,
        };
        prop_assert!(bound <= played.len());
    }
}

#[test]
fn a_press_that_is_not_allowed_is_told_why() {
    let panel = random::panel(
        json!({"kind": "panel", "grid": ["1100"], "locked": [1], "press": "alternate"}),
    );
    let why = |buttons: &[usize]| panel.after(buttons.iter().copied()).unwrap_err().to_string();
    assert_eq!(why(&[0]), "button 1 is locked");
    assert_eq!(why(&[2]), "button 3 is unlit, and this press must be on a lit one");
    assert_eq!(why(&[1, 2]), "button 3 is lit, and this press must be on an unlit one");
    assert_eq!(panel.after([1]).unwrap().press(), Press::AlternateUnlit);
    assert_eq!(panel.after([1]).unwrap().after([3]), panel.after([1, 3]));
}

#[test]
fn no_lit_press_ends_with_every_light_on_at_any_size() {
    let start = (0..90_000).map(|light| Some(u8::from(light == 7)));
    let panel = Panel::grid(Size::new(300, 300)).start(start).goal(Goal::On).press(Press::Lit);
    let answer = panel.build().unwrap().solve(&Budget::default()).unwrap();
    assert!(matches!(answer, Answer::Impossible(allclear::Proof::Exhaustive)));
}

#[test]
fn locks_and_free_lights_keep_the_large_sizes() {
    for pattern in ["cross", "row-column"] {
        let builder = Panel::grid(Size::new(300, 300)).pattern(pattern.parse().unwrap());
        let blank =
            builder.goal(Goal::Off).locked([5, 40_000, 89_999]).free([0, 777]).build().unwrap();
        let panel = random::scrambled(&mut random::seeded(1), &blank);
        assert!(checked(&panel, &crate::budget::ticking(Duration::from_mins(150))).is_some());
    }
}

#[test]
fn a_witness_may_ignore_a_locked_button_but_not_weigh_a_free_light() {
    let with = |goal| {
        random::panel(
            json!({"kind": "panel", "grid": ["10"], "pattern": "*", "locked": [1], "goal": goal}),
        )
    };
    assert_eq!(with("0?").check_witness([1, 0]), Ok(()));
    assert_eq!(with("?0").check_witness([1, 0]), Err(BadWitness::WeighsFreeLight(0)));
}

#[test]
fn presses_in_order_come_back_from_serde() {
    let panel = random::panel(json!({"kind": "panel", "grid": ["01", "00"], "press": "lit"}));
    let presses = panel.solve(&Budget::default()).unwrap().optimal().unwrap();
    let stored = serde_json::to_value(&presses).unwrap();
    assert_eq!(stored["order"], json!(presses.buttons().collect::<Vec<_>>()));
    assert_eq!(serde_json::from_value::<Presses>(stored).unwrap(), presses);
}
