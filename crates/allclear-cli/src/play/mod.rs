//! The playground's server. It holds no game: the page sends a puzzle and its moves each time.

mod assets;
mod guard;
mod routes;
mod searches;

use std::net::TcpListener;
use std::sync::Arc;

use allclear_app::playground::Opened;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};

use routes::Server;

const MAX_BODY_BYTES: usize = 1 << 20;
/// The page reduces a picture to 700,000 pixels of 4 bytes.
const MAX_PICTURE_BYTES: usize = 4 << 20;

/// Threads for replays and reading, on top of those for searches.
const QUICK_THREADS: usize = 2;

pub(crate) fn serve(listener: TcpListener, opening: Opened) -> std::io::Result<()> {
    let router = Router::new()
        .route("/api/opening", get(routes::opening))
        .route("/api/stop", post(routes::stop))
        .route("/api/scan", post(routes::scan).layer(DefaultBodyLimit::max(MAX_PICTURE_BYTES)))
        .route("/api/{route}", post(routes::any))
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(listener.local_addr()?.port(), guard::only_our_page))
        .with_state(Arc::new(Server { opening, searches: searches::Searches::default() }));

    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime =
        runtime.max_blocking_threads(searches::AT_ONCE + QUICK_THREADS).enable_all().build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}
