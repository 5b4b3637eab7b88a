//! The choice of games that the page opens on.

use allclear::Level;
use allclear::format::Options;
use serde::Serialize;

use crate::board::Board;
use crate::guide::Guide;
use crate::{Game, Result};

#[derive(Clone, Debug, Serialize)]
pub(super) struct Choice {
    id: &'static str,
    name: &'static str,
    about: &'static str,
    /// What opens when it is chosen.
    puzzle: Level,
    guide: &'static Guide,
    /// The game's example.
    picture: Board,
}

pub(super) fn choices() -> Result<Vec<Choice>> {
    let choice = |game: &'static Game| {
        let (example, puzzle) = (game.level()?, game.board(&Options::default())?);
        Ok(Choice {
            id: &game.id,
            name: game.name(),
            about: &game.about,
            guide: &game.guide,
            puzzle,
            picture: Board::of(&example).in_play(example.puzzle.view()),
        })
    };
    Game::all().iter().map(choice).collect()
}
