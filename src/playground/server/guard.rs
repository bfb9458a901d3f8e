//! Keeps other web sites out. A browser lets any of them send requests to 127.0.0.1.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

pub async fn refuse_strangers(State(port): State<u16>, request: Request, next: Next) -> Response {
    if is_local(request.headers(), port) {
        return next.run(request).await;
    }
    (StatusCode::FORBIDDEN, format!("The playground answers only at http://127.0.0.1:{port}\n")).into_response()
}

/// A foreign Host betrays a name that was pointed at this machine, and a foreign Origin a script from elsewhere.
fn is_local(headers: &HeaderMap, port: u16) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    let (name, given_port) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost")
        && given_port.parse() == Ok(port)
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}
