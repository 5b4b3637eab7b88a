use std::collections::HashSet;
use std::time::Duration;

use allclear::format::{Format, write};
use allclear::land::Land;
use allclear::panel::{Goal, Panel};
use allclear::{Budget, Cell, GenerateError, Generator, Level, Limit, Puzzle, Size};

use crate::oracle;

pub(crate) fn land(side: usize) -> Land {
    Land::new(Size::new(side, side), Cell::new(0, 0), []).unwrap()
}

pub(crate) fn panel(rows: usize, cols: usize, states: u8) -> Panel {
    Panel::grid(Size::new(rows, cols)).states(states).goal(Goal::Off).build().unwrap()
}

pub(crate) fn levels(
    generator: &Generator,
    count: usize,
    budget: &Budget,
) -> (Vec<Level>, Result<(), GenerateError>) {
    let mut levels = Vec::new();
    let ending = generator.run(count, budget, |level| levels.push(level));
    (levels, ending)
}

pub(crate) fn by_oracle(puzzle: &Puzzle) -> Option<usize> {
    match puzzle {
        Puzzle::Counters(_) => unreachable!(),
        Puzzle::Land(land) => oracle::fewest_moves(land, usize::MAX).ok().unwrap(),
        Puzzle::Panel(panel) => oracle::fewest_presses(panel, usize::MAX).ok().unwrap(),
    }
}

#[test]
fn puzzles_are_distinct_at_their_pars_and_the_same_on_one_thread() {
    for (generator, pars) in [
        (Generator::new(land(5), 1).par(11..=11), Some(11..=11)),
        (Generator::new(land(4).with_wrap(true).unwrap(), 2).par(3..=4), Some(3..=4)),
        (Generator::new(land(40), 3).par(2..=2), Some(2..=2)),
        (Generator::new(panel(4, 4, 2), 4).par(7..=7), Some(7..=7)),
        (Generator::new(panel(2, 2, 6), 5), Some(1..=20)),
        (Generator::new(land(4), 6).impossible(), None),
        (Generator::new(panel(2, 3, 2), 7).impossible(), None),
    ] {
        let (made, ending) = levels(&generator, 4, &Budget::default());
        assert_eq!(
            (made.iter().map(|level| &level.puzzle).collect::<HashSet<_>>().len(), ending),
            (4, Ok(()))
        );
        assert_eq!(levels(&generator, 4, &Budget::default().single_threaded()).0, made);
        for level in made {
            assert_eq!(by_oracle(&level.puzzle), level.par);
            assert_eq!(
                level.par.zip(pars.clone()).map(|(par, pars)| pars.contains(&par)),
                pars.as_ref().map(|_| true)
            );
        }
    }
}

/// Seeds are shared between people, so they must not drift between releases or platforms.
#[test]
fn a_seed_gives_the_puzzles_that_it_always_gave() {
    let first = |template: Puzzle| {
        write(
            &levels(&Generator::new(template, 1).par(4..=4), 1, &Budget::default()).0,
            Format::Grid,
        )
        .unwrap()
    };
    assert_eq!(
        [first(land(4).into()), first(panel(3, 3, 2).into())],
        ["...#\n##..\n#...\n#..@\n", "011\n100\n001\n"]
    );
}

#[test]
fn a_unique_puzzle_has_one_shortest_solution() {
    fn plans(land: &Land, moves: usize) -> usize {
        if moves == 0 {
            land.is_clear().into()
        } else {
            oracle::children(land).iter().map(|child| plans(child, moves - 1)).sum()
        }
    }
    for template in [Puzzle::from(land(5)), panel(4, 4, 2).into()] {
        let (made, ending) =
            levels(&Generator::new(template, 8).par(4..=4).unique(), 8, &Budget::default());
        assert_eq!((made.len(), ending), (8, Ok(())));
        for level in made {
            let count = match &level.puzzle {
                Puzzle::Counters(_) => unreachable!(),
                Puzzle::Land(land) => plans(land, 4),
                Puzzle::Panel(panel) => {
                    let sets = (0..=u16::MAX).filter(|set| set.count_ones() == 4);
                    sets.filter(|set| {
                        panel
                            .after((0..16).filter(|button| set >> button & 1 == 1))
                            .unwrap()
                            .is_solved()
                    })
                    .count()
                }
            };
            assert_eq!(count, 1);
        }
    }
}

#[test]
fn what_cannot_exist_is_refused() {
    for generator in [
        Generator::new(land(5), 1).par(12..=12),
        Generator::new(land(4), 1).par(10..=30),
        Generator::new(panel(4, 4, 2), 1).par(8..=8),
        Generator::new(panel(9, 9, 2), 1).par(74..=74),
        Generator::new(panel(3, 3, 2), 1).impossible(),
    ] {
        assert!(
            matches!(
                levels(&generator, 1, &Budget::default()).1,
                Err(GenerateError::NoSuchPuzzle(_))
            ),
            "{generator:?}"
        );
    }
}

#[test]
fn a_huge_panel_is_given_up_at_either_limit() {
    let huge = |side| Generator::new(panel(side, side, 2), 1);
    let ending = levels(&huge(30_000), 1, &Budget::default().memory_limit(64 << 20)).1;
    assert_eq!(ending, Err(GenerateError::Stopped(Limit::Memory)));
    for generator in [huge(10_000), huge(10_000).impossible()] {
        let ending = levels(&generator, 1, &crate::budget::ticking(Duration::from_secs(9))).1;
        assert_eq!(ending, Err(GenerateError::Stopped(Limit::Time)));
    }
}
