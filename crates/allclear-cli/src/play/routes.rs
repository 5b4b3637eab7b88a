//! The routes. Each hands its request to [`playground`], off the thread that serves.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use allclear::Level;
use allclear_app::Settings;
use allclear_app::playground::{
    self, NEW_PUZZLE_TIME, NewPuzzle, NewPuzzleRequest, Opened, PICTURE_TIME, PictureRequest,
    Position, SEARCH_TIME, SearchReply, View,
};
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

const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

pub(super) struct Server {
    /// The puzzles of the file that was named on the command line.
    pub(super) opening: Vec<Level>,
    pub(super) searches: Searches,
}

type Shared = State<Arc<Server>>;

pub(super) async fn opening(State(server): Shared) -> Json<Value> {
    Json(json!({ "puzzles": server.opening }))
}

pub(super) async fn read(
    Query(settings): Query<Settings>,
    file: Bytes,
) -> Result<Json<Opened>, Refusal> {
    Ok(Json(spawn_blocking(move || playground::open(&file, &settings)).await??))
}

pub(super) async fn position(Json(position): Json<Position>) -> Result<Json<View>, Refusal> {
    Ok(Json(spawn_blocking(move || playground::view(&position)).await??))
}

/// Replies with lines of JSON: the bounds while the search runs, and then the answer.
pub(super) async fn solve(
    State(server): Shared,
    Json(position): Json<Position>,
) -> Result<Body, Refusal> {
    let search =
        server.searches.start(SEARCH_TIME, move |budget, _| playground::search(&position, budget));
    Ok(Body::from_stream(futures_util::stream::unfold(Some(search.await?), next_line)))
}

/// One line of a search's reply, and the search if it is still running.
async fn next_line(
    search: Option<Search<SearchReply>>,
) -> Option<(Result<String, Infallible>, Option<Search<SearchReply>>)> {
    let mut search = search?;
    let (line, rest) = match tokio::time::timeout(PROGRESS_INTERVAL, search.result()).await {
        Ok(Ok(reply)) => (json!(reply), None),
        Ok(Err(Refusal(_, message))) => (json!({ "error": message }), None),
        Err(_still_running) => {
            let (lower_bound, best) = (search.progress.lower_bound(), search.progress.best());
            (json!({ "search": search.id, "lower_bound": lower_bound, "best": best }), Some(search))
        }
    };
    Some((Ok(format!("{line}\n")), rest))
}

#[derive(Deserialize)]
pub(super) struct StopRequest {
    search: u64,
}

pub(super) async fn stop(State(server): Shared, Json(request): Json<StopRequest>) {
    server.searches.stop(request.search);
}

pub(super) async fn generate(
    State(server): Shared,
    Json(request): Json<NewPuzzleRequest>,
) -> Result<Json<NewPuzzle>, Refusal> {
    let search = server
        .searches
        .start(NEW_PUZZLE_TIME, move |budget, _| playground::new_puzzle(request, budget));
    search.await?.result().await.map(Json)
}

pub(super) async fn picture(
    State(server): Shared,
    Json(request): Json<PictureRequest>,
) -> Result<impl IntoResponse, Refusal> {
    let search = server
        .searches
        .start(PICTURE_TIME, move |budget, cancel| playground::picture(&request, budget, cancel));
    Ok(([(header::CONTENT_TYPE, "application/octet-stream")], search.await?.result().await?))
}
