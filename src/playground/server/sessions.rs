//! Gateway sessions: one for each shard, with the events that a resumed connection is owed.

use std::collections::{BTreeMap, VecDeque};

use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::playground::protocol::Id;

const KEPT_EVENTS: usize = 2048;
const GUILDS_INTENT: u64 = 1;

/// A link leads to one connection, which is cut when its session drops the link.
pub type Link = mpsc::Sender<Frame>;

/// The gateway can drop the bot in these ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disconnect {
    /// The connection breaks. What happens meanwhile is replayed when the bot resumes.
    Resumable,
    /// The connection breaks and the session is forgotten, so the bot must identify afresh.
    SessionLost,
    /// The connection is closed with this code, and the session is forgotten.
    Close(u16),
}

pub struct Session {
    pub id: String,
    intents: u64,
    sequence: u64,
    backlog: VecDeque<Utf8Bytes>,
    link: Option<Link>,
}

#[derive(Default)]
pub struct Sessions {
    by_shard: BTreeMap<u32, Session>,
    shard_count: u32,
}

impl Session {
    pub fn is_connected(&self) -> bool {
        self.link.as_ref().is_some_and(|link| !link.is_closed())
    }

    pub fn has_intent(&self, intent: u64) -> bool {
        self.intents & intent != 0
    }

    pub fn wants_guild_events(&self) -> bool {
        self.has_intent(GUILDS_INTENT)
    }

    pub fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let text = Utf8Bytes::from(format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, self.sequence));
        if self.backlog.len() == KEPT_EVENTS {
            self.backlog.pop_front();
        }
        self.backlog.push_back(text.clone());
        self.send(Frame::Text(text));
    }

    /// A bot too slow to empty its queue loses the connection, as it would on Discord.
    fn send(&mut self, frame: Frame) {
        self.link.take_if(|link| link.try_send(frame).is_err());
    }
}

impl Sessions {
    /// Starts a session in place of any that it overlaps.
    pub(super) fn start(&mut self, shard: u32, shard_count: u32, intents: u64, link: Link) -> &mut Session {
        if std::mem::replace(&mut self.shard_count, shard_count) != shard_count {
            self.by_shard.clear();
        }
        let session = Session { id: super::secret(), intents, sequence: 0, backlog: VecDeque::new(), link: Some(link) };
        self.by_shard.entry(shard).insert_entry(session).into_mut()
    }

    /// Replays what came after `seen`, and says whether that could be done.
    pub(super) fn resume(&mut self, id: &str, seen: u64, link: Link) -> bool {
        let Some(session) = self.by_shard.values_mut().find(|session| session.id == id) else { return false };
        let missed = session.sequence.checked_sub(seen).and_then(|missed| usize::try_from(missed).ok());
        let Some(first) = missed.and_then(|missed| session.backlog.len().checked_sub(missed)) else { return false };
        session.link = Some(link);
        for text in session.backlog.range(first..).cloned().collect::<Vec<_>>() {
            session.send(Frame::Text(text));
        }
        session.dispatch("RESUMED", &json!({}));
        true
    }

    pub(super) fn end(&mut self, id: &str) {
        self.by_shard.retain(|_, session| session.id != id);
    }

    /// Returns the session for a guild, or for DMs.
    pub(super) fn serving(&mut self, guild: Option<Id>) -> Option<&mut Session> {
        self.by_shard.get_mut(&guild.map_or(0, |guild| guild.shard(self.shard_count)))
    }

    /// Tells the bot of a change in a guild, if it asked for such events.
    pub(super) fn announce(&mut self, guild: Id, event: &str, data: &Value) {
        if let Some(session) = self.serving(Some(guild)).filter(|session| session.wants_guild_events()) {
            session.dispatch(event, data);
        }
    }

    pub fn connected(&self) -> usize {
        self.by_shard.values().filter(|session| session.is_connected()).count()
    }

    pub fn are_all_connected(&self) -> bool {
        self.shard_count > 0 && self.connected() == self.shard_count as usize
    }

    pub fn disconnect(&mut self, how: Disconnect) {
        for session in self.by_shard.values_mut() {
            if let Disconnect::Close(code) = how {
                session.send(Frame::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() })));
            }
            session.link = None;
        }
        if how != Disconnect::Resumable {
            self.by_shard.clear();
        }
    }
}
