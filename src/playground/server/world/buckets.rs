//! Discord's limits on each route, for the tests that ask for them.

use std::collections::HashMap;
use std::time::Duration;

use super::World;
use crate::playground::server::Route;
use crate::runtime::time::Instant;

/// Each route has a window for each channel or token, with its end and the requests that it has met.
#[derive(Default)]
pub struct Buckets(HashMap<(Route, String), (Instant, u32)>);

/// Holds what one request finds in its bucket.
#[derive(Clone, Copy)]
pub struct Usage {
    route: Route,
    size: u32,
    taken: u32,
    pub reset_after: Duration,
}

impl Usage {
    pub fn is_too_many(self) -> bool {
        self.taken > self.size
    }

    pub fn headers(self) -> [(&'static str, String); 4] {
        [
            ("x-ratelimit-bucket", format!("{:?}", self.route)),
            ("x-ratelimit-limit", self.size.to_string()),
            ("x-ratelimit-remaining", self.size.saturating_sub(self.taken).to_string()),
            ("x-ratelimit-reset-after", self.reset_after.as_secs_f64().to_string()),
        ]
    }
}

impl World {
    /// Counts a request against the bucket of its `owner`, a channel or a token, if buckets are switched on.
    pub(in crate::playground::server) fn count_request(&mut self, route: Route, owner: &str) -> Option<Usage> {
        let (size, span) = self.quirks.bucket?;
        let now = self.clock.now();
        self.buckets.0.retain(|_, (end, _)| *end > now);
        let (end, taken) = self.buckets.0.entry((route, owner.to_owned())).or_insert((now + span, 0));
        *taken += 1;
        Some(Usage { route, size, taken: *taken, reset_after: *end - now })
    }
}
