//! Moves as a person or a program lists them.

use std::borrow::Cow;

use allclear::Labels;

/// The moves of a list. The brackets and quotes of JSON are passed over.
pub(super) fn split(moves: &str) -> impl Iterator<Item = &str> {
    let is_separator = |mark: char| mark.is_whitespace() || ",[]\"".contains(mark);
    moves.split(is_separator).filter(|name| !name.is_empty())
}

/// The list with the button's number in place of each label.
///
/// A label with spaces stands in quotes. A bare number in a JSON list is a button's number already.
pub(super) fn numbered<'a>(
    moves: &'a str,
    labels: Option<&Labels>,
) -> Result<Cow<'a, str>, String> {
    let Some(labels) = labels else { return Ok(moves.into()) };
    let is_json = moves.trim_start().starts_with('[');
    let number = |name: &str| match labels.button(name) {
        Some(button) => Ok((button + 1).to_string()),
        None => Err(format!("no button has the label `{name:.40}`")),
    };
    let mut numbers = Vec::new();
    for (part, is_quoted) in moves.split('"').zip([false, true].into_iter().cycle()) {
        if is_quoted {
            numbers.push(number(part)?);
            continue;
        }
        for name in split(part) {
            let is_number = is_json && name.parse::<usize>().is_ok();
            numbers.push(if is_number { name.to_owned() } else { number(name)? });
        }
    }
    Ok(numbers.join(" ").into())
}
