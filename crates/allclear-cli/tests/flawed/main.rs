//! Contest solutions, each with the fault that its argument names.

use std::io::{Write, stdin, stdout};

use allclear::format::{Format, Options, Reader};
use allclear::panel::Panel;
use allclear::{Budget, Puzzle};

fn main() {
    let flaw = std::env::args().nth(1).unwrap();
    let mut options = Options::default();
    options.from = Some(Format::Contest);
    let (mut out, mut widest) = (stdout().lock(), 0);
    for (case, entry) in (1..).zip(Reader::new(stdin(), options)) {
        match entry.unwrap().level.puzzle {
            Puzzle::Counters(_) => unreachable!("contest input holds no counters"),
            Puzzle::Land(land) => {
                let fewest = land.fewest_moves(&Budget::default()).optimal();
                let side = land.size().rows;
                widest = widest.max(side);
                let said = match flaw.as_str() {
                    "depth-cap" => fewest.filter(|&moves| moves <= 10),
                    "stale" => fewest.filter(|_| side == widest),
                    "crash" => Some(fewest.expect("every land has a plan")),
                    _ => fewest,
                };
                writeln!(out, "{}", said.map_or("-1".to_owned(), |moves| moves.to_string()))
                    .unwrap();
            }
            Puzzle::Panel(panel) => {
                let numbers = buttons(&panel, &flaw).map(|buttons| {
                    buttons.iter().map(|button| (button + 1).to_string()).collect::<Vec<_>>()
                });
                writeln!(
                    out,
                    "Case #{case}\n{}",
                    numbers.map_or("Impossible.".to_owned(), |numbers| numbers.join(" "))
                )
                .unwrap();
            }
        }
    }
}

fn buttons(panel: &Panel, flaw: &str) -> Option<Vec<usize>> {
    let (size, rows) = (panel.size()?, panel.pattern()?.rows()?);
    let solve = |panel: &Panel| {
        Some(panel.solve(&Budget::default()).ok()?.optimal()?.buttons().collect::<Vec<_>>())
    };
    // Reversing the whole drawing turns it half way round.
    let turned = Panel::grid(size)
        .pattern(rows.join("/").chars().rev().collect::<String>().parse().ok()?)
        .build()
        .ok()?;
    match flaw {
        "mirrored" => solve(&turned),
        "other-tie" => {
            Some(solve(&turned)?.iter().rev().map(|button| size.area() - 1 - button).collect())
        }
        "first-found" if size.area() <= 9 => {
            let sets = (0..1 << size.area()).rev().map(|set| {
                (0..size.area()).filter(|button| set >> button & 1 == 1).collect::<Vec<_>>()
            });
            sets.into_iter()
                .find(|set| panel.after(set.iter().copied()).is_ok_and(|after| after.is_solved()))
        }
        _ => solve(panel),
    }
}
