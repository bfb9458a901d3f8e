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
mod quirks;
mod registry;
mod rest;
mod route;
mod sessions;
mod world;

pub use clock::Clock;
pub use faults::{Aim, Fault};
pub use guard::refuse_strangers;
pub use journal::{Request, Violation};
pub use memory::{Memory, RECENT_MESSAGES};
pub use quirks::Quirks;
pub use route::Route;
pub use sessions::Disconnect;
pub use world::{Action, Exchange, Room, ThreadState, World};

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{any, get};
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
    port: u16,
    memory: Option<Arc<tokio::sync::Mutex<Memory>>>,
}

impl Server {
    pub fn new(port: u16, clock: Clock, mut memory: Option<Memory>) -> Arc<Self> {
        let mut world = World::new(port, clock);
        if let Some(memory) = &mut memory {
            memory.restore(&mut world);
        }
        let memory = memory.map(|memory| Arc::new(tokio::sync::Mutex::new(memory)));
        let flushes = broadcast::Sender::new(MOST_FLUSHES_AT_ONCE);
        Arc::new(Self { world: Mutex::new(world), changed: watch::Sender::new(()), flushes, port, memory })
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
        look(&self.lock())
    }

    pub fn change<T>(&self, act: impl FnOnce(&mut World) -> T) -> T {
        let outcome = act(&mut self.lock());
        self.changed.send_replace(());
        outcome
    }

    /// Returns a signal that fires after each [`Self::change`] from now on.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    fn lock(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns Discord's routes and `more`, all closed to other sites.
    pub fn router(self: &Arc<Self>, more: Router) -> Router {
        Router::new()
            .route("/gateway", get(gateway::upgrade))
            .route("/api/v10/{*path}", any(rest::handle))
            .route("/attachments/{owner}/{file}/{name}", get(rest::download))
            .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
            .with_state(Arc::clone(self))
            .merge(more)
            .layer(axum::middleware::from_fn_with_state(self.port, guard::refuse_strangers))
    }
}

/// Returns sixteen hexadecimal digits that another user of this machine could not guess.
fn secret() -> String {
    use std::hash::{BuildHasher, RandomState};
    format!("{:016x}", RandomState::new().hash_one(()))
}
