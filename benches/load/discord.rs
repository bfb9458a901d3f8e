//! As little of Discord as the bot needs. Unlike the playground it keeps no messages, to leave the cores to the bot.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::ws::{Message as Frame, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Json, Response};
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout};

use crate::channels::Channels;
use crate::club::{self, Table};
use crate::{Result, links};

pub const PICTURE: &[u8] = b"\x89PNG";
pub const PRIVATE: &[u8] = br#""flags":64"#;
const APPLICATION: &str = "900000000000000000";
const MESSAGE_CONTENT: u64 = 1 << 19;
/// This is a real network's. Loopback's own segments have 64 KB, and when the bot's receive window is smaller than the next
/// one, Linux holds back all events for 200 ms.
const SEGMENT_BYTES: u32 = 1460;
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Discord {
    pub address: SocketAddr,
    channels: Mutex<Channels>,
    /// Events go to the bot through this, once it has identified itself.
    link: watch::Sender<Option<mpsc::UnboundedSender<String>>>,
    waiting: Mutex<HashMap<u64, mpsc::UnboundedSender<Answer>>>,
    next_id: AtomicU64,
    /// Counts the old boards that were removed by their tokens.
    pub removals: watch::Sender<u64>,
    /// Holds when a message was edited, and what it then said.
    edits: Mutex<Vec<(Instant, Answer)>>,
    /// Each person has one of these locales, or English if none are set.
    pub locales: OnceLock<Vec<String>>,
}

/// Holds the body of a request that the bot made with an interaction's token.
pub struct Answer(Bytes);

/// Holds an interaction that has been sent.
pub struct Exchange<'a> {
    discord: &'a Discord,
    pub id: u64,
    answers: mpsc::UnboundedReceiver<Answer>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Command = 2,
    Press = 3,
    Autocomplete = 4,
}

impl Answer {
    pub fn expect(&self, part: &[u8]) -> Result<()> {
        let start = || String::from_utf8_lossy(&self.0[..self.0.len().min(1000)]);
        if self.has(part) { Ok(()) } else { Err(format!("no {} in {}", part.escape_ascii(), start()).into()) }
    }

    pub fn has(&self, part: &[u8]) -> bool {
        self.0.windows(part.len()).any(|window| window == part)
    }
}

impl Exchange<'_> {
    pub async fn answer(&mut self) -> Result<Answer> {
        Ok(timeout(PATIENCE, self.answers.recv()).await.ok().flatten().ok_or("the bot did not answer")?)
    }
}

impl Drop for Exchange<'_> {
    fn drop(&mut self) {
        self.discord.waiting().remove(&self.id);
    }
}

impl Discord {
    pub async fn start(channels: Channels) -> Result<Arc<Discord>> {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        socket2::SockRef::from(&listener).set_tcp_mss(SEGMENT_BYTES)?;
        let discord = Arc::new(Discord {
            address: listener.local_addr()?,
            channels: Mutex::new(channels),
            link: watch::Sender::new(None),
            waiting: Mutex::default(),
            removals: watch::Sender::new(0),
            edits: Mutex::default(),
            locales: OnceLock::new(),
            next_id: AtomicU64::new(1_400_000_000_000_000_000),
        });
        let router = Router::new().route("/gateway", get(upgrade)).route("/api/v10/{*path}", any(rest));
        let router = router.route("/attachments/games.pgn", get(async || club::PGN_FILE.as_str()));
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        tokio::spawn(axum::serve(listener, router.with_state(Arc::clone(&discord))).into_future());
        Ok(discord)
    }

    pub async fn wait_for_bot(&self, patience: Duration) -> Result<()> {
        timeout(patience, self.link.subscribe().wait_for(Option::is_some))
            .await
            .map_err(|_| "the bot did not connect")??;
        Ok(())
    }

    /// Forgets a bot that was killed, and the interactions that it will never answer.
    pub fn forget_bot(&self) {
        self.link.send_replace(None);
        self.waiting().clear();
    }

    /// Sends a command from `user` in a game's channel, with an option whose text needs no escaping.
    pub fn send(
        &self,
        kind: Kind,
        table: Table,
        user: u64,
        command: &str,
        option: Option<(&str, &str)>,
    ) -> Exchange<'_> {
        let focus = if matches!(kind, Kind::Autocomplete) { r#","focused":true"# } else { "" };
        let option = option.map(|(name, value)| format!(r#"{{"name":"{name}","type":3,"value":"{value}"{focus}}}"#));
        let option = option.unwrap_or_default();
        self.interact(
            kind,
            table,
            user,
            &format!(r#""data":{{"id":"{APPLICATION}","name":"{command}","type":1,"options":[{option}]}}"#),
        )
    }

    pub fn send_subcommand(
        &self,
        table: Table,
        user: u64,
        [command, name]: [&str; 2],
        options: &Value,
    ) -> Exchange<'_> {
        self.send_options(table, user, command, &json!([{ "name": name, "type": 1, "options": options }]), &json!({}))
    }

    /// Sends a command with any options, and whatever they resolve to.
    pub fn send_options(
        &self,
        table: Table,
        user: u64,
        command: &str,
        options: &Value,
        resolved: &Value,
    ) -> Exchange<'_> {
        let data = json!({ "id": APPLICATION, "name": command, "type": 1, "options": options, "resolved": resolved });
        self.interact(Kind::Command, table, user, &format!(r#""data":{data}"#))
    }

    pub fn upload(&self, table: Table, user: u64) -> Exchange<'_> {
        let url = format!("http://{}/attachments/games.pgn", self.address);
        let file =
            json!({ "id": "1", "filename": "games.pgn", "size": club::PGN_FILE.len(), "url": url, "proxy_url": url });
        let options = json!([{ "name": "file", "type": 11, "value": "1" }]);
        self.send_options(table, user, "replay", &options, &json!({ "attachments": { "1": file } }))
    }

    pub fn edits(&self) -> MutexGuard<'_, Vec<(Instant, Answer)>> {
        self.edits.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn press(&self, table: Table, user: u64, button: &str) -> Exchange<'_> {
        let message = json!({
            "id": APPLICATION, "channel_id": table.channel_id().to_string(), "type": 0, "content": "",
            "author": { "id": APPLICATION, "username": "sachmat", "discriminator": "0", "avatar": null },
            "timestamp": "2024-01-01T00:00:00+00:00", "edited_timestamp": null, "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
        });
        let fields = format!(r#""message":{message},"data":{{"component_type":2,"custom_id":"{button}"}}"#);
        self.interact(Kind::Press, table, user, &fields)
    }

    /// `fields` are those that differ between kinds.
    fn interact(&self, kind: Kind, table: Table, user: u64, fields: &str) -> Exchange<'_> {
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let kind = kind as u8;
        let server = club::server_id(table.server());
        let channel = table.channel_id();
        let name = club::name(user);
        let locale = self.locales.get().map_or("en-US", |all| &all[(user / 3) as usize % all.len()]);
        // A real token is about this long.
        let event = format!(
            r#""t":"INTERACTION_CREATE","d":{{"id":"{id}","type":{kind},"token":"{id:0200}","version":1,
"application_id":"{APPLICATION}","app_permissions":"2248473465835073","locale":"{locale}","guild_locale":"en-US",
"guild_id":"{server}","guild":{{"id":"{server}","locale":"en-US","features":[]}},"channel_id":"{channel}",
"channel":{{"id":"{channel}","guild_id":"{server}","type":0,"name":"chess","position":3,"nsfw":false,"flags":0,
"topic":null,"parent_id":null,"last_message_id":"{id}","rate_limit_per_user":0,"permissions":"2248473465835073"}},
"member":{{"user":{{"id":"{user}","username":"{name}","global_name":"{name}","discriminator":"0","avatar":null}},
"permissions":"2248473465835073","joined_at":"2024-01-01T00:00:00+00:00","roles":[],"nick":null,"deaf":false,
"mute":false,"pending":false,"flags":0}},"context":0,"attachment_size_limit":10485760,"entitlements":[],
"authorizing_integration_owners":{{"0":"{server}"}},{fields}}}"#
        );
        let (answerer, answers) = mpsc::unbounded_channel();
        if self.link.borrow().as_ref().is_some_and(|link| link.send(event).is_ok()) {
            self.waiting().insert(id, answerer);
        }
        Exchange { discord: self, id, answers }
    }

    /// Sends an ordinary message, with text that needs no escaping.
    pub fn say(&self, server: u64, channel: u64, user: u64, text: &str) {
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let server = club::server_id(server);
        let name = club::name(user);
        let event = format!(
            r#""t":"MESSAGE_CREATE","d":{{"id":"{id}","type":0,"guild_id":"{server}","channel_id":"{channel}",
"channel_type":0,"content":"{text}","timestamp":"2024-01-01T00:00:00+00:00","edited_timestamp":null,"nonce":"{id}",
"author":{{"id":"{user}","username":"{name}","global_name":"{name}","discriminator":"0","avatar":null}},
"member":{{"joined_at":"2024-01-01T00:00:00+00:00","roles":[],"nick":null,"deaf":false,"mute":false,"flags":0}},
"tts":false,"pinned":false,"flags":0,"mention_everyone":false,"mentions":[],"mention_roles":[],"attachments":[],
"embeds":[],"components":[]}}"#
        );
        self.link.borrow().iter().for_each(|link| _ = link.send(event.clone()));
    }

    pub fn channels(&self) -> MutexGuard<'_, Channels> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn waiting(&self) -> MutexGuard<'_, HashMap<u64, mpsc::UnboundedSender<Answer>>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn converse(&self, mut socket: WebSocket) -> std::result::Result<(), axum::Error> {
        let (link, mut events) = mpsc::unbounded_channel();
        let mut sequence = 0_u64;
        socket.send(Frame::text(r#"{"op":10,"d":{"heartbeat_interval":41250}}"#)).await?;
        loop {
            let event = tokio::select! {
                Some(event) = events.recv() => event,
                frame = socket.recv() => {
                    let Some(frame) = frame.transpose()? else { return Ok(()) };
                    let Frame::Text(text) = frame else { continue };
                    if serde_json::from_str::<Value>(&text).is_ok_and(|payload| payload["op"] == 1) {
                        socket.send(Frame::text(r#"{"op":11}"#)).await?;
                        continue;
                    }
                    self.link.send_replace(Some(link.clone()));
                    format!(r#""t":"READY","d":{}"#, self.ready())
                }
            };
            sequence += 1;
            socket.send(Frame::text(format!(r#"{{"op":0,"s":{sequence},{event}}}"#))).await?;
        }
    }

    fn ready(&self) -> Value {
        let guild = |server| json!({ "id": club::server_id(server).to_string(), "unavailable": true });
        let guilds = Value::from_iter((0..club::SERVERS).map(guild));
        json!({
            "v": 10, "user": { "id": APPLICATION, "username": "sachmat", "discriminator": "0", "avatar": null },
            "application": { "id": APPLICATION, "flags": 0 }, "shard": [0, 1], "guilds": guilds,
            "session_id": "load", "resume_gateway_url": self.gateway_url(),
        })
    }

    fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }
}

async fn upgrade(State(discord): State<Arc<Discord>>, request: WebSocketUpgrade) -> Response {
    request.on_upgrade(|socket| async move { _ = discord.converse(socket).await })
}

async fn rest(State(discord): State<Arc<Discord>>, method: Method, Path(path): Path<String>, body: Bytes) -> Response {
    let outage_end = discord.channels().outage_end;
    if let Some(end) = outage_end.filter(|&end| Instant::now() < end) {
        drop(body);
        sleep_until(end).await;
        return StatusCode::GATEWAY_TIMEOUT.into_response();
    }
    if method == Method::PATCH {
        // The end is enough, since the text comes after any picture.
        discord
            .edits()
            .push((Instant::now(), Answer(Bytes::copy_from_slice(&body[body.len().saturating_sub(3000)..]))));
    }
    let id = discord.next_id.fetch_add(1, Ordering::Relaxed);
    let created = || json!({ "id": id.to_string() });
    Json(match path.split('/').collect::<Vec<_>>()[..] {
        ["webhooks", ..] if method == Method::DELETE => {
            discord.removals.send_modify(|count| *count += 1);
            return StatusCode::NO_CONTENT.into_response();
        }
        [route @ ("interactions" | "webhooks"), _, token, ..] => {
            if let Some(answerer) = token.parse().ok().and_then(|id| discord.waiting().get(&id).cloned()) {
                answerer.send(Answer(body)).ok();
            } else if route == "interactions" && discord.channels().is_strict {
                let too_late = json!({ "code": 10062, "message": "Unknown interaction" });
                return (StatusCode::NOT_FOUND, Json(too_late)).into_response();
            }
            if route == "interactions" { json!({ "resource": { "message": created() } }) } else { created() }
        }
        ["channels", channel, .., last] => {
            let mut channels = discord.channels();
            let (channel, body) = (channel.parse().unwrap_or_default(), Answer(body));
            let is_board = last == "messages" && body.has(PICTURE);
            if let Some(refusal) = channels.receive(channel, is_board) {
                return refusal;
            }
            if let Some(watcher) = channels.first_boards.as_ref().filter(|_| is_board && body.has(b"you play White")) {
                watcher.send((channel, String::from_utf8_lossy(&body.0).into_owned())).ok();
            }
            if last == "threads" {
                let thread = Table::thread(channels.threads.len()).channel_id();
                channels.threads.push(thread);
                return Json(json!({ "id": thread.to_string() })).into_response();
            }
            created()
        }
        ["guilds", _, "roles"] => links::roles(),
        ["guilds", _, "members", _] => links::member(),
        ["guilds", _, "members", _, "roles", _] => return StatusCode::NO_CONTENT.into_response(),
        ["gateway", ..] => json!({ "url": discord.gateway_url(), "shards": 1 }),
        [.., "applications", "@me"] => json!({ "id": APPLICATION, "name": "sachmat", "flags": MESSAGE_CONTENT }),
        [.., "commands"] => json!([]),
        _ => return StatusCode::NOT_FOUND.into_response(),
    })
    .into_response()
}
