//! Each method alone, against trying every choice of generators plainly.

use rand::SeedableRng;

use super::parts::{self, Part};
use super::trellis::Trellis;
use super::{enumerate, information_sets, local_search, walsh};
use crate::algebra::Digits;
use crate::budget::Meter;
use crate::generate::{Random, below};
use crate::panel::linear::Outcome;
use crate::panel::{Goal, Panel};
use crate::{Budget, Size, VectorLevel};

fn plain_fewest(generators: &[Digits], solution: &Digits) -> usize {
    let level = VectorLevel::best();
    let Some((first, rest)) = generators.split_first() else { return solution.weight(level) };
    let mut sum = solution.clone();
    let next = |_| {
        sum.add_scaled(level, first, 1);
        plain_fewest(rest, &sum)
    };
    (0..solution.ring().modulus()).map(next).min().unwrap()
}

fn check_part(panel: &Panel, presses: &Digits, part: &Part<'_>) {
    let start = Digits::from_fn(panel.ring(), part.buttons.len(), |at| {
        presses.get(part.buttons[at] as usize)
    });
    let fewest = plain_fewest(&part.generators, &start);
    for level in VectorLevel::available() {
        let budget = Budget::default().vectors(level);
        let meter = &Meter::start(&budget);
        let weight_after = |method: &mut dyn FnMut(&mut Digits)| {
            let (mut best, mut whole) = (start.clone(), presses.clone());
            method(&mut best);
            for (at, &button) in part.buttons.iter().enumerate() {
                whole.set(button as usize, best.get(at));
            }
            assert!(panel.after(crate::panel::Presses::new(whole).buttons()).unwrap().is_solved());
            best.weight(level)
        };
        assert_eq!(
            weight_after(&mut |best| enumerate::search(
                &part.generators,
                &part.orders,
                best,
                meter
            )
            .unwrap()),
            fewest
        );
        assert!(
            weight_after(&mut |best| local_search::improve(part, best, 1e6, 1, meter).unwrap())
                <= start.weight(level)
        );
        let (mut bound, mut sets) = (0, part.buttons.len() / part.generators.len());
        for effort in [1e4, 1e5, 1e6] {
            let round = information_sets::Round { part, effort, seed: 1 };
            weight_after(&mut |best| round.run(best, &mut bound, &mut sets, meter).unwrap());
            assert!(bound <= fewest);
        }
        if panel.ring().is_binary() {
            assert_eq!(weight_after(&mut |best| walsh::search(part, best, meter).unwrap()), fewest);
            let trellis =
                Trellis::plan(part, meter).unwrap().filter(|trellis| trellis.cost() < 1e7);
            assert!(trellis.is_none_or(|trellis| weight_after(&mut |best| {
                trellis.search(best, meter).unwrap();
            }) == fewest));
        }
    }
}

#[test]
fn every_method_agrees_with_plain_enumeration() {
    let (random, budget) = (&mut Random::seed_from_u64(10_318), Budget::default());
    let meter = Meter::start(&budget);
    // The first three have more generators than a chunk of the transform, so symmetries skip chunks.
    // The last has more votes than 16 bits can add up.
    for (rows, cols, pattern, states, wrap) in [
        (11, 11, "row-column", 2, false),
        (11, 11, "box", 2, false),
        (30, 30, "cross", 2, false),
        (19, 19, "cross", 2, false),
        (5, 14, "box", 2, false),
        (10, 10, "cross", 2, true),
        (5, 5, "box", 3, false),
        (4, 4, "cross", 4, false),
        (5, 5, "cross", 6, false),
        (4, 12_004, "cross", 2, false),
    ] {
        let builder = Panel::grid(Size::new(rows, cols))
            .pattern(pattern.parse().unwrap())
            .states(states)
            .wrap(wrap);
        let blank = builder.goal(Goal::Off).build().unwrap();
        // Scrambles that are lopsided, sparse, mirrored, and symmetric in every way.
        for (percent, symmetries) in [(50, 1), (5, 1), (30, 2), (10, 8)] {
            let chosen: Vec<usize> =
                (0..rows * cols).filter(|_| below(random, 100) < percent).collect();
            let maps = Size::new(rows, cols).symmetries().take(symmetries);
            let panel = blank
                .after(maps.flat_map(|map| chosen.iter().map(move |&button| map(button))))
                .unwrap();
            let Ok(Outcome::Solvable(solutions)) = panel.solutions(usize::MAX, &meter) else {
                panic!("a scramble is solvable")
            };
            let parts = parts::split(&panel, &solutions.quiet, &meter).unwrap();
            assert!(!parts.is_empty());
            for part in &parts {
                check_part(&panel, &solutions.by_colour[0].1, part);
            }
        }
    }
}
