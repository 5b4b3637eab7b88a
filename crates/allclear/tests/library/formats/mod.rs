//! Reading and writing.

mod dials;
mod documents;
mod doubts;
mod edges;
mod faults;
mod grids;
mod layouts;
mod life;
mod marks;
mod passed_over;
mod program;
mod round_trip;
mod settings;
mod text;
mod values;
mod wiring;

use std::io::Read;

use allclear::format::{Format, Options, Reader, write};
use allclear::{Level, Puzzle, PuzzleError, Setting};

const LAND: &str = r###"{"kind":"land","grid":["..@","##.","#.."]}"###;

/// Each puzzle as its JSON document, or its error.
fn read(bytes: impl Read, options: &Options) -> Vec<String> {
    let json =
        |puzzle: Puzzle| write(&[Level::new(puzzle)], Format::Json).unwrap().trim_end().to_owned();
    let advised = |error: PuzzleError| {
        let (line, column) = error.line_and_column().unwrap();
        let remedy = error.remedy().map(|remedy| format!("; {remedy}")).unwrap_or_default();
        format!("{line}:{column}: {}{remedy}", error.message())
    };
    Reader::new(bytes, options.clone())
        .map(|entry| entry.map_or_else(advised, |entry| json(entry.level.puzzle)))
        .collect()
}

fn options(set: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    set(&mut options);
    options
}

/// Options from words such as `states=3 lit=X`. `vehicle` puts it at the top left.
fn flags(words: &str) -> Options {
    options(|options| {
        for word in words.split_whitespace() {
            let (name, text) = word.split_once('=').unwrap_or((word, "1,1"));
            options.set(Setting::named(name).unwrap(), text).unwrap();
        }
    })
}

/// Every note, a line each.
fn notes(text: &str, options: &Options) -> String {
    let entries = Reader::new(text.as_bytes(), options.clone()).map(Result::unwrap);
    entries.flat_map(|entry| entry.notes).map(|note| note.message).collect::<Vec<_>>().join("\n")
}

/// The level of a text that has one.
#[track_caller]
fn level(text: &str, options: &Options) -> Level {
    let entries: Result<Vec<_>, _> = Reader::new(text.as_bytes(), options.clone()).collect();
    let [entry] = entries.unwrap_or_else(|error| panic!("{text}: {error}")).try_into().unwrap();
    entry.level
}

/// The text ends with its only fault.
#[track_caller]
fn assert_fault(text: &str, options: &Options, place: &str, cause: &str) {
    let items = read(text.as_bytes(), options);
    let from_fault: Vec<_> = items.iter().skip_while(|item| item.starts_with('{')).collect();
    assert!(
        matches!(from_fault[..], [fault] if fault.starts_with(place) && fault.contains(cause)),
        "{text:.200} gave {items:?}"
    );
}
