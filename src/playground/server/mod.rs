//! The side that a bot talks to: REST, the gateway and file downloads, over one shared [`World`].

mod chat;
mod clock;
mod faults;
mod folder;
mod gateway;
mod guard;
mod history;
mod journal;
mod memory;
mod port;
mod quirks;
mod registry;
mod rest;
mod route;
mod sessions;
mod world;

pub use clock::Clock;
pub use faults::{Aim, Fault};
pub use journal::{Request, Violation};
pub use memory::{Memory, RECENT_MESSAGES};
pub use port::{Port, StartError};
pub use quirks::Quirks;
pub use route::Route;
pub use sessions::Disconnect;
pub use world::{Action, Exchange, Room, ThreadState, World};

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{any, get};
use parking_lot::Mutex;
use tokio::sync::{broadcast, mpsc, watch};

use crate::runtime::work;

const MAX_REQUEST_BYTES: usize = 25 << 20;
const MOST_FLUSHES_AT_ONCE: usize = 256;

/// The server keeps the world behind one lock, and signals those who wait for it to change.
pub struct Server {
    world: Mutex<World>,
    changed: watch::Sender<()>,
    /// Each gateway connection keeps what it gets from here until it has been flushed.
    flushes: broadcast::Sender<mpsc::Sender<()>>,
    memory: Option<Arc<tokio::sync::Mutex<Memory>>>,
}

impl Server {
    pub fn new(base: String, clock: Clock, mut memory: Option<Memory>) -> Arc<Self> {
        let mut world = World::new(base, clock);
        if let Some(memory) = &mut memory {
            memory.restore(&mut world);
        }
        let memory = memory.map(|memory| Arc::new(tokio::sync::Mutex::new(memory)));
        let flushes = broadcast::Sender::new(MOST_FLUSHES_AT_ONCE);
        Arc::new(Self { world: Mutex::new(world), changed: watch::Sender::new(()), flushes, memory })
    }

    /// Returns once both sides of each gateway connection have read all that the other has sent so far.
    pub async fn flush_gateway(&self) {
        let (flush, mut all_dropped) = mpsc::channel(1);
        drop(self.flushes.send(flush));
        all_dropped.recv().await;
    }

    /// Returns once every change so far would outlast a kill, if there is a [`Memory`].
    pub async fn save(&self) {
        let Some(memory) = &self.memory else { return };
        let mut memory = Arc::clone(memory).lock_owned().await;
        if let Some(unsaved) = self.read(|world| memory.unsaved(world)) {
            work::blocking(move || memory.catch_up(unsaved)).await.ok();
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        look(&self.world.lock())
    }

    pub fn change<T>(&self, act: impl FnOnce(&mut World) -> T) -> T {
        let outcome = act(&mut self.world.lock());
        self.changed.send_replace(());
        outcome
    }

    /// Returns a signal that fires after each [`Self::change`] from now on.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    /// Holds a request up for so long, or until the bot drops it. With its number, a wait knows why it has no answer.
    pub async fn hold_up(&self, request: Option<u64>, span: Option<Duration>) {
        let clock = self.read(|world| world.clock.clone());
        let until = span.map(|span| clock.now() + span);
        if let Some(request) = request {
            self.change(|world| world.faults.hold_up(request, until));
        }
        match until {
            Some(until) => clock.sleep_until(until).await,
            None => std::future::pending().await,
        }
    }

    /// Returns Discord's routes.
    pub fn router(self: &Arc<Self>) -> Router {
        Router::new()
            .route("/gateway", get(gateway::upgrade))
            .route("/api/v10/{*path}", any(rest::handle))
            .route("/attachments/{owner}/{file}/{name}", get(rest::download))
            .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
            .with_state(Arc::clone(self))
    }
}

/// Returns sixteen hexadecimal digits that another user of this machine could not guess.
fn secret() -> String {
    use std::hash::{BuildHasher, RandomState};
    format!("{:016x}", RandomState::new().hash_one(()))
}
