//! Reading and writing.

mod documents;
mod faults;
mod grids;
mod life;
mod round_trip;
mod text;
mod wiring;

use std::io::Read;

use allclear::format::{Format, Options, ReadError, Reader, write};
use allclear::{Cell, Level, Puzzle};

const LAND: &str = r###"{"kind":"land","grid":["..@","##.","#.."]}"###;

/// Each puzzle as its JSON document, or its error.
fn read(bytes: impl Read, options: &Options) -> Vec<String> {
    let json =
        |puzzle: Puzzle| write(&[Level::new(puzzle)], Format::Json).unwrap().trim_end().to_owned();
    let advised = |error: ReadError| match error.remedy {
        Some(remedy) => format!("{error}; {remedy}"),
        None => error.to_string(),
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
            match word.split_once('=').unwrap_or((word, "")) {
                ("from", format) => options.from = Some(format.parse().unwrap()),
                ("size", size) => options.size = Some(size.parse().unwrap()),
                ("states", states) => options.states = Some(states.parse().unwrap()),
                ("lit", marks) => options.lit = Some(marks.to_owned()),
                ("goal", goal) => options.goal = Some(goal.to_owned()),
                ("locked", buttons) => {
                    options.locked = Some(allclear::format::parse_buttons(buttons).unwrap());
                }
                ("press", press) => options.press = Some(press.parse().unwrap()),
                ("vehicle", _) => options.vehicle = Some(Cell::new(0, 0)),
                _ => panic!("no such option: {word}"),
            }
        }
    })
}

/// Every note and its remedy, a line each.
fn notes(text: &str, options: &Options) -> String {
    let entries = Reader::new(text.as_bytes(), options.clone()).map(Result::unwrap);
    let lines = entries.flat_map(|entry| entry.notes).map(|note| match note.remedy {
        Some(remedy) => format!("{}; {remedy}", note.message),
        None => note.message.to_owned(),
    });
    lines.collect::<Vec<_>>().join("\n")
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
