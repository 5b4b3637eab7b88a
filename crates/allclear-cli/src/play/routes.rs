//! The routes. Each hands its request to [`playground`], off the thread that serves.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use allclear_app::playground::{self, Opened, explain};
use allclear_app::{Course, Reply, Result, Runner, invalid};
use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;
use tokio::task::spawn_blocking;

use super::searches::{RunningSearch, Searches};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
/// A client that accepts this gets a search's progress before its reply.
const JSON_LINES: &str = "application/jsonl";

pub(super) struct Server {
    /// The puzzles of the file that was named on the command line.
    pub(super) opening: Opened,
    pub(super) searches: Searches,
}

type Shared = State<Arc<Server>>;

pub(super) async fn any(
    State(server): Shared,
    Path(route): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let name = format!("api/{route}");
    let (address, course) = (format!("{name}?{}", query.unwrap_or_default()), Course::of(&name));
    let respond = move |runner: &Runner| playground::respond(&address, &body, runner);
    if course == Course::Brief {
        let responded = spawn_blocking(move || respond(&Runner::default())).await;
        return whole(responded.map_err(invalid).flatten());
    }
    let Some(mut search) = server.searches.start(respond).await else {
        let message = "Other searches are still running. Stop one, or wait.";
        return (StatusCode::TOO_MANY_REQUESTS, message).into_response();
    };
    let accepts_lines = headers.get(header::ACCEPT).is_some_and(|accepted| accepted == JSON_LINES);
    match course {
        Course::Bounds => lines(search),
        Course::Count if accepts_lines => lines(search),
        _ => whole(search.result().await),
    }
}

/// It is apart only so that its body can have a limit of its own.
pub(super) async fn scan(server: Shared, body: Bytes) -> Response {
    any(server, Path("scan".to_owned()), RawQuery(None), HeaderMap::new(), body).await
}

/// A refusal is plain text that the page can show as it is.
fn whole(reply: Result<Reply>) -> Response {
    match reply {
        Ok(Reply::Picture(bytes)) => bytes.into_response(),
        Ok(reply) => Json(reply).into_response(),
        Err(error) => (StatusCode::UNPROCESSABLE_ENTITY, explain(&error)).into_response(),
    }
}

/// Lines of JSON: the progress with the search's number, and last the reply or the error.
fn lines(search: RunningSearch) -> Response {
    let lines = futures_util::stream::unfold(Some(search), |search| async {
        let mut search = search?;
        let (line, rest) = match tokio::time::timeout(PROGRESS_INTERVAL, search.result()).await {
            Ok(Ok(reply)) => (json!(reply), None),
            Ok(Err(error)) => (json!({ "error": explain(&error) }), None),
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
