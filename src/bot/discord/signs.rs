//! What each shard has heard from Discord, as the event handlers note it.

use std::collections::HashMap;

use parking_lot::Mutex;
use serenity::all::ShardId;

use crate::runtime::time::{self, Instant};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ShardSigns {
    pub latest: Option<Instant>,
    /// The session's events are counted, since serenity keeps their sequence number to itself. Both start at 1.
    pub count: u64,
    /// The session's READY has been dealt with.
    pub is_ready: bool,
}

#[derive(Default)]
pub struct Signs(Mutex<HashMap<ShardId, ShardSigns>>);

impl Signs {
    pub fn note_event(&self, shard: ShardId) {
        let mut shards = self.0.lock();
        let heard = shards.entry(shard).or_default();
        heard.latest = Some(time::now());
        heard.count += 1;
    }

    /// Counts every shard as heard from until `end`, for a skip in time.
    pub fn vouch_until(&self, end: Instant) {
        self.0.lock().values_mut().for_each(|heard| heard.latest = Some(end));
    }

    pub fn note_ready(&self, shard: ShardId) {
        self.0.lock().entry(shard).or_default().is_ready = true;
    }

    pub(super) fn of(&self, shard: ShardId) -> ShardSigns {
        self.0.lock().get(&shard).copied().unwrap_or_default()
    }

    /// Forgets a shard whose session is over.
    pub(super) fn forget(&self, shard: ShardId) {
        self.0.lock().remove(&shard);
    }
}
