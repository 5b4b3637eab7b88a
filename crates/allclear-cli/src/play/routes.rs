//! The routes. Each hands its request to [`playground`], off the thread that serves.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use allclear_app::playground::{self, Opened, PictureRequest};
use allclear_app::{Settings, budget};
use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::refusal::Refusal;
use super::searches::{Search, Searches};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
/// A client that accepts this gets a search's progress before its reply.
const JSON_LINES: &str = "application/jsonl";

pub(super) struct Server {
    /// The puzzles of the file that was named on the command line.
    pub(super) opening: Opened,
    pub(super) searches: Searches,
}

impl Server {
    async fn search(&self, route: String, body: Value) -> Result<Search<Value>, Refusal> {
        self.searches.start(move |budget| playground::respond(&route, body, budget)).await
    }
}

type Shared = State<Arc<Server>>;

pub(super) async fn any(
    State(server): Shared,
    Path(route): Path<String>,
    headers: HeaderMap,
    Json(body): Json<Value>,
) -> Result<Response, Refusal> {
    let reply = if !playground::is_search(&route) {
        spawn_blocking(move || playground::respond(&route, body, &budget())).await??
    } else if headers.get(header::ACCEPT).is_some_and(|accepted| accepted == JSON_LINES) {
        return Ok(lines(server.search(route, body).await?));
    } else {
        server.search(route, body).await?.result().await?
    };
    Ok(Json(reply).into_response())
}

/// This search replies with lines whatever the client accepts.
pub(super) async fn solve(
    State(server): Shared,
    Json(body): Json<Value>,
) -> Result<Response, Refusal> {
    Ok(lines(server.search("solve".to_owned(), body).await?))
}

/// Lines of JSON: the progress with the search's number, and last the reply or the error.
fn lines(search: Search<Value>) -> Response {
    let lines = futures_util::stream::unfold(Some(search), |search| async {
        let mut search = search?;
        let (line, rest) = match tokio::time::timeout(PROGRESS_INTERVAL, search.result()).await {
            Ok(Ok(reply)) => (reply, None),
            Ok(Err(Refusal(_, message))) => (json!({ "error": message }), None),
            Err(_still_running) => {
                let mut line = playground::progress(&search.progress);
                line["search"] = search.id.into();
                (line, Some(search))
            }
        };
        Some((Ok::<_, Infallible>(format!("{line}\n")), rest))
    });
    ([(header::CONTENT_TYPE, JSON_LINES)], Body::from_stream(lines)).into_response()
}

#[derive(Deserialize)]
pub(super) struct StopRequest {
    search: u64,
}

pub(super) async fn stop(State(server): Shared, Json(request): Json<StopRequest>) -> Json<()> {
    server.searches.stop(request.search);
    Json(())
}

pub(super) async fn opening(State(server): Shared) -> Json<Opened> {
    Json(server.opening.clone())
}

/// As `open`, for a client that sends the file's own bytes.
pub(super) async fn read(
    Query(settings): Query<Settings>,
    file: Bytes,
) -> Result<Json<Opened>, Refusal> {
    Ok(Json(spawn_blocking(move || playground::open(&file, &settings)).await??))
}

/// As `draw`, for a client that wants the picture's own bytes.
pub(super) async fn picture(
    State(server): Shared,
    Json(request): Json<PictureRequest>,
) -> Result<impl IntoResponse, Refusal> {
    let search = server.searches.start(move |budget| playground::picture(&request, budget));
    Ok(([(header::CONTENT_TYPE, "application/octet-stream")], search.await?.result().await?))
}
