//! Opening a file that was pasted or dropped on the page.

use allclear::Level;
use allclear::format::Options;

use serde::Serialize;

use super::{check_size, explain};
use crate::Input;

/// The most puzzles that are taken from one file.
pub const MAX_PUZZLES: usize = 500;

/// What a file holds.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Opened {
    /// The puzzles that are in order.
    pub puzzles: Vec<Level>,
    /// What is wrong with the first that is not.
    pub fault: Option<String>,
    /// The choices that were made in reading, each once.
    pub notes: Vec<String>,
}

/// Reads a file in any format.
pub fn open(file: &[u8], options: &Options) -> Opened {
    let (mut entries, mut opened) = (Input::Text(file).entries(options), Opened::default());
    for entry in entries.by_ref().take(MAX_PUZZLES) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                opened.fault.get_or_insert_with(|| explain(&error));
                continue;
            }
        };
        // A few bytes can ask for a vast panel, so no more are made after one.
        if let Err(error) = check_size(&entry.level.puzzle) {
            return Opened { fault: Some(explain(&error)), ..opened };
        }
        for note in entry.notes {
            let note = note.message.to_owned();
            if !opened.notes.contains(&note) {
                opened.notes.push(note);
            }
        }
        opened.puzzles.push(entry.level);
    }
    if entries.next().is_some() {
        opened.notes.push(cut_short());
    }
    opened
}

/// The note on a file with more than [`MAX_PUZZLES`].
pub fn cut_short() -> String {
    format!("only the first {MAX_PUZZLES} puzzles of the file are opened")
}
