//! The page, built into the program.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

macro_rules! embed {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../playground/page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embed!(
    "index.html" "style.css" "board.css" "icon.svg"
    "advice.js" "api.js" "backend.js" "board.js" "dom.js" "edit.js" "examples.js" "files.js"
    "game.js" "link.js" "main.js" "settings.js" "stage.js" "status.js" "transport.js"
    "base64.js" "raster.js"
);

pub(super) async fn serve(uri: Uri) -> Response {
    let wanted =
        uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some(&(name, content)) = FILES.iter().find(|(name, _)| *name == wanted) else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, media_type)], content).into_response()
}
