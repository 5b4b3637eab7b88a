//! Each method and each bound alone, against trying every codeword plainly.

mod bounds;
mod exact;

use super::Code;
use super::coset_search::{CosetSearch, Stop};
use super::parts::{self, Part};
use crate::Random;
use crate::algebra::{Digits, Metric};
use crate::panel::linear::Solvability;
use crate::panel::{Goal, Panel, PanelBuilder, Turn};
use crate::search::Meter;
use crate::{Budget, Size, VectorLevel};

const TURNS: [Turn; 3] = [Turn::Forward, Turn::BothWays, Turn::AnyAmount];

fn seeded(seed: u64) -> Random {
    Random::new(seed)
}

fn grid(rows: usize, cols: usize, pattern: &str) -> PanelBuilder {
    Panel::grid(Size::new(rows, cols)).pattern(pattern.parse().unwrap()).goal(Goal::Off)
}

/// Each button has up to `most` lights, which may repeat.
fn switches(random: &mut Random, lights: usize, buttons: usize, most: usize) -> PanelBuilder {
    let mut button = |_| (0..most - random.below(4) / 3).map(|_| random.below(lights)).collect();
    Panel::switches(lights, (0..buttons).map(&mut button).collect()).goal(Goal::Off)
}

/// Presses `percent` of the buttons, and their images under the first few symmetries.
fn scrambled(
    random: &mut Random,
    builder: &PanelBuilder,
    percent: usize,
    symmetries: usize,
) -> Panel {
    let blank = builder.clone().build().unwrap();
    let times = |_| {
        if random.below(100) < percent {
            1 + random.below(usize::from(blank.states()) - 1)
        } else {
            0
        }
    };
    let counts: Vec<usize> = (0..blank.button_count()).map(times).collect();
    let size = blank.size().unwrap_or(Size::new(1, counts.len()));
    let presses = (0..counts.len()).flat_map(|button| {
        let least = size.symmetries().take(symmetries).map(|map| map(button)).min().unwrap();
        std::iter::repeat_n(button, counts[least])
    });
    blank.after(presses).unwrap()
}

/// Shows `check` the code of a solvable panel, and one solution.
fn with_code(panel: &Panel, check: impl FnOnce(&Code<'_>, &Digits, &Meter<'_>)) {
    let budget = Budget::default();
    let meter = Meter::start(&budget);
    let Ok(Solvability::Solvable(solutions)) = panel.solutions(usize::MAX, &meter) else {
        panic!("{panel:?} is not solvable")
    };
    let checks = panel.checks();
    let code = panel.code(&checks, &solutions);
    check(&code, &solutions.by_colour[0].1, &meter);
}

/// One part of a panel's code, and a solution.
struct Case<'a> {
    panel: &'a Panel,
    solution: &'a Digits,
    part: &'a Part<'a>,
}

fn for_each_part(panel: &Panel, mut check: impl FnMut(&Case<'_>)) {
    with_code(panel, |code, solution, meter| {
        for part in &parts::split(code, meter).unwrap() {
            check(&Case { panel, solution, part });
        }
    });
}

/// How a method left a search.
#[derive(Debug)]
struct Ending {
    weight: usize,
    lower_bound: usize,
    stop: Option<Stop>,
}

impl Case<'_> {
    fn word(&self) -> Digits {
        self.part.restrict(self.solution)
    }

    /// Runs a method, and checks by replay that its best word is still a solution.
    fn run(
        &self,
        meter: &Meter<'_>,
        method: impl FnOnce(&CosetSearch<'_>) -> Result<(), Stop>,
    ) -> Ending {
        let (mut best, mut solution) = (self.word(), self.solution.clone());
        let search = CosetSearch::new(&mut best, self.part.metric(), 0, meter, &|_, _| {});
        let stop = method(&search).err();
        let ending = Ending { weight: search.weight(), lower_bound: search.lower_bound(), stop };
        for (index, &place) in self.part.places.iter().enumerate() {
            solution.set(place as usize, best.get(index));
        }
        assert!(self.panel.after(self.panel.presses(solution).steps()).unwrap().is_solved());
        assert_eq!(self.part.metric().weigh(meter.vectors(), &best), ending.weight);
        ending
    }
}

fn least_of(case: &Case<'_>) -> usize {
    plain_least(case.part.metric(), &case.part.generators, &case.part.orders, &case.word())
}

fn every_word(generators: &[Digits], orders: &[u8], word: Digits) -> Vec<Digits> {
    generators.iter().zip(orders).fold(vec![word], |words, (generator, &order)| {
        let sum = |word: &Digits, times| {
            let mut sum = word.clone();
            sum.add_scaled(VectorLevel::best(), generator, times);
            sum
        };
        words.iter().flat_map(|word| (0..order).map(|times| sum(word, times))).collect()
    })
}

fn plain_least(metric: Metric, generators: &[Digits], orders: &[u8], word: &Digits) -> usize {
    let level = VectorLevel::best();
    let Some((first, rest)) = generators.split_first() else { return metric.weigh(level, word) };
    let mut sum = word.clone();
    let next = |_| {
        let least = plain_least(metric, rest, &orders[1..], &sum);
        sum.add_scaled(level, first, 1);
        least
    };
    (0..orders[0]).map(next).min().unwrap()
}

/// The least weight of a whole code's coset, with no splitting, and every multiple of each
/// generator.
fn plain_least_of_whole(code: &Code<'_>, word: &Digits) -> usize {
    let generators: Vec<_> =
        code.generators.iter().map(|quiet| quiet.digits.to_dense(code.ring, code.len)).collect();
    plain_least(code.metric, &generators, &vec![code.ring.modulus(); generators.len()], word)
}

#[test]
fn the_parts_together_give_the_least_of_the_whole() {
    let random = &mut seeded(1);
    for (builder, least_parts) in [
        (grid(8, 11, "box"), 6),
        (grid(5, 8, "box").states(3), 4),
        (grid(5, 5, "box").states(4), 3),
        (grid(4, 4, "cross").states(6), 1),
        (grid(19, 19, "x"), 2),
    ] {
        with_code(&scrambled(random, &builder, 50, 1), |code, word, meter| {
            let parts = parts::split(code, meter).unwrap();
            let saved = parts.iter().map(|part| {
                let own = part.restrict(word);
                own.weight(meter.vectors())
                    - plain_least(code.metric, &part.generators, &part.orders, &own)
            });
            assert_eq!(
                word.weight(meter.vectors()) - saved.sum::<usize>(),
                plain_least_of_whole(code, word)
            );
            assert!(parts.len() >= least_parts, "{builder:?} has {}", parts.len());
        });
    }
}

#[test]
fn local_search_alone_finds_the_least_of_small_codes() {
    let random = &mut seeded(2);
    let mut improved = 0;
    for builder in
        [grid(19, 19, "cross"), grid(10, 10, "cross").wrap(true), grid(5, 5, "box").states(3)]
    {
        for_each_part(&scrambled(random, &builder, 50, 1), |case| {
            let budget = Budget::default().single_threaded();
            let meter = Meter::start(&budget);
            let ending = case
                .run(&meter, |search| super::heuristic::local_search(case.part, search, 3e7, 1));
            assert_eq!(ending.weight, least_of(case));
            improved += usize::from(ending.weight < case.word().weight(meter.vectors()));
        });
    }
    assert!(improved >= 3);
}

#[test]
fn a_word_from_outside_passes_only_if_it_is_in_the_coset() {
    let random = &mut seeded(3);
    for builder in [grid(9, 9, "cross"), grid(4, 4, "cross").states(4), switches(random, 8, 14, 3)]
    {
        for_each_part(&scrambled(random, &builder, 50, 1), |case| {
            let (part, ring) = (case.part, case.part.ring());
            let coset = every_word(&part.generators, &part.orders, case.word());
            for word in &coset {
                let (mut changed, place) = (word.clone(), random.below(word.len()));
                changed.set(place, ring.add(word.get(place), 1));
                assert!(part.is_in_coset(word, &case.word()));
                assert_eq!(part.is_in_coset(&changed, &case.word()), coset.contains(&changed));
            }
            assert!(!part.is_in_coset(&Digits::zeros(ring, part.len() + 1), &case.word()));
        });
    }
}
