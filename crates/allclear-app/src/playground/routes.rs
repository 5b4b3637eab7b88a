//! The one way in: a route's name and a JSON body, and then a JSON reply.

use allclear::{Budget, ErrorKind, Progress};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[cfg(feature = "svg")]
use super::picture;
use super::{generate, lesson, open, search, sentences, view};
use crate::Error;

/// Whether the route may take seconds. Only such a route reports progress and heeds a stop.
pub fn is_search(route: &str) -> bool {
    matches!(route, "solve" | "generate" | "draw")
}

/// Answers one request of the page. Each search sets its own time limit on the budget.
///
/// ```
/// use allclear_app::{budget, playground::respond};
/// use serde_json::json;
///
/// let position = json!({"puzzle": {"kind": "panel", "grid": ["11"]}, "moves": ["1"]});
/// assert_eq!(respond("position", position, &budget())?["solved"], true);
/// # Ok::<(), allclear_app::Error>(())
/// ```
///
/// # Errors
///
/// If there is no such route, the body is bad, or a search ends with nothing to show.
pub fn respond(route: &str, body: Value, budget: &Budget) -> Result<Value, Error> {
    Ok(match route {
        "open" => json!(open::open_encoded(&parse(body)?)?),
        "position" => json!(view::view(&parse(body)?, budget)?),
        "rules" => json!(lesson::lesson(&parse(body)?)?),
        "solve" => json!(search::search(&parse(body)?, budget)?),
        "generate" => json!(generate::new_puzzle(parse(body)?, budget)?),
        #[cfg(feature = "svg")]
        "formats" => json!(picture::FORMATS),
        #[cfg(feature = "svg")]
        "draw" => json!(picture::encoded_picture(&parse(body)?, budget)?),
        _ => return Err(Error::new(ErrorKind::Invalid, format!("there is no route “{route}”"))),
    })
}

/// What the page is told while a search runs.
pub fn progress(progress: &Progress) -> Value {
    let text = sentences::bounds(progress);
    json!({ "lower_bound": progress.lower_bound(), "best": progress.best(), "text": text })
}

fn parse<T: DeserializeOwned>(body: Value) -> Result<T, Error> {
    serde_json::from_value(body).map_err(|error| Error::new(ErrorKind::Invalid, error))
}
