//! Errors in terms of the page's own fields.

use allclear::{PuzzleError, Remedy};

/// An error as the page shows it. Its remedy is left out if the page has no field for that.
pub fn explain(error: &PuzzleError) -> String {
    let Some((remedy, label)) = error.remedy().and_then(|remedy| Some((remedy, label(remedy)?)))
    else {
        return error.to_string();
    };
    let values = remedy.values().join(" or ");
    let within = if values.is_empty() { "" } else { " in " };
    format!("{error}; {}", remedy.advice(format_args!("{values}{within}the field “{label}”")))
}

/// The label of the field that a remedy is about.
pub(super) fn label(remedy: &Remedy) -> Option<&'static str> {
    Some(match remedy.key() {
        "from" => "Format",
        "lit" => "Lit marks",
        "marks" => "Marks",
        "values" => "Values",
        "header" => "Header",
        "size" => "Size",
        "states" => "Light states",
        "vehicle" => "Vehicle",
        _ => return None,
    })
}
