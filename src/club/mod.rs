//! The use cases. Each loads, applies a pure transition and commits as one step of the store's writer, so of two
//! that race exactly one wins, and returns what happened.

mod challenges;
mod clock;
mod games;
mod leaving;
mod lists;
mod puzzles;
pub mod replay;
mod scene;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod timer;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

pub use clock::Clock;
pub use games::{Act, Which};
pub use lists::{PAGE_LENGTH, Page, Profile};
pub use scene::{Invitation, Scene, Venue};
pub use timer::Happening;

use crate::game::{ChallengeId, ChannelId, Now, Place, Player, Refusal, ServerId};
use crate::notation::typed::Misread;
use crate::store::{PuzzleFile, Store, StoreError, Writer};

pub struct Club {
    store: Store,
    puzzles: Option<PuzzleFile>,
    clock: Arc<Clock>,
    /// Challenges that somebody is answering at this moment.
    claimed: Mutex<HashSet<ChallengeId>>,
}

/// Who asks, and where.
#[derive(Clone, Debug)]
pub struct Asker {
    pub player: Player,
    pub place: Place,
    /// The channel that this thread hangs from, if it is one.
    pub parent: Option<ChannelId>,
    pub server_locale: String,
}

#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    /// A typed move that is not one legal move, with the game that it was meant for.
    Misread(Box<Scene>, Misread),
    Fault(StoreError),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}

impl From<StoreError> for Error {
    fn from(fault: StoreError) -> Error {
        Error::Fault(fault)
    }
}

impl Club {
    /// The club's clock stands where it was last saved, until [`Clock::start`].
    pub async fn open(store: Store) -> Result<Club, StoreError> {
        let clock = Arc::new(Clock::stopped_at(store.read(|reader| reader.clock()).await?));
        Ok(Club { store, puzzles: None, clock, claimed: Mutex::default() })
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// Notes the one server that the commands are now registered in, if any, and returns the one noted before.
    pub async fn swap_command_server(&self, server: Option<ServerId>) -> Result<Option<ServerId>, StoreError> {
        self.store.write(move |writer| writer.put_command_server(server).and_then(|()| writer.command_server())).await
    }

    pub async fn close(&self) {
        self.clock.stop();
        if let Err(error) = self.commit(|_, _| Ok::<(), StoreError>(())).await {
            tracing::warn!(%error, "the clock's last reading was not saved");
        }
        self.store.close().await;
    }

    /// Commits a change together with the clock's reading, so that a restart never finds a record from its future.
    async fn commit<T, E>(&self, change: impl FnOnce(&mut Writer, Now) -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let clock = Arc::clone(&self.clock);
        let timed = move |writer: &mut Writer| {
            let now = clock.now();
            writer.put_clock(now.moment)?;
            Ok::<_, E>((change(writer, now)?, writer.soonest_new_deadline()))
        };
        let (done, deadline) = self.store.write(timed).await?;
        if let Some(moment) = deadline {
            self.clock.set_alarm(moment.min(self.clock.now().moment + timer::HEARTBEAT));
        }
        Ok(done)
    }
}
