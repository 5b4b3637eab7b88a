//! The one way in: an address and a body, and then a response.

use allclear::format::{Options, from_json, read_text};
use allclear::{Progress, Remedy, Setting};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{games, generate, open, picture, rules, scan, search, sentences, steps, typed, view};
use crate::{Result, Runner, invalid};

/// What the page gets back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// The reply of every route but `picture`.
    Json(Value),
    /// The bytes of a picture's file.
    File(Vec<u8>),
}

/// How a back end should run a route, and send its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It takes no time to speak of. Each of the others may take seconds, and heeds a stop.
    AtOnce,
    /// Its reply is a file, so no progress can come before it.
    Whole,
    /// Its progress comes before its reply, for a client that asks for that.
    ProgressIfAsked,
    /// Its progress always comes before its reply.
    Progress,
}

/// One request of the page.
#[derive(Clone, Copy)]
struct Asked<'a> {
    query: &'a str,
    body: &'a [u8],
    runner: &'a Runner,
}

type Handler = fn(Asked<'_>) -> Result<Response>;

/// The one list of the routes.
fn route(name: &str) -> Option<(Delivery, Handler)> {
    use Delivery::{AtOnce, Progress, ProgressIfAsked, Whole};

    Some(match name {
        "read" => (AtOnce, |asked| Ok(json(open(asked.body, &settings(asked.query)?)))),
        "text" => (AtOnce, |asked| Ok(json(text_of(asked.body)))),
        "games" => (AtOnce, |_| games::choices().map(json)),
        "formats" => (AtOnce, |_| Ok(json(picture::FORMATS))),
        "start" => (AtOnce, |asked| typed::with_start(&asked.parse()?).map(json)),
        "position" => (AtOnce, |asked| view::view(&asked.parse()?, asked.runner).map(json)),
        "steps" => (AtOnce, |asked| steps::steps(&asked.parse()?).map(json)),
        "rules" => (AtOnce, |asked| rules::rules(&asked.parse()?).map(json)),
        "scan" => (AtOnce, |asked| scan::scan(asked.body).map(json)),
        "solve" => (Progress, |asked| search::search(&asked.parse()?, asked.runner).map(json)),
        "generate" => {
            (ProgressIfAsked, |asked| generate::new_puzzle(asked.parse()?, asked.runner).map(json))
        }
        "picture" => {
            (Whole, |asked| picture::picture(&asked.parse()?, asked.runner).map(Response::File))
        }
        _ => return None,
    })
}

/// How the route of this name is to be run. One that does not exist is refused at once.
pub fn delivery(name: &str) -> Delivery {
    route(name).map_or(Delivery::AtOnce, |(delivery, _)| delivery)
}

/// Answers one request of the page. Each search sets its own time limit.
///
/// The address is a route's name, and the body is JSON. The body of `read` and `text` is a file,
/// and the address of `read` may end in a query with the settings to read that by. The body of `scan`
/// is a line of JSON, and then a picture's pixels.
///
/// ```
/// use allclear_app::Runner;
/// use allclear_app::playground::{Response, respond};
///
/// let position = br#"{"puzzle": {"kind": "panel", "grid": ["11"]}, "moves": ["1"]}"#;
/// let response = respond("position", position, &Runner::default())?;
/// assert!(matches!(response, Response::Json(view) if view["solved"] == true));
/// # Ok::<(), allclear::PuzzleError>(())
/// ```
///
/// # Errors
///
/// If there is no such route, the body is bad, or a search ends with nothing to show.
pub fn respond(address: &str, body: &[u8], runner: &Runner) -> Result<Response> {
    let (name, query) = address.split_once('?').unwrap_or((address, ""));
    let (_, handle) =
        route(name).ok_or_else(|| invalid(format_args!("there is no route “{name}”")))?;
    handle(Asked { query, body, runner })
}

/// What the page is told while a search runs.
pub fn progress(progress: &Progress) -> Value {
    let text = sentences::bounds(progress);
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

impl Asked<'_> {
    fn parse<T: DeserializeOwned>(self) -> Result<T> {
        from_json(str::from_utf8(self.body).map_err(invalid)?)
    }
}

fn json(reply: impl Serialize) -> Response {
    Response::Json(json!(reply))
}
