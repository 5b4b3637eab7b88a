use std::time::Duration;

use allclear::counters::Counters;
use allclear::format::{Options, Reader};
use allclear::{Answer, Budget, Limit, Puzzle};
use proptest::prelude::*;
use rand::RngExt;

use crate::random::{self, Random};

/// Half of the goals are reached by up to `most` presses of each button, and half are one off.
fn machine(random: &mut Random, counters: usize, buttons: usize, most: usize) -> Counters {
    let mut button = |_| (0..counters).filter(|_| random.random_bool(0.45)).collect();
    let wiring: Vec<Vec<usize>> = (0..buttons).map(&mut button).collect();
    let presses: Vec<usize> = (0..buttons).map(|_| random.random_range(0..=most)).collect();
    let mut goal = Counters::new(vec![0; counters], wiring.clone()).unwrap().values_after(&presses);
    goal[0] += random.random_range(0..2);
    Counters::new(goal, wiring).unwrap()
}

/// Tries every count of every button, as far as no counter passes its goal.
fn plain_solutions(counters: &Counters, presses: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    if presses.len() == counters.button_count() {
        found.extend((counters.values_after(presses) == counters.goal()).then(|| presses.clone()));
        return;
    }
    for times in 0..=*counters.goal().iter().max().unwrap() {
        presses.push(times);
        let values = counters.values_after(presses);
        if values.iter().zip(counters.goal()).all(|(value, goal)| value <= goal) {
            plain_solutions(counters, presses, found);
        }
        presses.pop();
    }
}

/// In rising order.
pub(crate) fn plain_shortest(counters: &Counters) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    plain_solutions(counters, &mut Vec::new(), &mut found);
    let fewest = found.iter().map(|presses| presses.iter().sum::<usize>()).min();
    found.retain(|presses| Some(presses.iter().sum()) == fewest);
    found
}

pub(crate) fn plain_fewest(counters: &Counters) -> Option<usize> {
    plain_shortest(counters).first().map(|presses| presses.iter().sum())
}

fn fewest(counters: &Counters) -> Option<usize> {
    let answer = counters.solve(&Budget::default()).unwrap();
    assert_eq!(answer.limit(), None);
    let presses = answer.optimal()?;
    assert_eq!(counters.values_after(&presses), counters.goal());
    Some(presses.iter().sum())
}

proptest! {
    #![proptest_config(random::config(400))]

    #[test]
    fn small_machines_match_the_oracle(seed: u64, counters in 1..6_usize, buttons in 1..6_usize) {
        let machine = machine(&mut random::seeded(seed), counters, buttons, 4);
        prop_assert_eq!(fewest(&machine), plain_fewest(&machine));
        let all = machine.solve_all(usize::MAX, &Budget::default()).unwrap().1.unwrap();
        let mut listed = all.listed().to_vec();
        listed.sort();
        prop_assert_eq!(all.count().to_string(), listed.len().to_string());
        prop_assert_eq!(listed, plain_shortest(&machine));
    }
}

#[test]
fn the_limits_are_reached() {
    let own = (0..63).map(|counter| vec![counter, 63]).chain([(0..64).collect()]).collect();
    let goal = [vec![1500; 63], vec![63 * 1000 + 500]].concat();
    assert_eq!(fewest(&Counters::new(goal, own).unwrap()), Some(63 * 1000 + 500));
    let alike = (0..64).map(|button| vec![button % 2]).collect();
    assert_eq!(fewest(&Counters::new(vec![100_000, 99_999], alike).unwrap()), Some(199_999));
}

#[test]
fn more_shortest_solutions_are_counted_than_could_be_listed() {
    // These are the ways to share 40 presses among 12 buttons, 51 choose 11.
    let alike = Counters::new(vec![40], vec![vec![0]; 12]).unwrap();
    let all = alike.solve_all(2, &Budget::default()).unwrap().1.unwrap();
    assert_eq!((all.count().to_string(), all.listed().len()), ("47626016970".to_owned(), 2));
}

#[test]
fn high_goals_with_countless_solutions_take_little_memory() {
    // Each counter's presses are shared among three buttons, in 100,002 choose 2 ways.
    let buttons = (0..6).map(|button| vec![button % 2]).collect();
    let machine = Counters::new(vec![100_000; 2], buttons).unwrap();
    let all = machine.solve_all(3, &Budget::default().memory_limit(1 << 20)).unwrap().1.unwrap();
    assert_eq!(all.count().to_string(), (100_002_u128 * 100_001 / 2).pow(2).to_string());
    assert!(all.listed().iter().all(|presses| machine.values_after(presses) == machine.goal()));
}

/// The oracle keeps the fewest presses, and their number of ways, for every lower goal.
#[test]
fn counts_agree_with_a_table_of_every_goal() {
    let (random, mut several) = (&mut random::seeded(2), 0);
    for _ in 0..60 {
        let machine = machine(random, 3, 9, 7);
        let side = machine.goal().iter().max().unwrap() + 1;
        let mut table = vec![(usize::MAX, 0_u128); side.pow(3)];
        table[0] = (0, 1);
        for named in machine.buttons().filter(|named| !named.is_empty()) {
            let units = || named.iter().map(|&counter| side.pow(counter as u32));
            for at in (0..table.len()).filter(|at| units().all(|unit| at / unit % side > 0)) {
                let ((before, ways), own) = (table[at - units().sum::<usize>()], &mut table[at]);
                if before < own.0 {
                    *own = (before + 1, ways + if before + 1 == own.0 { own.1 } else { 0 });
                }
            }
        }
        let ways = table[machine.goal().iter().rfold(0, |at, goal| at * side + goal)].1;
        let all = machine.solve_all(0, &Budget::default()).unwrap().1.unwrap();
        assert_eq!(all.count().to_string(), ways.to_string(), "{machine:?}");
        several += usize::from(ways > 20);
    }
    assert!(several > 10, "{several}");
}

#[test]
fn solutions_that_are_several_presses_apart_are_all_found() {
    // Two triangles are joined by a bridge. Along the line of solutions, the bridge's presses go
    // in twos. Each button has its turn as the free one.
    let mut buttons =
        [[0, 1], [1, 2], [0, 2], [2, 3], [3, 4], [4, 5], [3, 5]].map(Vec::from).to_vec();
    for _ in 0..buttons.len() {
        buttons.rotate_left(1);
        let machine = Counters::new(vec![5, 5, 8, 8, 5, 5], buttons.clone()).unwrap();
        let all = machine.solve_all(usize::MAX, &Budget::default()).unwrap().1.unwrap();
        let mut listed = all.listed().to_vec();
        listed.sort();
        assert_eq!((listed.len(), listed), (5, plain_shortest(&machine)));
    }
}

/// Listing the buttons the other way round changes the whole course of the search.
#[test]
fn wide_machines_and_high_goals_are_proved() {
    let random = &mut random::seeded(1);
    for (counters, buttons, most) in [(10, 20, 5000), (20, 23, 3000), (16, 48, 100), (63, 64, 1500)]
    {
        for _ in 0..6 {
            let machine = machine(random, counters, buttons, most);
            let mut wiring: Vec<_> = machine.buttons().map(<[_]>::to_vec).collect();
            wiring.reverse();
            let reversed = Counters::new(machine.goal().to_vec(), wiring).unwrap();
            assert_eq!(fewest(&machine), fewest(&reversed));
        }
    }
}

#[test]
fn a_goal_of_the_wrong_remainder_is_impossible_however_high() {
    // Every button adds 3 to the sum of the counters.
    let wiring: Vec<_> =
        (0..36).map(|at| vec![at % 12, (at + 1) % 12, (at + 2 + at / 12) % 12]).collect();
    let goal = |extra: usize| [vec![90_000; 11], vec![90_000 + extra]].concat();
    let fewest = |extra| fewest(&Counters::new(goal(extra), wiring.clone()).unwrap());
    assert_eq!([0, 1, 2, 3].map(fewest), [Some(360_000), None, None, Some(360_001)]);
}

#[test]
fn a_stopped_search_gives_true_bounds() {
    let machines = (0..12).map(|seed| machine(&mut random::seeded(seed), 20, 40, 200));
    let solved = machines.filter_map(|machine| Some((fewest(&machine)?, machine)));
    let budgets = || {
        let times = (1..30).map(|step| crate::budget::ticking(Duration::from_secs(step * step)));
        times.chain([Budget::default().memory_limit(10_000)])
    };
    let (mut limits, mut solutions) = (Vec::new(), 0);
    for ((fewest, machine), budget) in
        solved.flat_map(|case| std::iter::repeat(case).zip(budgets()))
    {
        let answer = machine.solve(&budget).unwrap();
        if let Answer::Unknown { lower_bound, limit }
        | Answer::Feasible { lower_bound, limit, .. } = answer
        {
            assert!((1..=fewest).contains(&lower_bound), "{lower_bound} of {fewest}");
            limits.push(limit);
        }
        if let Answer::Feasible { moves, .. } = answer {
            assert_eq!(machine.values_after(&moves), machine.goal());
            solutions += 1;
        }
    }
    assert!(limits.contains(&Limit::Time) && limits.contains(&Limit::Memory) && solutions > 0);
}

#[test]
fn counters_are_read_only_by_a_reader_of_any_puzzle() {
    let expected =
        Puzzle::Counters(Counters::new(vec![300, 5], vec![vec![0, 1], vec![0], vec![]]).unwrap());
    for (text, counters) in [
        (r#"{"kind": "counters", "goal": [300, 5.0], "buttons": [[1, 2], [1], []]}"#, false),
        ("kind = 'counters'\ngoal = [300, 5]\nbuttons = [[1, 2], [1], []]", false),
        ("[#.] (0,1) (0) () {300, 5}", true),
    ] {
        let mut options = Options::default();
        options.counters = Some(counters);
        let entry = Reader::new(text.as_bytes(), options).next().unwrap();
        assert_eq!(entry.unwrap().level.puzzle, expected);
    }
}

#[test]
fn bad_counters_are_told_why() {
    let document = |keys: &str| format!(r#"{{"kind": "counters", {keys}}}"#);
    for (text, counters, words) in [
        (
            document(r#""goal": [100001], "buttons": [[1]]"#),
            false,
            "column 30: counter 1 has a goal of 100001, past",
        ),
        (document(r#""goal": [1], "buttons": [[2]]"#), false, "button 1 names counter 2, but"),
        (document(r#""goal": [1], "buttons": [[1, 1]]"#), false, "a counter twice"),
        (document(r#""goal": "12", "buttons": [[1]]"#), false, "a list of whole numbers"),
        (document(r#""goal": [1, "_"], "buttons": [[1]]"#), false, "a list of whole numbers"),
        (
            document(r#""goal": [1], "buttons": [[1]], "states": 3"#),
            false,
            "`states` does not apply",
        ),
        (r#"{"kind": "switches", "start": [300], "buttons": [[1]]}"#.to_owned(), false, "0 to 254"),
        ("[#.] (0,1) {1}".to_owned(), true, "a goal for each of the 2 lights"),
        ("[#.] (0,1) {1,x}".to_owned(), true, "column 15: expected a whole number"),
        ("[#.] (0,1)".to_owned(), true, "expected the counters' goals"),
        ("010/111".to_owned(), true, "`counters` does not apply"),
    ] {
        let mut options = Options::default();
        options.counters = Some(counters);
        let error = Reader::new(text.as_bytes(), options).next().unwrap().unwrap_err();
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn the_rank_is_over_the_rational_numbers() {
    let rank = |buttons: &[&[usize]]| {
        Counters::new(vec![0; 4], buttons.iter().map(|named| named.to_vec()).collect())
            .unwrap()
            .rank()
    };
    // A triangle is dependent only modulo 2, and a square always.
    assert_eq!(rank(&[&[0, 1], &[1, 2], &[0, 2]]), 3);
    assert_eq!(rank(&[&[0, 1], &[1, 2], &[2, 3], &[0, 3], &[]]), 3);
}

#[test]
fn a_generated_goal_can_have_only_one_shortest_solution() {
    let buttons = vec![vec![0, 1], vec![2, 3], vec![0, 2], vec![1, 3], vec![0]];
    let generator = allclear::Generator::new(Counters::new(vec![0; 4], buttons).unwrap(), 1);
    let solutions = |generator: allclear::Generator| {
        let mut counts = Vec::new();
        let count = |level: allclear::Level| match level.puzzle {
            Puzzle::Counters(counters) => counts.push(plain_shortest(&counters).len()),
            _ => unreachable!(),
        };
        generator.par(5..=5).run(20, &Budget::default(), count).unwrap();
        counts.into_iter().max().unwrap()
    };
    assert!(solutions(generator.clone()) > 1);
    assert_eq!(solutions(generator.unique()), 1);
}
