//! Each kernel on one thread, at every vector level, through the puzzle that spends its time there.

use allclear::land::Land;
use allclear::panel::Panel;
use allclear::{Budget, Cell, Size, VectorLevel};
use criterion::{Criterion, criterion_group, criterion_main};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Times `solve` at each level, and holds each result against the portable one.
fn at_every_level(criterion: &mut Criterion, name: &str, solve: impl Fn(&Budget) -> Option<usize>) {
    let budget = |level| Budget::default().single_threaded().vectors(level);
    let expected = solve(&budget(VectorLevel::available()[0]));
    assert!(expected.is_some(), "{name} is not proved");
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10);
    for level in VectorLevel::available() {
        group.bench_function(level.name(), |bencher| {
            bencher.iter(|| assert_eq!(solve(&budget(level)), expected));
        });
    }
}

fn lands(criterion: &mut Criterion) {
    for (name, side, count, rule) in [
        ("small lands", 5, 2000, "B3/S23"),
        ("light cone", 17, 4, "B3/S23"),
        ("any rule", 15, 4, "B36/S23"),
    ] {
        let (mut random, size) = (ChaCha8Rng::seed_from_u64(1), Size::new(side, side));
        let vehicle = Cell::new(side / 2, side / 2);
        let land = |_| {
            Land::new(
                size,
                vehicle,
                size.cells().filter(|&cell| cell != vehicle && random.random_bool(0.35)),
            )
        };
        let lands: Vec<Land> = (0..count)
            .map(land)
            .map(|land| land.unwrap().with_rule(rule.parse().unwrap()))
            .collect();
        at_every_level(criterion, name, |budget| {
            Some(lands.iter().filter_map(|land| land.fewest_moves(budget).optimal()).sum())
        });
    }
}

fn panels(criterion: &mut Criterion) {
    let square = |side| Panel::grid(Size::new(side, side));
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // Each button has its own light and some before it, so there is one solution.
    let buttons = (0..3000)
        .map(|own| (0..own.min(20)).map(|_| random.random_range(0..own)).chain([own]).collect());
    for (name, panel) in [
        ("transform", square(47)),
        ("polynomials", square(10_000)),
        ("chasing", square(600).pattern("knight".parse().unwrap())),
        ("chasing modulo 5", square(200).states(5)),
        ("elimination", Panel::switches(3000, buttons.rev().collect())),
    ] {
        let panel = panel.build().unwrap();
        at_every_level(criterion, name, |budget| Some(panel.solve(budget).ok()?.optimal()?.len()));
    }
}

criterion_group!(kernels, lands, panels);
criterion_main!(kernels);
