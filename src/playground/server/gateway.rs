//! One WebSocket connection from the bot.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::chat::MESSAGE_CONTENT;
use super::sessions::Link;
use super::{Clock, Route, Server, Violation, World};
use crate::runtime::time::Instant;

const HEARTBEAT: Duration = Duration::from_millis(41_250);
/// serenity times its heartbeats by the system's clock, so once time has been moved it has to be asked for them.
const ASK_FOR_HEARTBEAT: Duration = Duration::from_secs(45);
const INVALID_SESSION: u8 = 9;
const MAX_FRAME_BYTES: usize = 4096;
const MAX_FRAMES_A_MINUTE: u32 = 120;
const MAX_GUILDS_A_SHARD: usize = 2500;
const QUEUED_FRAMES: usize = 16_384;
/// Members, presences and message content are the privileged intents.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// A bot that broke a rule has its connection closed with this code and reason.
struct CloseReason(u16, &'static str);

const UNREADABLE: CloseReason = CloseReason(4002, "Error while decoding payload");

#[derive(Deserialize)]
struct Payload {
    op: u8,
    #[serde(default)]
    d: Value,
}

#[derive(Deserialize)]
struct Identify {
    token: String,
    intents: u64,
    shard: Option<(u32, u32)>,
}

#[derive(Deserialize)]
struct Resume {
    token: String,
    session_id: String,
    seq: u64,
}

enum Stage {
    /// The link waits here until a session takes it.
    Greeted(Link),
    InSession(String),
}

struct Connection {
    server: Arc<Server>,
    clock: Clock,
    stage: Stage,
    minute_began: Instant,
    frames_this_minute: u32,
    last_heartbeat: Instant,
    asks_for_heartbeat: Instant,
}

pub async fn upgrade(State(server): State<Arc<Server>>, request: WebSocketUpgrade) -> Response {
    request.max_message_size(16 * MAX_FRAME_BYTES).on_upgrade(|socket| async move {
        // An error means that the bot has gone, which needs no more handling than a goodbye.
        let _ = converse(Arc::clone(&server), socket).await;
        server.change(|_| ());
    })
}

async fn converse(server: Arc<Server>, mut socket: WebSocket) -> Result<(), axum::Error> {
    let (link, mut outbox) = mpsc::channel(QUEUED_FRAMES);
    let mut flushes = server.flushes.subscribe();
    // A ping's answer shows that all before it has been read. These flushes wait for the answer to the latest ping.
    let mut flushing = Vec::new();
    let mut pings = 0_u64;
    let clock = server.read(|world| world.clock.clone());
    let mut connection = Connection {
        server,
        stage: Stage::Greeted(link),
        minute_began: clock.now(),
        frames_this_minute: 0,
        last_heartbeat: clock.now(),
        asks_for_heartbeat: clock.now() + ASK_FOR_HEARTBEAT,
        clock,
    };
    socket.send(text(&json!({ "op": 10, "d": { "heartbeat_interval": HEARTBEAT.as_millis() } }))).await?;
    loop {
        tokio::select! {
            outgoing = outbox.recv() => match outgoing {
                Some(frame) => socket.send(frame).await?,
                None => return Ok(()),
            },
            incoming = socket.recv() => match incoming.transpose()? {
                Some(Frame::Text(payload)) => match connection.receive(&payload) {
                    Ok(None) => {}
                    // A client whose session is gone reads no more here, so it would never answer a ping.
                    Ok(Some(answer)) if answer["op"] == INVALID_SESSION => return socket.send(text(&answer)).await,
                    Ok(Some(answer)) => socket.send(text(&answer)).await?,
                    Err(reason) => return socket.send(connection.close(reason)).await,
                },
                Some(Frame::Close(Some(CloseFrame { code: 1000 | 1001, .. }))) => connection.end_session(),
                Some(Frame::Pong(answered)) if *answered == pings.to_be_bytes() => flushing.clear(),
                Some(_) => {}
                None => return Ok(()),
            },
            Ok(flush) = flushes.recv() => {
                while let Ok(frame) = outbox.try_recv() {
                    socket.send(frame).await?;
                }
                flushing.push(flush);
                pings += 1;
                socket.send(Frame::Ping(Bytes::copy_from_slice(&pings.to_be_bytes()))).await?;
            }
            () = connection.clock.sleep_until(connection.asks_for_heartbeat) => {
                connection.asks_for_heartbeat = connection.clock.now() + ASK_FOR_HEARTBEAT;
                socket.send(text(&json!({ "op": 1, "d": null }))).await?;
            }
        }
    }
}

fn text(payload: &Value) -> Frame {
    Frame::Text(payload.to_string().into())
}

impl Connection {
    /// Handles a payload, and returns the direct answer if it has one.
    fn receive(&mut self, payload: &str) -> Result<Option<Value>, CloseReason> {
        self.count_frame()?;
        if payload.len() > MAX_FRAME_BYTES {
            return Err(UNREADABLE);
        }
        let Payload { op, d } = serde_json::from_str(payload).map_err(|_| UNREADABLE)?;
        match (op, &self.stage) {
            (1, _) => return Ok(self.acknowledge_heartbeat().then(|| json!({ "op": 11 }))),
            (2, Stage::Greeted(link)) => {
                let identify = Identify::deserialize(d).map_err(|_| UNREADABLE)?;
                self.stage = Stage::InSession(self.server.change(|world| world.identify(&identify, link.clone()))?);
            }
            (6, Stage::Greeted(link)) => {
                let Resume { token, session_id, seq } = Resume::deserialize(d).map_err(|_| UNREADABLE)?;
                let resumed = self.server.change(|world| {
                    world.admit(Route::Resume, &token).map(|()| world.sessions.resume(&session_id, seq, link.clone()))
                })?;
                if !resumed {
                    return Ok(Some(json!({ "op": INVALID_SESSION, "d": false })));
                }
                self.stage = Stage::InSession(session_id);
            }
            (2 | 6, Stage::InSession(_)) => return Err(CloseReason(4005, "Already authenticated")),
            // Presence, voice and member requests are allowed, and have no effect here.
            (3 | 4 | 8, Stage::InSession(_)) => {}
            (3 | 4 | 8, Stage::Greeted(_)) => return Err(CloseReason(4003, "Not authenticated")),
            _ => return Err(CloseReason(4001, "Unknown opcode")),
        }
        Ok(None)
    }

    fn acknowledge_heartbeat(&mut self) -> bool {
        let now = self.clock.now();
        let is_early = now - self.last_heartbeat < HEARTBEAT / 2;
        if !is_early {
            self.last_heartbeat = now;
            self.asks_for_heartbeat = now + ASK_FOR_HEARTBEAT;
        }
        self.server.change(|world| {
            world.journal.note(Route::Heartbeat, None);
            !(is_early && world.quirks.ignores_early_heartbeats)
        })
    }

    fn count_frame(&mut self) -> Result<(), CloseReason> {
        let now = self.clock.now();
        if now - self.minute_began >= Duration::from_secs(60) {
            self.minute_began = now;
            self.frames_this_minute = 0;
        }
        self.frames_this_minute += 1;
        if self.frames_this_minute > MAX_FRAMES_A_MINUTE { Err(CloseReason(4008, "Rate limited")) } else { Ok(()) }
    }

    fn close(&self, CloseReason(code, reason): CloseReason) -> Frame {
        let violation = Violation { route: Route::Other, code: code.into(), reason: reason.to_owned() };
        self.server.change(|world| world.journal.blame(violation));
        Frame::Close(Some(CloseFrame { code, reason: reason.into() }))
    }

    fn end_session(&self) {
        if let Stage::InSession(id) = &self.stage {
            self.server.change(|world| world.sessions.end(id));
        }
    }
}

impl World {
    fn admit(&mut self, route: Route, token: &str) -> Result<(), CloseReason> {
        self.journal.note(route, None);
        let is_ours = token.strip_prefix("Bot ").unwrap_or(token) == self.token;
        if is_ours { Ok(()) } else { Err(CloseReason(4004, "Authentication failed")) }
    }

    /// Starts a session, and returns its id.
    fn identify(&mut self, identify: &Identify, link: Link) -> Result<String, CloseReason> {
        self.admit(Route::Identify, &identify.token)?;
        self.quirks.sessions_left =
            self.quirks.sessions_left.checked_sub(1).ok_or(CloseReason(4004, "Too many sessions"))?;
        let (shard, count) = identify.shard.unwrap_or((0, 1));
        if shard >= count {
            return Err(CloseReason(4010, "Invalid shard"));
        }
        let allowed = if self.quirks.has_message_content { MESSAGE_CONTENT } else { 0 };
        if identify.intents & PRIVILEGED_INTENTS & !allowed != 0 {
            return Err(CloseReason(4014, "Disallowed intents"));
        }
        let served = self.guilds.values().filter(|guild| guild.id.shard(count) == shard);
        let guilds: Vec<_> = served.map(|guild| self.guild_json(guild)).collect();
        if guilds.len() > MAX_GUILDS_A_SHARD {
            return Err(CloseReason(4011, "Sharding required"));
        }
        let mut ready = json!({
            "v": 10, "user": self.bot.to_json(), "application": { "id": self.bot.id, "flags": self.quirks.application_flags() },
            "shard": [shard, count], "resume_gateway_url": self.gateway_url(),
            "guilds": guilds.iter().map(|guild| json!({ "id": guild["id"], "unavailable": true })).collect::<Value>(),
        });
        let session = self.sessions.start(shard, count, identify.intents, link);
        ready["session_id"] = json!(session.id);
        session.dispatch("READY", &ready);
        if session.wants_guild_events() {
            guilds.iter().for_each(|guild| session.dispatch("GUILD_CREATE", guild));
        }
        Ok(session.id.clone())
    }
}
