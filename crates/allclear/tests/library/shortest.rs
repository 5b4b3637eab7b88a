//! Every shortest solution, against trying every list of moves.

use allclear::land::{Direction, Land};
use allclear::panel::{Goal, Panel, Press};
use allclear::{Budget, Limit, Size};
use proptest::prelude::*;

use crate::random;

fn plans(land: &Land, length: usize) -> Vec<Vec<Direction>> {
    let Some(rest) = length.checked_sub(1) else { return vec![Vec::new(); land.is_clear().into()] };
    let after = |way| land.step(way).map(|child| plans(&child, rest)).unwrap_or_default();
    Direction::ALL
        .into_iter()
        .flat_map(|way| after(way).into_iter().map(move |plan| [vec![way], plan].concat()))
        .collect()
}

/// In rising order. Where order does not matter, so are each one's buttons, from `first` on.
fn solutions(panel: &Panel, length: usize, first: usize) -> Vec<Vec<usize>> {
    let Some(rest) = length.checked_sub(1) else {
        return vec![Vec::new(); panel.is_solved().into()];
    };
    let after = |button| {
        let next = if panel.press() == Press::Any { button } else { 0 };
        panel.after([button]).map(|child| solutions(&child, rest, next)).unwrap_or_default()
    };
    (first..panel.button_count())
        .flat_map(|button| after(button).into_iter().map(move |rest| [vec![button], rest].concat()))
        .collect()
}

/// The count, and the first `most`.
fn found(panel: &Panel, most: usize) -> (String, Vec<Vec<usize>>) {
    let all = panel.solve_all(most, &Budget::default()).unwrap().1.unwrap();
    (
        all.count().to_string(),
        all.listed().iter().map(|presses| presses.buttons().collect()).collect(),
    )
}

proptest! {
    #![proptest_config(random::config(300))]

    #[test]
    fn a_land_has_these_plans(seed: u64) {
        let random = &mut random::seeded(seed);
        let size = random::size(random, 2..=7, 3..=5);
        let land = random::land(random, size);
        let (answer, all) = land.solve_all(usize::MAX, &crate::budget::ticking(std::time::Duration::from_secs(2000))).unwrap();
        if let Some(best) = answer.optimal().filter(|best| best.len() <= 5) {
            let (all, expected) = (all.unwrap(), plans(&land, best.len()));
            prop_assert_eq!(all.count().to_string(), expected.len().to_string());
            prop_assert_eq!(all.listed().len(), expected.len());
            prop_assert!(expected.iter().all(|plan| all.listed().contains(plan)));
        }
    }

    #[test]
    fn a_panel_has_these_solutions(seed: u64, states in prop::sample::select(vec![2, 2, 2, 3, 4, 6]), kind in 0..3) {
        let random = &mut random::seeded(seed);
        let size = random::size(random, 1..=3, 2..=3);
        let panel = match kind {
            0 => random::grid(random, size, states),
            1 => random::ordered(random, size, states),
            // Enough buttons for more solutions than are enumerated at once.
            _ => random::switches(random, 3 + 4 / usize::from(states), 48 / usize::from(states), states),
        };
        let fewest = crate::panel::checked(&panel, &Budget::default());
        if fewest.is_none_or(|length| length <= 5) {
            let expected = fewest.map_or(Vec::new(), |length| solutions(&panel, length, 0));
            let (count, mut listed) = found(&panel, usize::MAX);
            prop_assert_eq!(&found(&panel, 2), &(count.clone(), listed[..listed.len().min(2)].to_vec()));
            if panel.press() != Press::Any {
                listed.sort();
            }
            prop_assert_eq!((count, listed), (expected.len().to_string(), expected));
        }
    }
}

#[test]
fn the_counts_of_independent_parts_multiply_past_any_integer() {
    // Either button of a row lights both.
    let panel = Panel::grid(Size::new(130, 2)).pattern("***".parse().unwrap()).build().unwrap();
    let (count, listed) = found(&panel, 2);
    assert_eq!(count, "1361129467683753853853498429727072845824");
    assert_eq!([listed[0][129], listed[1][129], listed[1][128]], [258, 259, 256]);
}

#[test]
fn a_limit_that_comes_in_the_count_leaves_the_answer_proved() {
    let blank = Panel::grid(Size::new(30, 30)).goal(Goal::Off).build().unwrap();
    let apart = blank.after((0..81).map(|at| 31 + at / 9 * 90 + at % 9 * 3)).unwrap();
    let start = (0..900).map(|light| apart.light(light));
    let panel = Panel::grid(Size::new(30, 30)).start(start).press(Press::Lit).build().unwrap();
    let (answer, all) = panel.solve_all(1, &Budget::default().memory_limit(16 << 20)).unwrap();
    assert_eq!(
        (answer.optimal().map(|presses| presses.len()), all),
        (Some(81), Err(Limit::Memory))
    );
}
