//! Switches that are too many to be eliminated as one matrix.

use allclear::panel::{Goal, Panel, PanelBuilder, Press, Presses, Shape};
use allclear::{Answer, Budget, Method, Size};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::oracle::Dials;

/// Copies of small dials side by side take as many times the moves.
#[test]
fn many_copies_of_some_dials_agree_with_a_plain_search_of_one() {
    let (random, mut solved, mut refuted) = (&mut ChaCha8Rng::seed_from_u64(1), 0, 0);
    for dials in (0..80).map(|_| Dials::random(random, false)) {
        let open = dials.buttons.iter().flatten().count();
        let aimed = (0..dials.states.len()).filter(|&light| !dials.panel.is_free(light)).count();
        if dials.panel.goal() == Some(Goal::Same) || open * aimed < 4 {
            continue;
        }
        let copies = 1025 / (dials.buttons.len() * aimed).isqrt() + 1;
        let panel = side_by_side(&dials.panel, copies).build().unwrap();
        match (panel.solve(&Budget::default()).unwrap(), dials.fewest(&dials.start)) {
            (Answer::Optimal(presses), Some(fewest)) => {
                assert!(panel.after(presses.steps()).unwrap().is_solved(), "{dials:?}");
                assert_eq!(presses.len(), copies * fewest, "{dials:?}");
                solved += 1;
            }
            (Answer::Impossible(proof), None) => {
                assert!(panel.check_witness(proof.weights()).is_ok(), "{dials:?}");
                refuted += 1;
            }
            (answer, fewest) => {
                panic!("{:?}, but the fewest is {fewest:?}: {dials:?}", answer.limit())
            }
        }
    }
    assert!(solved > 8 && refuted > 8, "{solved} and {refuted}");
}

#[test]
fn many_copies_of_a_lock_take_as_many_times_its_moves_and_its_runs() {
    let (random, budget) = (&mut ChaCha8Rng::seed_from_u64(4), &Budget::default());
    let mut solved = 0;
    for lock in (0..60).map(|_| Dials::lock(random)) {
        let panel = side_by_side(&lock.panel, 50).press(Press::InRange).build().unwrap();
        let answer = panel.solve(budget).unwrap();
        assert_eq!(answer.limit(), None);
        let fewest = answer.optimal().and_then(|presses| panel.fewest_runs(&presses, budget));
        assert_eq!(fewest.is_some(), lock.fewest(&lock.start).is_some(), "{lock:?}");
        let Some(fewest) = fewest else { continue };
        assert!(panel.after(fewest.moves.steps()).unwrap().is_solved(), "{lock:?}");
        assert_eq!(
            (fewest.moves.len(), fewest.moves.runs().count(), fewest.limit),
            (50 * lock.fewest(&lock.start).unwrap(), 50 * lock.fewest_runs().unwrap(), None),
        );
        solved += 1;
    }
    assert!(solved > 5, "{solved}");
}

/// There are more invariants than a block has lanes, and most of their weights are chased.
#[test]
fn many_copies_of_some_dials_end_with_as_many_times_the_wrong_lights() {
    let (random, mut impossible) = (&mut ChaCha8Rng::seed_from_u64(5), 0);
    for dials in (0..40).map(|_| Dials::random(random, false)) {
        let aimed = (0..dials.states.len()).filter(|&light| !dials.panel.is_free(light)).count();
        if dials.panel.goal() == Some(Goal::Same) || dials.buttons.len() * aimed < 4 {
            continue;
        }
        let copies = 1025 / (dials.buttons.len() * aimed).isqrt() + 1;
        let panel = side_by_side(&dials.panel, copies).build().unwrap();
        let least = dials.reachable(&dials.start).keys().map(|lights| dials.wrong(lights)).min();
        let nearest = panel.nearest(&Budget::default()).unwrap();
        assert_eq!((nearest.wrong, nearest.limit), (copies * least.unwrap(), None), "{dials:?}");
        impossible += usize::from(nearest.wrong > 0);
    }
    assert!(impossible > 4, "{impossible}");
}

fn side_by_side(panel: &Panel, copies: usize) -> PanelBuilder {
    let (lights, buttons) = (panel.light_count(), panel.button_count());
    let button = |index: usize| {
        let moved = |(light, by)| (index / buttons * lights + light, by as i16);
        panel.amounts(index % buttons).into_iter().map(moved).collect()
    };
    let originals = || (0..copies * lights).map(|light| light % lights);
    Panel::dials(copies * lights, (0..copies * buttons).map(button).collect())
        .states_of_lights(originals().map(|light| panel.states_of(light)))
        .start(originals().map(|light| panel.light(light)))
        .goal_lights(originals().map(|light| panel.goal_light(light).or(Some(0))))
        .free((0..copies * lights).filter(|light| panel.is_free(light % lights)))
        .locked((0..copies * buttons).filter(|button| panel.is_locked(button % buttons)))
        .turn(panel.turn())
}

#[test]
fn a_ring_is_solved_as_a_wrapped_row_is_and_in_little_memory() {
    let (random, budget) =
        (&mut ChaCha8Rng::seed_from_u64(2), Budget::default().memory_limit(16 << 20));
    for (lights, states, goal) in
        [(19_998, 4, Goal::Off), (3000, 2, Goal::Same), (3001, 6, Goal::Same), (3001, 5, Goal::Off)]
    {
        let ring = Panel::shaped(Shape::Ring, Size::new(lights, lights)).states(states).goal(goal);
        let row = Panel::grid(Size::new(1, lights)).wrap(true).states(states).goal(goal);
        let presses: Vec<usize> = (0..lights).map(|_| random.random_range(0..lights)).collect();
        let [ring, row] =
            [ring, row].map(|blank| blank.build().unwrap().after(presses.clone()).unwrap());
        assert_eq!(
            ring.fewest_moves(&budget).optimal().unwrap(),
            row.fewest_moves(&budget).optimal().unwrap()
        );
        assert_eq!(ring.analyze(&budget), row.analyze(&budget));
    }
}

/// The oracle is the distance of every state of the lights, which suits a few lights with many buttons.
#[test]
fn a_graph_with_many_cycles_is_solved_as_by_a_table_of_its_lights() {
    let (random, mut refuted) = (&mut ChaCha8Rng::seed_from_u64(3), 0);
    for case in 0..120 {
        let (lights, reach) = (random.random_range(2..15), random.random_range(1..4));
        let mut button = |_| {
            let first = random.random_range(0..lights);
            let second = (first + random.random_range(1..=reach)) % lights;
            if case % 3 == 0 && first == 0 { vec![first] } else { vec![first, second] }
        };
        let graph = Panel::switches(lights, (0..300).map(&mut button).collect()).locked([1, 5]);
        let graph = if case % 4 == 0 {
            graph.goal(Goal::Same)
        } else {
            graph.free((case % 5 == 0).then_some(1))
        };
        let graph =
            graph.start((0..lights).map(|_| Some(random.random_range(0..2)))).build().unwrap();
        let answer = graph.solve(&Budget::default()).unwrap().optimal();
        let expected = graph.fewest_moves(&Budget::default().without(Method::TJoin)).optimal();
        assert_eq!(answer.as_ref().map(Presses::len), expected, "{graph:?}");
        assert!(answer.is_none_or(|presses| graph.after(presses.steps()).unwrap().is_solved()));
        refuted += usize::from(expected.is_none());
    }
    assert!((10..60).contains(&refuted), "{refuted}");
}

#[test]
fn a_few_buttons_on_many_lights_are_refuted_in_little_memory() {
    for states in [2, 3, 4, 6] {
        let blank = Panel::shaped(Shape::Lines, Size::new(100, 150)).states(states).goal(Goal::Off);
        let one_wrong =
            blank.start((0..15_000).map(|light| Some(u8::from(light == 12_345)))).build().unwrap();
        let answer = one_wrong.solve(&Budget::default().memory_limit(16 << 20)).unwrap();
        let Answer::Impossible(proof) = answer else { panic!("{answer:?}") };
        assert!(one_wrong.check_witness(proof.weights()).is_ok());
    }
}
