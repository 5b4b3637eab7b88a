//! What the page can ask for.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use allclear::format::{Options, Reader};
use allclear::{GenerateError, Generator};
use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::refusal::Refusal;
use super::searches::{Search, Searches};
use super::view::{Position, View, document};
use crate::flags::{self, fresh_seed};
use crate::outcome::Outcome;
use crate::picture::{self, ImageFormat};
use crate::show::words;

/// The most puzzles that are taken from one file.
pub(crate) const MOST_PUZZLES: usize = 500;
const SOLVE_TIME: Duration = Duration::from_secs(30);
const GENERATE_TIME: Duration = Duration::from_secs(10);
const PICTURE_TIME: Duration = Duration::from_secs(5);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

pub(super) struct Server {
    /// The documents of the file that was named on the command line.
    pub(super) opening: Vec<Value>,
    pub(super) searches: Searches,
}

type Shared = State<Arc<Server>>;

pub(super) async fn opening(State(server): Shared) -> Json<Value> {
    Json(json!({ "puzzles": server.opening }))
}

/// The flags of the same names.
#[derive(Deserialize)]
pub(super) struct Hints {
    lit: Option<String>,
    vehicle: Option<String>,
    states: Option<u8>,
}

/// The puzzles of a file, and its first fault.
pub(super) async fn read(Query(hints): Query<Hints>, file: Bytes) -> Result<Json<Value>, Refusal> {
    let mut options = Options::default();
    (options.lit, options.states) = (hints.lit, hints.states);
    options.vehicle =
        hints.vehicle.as_deref().map(flags::cell).transpose().map_err(Refusal::bad)?;
    let read = move || {
        let (mut puzzles, mut fault) = (Vec::new(), None);
        for entry in Reader::new(&file[..], options).take(MOST_PUZZLES) {
            match entry.map(|entry| document(&entry.level)) {
                Ok(Ok(puzzle)) => puzzles.push(puzzle),
                Err(error) => {
                    fault = fault.or(Some(format!(
                        "line {}, column {}: {}",
                        error.line, error.column, error.message
                    )));
                }
                // A few bytes can ask for a vast panel, so no more are made after one.
                Ok(Err(too_large)) => return json!({ "puzzles": puzzles, "fault": too_large }),
            }
        }
        json!({ "puzzles": puzzles, "fault": fault })
    };
    Ok(Json(spawn_blocking(read).await?))
}

pub(super) async fn position(Json(position): Json<Position>) -> Result<Json<View>, Refusal> {
    spawn_blocking(move || View::of(&position)).await?.map(Json)
}

/// Replies with lines of JSON: the bounds while the search runs, and then the answer.
pub(super) async fn solve(
    State(server): Shared,
    Json(position): Json<Position>,
) -> Result<Body, Refusal> {
    let search = server.searches.start(SOLVE_TIME, move |budget| {
        let puzzle = position.played_on(&position.start()?.0.puzzle)?;
        let outcome = Outcome::of(&puzzle, budget).map_err(Refusal::bad)?;
        Ok(json!({ "answer": outcome.json(true), "verdict": words::verdict(&puzzle, &outcome), "reason": words::reason(&puzzle, &outcome) }))
    });
    let next_line = |search: Option<Search<Value>>| async move {
        let mut search = search?;
        let (line, rest) = if let Ok(result) =
            tokio::time::timeout(PROGRESS_INTERVAL, search.result()).await
        {
            (result.unwrap_or_else(|Refusal(_, message)| json!({ "error": message })), None)
        } else {
            let Search { id, progress, .. } = &search;
            (
                json!({ "search": id, "lower_bound": progress.lower_bound(), "best": progress.best() }),
                Some(search),
            )
        };
        Some((Ok::<_, Infallible>(format!("{line}\n")), rest))
    };
    Ok(Body::from_stream(futures_util::stream::unfold(Some(search.await?), next_line)))
}

#[derive(Deserialize)]
pub(super) struct Stop {
    search: u64,
}

pub(super) async fn stop(State(server): Shared, Json(Stop { search }): Json<Stop>) {
    server.searches.stop(search);
}

#[derive(Deserialize)]
pub(super) struct Order {
    #[serde(flatten)]
    template: Position,
    par: Option<usize>,
}

pub(super) async fn generate(
    State(server): Shared,
    Json(order): Json<Order>,
) -> Result<Json<Value>, Refusal> {
    let search = server.searches.start(GENERATE_TIME, move |budget| {
        let generator = Generator::new(order.template.start()?.0.puzzle, fresh_seed());
        let generator =
            order.par.into_iter().fold(generator, |generator, par| generator.par(par..=par));
        let mut made = Err(String::new());
        generator.run(1, budget, |level| made = document(&level)).map_err(|error| match error {
            GenerateError::Stopped(_) => {
                Refusal::bad("no such puzzle was found in time; try another par or a smaller board")
            }
            refusal => Refusal::bad(refusal),
        })?;
        made.map_err(Refusal::bad)
    });
    search.await?.result().await.map(Json)
}

#[derive(Deserialize)]
pub(super) struct Commission {
    #[serde(flatten)]
    subject: Position,
    format: ImageFormat,
}

pub(super) async fn picture(
    State(server): Shared,
    Json(commission): Json<Commission>,
) -> Result<impl IntoResponse, Refusal> {
    let search = server.searches.start(PICTURE_TIME, move |budget| {
        let (level, _) = commission.subject.start()?;
        let outcome = Outcome::of(&level.puzzle, budget).map_err(Refusal::bad)?;
        picture::draw(&level, &outcome, commission.format).map_err(Refusal::bad)
    });
    Ok(([(header::CONTENT_TYPE, "application/octet-stream")], search.await?.result().await?))
}
