//! A start as a player types it.

use allclear::format::Options;
use allclear::panel::Shape;
use allclear::{Budget, Face, Level, Puzzle, Setting, Sight};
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
    let panel = match &level.puzzle {
        Puzzle::Land(land) => return Some(land.to_string().trim_end().replace('\n', "/")),
        Puzzle::Panel(panel) => panel,
        Puzzle::Counters(_) => return None,
    };
    let mark = |state| words::state(state, level.marks.as_ref());
    let has_words = (0..panel.most_states()).any(|state| mark(state).chars().count() > 1);
    if let Some(faces) =
        level.faces.as_ref().filter(|faces| faces.sights().any(|at| at.is_mirrored))
    {
        let seen = |at: Sight| {
            mark(at.state(panel.light(at.light).unwrap_or(0), panel.states_of(at.light)))
        };
        let typed = |face: &Face| face.sights().map(seen).collect::<Vec<_>>().join(" ");
        return Some(faces.all().iter().map(typed).collect::<Vec<_>>().join("/"));
    }
    let (arrangement, mut text) = (level.puzzle.view().arrangement(), String::new());
    let is_ring = matches!(panel.shape(), Some((Shape::Ring, _)));
    let height = |light| arrangement.point(light)[1];
    for light in 0..panel.light_count() {
        if light > 0 && !is_ring && (height(light) - height(light - 1)).abs() > 0.5 {
            text.push('/');
        } else if light > 0 && has_words {
            text.push(' ');
        }
        text += &panel.light(light).map_or("_".to_owned(), mark);
    }
    Some(text)
}
