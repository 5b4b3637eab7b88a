//! The puzzles of a call. `note` hears of each choice that was made in reading them, once.

use std::collections::HashSet;

use allclear::format::Entry;
use allclear::{Kind, Level};

use super::path::path_to;
use super::{Call, Fault};
use crate::{Error, Input, template};

pub(super) type Listener<'a> = &'a mut dyn FnMut(&str);

impl Call {
    /// Every puzzle of the input.
    pub fn read(&self, input: Input<'_>, note: Listener<'_>) -> Result<Vec<Level>, Fault> {
        let entries = input.entries(&self.options.settings);
        let mut told = HashSet::new();
        entries.map(|entry| self.level_of(entry, input, &mut told, note)).collect()
    }

    /// The only puzzle of the input.
    pub fn read_one(&self, input: Input<'_>, note: Listener<'_>) -> Result<Level, Fault> {
        self.level_of(input.only_entry(&self.options.settings), input, &mut HashSet::new(), note)
    }

    /// `like` is the text `land` or `panel`, or else a puzzle to take all but the start from.
    pub fn template(&self, like: Input<'_>, note: Listener<'_>) -> Result<Level, Fault> {
        let kind = match like {
            Input::Text(b"land") => Kind::Land,
            Input::Text(b"panel") => Kind::Panel,
            _ => return self.read_one(like, note),
        };
        let board = template(kind, self.options.settings.clone());
        board.map_err(|error| self.language.fault(&error))
    }

    fn level_of(
        &self,
        entry: Result<Entry, Error>,
        input: Input<'_>,
        told: &mut HashSet<&'static str>,
        listener: Listener<'_>,
    ) -> Result<Level, Fault> {
        let entry = entry.map_err(|mut error| {
            if let Input::Value(json) = input
                && let Some((_, column)) = error.place.take()
                && let Some(path) = path_to(json, column)
            {
                error.message = format!("at {path}: {}", error.message);
            }
            self.language.fault(&error)
        })?;
        for note in &entry.notes {
            if told.insert(note.message) {
                listener(note.message);
            }
        }
        Ok(entry.level)
    }
}
