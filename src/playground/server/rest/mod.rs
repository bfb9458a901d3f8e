//! One HTTP request from the bot: read it, let a staged fault at it, serve it, and note the outcome.

mod call;
mod serve;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use self::call::{Body, Call};
use super::{Aim, Fault, Route, Server, World};
use crate::playground::protocol::{Id, Refusal};
use crate::runtime::remote::REQUEST_NUMBER;

pub async fn handle(
    State(server): State<Arc<Server>>,
    Path(path): Path<String>,
    Query(query): Query<HashMap<String, String>>,
    request: Request,
) -> Response {
    let method = request.method().clone();
    let (route, parts) = Route::find(method.as_str(), &path);
    let channel = parts.first().filter(|_| path.starts_with("channels/")).and_then(|id| id.parse().ok());
    let aim = Aim { route, channel: channel.map(Id) };
    let authorization = request.headers().get(header::AUTHORIZATION).cloned();
    let number = number(request.headers());
    let body = Body::read(request).await;
    let fault = server.change(|world| {
        let outage = (world.quirks.is_api_down && route != Route::GetGateway).then(|| Fault::status(503));
        let fault = outage.or_else(|| world.faults.take(aim))?;
        if let (Route::Callback, [_, token]) = (route, &parts[..]) {
            world.exchanges.disturb(token);
        }
        Some(fault)
    });
    let owner = match parts[..] {
        [channel, ..] if aim.channel.is_some() => Some(channel),
        [guild, ..] if matches!(route, Route::GiveRole | Route::TakeRole) => Some(guild),
        [_, token, ..] if route.has_own_token() && route != Route::Callback => Some(token),
        _ => None,
    };
    let answering = answer(&server, aim, number, fault, |world| {
        let token = authorization.as_ref().and_then(|value| value.as_bytes().strip_prefix(b"Bot "));
        if route.needs_bot_token() && token != Some(world.token.as_bytes()) {
            return Err(Refusal::breach(401, 0, "401: Unauthorized"));
        }
        if world.quirks.has_proxy && route.has_own_token() && authorization.is_some() {
            return Err(Refusal::breach(
                400,
                0,
                "a rate-limit proxy would count this, since it has the bot's token too",
            ));
        }
        if route == Route::Other {
            // Further along, a path may hold a token.
            let start: Vec<_> = path.split('/').take(2).collect();
            return Err(Refusal::breach(404, 0, format!("404: no route for {method} {}/…", start.join("/"))));
        }
        let usage = owner.and_then(|owner| world.count_request(route, owner));
        let response = match usage.filter(|usage| usage.is_too_many()) {
            Some(usage) => rate_limited(usage.reset_after, false),
            None => match world.serve(Call { route, parts, query, body: body? })? {
                Value::Null => StatusCode::NO_CONTENT.into_response(),
                json => Json(json).into_response(),
            },
        };
        Ok((usage.map(|usage| usage.headers()), response).into_response())
    });
    let response = answering.await;
    // What the bot is told exists must still do so after a restart.
    server.save().await;
    response
}

pub async fn download(
    State(server): State<Arc<Server>>,
    Path((owner, id, _)): Path<(u64, u64, String)>,
    headers: HeaderMap,
) -> Response {
    let fault = server.change(|world| world.faults.take(Route::Download.into()));
    answer(&server, Route::Download.into(), number(&headers), fault, |world| {
        let file = world.history.file(Id(owner), Id(id)).ok_or_else(|| Refusal::mishap(404, 0, "404: Not Found"))?;
        // Nothing that was uploaded may run as a page of ours.
        let headers = [
            (header::CONTENT_TYPE, file.picture_type().unwrap_or("application/octet-stream")),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::CACHE_CONTROL, "private, max-age=86400, immutable"),
        ];
        Ok((headers, file.bytes.clone()).into_response())
    })
    .await
}

/// Only a bot under remote control numbers its requests.
fn number(headers: &HeaderMap) -> Option<u64> {
    headers.get(REQUEST_NUMBER)?.to_str().ok()?.parse().ok()
}

async fn answer(
    server: &Server,
    aim: Aim,
    number: Option<u64>,
    fault: Option<Fault>,
    serve: impl FnOnce(&mut World) -> Result<Response, Refusal>,
) -> Response {
    match fault {
        Some(Fault::Delay(delay)) => server.hold_up(number, Some(delay)).await,
        Some(Fault::Hang) => {
            server.change(|world| world.journal.note(aim, None));
            server.hold_up(number, None).await;
        }
        _ => {}
    }
    server.change(|world| {
        let response = match fault {
            Some(Fault::Error { status, code }) => error(status, code, "A staged fault"),
            Some(Fault::InvalidField(path)) => invalid_field(path),
            Some(Fault::ProxyBusy(wait)) => {
                (StatusCode::TOO_MANY_REQUESTS, [("retry-after", wait.as_secs().to_string())]).into_response()
            }
            Some(Fault::RateLimit(wait)) => rate_limited(wait, false),
            Some(Fault::GlobalRateLimit(wait)) => rate_limited(wait, true),
            _ => {
                let response = serve(world).unwrap_or_else(|refusal| {
                    world.journal.note_refusal(aim.route, &refusal);
                    error(refusal.status, refusal.code, &refusal.reason)
                });
                if fault == Some(Fault::LostAnswer) { error(502, 0, "Bad Gateway") } else { response }
            }
        };
        world.journal.note(aim, Some(response.status().as_u16()));
        response
    })
}

fn error(status: u16, code: u32, message: &str) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, Json(json!({ "code": code, "message": message }))).into_response()
}

fn invalid_field(path: &str) -> Response {
    let fault = json!({ "_errors": [{ "code": "BASE_TYPE_MAX_LENGTH", "message": "Too long." }] });
    let errors = path.rsplit('.').fold(fault, |inner, name| json!({ name: inner }));
    let body = json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors });
    (StatusCode::BAD_REQUEST, Json(body)).into_response()
}

fn rate_limited(wait: Duration, is_global: bool) -> Response {
    let seconds = wait.as_secs_f64();
    let headers = [
        ("retry-after", seconds.ceil().to_string()),
        ("x-ratelimit-reset-after", seconds.to_string()),
        ("x-ratelimit-limit", "5".to_owned()),
        ("x-ratelimit-remaining", "0".to_owned()),
        ("x-ratelimit-scope", if is_global { "global" } else { "user" }.to_owned()),
    ];
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": is_global });
    let global = is_global.then_some([("x-ratelimit-global", "true")]);
    (StatusCode::TOO_MANY_REQUESTS, headers, global, Json(body)).into_response()
}
