//! One HTTP request from the bot: read it, let a staged fault at it, serve it, and note the outcome.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Path, Query, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::registry::{drop_echoes, drop_translations};
use super::world::Post;
use super::{Aim, Fault, Route, Server, World};
use crate::playground::protocol::{Command, File, Id, MAX_FILE_BYTES, Message, Permissions, Refusal, Uploads, ensure};
use crate::runtime::remote::REQUEST_NUMBER;

const ENTRY_POINT: u8 = 4;

struct Call<'a> {
    route: Route,
    /// These parts of the path vary from one request to the next.
    parts: Vec<&'a str>,
    query: HashMap<String, String>,
    body: Body,
}

#[derive(Default)]
struct Body {
    json: Bytes,
    files: Vec<(Id, String, Bytes)>,
}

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
        let draw = owner.and_then(|owner| world.draw(route, owner));
        let response = match draw.filter(|draw| draw.is_too_many()) {
            Some(draw) => rate_limited(draw.reset_after, false),
            None => match world.serve(Call { route, parts, query, body: body? })? {
                Value::Null => StatusCode::NO_CONTENT.into_response(),
                json => Json(json).into_response(),
            },
        };
        Ok((draw.map(|draw| draw.headers()), response).into_response())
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
    let hold_up = |until| {
        if let Some(number) = number {
            server.change(|world| world.faults.hold_up(number, until));
        }
    };
    match fault {
        Some(Fault::Delay(delay)) => {
            let clock = server.read(|world| world.clock.clone());
            let until = clock.now() + delay;
            hold_up(Some(until));
            clock.sleep_until(until).await;
        }
        Some(Fault::Hang) => {
            hold_up(None);
            server.change(|world| world.journal.note(aim, None));
            // This future is dropped when the bot gives up.
            std::future::pending::<()>().await;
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

impl Body {
    async fn read(request: Request) -> Result<Self, Refusal> {
        let unreadable = |status| match status {
            StatusCode::PAYLOAD_TOO_LARGE => Refusal::too_large(),
            // Most likely the bot was stopped halfway.
            _ => Refusal::mishap(400, 0, "400: Bad Request"),
        };
        let kind = request.headers().get(header::CONTENT_TYPE).map_or(&[][..], |value| value.as_bytes());
        let is_json = kind.starts_with(b"application/json");
        let is_form = kind.starts_with(b"multipart/form-data");
        if !is_form {
            let json = Bytes::from_request(request, &()).await.map_err(|error| unreadable(error.status()))?;
            ensure(is_json || json.is_empty(), "the Content-Type is neither JSON nor a form")?;
            return Ok(Self { json, files: Vec::new() });
        }
        let mut form = Multipart::from_request(request, &()).await.map_err(Refusal::invalid)?;
        let mut body = Self::default();
        while let Some(field) = form.next_field().await.map_err(|error| unreadable(error.status()))? {
            let name = field.name().unwrap_or_default().to_owned();
            let file_name = field.file_name().unwrap_or_default().to_owned();
            let bytes = field.bytes().await.map_err(|error| unreadable(error.status()))?;
            match name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')?.parse().ok()) {
                _ if bytes.len() > MAX_FILE_BYTES => return Err(Refusal::too_large()),
                // Copied, since a slice would keep the whole of the connection's buffer alive.
                Some(number) => body.files.push((Id(number), file_name, Bytes::copy_from_slice(&bytes))),
                None if name == "payload_json" => body.json = bytes,
                None => return Err(Refusal::invalid(format!("{name:?} is no part of a message"))),
            }
        }
        Ok(body)
    }
}

impl Call<'_> {
    fn part(&self, index: usize) -> &str {
        self.parts.get(index).copied().unwrap_or_default()
    }

    fn id(&self, index: usize) -> Result<Id, Refusal> {
        self.part(index).parse().map(Id).map_err(|_| Refusal::invalid("the path holds something other than an id"))
    }

    /// Returns the id at `index`, or nothing if the path has no such part, or has `@me` or `@original` there.
    fn optional_id(&self, index: usize) -> Result<Option<Id>, Refusal> {
        if matches!(self.part(index), "" | "@me" | "@original") { Ok(None) } else { self.id(index).map(Some) }
    }

    fn asks_for(&self, flag: &str) -> bool {
        self.query.get(flag).is_some_and(|value| value == "true" || value == "1")
    }

    fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let json = if self.body.json.is_empty() { &b"{}"[..] } else { &self.body.json };
        serde_json::from_slice(json).map_err(Refusal::invalid)
    }

    fn uploads(&self, world: &mut World) -> Uploads {
        let files = self.body.files.iter();
        files.map(|(number, name, bytes)| (*number, File::new(world.fresh_id(), name, bytes.clone()))).collect()
    }

    fn post(&self, world: &mut World) -> Result<Post, Refusal> {
        Ok(Post { draft: self.json()?, uploads: self.uploads(world) })
    }
}

impl World {
    /// Returns the JSON that answers a call, or `Null` for "no content".
    fn serve(&mut self, call: Call) -> Result<Value, Refusal> {
        Ok(match call.route {
            Route::Callback => {
                let uploads = call.uploads(self);
                let outcome = self.acknowledge(call.id(0)?, call.part(1), call.json()?, uploads)?;
                if call.asks_for("with_response") { outcome } else { Value::Null }
            }
            Route::FollowUp | Route::EditReply | Route::PostMessage | Route::EditMessage => {
                let message = self.write(&call)?;
                self.message_json(&message)
            }
            Route::GetReply => self.message_json(self.reply(call.id(0)?, call.part(1), call.optional_id(2)?)?.1),
            Route::DeleteReply => self.delete_reply(call.id(0)?, call.part(1), call.optional_id(2)?)?.into(),
            Route::GetMessage => self.message_json(self.reach(&call, Permissions::READ_MESSAGE_HISTORY)?),
            Route::DeleteMessage => {
                let &Message { id, channel, .. } = self.reach(&call, Permissions::NONE)?;
                self.room(channel)?.ensure_unlocked()?;
                self.history.remove(id);
                Value::Null
            }
            Route::GetChannel => self.room_json(self.enter(call.id(0)?, Permissions::NONE)?),
            Route::EditChannel => {
                self.edit_thread(call.id(0)?, call.json()?)?;
                self.room_json(self.room(call.id(0)?)?)
            }
            Route::CreateThread => {
                let thread = self.create_thread(call.id(0)?, call.optional_id(1)?, call.json()?)?;
                self.room_json(self.room(thread)?)
            }
            Route::AddThreadMember => {
                self.add_thread_member(call.id(0)?, call.optional_id(1)?.unwrap_or(self.bot.id))?.into()
            }
            Route::OpenDm => {
                let recipient = serde_json::from_value(call.json::<Value>()?["recipient_id"].clone());
                let user = self.user(recipient.map_err(Refusal::invalid)?)?.clone();
                let channel = self.open_dm(&user);
                self.room_json(self.room(channel.id)?)
            }
            Route::GetUser => self.user(call.optional_id(0)?.unwrap_or(self.bot.id))?.to_json(),
            Route::GetMember => self.member_json(self.member(call.id(0)?, call.id(1)?)?),
            Route::GetRoles => self.roles_json(self.guild(call.id(0)?)?),
            Route::GiveRole | Route::TakeRole => {
                self.set_role([call.id(0)?, call.id(1)?, call.id(2)?], call.route == Route::GiveRole)?.into()
            }
            Route::GetApplication => self.application_json(),
            Route::GetCommands | Route::PutCommands => self.serve_commands(&call)?,
            Route::GetGateway => json!({ "url": self.gateway_url() }),
            Route::GetGatewayBot => json!({
                "url": self.gateway_url(), "shards": self.advised_shards,
                "session_start_limit": {
                    "total": 1000, "max_concurrency": 1,
                    "remaining": self.quirks.sessions_left, "reset_after": self.quirks.sessions_reset_after.as_millis(),
                },
            }),
            Route::Download | Route::Identify | Route::Resume | Route::Heartbeat | Route::Other => {
                return Err(Refusal::breach(404, 0, "404: Not Found"));
            }
        })
    }

    fn write(&mut self, call: &Call) -> Result<Message, Refusal> {
        let post = call.post(self)?;
        match call.route {
            Route::FollowUp => self.follow_up(call.id(0)?, call.part(1), post),
            Route::EditReply => self.edit_reply(call.id(0)?, call.part(1), call.optional_id(2)?, post),
            Route::EditMessage => self.edit_message(self.reach(call, post.needs())?.id, post),
            _ => self.post_in_channel(call.id(0)?, post),
        }
    }

    /// Returns the message that a channel route names, if the bot has the `needed` permissions there.
    fn reach(&self, call: &Call, needed: Permissions) -> Result<&Message, Refusal> {
        self.enter(call.id(0)?, needed)?;
        self.public_message(call.id(0)?, call.id(1)?)
    }

    fn serve_commands(&mut self, call: &Call) -> Result<Value, Refusal> {
        let guild = call.optional_id(1)?;
        if call.id(0)? != self.bot.id || guild.is_some_and(|guild| !self.guilds.contains_key(&guild)) {
            return Err(Refusal::missing_access());
        }
        let entry_point = (self.quirks.has_entry_point && guild.is_none())
            .then(|| json!({ "id": "4", "type": ENTRY_POINT, "name": "launch", "description": "", "handler": 2 }));
        if call.route == Route::PutCommands {
            let mut sent: Vec<Value> = call.json()?;
            if sent.extract_if(.., |command| command["type"] == ENTRY_POINT).count() < entry_point.iter().count() {
                return Err(Refusal::breach(400, 50240, "You cannot remove this app's Entry Point command"));
            }
            sent.iter_mut().for_each(drop_echoes);
            let sent: Vec<Command> = serde_json::from_value(sent.into()).map_err(Refusal::invalid)?;
            let is_allowed = self.quirks.allows_user_installs || !sent.iter().any(Command::is_for_user_installs);
            ensure(is_allowed, "the application allows no user installs")?;
            self.registry.replace(guild, sent)?;
        }
        let mut commands = self.registry.to_json(self.bot.id, guild);
        if let Some(commands) = commands.as_array_mut() {
            commands.extend(entry_point);
        }
        if call.route == Route::GetCommands && !call.asks_for("with_localizations") {
            drop_translations(&mut commands);
        }
        Ok(commands)
    }
}
