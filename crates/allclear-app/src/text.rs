//! Small pieces of text that know no puzzle.

use std::fmt::Display;

use allclear::{Marks, Words};

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    if number == 1 { format!("1 {noun}") } else { format!("{number} {}", Words::plural(noun)) }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// `a`, `a and b`, `a, b and c`, where the conjunction is `and`.
pub(crate) fn joined(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// A state as its mark, or else as its number.
pub fn state(state: u8, marks: Option<&Marks>) -> String {
    marks.map_or_else(|| state.to_string(), |marks| printable(marks.name(state)))
}

/// Words with spaces between them, in as few lines of `width` as they allow.
pub fn wrapped(words: impl Iterator<Item = impl AsRef<str>>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + word.as_ref().len() < width) {
            Some(line) => line.extend([" ", word.as_ref()]),
            None => lines.push(word.as_ref().to_owned()),
        }
    }
    lines
}

/// Whether a character can neither steer a terminal nor reorder a line.
pub(crate) fn is_printable(mark: char) -> bool {
    !mark.is_control()
        && !matches!(mark, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// A user's text, with whatever could steer a terminal or reorder a line spelled out.
pub fn printable(text: impl Display) -> String {
    let text = text.to_string();
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text;
    }
    let mut shown = String::new();
    for mark in text.chars() {
        match mark {
            '\t' => shown.push(' '),
            _ if is_printable(mark) => shown.push(mark),
            _ => shown.extend(mark.escape_default()),
        }
    }
    shown
}
