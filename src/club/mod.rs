//! The use cases, with all the policy. Each loads, applies a pure transition and commits as one step of the store's
//! writer, so of two that race exactly one wins. What it leaves owed to a channel, it returns as [`Notice`]s.

mod asker;
mod commit;
#[cfg(test)]
mod crash_tests;
mod events;
mod outbox;
mod page;
mod people;
mod play;
mod puzzles;
mod scene;
mod schedule;
mod study;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use asker::{Asker, Which};
use commit::{Commit, Database};
pub use events::TournamentOrder;
use outbox::ticket::Queue;
pub use outbox::{News, Notice, Sent};
pub use page::{PAGE_LENGTH, Page};
use parking_lot::Mutex;
pub use people::lists::{Listing, Placed, Profile};
pub use people::refunds::REFUND_DAYS;
pub use people::roles::RoleChange;
pub use people::{activity, report};
pub use play::computer::HintStage;
use play::fair_play::GuardedEngines;
pub use play::fair_play::Veil;
pub use play::games::Act;
pub use play::offers::Proposed;
pub use play::owed::StartNews;
pub use play::proposal::{Opponent, Proposal};
use play::seats::Seats;
pub use play::seeking::{Prospects, Seek};
pub use play::voting::Vote;
pub use puzzles::daily::{DailyChanges, DailyOrder};
pub use puzzles::solving::Task;
pub use scene::{ArenaPhase, Invitation, NewThread, QuestionScene, Scene, TournamentScene};
pub use schedule::{Clock, Needs};
pub use study::{fetching, replay, sharing};
use tokio::sync::Notify;

use crate::engine::Engines;
use crate::model::sites::SiteRefusal;
use crate::model::time::Now;
use crate::model::{Refusal, ServerId};
use crate::notation::typed::Misread;
use crate::sites::Sites;
use crate::store::{PuzzleFile, Store, StoreError};

/// A disk with less room than this is full.
const LEAST_ROOM: u64 = 1 << 20;
/// An upload must leave this much for the games, and a disk that has failed a write is trusted again once it has it.
const AMPLE_ROOM: u64 = 64 << 20;

pub struct Club {
    store: Database,
    /// A write has failed since the disk was last seen to have ample room.
    has_failed: Arc<AtomicBool>,
    puzzles: Option<PuzzleFile>,
    sites: Option<Sites>,
    engines: GuardedEngines,
    clock: Arc<Clock>,
    /// The calendar's watcher is told of each new deadline through this.
    calendar: Notify,
    /// The watcher of games on Lichess is told of each new one through this.
    lichess_wanted: Notify,
    /// Both clocks read this when the timer last looked. The difference since shows how long the club's stood still.
    last_seen: Mutex<Now>,
    outbox: Arc<Queue>,
    seats: Arc<Seats>,
    due_rounds: events::DueRounds,
}

#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    /// A typed move that is not one legal move, with the game that it was meant for.
    Misread(Box<Scene>, Misread),
    Fault(StoreError),
}

impl<R: Into<Refusal>> From<R> for Error {
    fn from(refusal: R) -> Error {
        Error::Refused(refusal.into())
    }
}

impl From<StoreError> for Error {
    fn from(fault: StoreError) -> Error {
        Error::Fault(fault)
    }
}

impl Club {
    /// The club's clock stands where it was last saved, until [`Clock::run_until`].
    pub async fn open(store: Store, engines: Engines) -> Result<Club, StoreError> {
        let saved = store.read(|reader| reader.clock()).await?;
        let outbox = store.read(outbox::load).await?;
        let seats = Arc::new(store.read(Seats::load).await?);
        let clock = Arc::new(Clock::stopped_at(saved.unwrap_or(Now::BEGINNING).moment));
        let held = Arc::clone(&clock);
        let has_failed = Arc::new(AtomicBool::new(false));
        let failed = Arc::clone(&has_failed);
        store.on_failure(move |began| {
            failed.store(true, Ordering::Relaxed);
            held.hold(began, schedule::RESPITE);
        });
        let last_seen = Mutex::new(saved.unwrap_or_else(|| clock.now()));
        Ok(Club {
            store: Database::new(store),
            has_failed,
            engines: GuardedEngines::new(engines),
            puzzles: None,
            sites: None,
            clock,
            calendar: Notify::new(),
            lichess_wanted: Notify::new(),
            last_seen,
            outbox,
            seats,
            due_rounds: Default::default(),
        })
    }

    pub fn with_sites(self, sites: Option<Sites>) -> Club {
        Club { sites, ..self }
    }

    /// Returns the client of Lichess and chess.com, unless the host has turned them off.
    pub fn sites(&self) -> Result<&Sites, SiteRefusal> {
        self.sites.as_ref().ok_or(SiteRefusal::Off)
    }

    pub fn has_sites(&self) -> bool {
        self.sites.is_some()
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// Notes the one server that the commands are now registered in, if any, and returns the one noted before.
    pub async fn swap_command_server(&self, server: Option<ServerId>) -> Result<Option<ServerId>, StoreError> {
        self.store
            .write(move |writer| {
                let old = writer.command_server()?;
                writer.put_command_server(server)?;
                Ok(old)
            })
            .await
    }

    /// Tells whether a move could be saved now. A small write does not show that, since it fits in the file as it is.
    pub async fn can_save(&self) -> bool {
        if self.clock.is_held() || self.save_clock().await.is_err() {
            return false;
        }
        let room = self.store.room().await.unwrap_or(u64::MAX);
        self.has_failed.fetch_and(room < AMPLE_ROOM, Ordering::Relaxed);
        room >= LEAST_ROOM && !self.has_failed.load(Ordering::Relaxed)
    }

    /// Ends all thinking. A computer that was to move does so at the next start.
    pub async fn stop_engines(&self) {
        self.engines.shut_down().await;
    }

    pub async fn close(&self) {
        self.clock.stop();
        if let Err(error) = self.save_clock().await {
            tracing::warn!(%error, "the clock's last reading was not saved");
        }
        self.store.close().await;
    }
}
