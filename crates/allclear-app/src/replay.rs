//! Plays a person's moves by the plain rules, and says in words where they go wrong.

use std::fmt::Display;

use allclear::Puzzle;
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
    let (end, length) = play(puzzle, names)?;
    let left = match &end {
        Puzzle::Land(land) => infection_left(land),
        Puzzle::Panel(panel) => wrong_light(panel),
    };
    left.map_or(Ok(length), |left| Err(format!("after {}, {left}", words::moves(puzzle, length))))
}

/// The position after the moves, and how many they are.
pub(crate) fn play(
    puzzle: &Puzzle,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<(Puzzle, usize), String> {
    match puzzle {
        Puzzle::Land(land) => {
            let (mut land, mut length) = (land.clone(), 0);
            for name in names {
                let way: Direction = name
                    .as_ref()
                    .parse()
                    .map_err(|cause| bad_move(length, name.as_ref(), cause))?;
                land = land.step(way).map_err(|cause| bad_move(length, name.as_ref(), cause))?;
                length += 1;
            }
            Ok((land.into(), length))
        }
        Puzzle::Panel(panel) => press(panel, names),
    }
}

fn press(
    panel: &Panel,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<(Puzzle, usize), String> {
    let (mut length, mut unreadable) = (0, None);
    let buttons = names.map_while(|name| {
        let button = name.as_ref().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match button {
            Some(_) => length += 1,
            None => {
                unreadable = Some(bad_move(
                    length,
                    name.as_ref(),
                    format_args!("expected a button from 1 to {}", panel.button_count()),
                ));
            }
        }
        button
    });
    let after = panel
        .after(buttons)
        .map_err(|cause| bad_move(cause.position, &(cause.button + 1).to_string(), cause))?;
    unreadable.map_or(Ok((after.into(), length)), Err)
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
