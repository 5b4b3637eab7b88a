use super::certificate::Certificate;
use super::{Interval, Program, Terms};
use crate::search::Meter;
use crate::{Budget, Random, VectorLevel};

fn signed(random: &mut Random, most: i32) -> i32 {
    random.below(2 * most as usize + 1) as i32 - most
}

/// A small program, and the cost of each of its solutions, which is found without `Program`.
/// Constraints are often repeated, empty, or met with nothing to spare.
fn sample(random: &mut Random, largest: i32) -> (Program, Vec<(Vec<i32>, i64)>) {
    let variables: Vec<_> =
        (0..=random.below(5)).map(|_| (signed(random, 4), random.below(6) as i32)).collect();
    let mut points = vec![Vec::new()];
    for &(_, high) in &variables {
        let longer = |point: Vec<i32>| (0..=high).map(move |value| [&point[..], &[value]].concat());
        points = points.into_iter().flat_map(longer).collect();
    }
    let planted = points[random.below(points.len())].clone();
    let (mut program, mut terms) = (Program::new(variables.clone()), Terms::new());
    for _ in 0..random.below(5) {
        if random.below(4) > 0 {
            terms = (0..variables.len()).map(|at| (at, signed(random, largest))).collect();
        }
        let sum = |point: &[i32]| terms.iter().map(|&(at, factor)| factor * point[at]).sum::<i32>();
        let value = sum(&planted) + i32::from(random.below(6) == 0);
        if random.below(3) == 0 {
            let modulus = 2 + random.below(9) as i32;
            points.retain(|point| (sum(point) - value) % modulus == 0);
            program.require_remainder(terms.clone(), value, modulus, 0);
        } else {
            let high = value + random.below(2) as i32 * largest;
            points.retain(|point| (value..=high).contains(&sum(point)));
            program.require(terms.clone(), Interval::new(value, high));
        }
    }
    let with_cost = |point: Vec<i32>| {
        let cost: i32 = point.iter().zip(&variables).map(|(value, (cost, _))| value * cost).sum();
        (point, cost.into())
    };
    (program, points.into_iter().map(with_cost).collect())
}

#[test]
fn the_least_cost_is_that_of_trying_every_point() {
    let (random, mut impossible) = (&mut Random::new(1), 0);
    for round in 0..1200 {
        let (program, solutions) = sample(random, [1, 3, 100, 10_000_000][round % 4]);
        let least = solutions.iter().map(|&(_, cost)| cost).min();
        impossible += usize::from(least.is_none());
        for level in VectorLevel::available() {
            let budget = Budget::default().vectors(level);
            let meter = Meter::start(&budget);
            for program in [&program, &program.with_directions(1000, &meter).unwrap()] {
                let minimum = program.minimize(&(), &meter, &|bound, _| {
                    assert!(least.is_none_or(|least| bound <= least));
                });
                assert_eq!(minimum.stopped, None);
                let cost = |best| solutions.iter().find(|(point, _)| *point == best).unwrap().1;
                assert_eq!(minimum.best.map(cost), least, "{program:?}");
            }
        }
    }
    assert!((40..600).contains(&impossible), "{impossible}");
}

#[test]
fn no_multipliers_give_a_false_certificate() {
    let random = &mut Random::new(2);
    for _ in 0..2000 {
        let (program, solutions) = sample(random, 3);
        let odd = [0.0, 0.3, -0.7, 1.0, -2.5, 1e30, f64::NEG_INFINITY, f64::NAN];
        let multipliers = (0..program.intervals.len()).map(|at| (at, odd[random.below(odd.len())]));
        let certificate =
            Certificate::new(&program, &program.intervals, multipliers, [].into_iter());
        for (point, cost) in solutions {
            assert!(Certificate::round_up(certificate.bound) <= cost);
            let mut tightened = program.clone();
            certificate.tighten(&program, &mut tightened.intervals, cost);
            assert_eq!(tightened.cost_of(&point), Some(cost));
        }
    }
}

/// Always taking the deepest node would trade the even variables against each other, one at a time.
#[test]
fn a_wide_region_with_many_whole_points_gives_one_up_at_once() {
    let mut program = Program::new([(1, 1_000_001), (2, 500_000), (2, 500_000)]);
    program.require([(0, 1), (1, 2), (2, 2)], Interval::new(1_000_001, 1_000_001));
    let budget = Budget::default().memory_limit(1 << 16);
    assert!(program.solution_of_least_cost(1_000_001, &Meter::start(&budget)).unwrap().is_some());
}

/// Branching on the variables would take about a million nodes for each of them.
#[test]
fn a_wide_region_with_no_whole_point_is_ruled_out() {
    let mut program = Program::new([(1, 1_000_000); 6]);
    let terms = [3, 6, -9, 12, -15, 21].into_iter().enumerate();
    program.require(terms, Interval::new(1_000_000, 1_000_000));
    let budget = Budget::default().memory_limit(1 << 20);
    let minimum = program.minimize(&(), &Meter::start(&budget), &|_, _| {});
    assert_eq!((minimum.best, minimum.stopped), (None, None));
}
