//! Seeded random puzzles.

use std::ops::RangeInclusive;

use allclear::land::Land;
use allclear::panel::{Goal, Panel, PanelBuilder, Press};
use allclear::{Cell, Size};
use proptest::test_runner::{Config, RngSeed};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
pub(crate) use rand_chacha::ChaCha8Rng as Random;

pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1304), failure_persistence: None, ..Config::default() }
}

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub(crate) fn size(
    random: &mut Random,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> Size {
    Size::new(random.random_range(rows), random.random_range(cols))
}

pub(crate) fn soup(random: &mut Random, size: Size) -> Land {
    let vehicle = Cell::new(random.random_range(0..size.rows), random.random_range(0..size.cols));
    let density = random.random_range(0.15..0.55);
    Land::new(
        size,
        vehicle,
        size.cells().filter(|&cell| cell != vehicle && random.random_bool(density)),
    )
    .unwrap()
}

/// A soup under any rule, perhaps on a torus.
pub(crate) fn land(random: &mut Random, size: Size) -> Land {
    let rules = [
        "B3/S23",
        "B3/S23",
        "B36/S23",
        "B2/S",
        "B03/S23",
        "B0125/S8",
        "B3678/S34678",
        "B368/S245",
        "B3/S12345",
    ];
    let wrap = size.rows.min(size.cols) >= 3 && random.random_bool(0.4);
    soup(random, size)
        .with_rule(rules.choose(random).unwrap().parse().unwrap())
        .with_wrap(wrap)
        .unwrap()
}

/// A grid with any pattern, edges, holes, locks and goal. Half the starts are solvable by construction.
pub(crate) fn grid(random: &mut Random, size: Size, states: u8) -> Panel {
    let drawn = Size::new(2 * random.random_range(0..3) + 1, 2 * random.random_range(0..3) + 1);
    let rows: Vec<String> = (0..drawn.rows)
        .map(|_| (0..drawn.cols).map(|_| *['*', '.'].choose(random).unwrap()).collect())
        .collect();
    let patterns =
        ["cross", "cross", "x", "box", "knight", "row-column", &rows.join("/"), &rows.join("/")];
    let builder = Panel::grid(size)
        .pattern(patterns.choose(random).unwrap().parse().unwrap())
        .wrap(random.random_bool(0.3));
    let hole_share = *[0.0, 0.0, 0.1].choose(random).unwrap();
    let is_light: Vec<bool> =
        (0..size.area()).map(|index| index == 0 || !random.random_bool(hole_share)).collect();
    finish(random, builder.states(states), &is_light, size.area(), states)
}

pub(crate) fn switches(random: &mut Random, lights: usize, buttons: usize, states: u8) -> Panel {
    let button =
        |_| (0..random.random_range(0..=4)).map(|_| random.random_range(0..lights)).collect();
    let builder = Panel::switches(lights, (0..buttons).map(button).collect()).states(states);
    finish(random, builder, &vec![true; lights], buttons, states)
}

fn finish(
    random: &mut Random,
    builder: PanelBuilder,
    is_light: &[bool],
    buttons: usize,
    states: u8,
) -> Panel {
    // A third of the panels have locks, and as many of those with a drawn goal have free lights.
    let some = |random: &mut Random, count: usize| {
        let share = *[0.0, 0.0, 0.2].choose(random).unwrap();
        let exists = |&index: &usize| is_light.get(index) != Some(&false);
        (0..count).filter(exists).filter(|_| random.random_bool(share)).collect::<Vec<_>>()
    };
    let builder = builder.locked(some(random, buttons));
    let picture = |random: &mut Random| {
        is_light.iter().map(|is| is.then(|| random.random_range(0..states))).collect::<Vec<_>>()
    };
    let (goal, goal_lights) =
        if let Some(&goal) = [Goal::Off, Goal::On, Goal::Same].get(random.random_range(0..4)) {
            (
                builder.goal(goal),
                is_light.iter().map(|is| is.then_some(u8::from(goal != Goal::Off))).collect(),
            )
        } else {
            let lights = picture(random);
            (builder.goal_lights(lights.clone()).free(some(random, lights.len())), lights)
        };
    if random.random_bool(0.5) {
        goal.start(picture(random)).build().unwrap()
    } else {
        scrambled(random, &goal.start(goal_lights).build().unwrap())
    }
}

pub(crate) fn scrambled(random: &mut Random, panel: &Panel) -> Panel {
    let buttons = (0..panel.button_count()).filter(|&button| panel.allows(button));
    panel
        .after(buttons.flat_map(|button| {
            std::iter::repeat_n(button, random.random_range(0..panel.states()).into())
        }))
        .unwrap()
}

/// A [`grid`] where the order of presses matters.
pub(crate) fn ordered(random: &mut Random, size: Size, states: u8) -> Panel {
    let mut document =
        serde_json::to_value(allclear::Level::new(grid(random, size, states))).unwrap();
    let press = [Press::Lit, Press::Alternate, Press::AlternateUnlit].choose(random).unwrap();
    document["press"] = press.name().into();
    panel(document)
}

pub(crate) fn panel(document: serde_json::Value) -> Panel {
    match serde_json::from_value::<allclear::Level>(document).unwrap().puzzle {
        allclear::Puzzle::Panel(panel) => panel,
        other => panic!("{other:?} is no panel"),
    }
}
