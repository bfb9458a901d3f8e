//! The one client of a site. A request meets the cache, then a turn, then the pace, then the wire.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use parking_lot::Mutex;
use reqwest::StatusCode;
use serde::de::DeserializeOwned;

use super::Visit;
use super::cache::{self, Cache};
use super::pace::Pace;
use super::turns::{Caller, Turns};
use super::wire::{Request, Trouble, Wire};
use crate::model::sites::{Site, SiteRefusal};
use crate::runtime::time::{now, sleep, timeout};
use crate::runtime::work;

/// A member waits this long for their turn. The background waits for as long as it takes.
const LONGEST_QUEUE: Duration = Duration::from_secs(25);
/// A caller waits this long for the reply.
const PATIENCE: Duration = Duration::from_secs(10);
/// A request that its caller has given up keeps its turn until this long, since the site may still be working on it.
const LONGEST_REQUEST: Duration = Duration::from_secs(30);

pub struct Client(Arc<Shared>);

struct Shared {
    site: Site,
    wire: Wire,
    turns: Turns,
    pace: Mutex<Pace>,
    cache: Mutex<Cache>,
}

/// A reply is read as this value. Only one that is not about to change is worth keeping.
pub enum Read<T> {
    Lasting(T),
    Passing(T),
}

impl Client {
    pub fn new(site: Site, base: &str, user_agent: String) -> Client {
        let wire = Wire::new(base, user_agent);
        Client(Arc::new(Shared {
            site,
            wire,
            turns: Turns::default(),
            pace: Mutex::default(),
            cache: Mutex::default(),
        }))
    }

    /// Returns what `read` makes of the reply, or nothing if the site knows no such thing.
    pub async fn ask<T: Send + 'static>(
        &self,
        visit: Visit<'_>,
        request: Request,
        read: impl FnOnce(&[u8]) -> Option<Read<T>> + Send + 'static,
    ) -> Result<Option<T>, SiteRefusal> {
        let (shared, site, path) = (&self.0, self.0.site, request.path.clone());
        let kept = || if visit.is_fresh { None } else { shared.cache.lock().get(&path, now()) };
        if let Some(body) = kept() {
            return Ok(Some(self.read(body, read).await?.value()));
        }
        shared.check_rest()?;
        let turn = match visit.caller {
            Caller::Background => shared.turns.take(visit.caller).await,
            Caller::Member(_) => {
                timeout(LONGEST_QUEUE, shared.turns.take(visit.caller)).await.map_err(|_| SiteRefusal::Slow(site))?
            }
        };
        let turn = turn.ok_or(SiteRefusal::Busy(site))?;
        // Whoever went before may have fetched the same thing, or met a 429.
        if let Some(body) = kept() {
            return Ok(Some(self.read(body, read).await?.value()));
        }
        shared.check_rest()?;
        if let Some((quota, amount)) = request.cost {
            shared.pace.lock().spend(quota, amount, now()).map_err(|wait| SiteRefusal::Resting(site, wait))?;
        }
        let sender = Arc::clone(shared);
        let exchange = tokio::spawn(async move { (sender.exchange(request).await, turn) });
        let answered = timeout(PATIENCE, exchange).await.map_err(|_| SiteRefusal::Slow(site))?;
        let (reply, _turn) = answered.map_err(|_| SiteRefusal::Down(site))?;
        let Some(body) = reply? else { return Ok(None) };
        let read = self.read(body.clone(), read).await?;
        if matches!(read, Read::Lasting(_)) && visit.caller != Caller::Background {
            self.keep(&path, body);
        }
        Ok(Some(read.value()))
    }

    /// Reads off the async threads, since a reply can have megabytes.
    async fn read<T: Send + 'static>(
        &self,
        body: Bytes,
        read: impl FnOnce(&[u8]) -> Option<T> + Send + 'static,
    ) -> Result<T, SiteRefusal> {
        work::blocking(move || read(&body)).await.ok().flatten().ok_or_else(|| {
            tracing::warn!("a reply of {} cannot be read", self.0.site.name());
            SiteRefusal::Garbled(self.0.site)
        })
    }

    fn keep(&self, path: &str, body: Bytes) {
        self.0.cache.lock().put(path, body, now());
        let shared = Arc::clone(&self.0);
        tokio::spawn(async move {
            sleep(cache::LIFE).await;
            shared.cache.lock().drop_old(now());
        });
    }
}

impl Shared {
    fn check_rest(&self) -> Result<(), SiteRefusal> {
        match self.pace.lock().rest_left(now()) {
            Some(left) => Err(SiteRefusal::Resting(self.site, left)),
            None => Ok(()),
        }
    }

    async fn exchange(&self, request: Request) -> Result<Option<Bytes>, SiteRefusal> {
        let site = self.site;
        let reply = timeout(LONGEST_REQUEST, self.wire.exchange(request)).await.unwrap_or(Err(Trouble::Silent));
        let mut pace = self.pace.lock();
        reply.inspect(|_| pace.note_answer()).map_err(|trouble| {
            tracing::warn!("a request to {} failed: {trouble}", site.name());
            match trouble {
                Trouble::TooMany(asked) => SiteRefusal::Resting(site, pace.rest(site, asked, now())),
                Trouble::Status(StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN) => SiteRefusal::Forbidden(site),
                Trouble::Status(status) if status.is_server_error() => SiteRefusal::Down(site),
                Trouble::Unreachable(_) => SiteRefusal::Down(site),
                Trouble::Status(_) | Trouble::Page => SiteRefusal::Garbled(site),
                Trouble::TooLarge => SiteRefusal::TooLarge(site),
                Trouble::Silent => SiteRefusal::Slow(site),
            }
        })
    }
}

impl<T> Read<T> {
    fn value(self) -> T {
        let (Read::Lasting(value) | Read::Passing(value)) = self;
        value
    }
}

pub fn json<T: DeserializeOwned>(body: &[u8]) -> Option<T> {
    serde_json::from_slice(body).ok()
}
