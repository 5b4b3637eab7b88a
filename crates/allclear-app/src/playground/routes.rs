//! The page's one way in: an address and a body, and then a reply.

use allclear::format::{Options, from_json, read_text};
use allclear::{Progress, Remedy, Setting};
use serde_json::{Map, Value, json};

use super::document::level_of;
use super::{games, open, scan};
use crate::{Arguments, Language, Reply, Request, Result, Runner, invalid, play};

const PAGE: Language = Language { word_for_option: "key", spell: str::to_owned };

/// The formats of pictures that this build draws.
const FORMATS: &[&str] = if cfg!(feature = "raster") { &["png", "svg", "gif"] } else { &["svg"] };

/// Answers one request of the page. Each search sets its own time limit.
///
/// Most addresses name a [job](Request), and their body is JSON with its keys and a `puzzle`. The
/// others give the page its puzzles. The body of `read` and `text` is a file, and the address of `read`
/// may end in a query with the settings to read that by. The body of `scan` is a line of JSON, and
/// then a picture's pixels.
///
/// ```
/// use allclear_app::{Reply, Runner, playground};
///
/// let position = br#"{"puzzle": {"kind": "panel", "grid": ["11"]}, "moves": ["1"]}"#;
/// let reply = playground::respond("api/position", position, &Runner::default())?;
/// assert!(matches!(reply, Reply::Json(view) if view["solved"] == true));
/// # Ok::<(), allclear::PuzzleError>(())
/// ```
///
/// # Errors
///
/// If there is no such address, the body is bad, or a search ends with nothing to show.
pub fn respond(address: &str, body: &[u8], runner: &Runner) -> Result<Reply> {
    let (name, query) = address.split_once('?').unwrap_or((address, ""));
    Ok(Reply::Json(match name {
        "api/read" => json!(open(body, &settings(query)?)),
        "api/text" => json!(text_of(body)),
        "api/scan" => json!(scan::scan(body)?),
        "api/games" => json!(games::choices()?),
        "api/formats" => json!(FORMATS),
        job => return run(job, body, runner),
    }))
}

fn run(job: &str, body: &[u8], runner: &Runner) -> Result<Reply> {
    let mut keys: Map<String, Value> = from_json(str::from_utf8(body).map_err(invalid)?)?;
    let puzzle = keys.remove("puzzle");
    let request = Request::named(job, Arguments { language: &PAGE, keys: &keys, claim: "null" })?;
    let puzzle = puzzle.ok_or_else(|| invalid("missing field `puzzle`"))?;
    runner.run(&request, &level_of(&puzzle)?)
}

/// What the page is told while a search runs.
pub fn progress(progress: &Progress) -> Value {
    let text = play::bounds(progress);
    json!({ "lower_bound": progress.lower_bound(), "best": progress.best(), "text": text })
}

/// A file's text for the page's text box, unless it is no text.
fn text_of(file: &[u8]) -> Option<String> {
    let is_binary = |mark: char| mark.is_control() && !mark.is_whitespace();
    read_text(file).ok().filter(|text| !text.contains(is_binary))
}

/// The settings of a query such as `lit=x&states=3`.
fn settings(query: &str) -> Result<Options> {
    let mut options = Options::default();
    for (key, text) in
        serde_urlencoded::from_str::<Vec<(String, String)>>(query).map_err(invalid)?
    {
        let setting = Setting::named(&key)
            .ok_or_else(|| invalid(format_args!("there is no setting “{key}”")))?;
        options.set(setting, &text).map_err(|error| {
            error.with_remedy(Remedy::new("change or leave out", setting.name()))
        })?;
    }
    Ok(options)
}
