//! What a user is told of a reading, and of a refusal.

use allclear::{ErrorKind, PuzzleError, Remedy};
use allclear_scan::{Doubt, Hints, Reading, Refusal};

use super::states::first_tiles;
use crate::text::joined;

/// How many doubtful tiles are named.
const MOST_NAMED: usize = 3;
const BY_HAND: &str = "or correct it by hand in the playground, which `allclear play` opens";

/// The doubt, with the option that would settle it.
pub(super) fn refusal(Refusal { doubt, draft }: &Refusal, hints: &Hints) -> PuzzleError {
    let ambiguous = |message: String| PuzzleError::new(ErrorKind::Ambiguous, message);
    let advised = |lead, key| ambiguous(doubt.to_string()).with_remedy(Remedy::new(lead, key));
    let of_looks = |cause: String| match hints.states {
        None => ambiguous(cause)
            .with_remedy(Remedy::new("say how many states there are with", "states")),
        Some(_) => ambiguous(format!("{cause}; take a clearer picture, {BY_HAND}")),
    };
    match (doubt, draft) {
        (Doubt::NoBoard, _) => PuzzleError::new(
            ErrorKind::Empty,
            format!(
                "{doubt}; crop it to the board, or mark the board's corners in the playground, which `allclear play` opens"
            ),
        ),
        (Doubt::TwoBoards(..), _) => ambiguous(format!("{doubt}; crop it to one of them")),
        (Doubt::Extent(_), _) if hints.size.is_none() => {
            advised("give its rows and columns with", "size")
        }
        (Doubt::Extent(_) | Doubt::Corners, _) => {
            ambiguous(format!("{doubt}; crop the picture to the board, {BY_HAND}"))
        }
        (Doubt::OtherSize { .. }, _) => advised("if that is right, say so with", "size"),
        (Doubt::MoreLooks { .. }, _) => advised("if that is right, say so with", "states"),
        (Doubt::Tiles(tiles), Some(draft)) => {
            let mut places: Vec<String> =
                tiles.iter().take(MOST_NAMED).map(|&tile| place(draft, tile)).collect();
            if tiles.len() > MOST_NAMED {
                places.push(format!("{} more", tiles.len() - MOST_NAMED));
            }
            of_looks(format!("{doubt}, at {}", joined(places, "and")))
        }
        _ => of_looks(doubt.to_string()),
    }
}

/// The refusal to guess which state each look is.
pub(super) fn unnamed(reading: &Reading) -> PuzzleError {
    let look = |tile: usize| format!("{} at {}", colour(reading, tile), place(reading, tile));
    let looks: Vec<String> = first_tiles(reading).into_iter().map(look).collect();
    let (cause, lead) = match &looks[..] {
        [_] => (
            format!("every tile is {}, which could be any state", colour(reading, 0)),
            "give that state with",
        ),
        _ => (
            format!("it is not clear which state each look is: {}", looks.join(", then ")),
            "list their states in that order with",
        ),
    };
    PuzzleError::new(ErrorKind::Ambiguous, cause).with_remedy(Remedy::new(lead, "order"))
}

/// Which colour became which state, in the order that the option `order` has. `marks` are the tiles'.
pub(super) fn legend(reading: &Reading, marks: &[String]) -> String {
    let entry = |tile: usize| format!("{} is {}", colour(reading, tile), marks[tile]);
    first_tiles(reading).into_iter().map(entry).collect::<Vec<_>>().join(", ")
}

fn colour(reading: &Reading, tile: usize) -> String {
    let colour = reading.looks[usize::from(reading.tiles[tile])];
    format!("{} ({colour})", colour.name())
}

fn place(reading: &Reading, tile: usize) -> String {
    let columns = reading.size.map_or(reading.tiles.len(), |size| size.columns);
    format!("row {} column {}", tile / columns + 1, tile % columns + 1)
}
