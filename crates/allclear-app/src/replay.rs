//! Plays a person's moves by the plain rules, and says in words where they go wrong.

use std::fmt::Display;

use allclear::Puzzle;
use allclear::counters::Counters;
use allclear::land::{Direction, Land};
use allclear::panel::Panel;

use crate::words::{self, count};

/// How many moves there are, if they solve the puzzle.
///
/// # Errors
///
/// With the first bad move, or with what is left unsolved.
pub fn replay(
    puzzle: &Puzzle,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<usize, String> {
    let (left, length) = match puzzle {
        Puzzle::Land(land) => {
            let (after, length) = drive(land, names)?;
            (infection_left(&after), length)
        }
        Puzzle::Panel(panel) => {
            let (after, length) = press(panel, names)?;
            (wrong_light(&after), length)
        }
        Puzzle::Counters(counters) => {
            let presses = tally(counters.button_count(), names)?;
            (wrong_counter(counters, &presses), presses.iter().sum())
        }
    };
    left.map_or(Ok(length), |left| Err(format!("after {}, {left}", words::moves(puzzle, length))))
}

/// The puzzle that is left after the moves.
pub(crate) fn play(
    puzzle: &Puzzle,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<Puzzle, String> {
    Ok(match puzzle {
        Puzzle::Land(land) => drive(land, names)?.0.into(),
        Puzzle::Panel(panel) => press(panel, names)?.0.into(),
        Puzzle::Counters(counters) => count_up(counters, names)?.into(),
    })
}

fn drive(
    land: &Land,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<(Land, usize), String> {
    let (mut land, mut length) = (land.clone(), 0);
    for name in names {
        let name = name.as_ref();
        let way: Direction = name.parse().map_err(|cause| bad_move(length, name, cause))?;
        land = land.step(way).map_err(|cause| bad_move(length, name, cause))?;
        length += 1;
    }
    Ok((land, length))
}

/// What is left to do after the presses, none of which may take a counter past its goal.
fn count_up(
    counters: &Counters,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<Counters, String> {
    let values = counters.values_after(&tally(counters.button_count(), names)?);
    let left = (1..).zip(counters.goal().iter().zip(values)).map(|(number, (goal, value))| {
        goal.checked_sub(value)
            .ok_or_else(|| format!("the presses take counter {number} past its goal of {goal}"))
    });
    let buttons = counters.buttons().map(<[usize]>::to_vec).collect();
    Counters::new(left.collect::<Result<_, _>>()?, buttons).map_err(|error| error.to_string())
}

fn press(
    panel: &Panel,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<(Panel, usize), String> {
    let (mut length, mut unreadable) = (0, None);
    let buttons = names.map_while(|name| {
        let button = button_index(name.as_ref());
        match button {
            Some(_) => length += 1,
            None => unreadable = Some(not_a_button(length, name.as_ref(), panel.button_count())),
        }
        button
    });
    let after = panel
        .after(buttons)
        .map_err(|cause| bad_move(cause.position, &(cause.button + 1).to_string(), cause))?;
    unreadable.map_or(Ok((after, length)), Err)
}

/// How often each button is named.
pub(crate) fn tally(
    buttons: usize,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<Vec<usize>, String> {
    let mut presses = vec![0; buttons];
    for (position, name) in names.enumerate() {
        let times = button_index(name.as_ref()).and_then(|button| presses.get_mut(button));
        *times.ok_or_else(|| not_a_button(position, name.as_ref(), buttons))? += 1;
    }
    Ok(presses)
}

pub(crate) fn button_index(name: &str) -> Option<usize> {
    name.parse::<usize>().ok()?.checked_sub(1)
}

fn not_a_button(position: usize, name: &str, buttons: usize) -> String {
    bad_move(position, name, format_args!("expected a button from 1 to {buttons}"))
}

/// The start of a name, which may be as long as a file.
fn shortened(token: &str) -> String {
    token
        .char_indices()
        .nth(20)
        .map_or_else(|| token.to_owned(), |(end, _)| format!("{}...", &token[..end]))
}

fn bad_move(position: usize, name: &str, cause: impl Display) -> String {
    format!("move {} ({}) is bad: {cause}", position + 1, shortened(name))
}

fn infection_left(land: &Land) -> Option<String> {
    let mut infected = land.size().cells().filter(|&cell| land.is_infected(cell));
    let first = infected.next()?;
    Some(format!(
        "the infection still holds {}, the first at {first}",
        count(1 + infected.count(), "cell")
    ))
}

fn wrong_light(panel: &Panel) -> Option<String> {
    let light = panel.first_wrong_light()?;
    let place = panel.size().map_or(String::new(), |size| {
        format!(" (row {}, column {})", light / size.cols + 1, light % size.cols + 1)
    });
    let state = match (panel.light(light)?, panel.goal_light(light), panel.states()) {
        (_, None, _) => "differs from the first".to_owned(),
        (0, _, 2) => "stays off".to_owned(),
        (_, _, 2) => "stays on".to_owned(),
        (state, Some(goal), _) => format!("is {state}, not {goal}"),
    };
    Some(format!("light {}{place} {state}", light + 1))
}

fn wrong_counter(counters: &Counters, presses: &[usize]) -> Option<String> {
    let mut values = (1..).zip(counters.values_after(presses).into_iter().zip(counters.goal()));
    let (number, (value, goal)) = values.find(|&(_, (value, &goal))| value != goal)?;
    Some(format!("counter {number} is {value}, not {goal}"))
}
