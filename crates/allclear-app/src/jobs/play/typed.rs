//! A start as a player types it.

use allclear::format::Options;
use allclear::view::{Content, Form};
use allclear::{Budget, Face, Level, Setting, Sight};
use serde::Deserialize;

use super::check_size;
use crate::{Job, Result, Runner, words};

/// Another start for a level's board.
#[derive(Clone, Debug, Deserialize)]
pub struct StartRequest {
    text: String,
}

impl Job for StartRequest {
    type Reply = Level;

    fn run(&self, level: &Level, _: &Budget, _: &Runner) -> Result<Level> {
        let mut options = Options::default().starts_for(level)?;
        // A remedy would name a field that is meant for files.
        let typed = options.set(Setting::Start, &self.text).and_then(|()| options.typed());
        let mut level = typed.map_err(|error| error.with_remedy(None))?;
        level.name = None;
        check_size(&level.puzzle).map(|()| level)
    }
}

/// The level's start, as a [`StartRequest`] reads it. Counters have none.
pub fn start_of(level: &Level) -> Option<String> {
    let view = level.puzzle.view();
    let mark = |state| words::state(state, level.marks.as_ref());
    let typed = |tile: usize, sight: Option<Sight>| match view.content(tile) {
        Content::Light { state, states } => {
            Some(mark(sight.map_or(state, |at| at.state(state, states))))
        }
        Content::Hole => Some("_".to_owned()),
        Content::Clean => Some(".".to_owned()),
        Content::Infected => Some("#".to_owned()),
        Content::Vehicle => Some("@".to_owned()),
        Content::Free | Content::Counter(_) => None,
    };
    if let Some(faces) =
        level.faces.as_ref().filter(|faces| faces.sights().any(|at| at.is_mirrored))
    {
        let seen = |face: &Face| {
            face.sights().filter_map(|at| typed(at.light, Some(at))).collect::<Vec<_>>().join(" ")
        };
        return Some(faces.all().iter().map(seen).collect::<Vec<_>>().join("/"));
    }
    let has_words = (0..view.most_states()).any(|state| mark(state).chars().count() > 1);
    let (arrangement, mut text) = (view.arrangement(), String::new());
    let height = |tile| arrangement.point(tile)[1];
    for tile in 0..view.tile_count() {
        if tile > 0
            && arrangement.form != Form::Ring
            && (height(tile) - height(tile - 1)).abs() > 0.5
        {
            text.push('/');
        } else if tile > 0 && has_words {
            text.push(' ');
        }
        text += &typed(tile, None)?;
    }
    Some(text)
}
