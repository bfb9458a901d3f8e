//! A site's latest replies, so that a link which a whole channel opens is fetched once.

use std::collections::VecDeque;
use std::time::Duration;

use bytes::Bytes;

use crate::runtime::time::Instant;

pub const LIFE: Duration = Duration::from_secs(30);
const MOST_BYTES: usize = 4 << 20;
const MOST_REPLIES: usize = 128;

/// The oldest reply comes first.
#[derive(Default)]
pub struct Cache(VecDeque<Kept>);

struct Kept {
    path: String,
    body: Bytes,
    until: Instant,
}

impl Cache {
    pub fn get(&mut self, path: &str, now: Instant) -> Option<Bytes> {
        self.drop_old(now);
        self.0.iter().find(|kept| kept.path == path).map(|kept| kept.body.clone())
    }

    pub fn put(&mut self, path: &str, body: Bytes, now: Instant) {
        self.0.retain(|kept| kept.path != path);
        if body.len() <= MOST_BYTES {
            self.0.push_back(Kept { path: path.to_owned(), body, until: now + LIFE });
        }
        while self.0.len() > MOST_REPLIES || self.0.iter().map(|kept| kept.body.len()).sum::<usize>() > MOST_BYTES {
            self.0.pop_front();
        }
    }

    pub fn drop_old(&mut self, now: Instant) {
        self.0.retain(|kept| now < kept.until);
    }
}
