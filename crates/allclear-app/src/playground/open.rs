//! Opening a file that was pasted or dropped on the page.

use allclear::format::Options;
use allclear::{Level, PuzzleError};
use serde::Serialize;

use super::advice::label;
use super::explain;
use crate::play::check_size;
use crate::{Input, Result};

/// The most puzzles that are taken from one file.
pub const MAX_PUZZLES: usize = 500;

/// What a file holds.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Opened {
    /// The puzzles that are in order.
    pub puzzles: Vec<Level>,
    /// What is wrong with the first that is not.
    pub fault: Option<String>,
    /// The values for a field that may each mend that, for the page to offer with one tap.
    pub choices: Vec<FieldValue>,
    /// The choices that were made in reading, each once.
    pub notes: Vec<String>,
}

/// A value for one of the page's fields.
#[derive(Clone, Debug, Serialize)]
pub struct FieldValue {
    key: &'static str,
    value: String,
    label: String,
}

fn choices(error: &PuzzleError) -> Vec<FieldValue> {
    let Some((remedy, field)) = error.remedy().and_then(|remedy| Some((remedy, label(remedy)?)))
    else {
        return Vec::new();
    };
    let choice = |value: &String| FieldValue {
        key: remedy.key(),
        value: value.clone(),
        label: format!("{field}: {value}"),
    };
    remedy.values().iter().map(choice).collect()
}

impl Opened {
    /// The first of these levels, as many as the page takes.
    ///
    /// # Errors
    ///
    /// At the first that is bad, or too large for the page.
    pub fn of(mut levels: impl Iterator<Item = Result<Level>>) -> Result<Self> {
        let fitting = |level: Result<Level>| {
            level.and_then(|level| check_size(&level.puzzle).map(|()| level))
        };
        let puzzles = levels.by_ref().take(MAX_PUZZLES).map(fitting).collect::<Result<_>>()?;
        let notes = Vec::from_iter(levels.next().map(|_| cut_short()));
        Ok(Self { puzzles, notes, ..Self::default() })
    }
}

/// Reads a file in any format.
pub fn open(file: &[u8], options: &Options) -> Opened {
    let (mut entries, mut opened) = (Input::Text(file).levels(options), Opened::default());
    for entry in entries.by_ref().take(MAX_PUZZLES) {
        let (level, notes) = match entry {
            Ok(entry) => entry,
            Err(error) => {
                if opened.fault.is_none() {
                    (opened.fault, opened.choices) = (Some(explain(&error)), choices(&error));
                }
                continue;
            }
        };
        // A few bytes can ask for a vast panel, so no more are made after one.
        if let Err(error) = check_size(&level.puzzle) {
            return Opened { fault: Some(explain(&error)), ..opened };
        }
        for note in notes {
            let note = note.to_owned();
            if !opened.notes.contains(&note) {
                opened.notes.push(note);
            }
        }
        opened.puzzles.push(level);
    }
    if entries.next().is_some() {
        opened.notes.push(cut_short());
    }
    opened
}

/// The note on a file with more than [`MAX_PUZZLES`].
fn cut_short() -> String {
    format!("only the first {MAX_PUZZLES} puzzles of the file are opened")
}
