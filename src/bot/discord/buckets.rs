//! Discord's limit on each route, as the `X-RateLimit` headers of its answers tell it.
//!
//! Nothing waits here. A caller is told how long a bucket stays empty, and can serve other channels meanwhile.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;
use std::time::Duration;

use reqwest::header::HeaderMap;
use serenity::http::{LightMethod, Route};

use crate::runtime::time::Instant;

/// A window lasts seconds, so far fewer are open at Discord's 50 requests a second. Any more go unnoted.
const MOST_WINDOWS: usize = 4096;
/// A new window is taken to last this long, until an answer says.
const GUESS: Duration = Duration::from_secs(2);
const LONGEST: Duration = Duration::from_secs(60 * 60);

/// A key holds hashes, so that it is small and keeps no token.
#[derive(Clone, Copy)]
pub(super) struct Key {
    route: u64,
    /// Each channel and each interaction's token has buckets of its own.
    owner: u64,
}

impl Key {
    /// Returns nothing for an interaction's first answer, which must never wait.
    pub fn of(method: LightMethod, route: Route) -> Option<Key> {
        let owner = match route {
            Route::InteractionResponse { .. } => return None,
            Route::Channel { channel_id }
            | Route::ChannelMessage { channel_id, .. }
            | Route::ChannelMessages { channel_id }
            | Route::ChannelThreads { channel_id } => hash(channel_id),
            Route::WebhookFollowupMessage { token, .. }
            | Route::WebhookFollowupMessages { token, .. }
            | Route::WebhookOriginalInteractionResponse { token, .. } => hash(token),
            Route::GuildCommands { guild_id, .. }
            | Route::GuildRoles { guild_id }
            | Route::GuildMember { guild_id, .. }
            | Route::GuildMemberRole { guild_id, .. } => hash(guild_id),
            _ => 0,
        };
        Some(Key { route: hash((discriminant(&method), discriminant(&route))), owner })
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// One answer says this of its bucket.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    /// Routes whose buckets have the same name share their requests.
    name: Option<u64>,
    size: u32,
    remaining: u32,
    reset_after: Duration,
}

impl Reading {
    pub fn of(headers: &HeaderMap) -> Option<Reading> {
        let text = |name: &str| headers.get(name)?.to_str().ok();
        Some(Reading {
            name: text("x-ratelimit-bucket").map(hash),
            size: text("x-ratelimit-limit")?.parse().ok()?,
            remaining: text("x-ratelimit-remaining")?.parse().ok()?,
            reset_after: Duration::try_from_secs_f64(text("x-ratelimit-reset-after")?.parse().ok()?).ok()?,
        })
    }
}

struct Window {
    left: u32,
    ends: Instant,
}

#[derive(Default)]
pub(super) struct Buckets {
    /// Each route has its bucket's name and size, which are the same for every owner.
    routes: HashMap<u64, (u64, u32)>,
    windows: HashMap<(u64, u64), Window>,
}

impl Buckets {
    /// Takes a place for one request, or returns how long it is until there is one.
    pub fn take(&mut self, key: Key, now: Instant) -> Result<(), Duration> {
        let Some(window) = self.window(key, now) else { return Ok(()) };
        window.left = window.left.checked_sub(1).ok_or(window.ends - now)?;
        Ok(())
    }

    pub fn note(&mut self, key: Key, reading: Reading, now: Instant) {
        self.routes.insert(key.route, (reading.name.unwrap_or(key.route), reading.size.max(1)));
        if let Some(window) = self.window(key, now) {
            // Discord has not yet counted the requests that are still on their way.
            *window = Window { left: window.left.min(reading.remaining), ends: now + reading.reset_after.min(LONGEST) };
        }
    }

    /// Returns the window that is open now, unless the route has told of no limit or there is no room.
    fn window(&mut self, key: Key, now: Instant) -> Option<&mut Window> {
        let &(name, size) = self.routes.get(&key.route)?;
        let id = (name, key.owner);
        if self.windows.get(&id).is_none_or(|window| window.ends <= now) {
            if self.windows.len() >= self.windows.capacity().min(MOST_WINDOWS) {
                self.windows.retain(|_, window| window.ends > now);
            }
            if self.windows.len() < MOST_WINDOWS {
                self.windows.insert(id, Window { left: size, ends: now + GUESS });
            }
        }
        self.windows.get_mut(&id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::time;

    const SPAN: Duration = Duration::from_secs(5);

    fn reading(remaining: u32) -> Reading {
        Reading { name: Some(7), size: 3, remaining, reset_after: SPAN }
    }

    #[test]
    fn requests_on_their_way_count_and_routes_of_one_name_share() {
        let (mut buckets, now) = (Buckets::default(), time::now());
        let (key, sibling, elsewhere) =
            (Key { route: 1, owner: 1 }, Key { route: 2, owner: 1 }, Key { route: 1, owner: 2 });
        buckets.note(key, reading(2), now);
        assert_eq!([(); 2].map(|()| buckets.take(key, now)), [Ok(()); 2]);
        buckets.note(sibling, reading(1), now);
        assert_eq!([key, sibling].map(|key| buckets.take(key, now)), [Err(SPAN); 2]);
        for (key, now) in [(elsewhere, now), (key, now + SPAN)] {
            assert_eq!([(); 4].map(|()| buckets.take(key, now).is_ok()), [true, true, true, false]);
        }
    }

    #[test]
    fn windows_are_bounded_and_closed_ones_make_room() {
        let (mut buckets, now) = (Buckets::default(), time::now());
        (0..MOST_WINDOWS as u64 + 9).for_each(|owner| buckets.note(Key { route: 1, owner }, reading(0), now));
        assert_eq!(buckets.windows.len(), MOST_WINDOWS);
        buckets.note(Key { route: 1, owner: u64::MAX }, reading(0), now + SPAN);
        assert_eq!(buckets.windows.len(), 1);
    }
}
