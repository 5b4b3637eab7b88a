//! Advice, worded as flags.

use std::fmt::Display;

use allclear::Remedy;
use allclear_app::Advice;

/// A cause or a note, and then the flag that would change it.
pub(crate) fn advised(message: impl Display, advice: Option<impl Into<Advice>>) -> String {
    let Some(advice) = advice.map(Into::into) else { return message.to_string() };
    let value = match advice {
        // Nobody could guess the form of these two values.
        Advice::Read(remedy @ (Remedy::PlaceVehicle | Remedy::SayHeader)) => {
            remedy.setting().value_name().map(str::to_owned)
        }
        _ => advice.value(),
    };
    let value = value.map(|value| format!(" {value}")).unwrap_or_default();
    advice.after(message, format_args!("--{}{value}", advice.key().replace('_', "-")))
}
