//! Plays a person's moves by the plain rules, and says in words where they go wrong.

use allclear::Puzzle;
use allclear::land::{Direction, Land};
use allclear::panel::Panel;

use crate::show::words::count;

/// How many moves there are, if they solve the puzzle.
pub(crate) fn replay(
    puzzle: &Puzzle,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Result<usize, String> {
    match puzzle {
        Puzzle::Land(land) => drive(land, names),
        Puzzle::Panel(panel) => press(panel, names),
    }
}

pub(crate) fn shortened(token: &str) -> String {
    token
        .char_indices()
        .nth(20)
        .map_or_else(|| token.to_owned(), |(end, _)| format!("{}...", &token[..end]))
}

fn bad_move(position: usize, name: &str, cause: impl std::fmt::Display) -> String {
    format!("move {} ({}) is bad: {cause}", position + 1, shortened(name))
}

fn drive(land: &Land, names: impl Iterator<Item = impl AsRef<str>>) -> Result<usize, String> {
    let (mut land, mut length) = (land.clone(), 0);
    for name in names {
        let name = name.as_ref();
        let way: Direction = name.parse().map_err(|cause| bad_move(length, name, cause))?;
        land = land.step(way).map_err(|cause| bad_move(length, name, cause))?;
        length += 1;
    }
    let mut infected = land.size().cells().filter(|&cell| land.is_infected(cell));
    infected.next().map_or(Ok(length), |first| {
        Err(format!(
            "after {}, the infection still holds {}, the first at {first}",
            count(length, "move"),
            count(1 + infected.count(), "cell")
        ))
    })
}

fn press(panel: &Panel, names: impl Iterator<Item = impl AsRef<str>>) -> Result<usize, String> {
    let button = |(position, name): (usize, &str)| {
        let index = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index.ok_or_else(|| {
            bad_move(
                position,
                name,
                format_args!("expected a button from 1 to {}", panel.button_count()),
            )
        })
    };
    let (mut length, mut unreadable) = (0, None);
    let buttons = names.enumerate().map_while(|(position, name)| {
        length += 1;
        button((position, name.as_ref())).map_err(|fault| unreadable = Some(fault)).ok()
    });
    let after = panel
        .after(buttons)
        .map_err(|cause| bad_move(cause.position, &(cause.button + 1).to_string(), cause))?;
    if let Some(fault) = unreadable {
        return Err(fault);
    }
    let Some(light) = after.first_wrong_light() else { return Ok(length) };
    let place = panel.size().map_or(String::new(), |size| {
        format!(" (row {}, column {})", light / size.cols + 1, light % size.cols + 1)
    });
    let state = match (after.light(light).unwrap_or(0), after.goal_light(light), panel.states()) {
        (_, None, _) => "differs from the first".to_owned(),
        (0, _, 2) => "stays off".to_owned(),
        (_, _, 2) => "stays on".to_owned(),
        (state, Some(goal), _) => format!("is {state}, not {goal}"),
    };
    Err(format!("after {}, light {}{place} {state}", count(length, "press"), light + 1))
}
