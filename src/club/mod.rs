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

use std::sync::{Arc, Mutex};

pub use asker::{Asker, Which};
use commit::{Commit, Database};
pub use events::TournamentOrder;
use outbox::ticket::Queue;
pub use outbox::{News, Notice, Sent};
pub use page::{PAGE_LENGTH, Page};
pub use people::lists::{Listing, Placed, Profile};
pub use play::challenges::{Opponent, Proposal};
pub use play::computer::HintStage;
pub use play::games::Act;
pub use play::offers::Proposed;
pub use play::owed::StartNews;
use play::seats::Seats;
pub use play::voting::Vote;
pub use puzzles::daily::DailyOrder;
pub use scene::{Invitation, NewThread, QuestionScene, Scene, TournamentScene};
pub use schedule::{Clock, Needs};
pub use study::replay;
use tokio::sync::Notify;

use crate::engine::Engines;
use crate::model::time::Now;
use crate::model::{Refusal, ServerId};
use crate::notation::typed::Misread;
use crate::store::{PuzzleFile, Store, StoreError};

pub struct Club {
    store: Database,
    puzzles: Option<PuzzleFile>,
    engines: Engines,
    clock: Arc<Clock>,
    /// The calendar's watcher is told of each new deadline through this.
    calendar: Notify,
    /// Both clocks read this when the timer last looked. The difference since shows how long the club's stood still.
    last_seen: Mutex<Now>,
    outbox: Arc<Queue>,
    seats: Arc<Seats>,
    /// One round is paired at a time, since boards and reads need the other blocking threads.
    pairing: tokio::sync::Mutex<()>,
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
        store.on_failure(move |began| held.hold(began, schedule::RESPITE));
        let last_seen = Mutex::new(saved.unwrap_or_else(|| clock.now()));
        Ok(Club {
            store: Database::new(store),
            engines,
            puzzles: None,
            clock,
            calendar: Notify::new(),
            last_seen,
            outbox,
            seats,
            pairing: Default::default(),
        })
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

    /// Checks whether a move could be saved now.
    pub async fn check_writing(&self) -> Result<(), StoreError> {
        self.save_clock().await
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
