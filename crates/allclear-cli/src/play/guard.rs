//! Keeps other sites out. Any page in the browser can send requests to a loopback port, and one
//! whose name has been pointed at loopback can read the replies too.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

pub(super) async fn only_our_page(
    State(port): State<u16>,
    request: Request,
    next: Next,
) -> Response {
    let is_ours = |authority: &str| {
        let (host, stated_port) = authority.split_once(':').unwrap_or((authority, "80"));
        matches!(host, "127.0.0.1" | "localhost") && stated_port == port.to_string()
    };
    let headers = request.headers();
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_allowed = text(header::HOST).is_some_and(is_ours)
        && text(header::ORIGIN)
            .is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_ours));
    if !is_allowed {
        return (StatusCode::FORBIDDEN, "The playground answers only its own page.")
            .into_response();
    }

    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
