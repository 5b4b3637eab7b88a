//! No input makes a reader panic, and whatever is read survives being written and read again.
//! The first byte picks the format and the options.

#![no_main]

use allclear::format::{Format, Options, Reader, write};
use allclear::{Cell, Puzzle};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, input)) = bytes.split_first() else { return };
    let mut options = Options::default();
    options.from = Format::ALL.get(usize::from(choice % 16)).copied();
    options.vehicle = (choice & 16 != 0).then_some(Cell::new(0, 0));
    options.lit = (choice & 32 != 0).then(|| "X🟨".to_owned());
    options.states = (choice & 64 != 0).then_some(12);

    for entry in Reader::new(input, options).flatten() {
        if matches!(&entry.level.puzzle, Puzzle::Panel(panel) if panel.light_count() > 10_000) {
            return;
        }
        let text = write(std::slice::from_ref(&entry.level), Format::Json).unwrap();
        let again = Reader::new(text.as_bytes(), Options::default()).next().unwrap().unwrap();
        assert_eq!(write(&[again.level], Format::Json).unwrap(), text);
    }
});
