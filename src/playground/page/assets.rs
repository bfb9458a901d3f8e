//! The page's files, built into the binary.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

/// The policy allows nothing from elsewhere, nothing inline, no text turned into markup, and no framing.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

macro_rules! embed {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../../assets/playground/", $name)))),+]
    };
}

const FILES: &[(&str, &str)] = embed![
    "index.html",
    "icon.svg",
    "frame.css",
    "messages.css",
    "composer.css",
    "sites.css",
    "main.js",
    "api.js",
    "command-line.js",
    "command-options.js",
    "command-reader.js",
    "composer.js",
    "controls.js",
    "dom.js",
    "feed.js",
    "fit.js",
    "focus.js",
    "frame.js",
    "markdown.js",
    "message.js",
    "modal.js",
    "presses.js",
    "replying.js",
    "rich-text.js",
    "scroll.js",
    "seat.js",
    "sites.js",
    "skip.js",
    "suggestions.js",
    "time.js",
    "words.js",
    "words/cs.js",
    "words/de.js",
    "words/en.js",
    "words/es.js",
    "words/fr.js",
    "words/pt.js",
    "words/ru.js",
];

pub async fn index() -> Response {
    serve("index.html")
}

pub async fn file(Path(name): Path<String>) -> Response {
    serve(&name)
}

fn serve(wanted: &str) -> Response {
    let Some((name, text)) = FILES.iter().find(|(name, _)| *name == wanted) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, *text).into_response()
}
