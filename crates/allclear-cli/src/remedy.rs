//! The library's remedies, worded as flags.

use std::fmt::Display;

use allclear::Remedy;

/// A cause or a note, and then the flag that would change it.
pub(crate) fn advised(message: impl Display, remedy: Option<Remedy>) -> String {
    let Some(remedy) = remedy else { return message.to_string() };
    let value = match remedy {
        Remedy::PlaceVehicle => Some("ROW,COL".to_owned()),
        _ => remedy.value(),
    };
    let value = value.map(|value| format!(" {value}")).unwrap_or_default();
    format!("{message}; {}", remedy.advice(format_args!("--{}{value}", remedy.setting().name())))
}
