//! Advice in terms of the page's own fields.

use std::fmt::Display;

use allclear::Setting;

use crate::{Advice, Error};

/// An error as the page shows it.
pub fn explain(error: &Error) -> String {
    advised(error, error.advice)
}

/// Advice is left out if the page has no field for it.
pub(super) fn advised(message: impl Display, advice: Option<Advice>) -> String {
    let Some((advice, label)) = advice.and_then(|advice| Some((advice, label(advice)?))) else {
        return message.to_string();
    };
    let value = advice.value().map(|value| format!("{value} in ")).unwrap_or_default();
    advice.after(message, format_args!("{value}the field “{label}”"))
}

fn label(advice: Advice) -> Option<&'static str> {
    let Advice::Read(remedy) = advice else { return None };
    match remedy.setting() {
        Setting::From => Some("Format"),
        Setting::Lit => Some("Lit marks"),
        Setting::Marks => Some("Marks"),
        Setting::Header => Some("Header"),
        Setting::Size => Some("Size"),
        Setting::States => Some("Light states"),
        Setting::Vehicle => Some("Vehicle"),
        _ => None,
    }
}
