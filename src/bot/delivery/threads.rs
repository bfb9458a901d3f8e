//! Opening, renaming and archiving threads.
//!
//! Discord has no nonce for a thread, so one whose answer was lost, or cut off by a kill, is found again by its name.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use serde_json::json;
use serenity::all::{self as discord, GuildChannel, UserId};
use serenity::http::{LightMethod, Route};
use tokio::sync::watch;

use super::Delivery;
use super::limits::{THREAD_NAME, clip};
use super::post::channel_id;
use crate::bot::discord::{Call, RestError, code};
use crate::model::{ChannelId, MessageId, ServerId};
use crate::runtime::time::{self, Instant, timeout_at};
use crate::text;

const ANNOUNCEMENT_THREAD: u8 = 10;
const PUBLIC_THREAD: u8 = 11;
const DAY_IN_MINUTES: u32 = 24 * 60;
const WEEK_IN_MINUTES: u32 = 7 * DAY_IN_MINUTES;
const MOST_NOTED: usize = 256;
/// Discord may take this long after a start to list a server's threads.
const LISTING: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub struct Thread {
    pub parent: ChannelId,
    pub kind: ThreadKind,
    pub name: String,
    /// This name is used if Discord objects to a player's name. Like the other, it is one game's alone.
    pub neutral_name: String,
}

#[derive(Clone, Copy, Debug)]
pub enum ThreadKind {
    Public,
    Announcement,
    /// It starts from this message, and takes its id.
    Under(MessageId),
}

#[derive(Default)]
struct Noted {
    listed: HashSet<ServerId>,
    /// Only the newest threads are kept, each with its parent and name.
    threads: BTreeMap<ChannelId, (ChannelId, String)>,
}

/// The bot's own threads that were empty when the gateway told of them.
pub struct EmptyThreads {
    noted: watch::Sender<Noted>,
    listed_by: Instant,
}

impl EmptyThreads {
    pub(super) fn new() -> EmptyThreads {
        EmptyThreads { noted: watch::Sender::default(), listed_by: time::now() + LISTING }
    }

    pub fn note(&self, bot: UserId, server: ServerId, threads: &[GuildChannel]) {
        self.noted.send_modify(|noted| {
            noted.listed.insert(server);
            for thread in threads.iter().filter(|it| it.owner_id == Some(bot) && it.message_count.unwrap_or(0) == 0) {
                let place = thread.parent_id.map(|parent| (ChannelId(parent.get()), thread.name.clone()));
                noted.threads.extend(place.map(|place| (ChannelId(thread.id.get()), place)));
                if noted.threads.len() > MOST_NOTED {
                    noted.threads.pop_first();
                }
            }
        });
    }

    pub fn forget(&self, thread: ChannelId) {
        self.noted.send_modify(|noted| drop(noted.threads.remove(&thread)));
    }

    /// Waits until the server's threads from before this start are known.
    pub async fn listed(&self, server: ServerId) {
        timeout_at(self.listed_by, self.noted.subscribe().wait_for(|noted| noted.listed.contains(&server))).await.ok();
    }

    fn find(&self, thread: &Thread) -> Option<ChannelId> {
        let wanted = [&thread.name, &thread.neutral_name].map(|name| (thread.parent, fitted(name)));
        self.noted.borrow().threads.iter().find(|(_, place)| wanted.contains(place)).map(|(&id, _)| id)
    }
}

fn fitted(name: &str) -> String {
    clip(&text::tidy_name(name), THREAD_NAME)
}

impl Delivery {
    pub async fn open_thread(&self, thread: &Thread) -> Result<ChannelId, RestError> {
        if let Some(made) = self.empty_threads.find(thread).filter(|_| !matches!(thread.kind, ThreadKind::Under(_))) {
            return Ok(made);
        }
        let channel_id = channel_id(thread.parent);
        let open = |name: &str| {
            let alone = |kind: u8| {
                let body = json!({ "name": fitted(name), "type": kind, "auto_archive_duration": WEEK_IN_MINUTES });
                (Route::ChannelThreads { channel_id }, body)
            };
            let (route, body) = match thread.kind {
                ThreadKind::Public => alone(PUBLIC_THREAD),
                ThreadKind::Announcement => alone(ANNOUNCEMENT_THREAD),
                ThreadKind::Under(post) => (
                    Route::ChannelMessageThreads { channel_id, message_id: discord::MessageId::new(post.0.max(1)) },
                    json!({ "name": fitted(name), "auto_archive_duration": DAY_IN_MINUTES }),
                ),
            };
            self.create(Call::new(LightMethod::Post, route).json(&body))
        };
        match (open(&thread.name).await, thread.kind) {
            (Err(error), _)
                if matches!(error.code(), Some(code::NAME_NOT_ALLOWED | code::BLOCKED | code::TITLE_BLOCKED)) =>
            {
                open(&thread.neutral_name).await
            }
            (Err(error), ThreadKind::Under(post)) if error.code() == Some(code::HAS_THREAD) => Ok(post.0),
            (opened, _) => opened,
        }
        .map(ChannelId)
        .inspect(|&made| self.plain_channels.note(made, self.plain_channels.frills(thread.parent)))
    }

    pub async fn rename(&self, thread: ChannelId, name: &str) -> Result<(), RestError> {
        let call = Call::new(LightMethod::Patch, Route::Channel { channel_id: channel_id(thread) });
        self.paced(call.json(&json!({ "name": fitted(name) }))).await.map(drop)
    }

    pub async fn archive(&self, thread: ChannelId) -> Result<(), RestError> {
        let call = Call::new(LightMethod::Patch, Route::Channel { channel_id: channel_id(thread) });
        match self.paced(call.json(&json!({ "archived": true }))).await {
            Err(error) if error.code() != Some(code::THREAD_ARCHIVED) => Err(error),
            _ => Ok(()),
        }
    }
}
