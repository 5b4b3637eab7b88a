//! Advice, worded as flags.

use std::fmt::Display;

use allclear::Remedy;
use allclear_app::Advice;

/// How standard input is named in messages.
pub(crate) const STDIN: &str = "<stdin>";

/// Like [`advised`], about a file. With `--size` and no file, standard input would not be read.
pub(crate) fn advised_in(file: &str, message: impl Display, remedy: Option<Remedy>) -> String {
    let needs_dash = file == STDIN && matches!(remedy, Some(Remedy::GiveSize(_)));
    advised(message, remedy) + if needs_dash { " and `-` for the file" } else { "" }
}

/// A cause or a note, and then the flag that would change it.
pub(crate) fn advised(message: impl Display, advice: Option<impl Into<Advice>>) -> String {
    let Some(advice) = advice.map(Into::into) else { return message.to_string() };
    let value = match advice {
        Advice::Read(Remedy::PlaceVehicle) => Some("ROW,COL".to_owned()),
        _ => advice.value(),
    };
    let value = value.map(|value| format!(" {value}")).unwrap_or_default();
    advice.after(message, format_args!("--{}{value}", advice.key().replace('_', "-")))
}
