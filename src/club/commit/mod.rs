//! One step of the store's writer, as the use cases see it.
//!
//! Writing a game, a tournament or an entry of the outbox has consequences, such as a rating or a message. Only this
//! module and its children hold the [`FullWriter`] that can, so a use case must go through their `save`s.

mod game;
mod outbox;
mod tournament;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use tokio::sync::oneshot;

use super::outbox::ticket::{Queue, Ticket};
use super::play::seats::Seats;
use super::{Asker, Club, Error, Notice};
use crate::model::play::Game;
use crate::model::time::{Moment, Now};
use crate::model::{ChannelId, GameId, UserId};
use crate::store::{FullWriter, Reader, Store, StoreError, Urgency, Writer};

/// The store as the use cases have it, which is without its [`FullWriter`].
pub(super) struct Database(Store);

impl Database {
    pub fn new(store: Store) -> Database {
        Database(store)
    }

    pub async fn read<T, E>(&self, look: impl FnOnce(&Reader) -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        self.0.read(look).await
    }

    /// Makes a write that needs no [`Commit`], and must not save the clock's reading.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Writer) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.0.write(change).await
    }

    pub async fn room(&self) -> Option<u64> {
        self.0.room().await
    }

    pub async fn close(&self) {
        self.0.close().await;
    }

    #[cfg(test)]
    pub fn whole(&self) -> &Store {
        &self.0
    }
}

pub(super) struct Commit<'a, 'store> {
    writer: FullWriter<'a, 'store>,
    pub now: Now,
    pub outbox: Arc<Queue>,
    pub seats: Arc<Seats>,
    /// The seats in the games that this step has ended. They are given up only once that is on disk.
    pub seats_left: Vec<(ChannelId, UserId, GameId)>,
    /// What this step has left owed. A ticket that is not passed on in a notice goes to the outbox's sender.
    pub tickets: Vec<Ticket>,
    pub has_sites: bool,
    has_new_lichess_game: bool,
    saved: Option<Game>,
}

impl<'store> Deref for Commit<'_, 'store> {
    type Target = Writer<'store>;

    fn deref(&self) -> &Writer<'store> {
        &self.writer
    }
}

impl<'store> DerefMut for Commit<'_, 'store> {
    fn deref_mut(&mut self) -> &mut Writer<'store> {
        &mut self.writer
    }
}

/// A change returns whether what it wrote is to be kept. It is boxed, so that the way to the disk is compiled once for
/// all use cases.
type Change = Box<dyn FnOnce(&mut Commit) -> bool + Send>;

/// What must be done once a step is on disk.
struct AfterCommit {
    /// The soonest deadline that the step has set on the club's clock.
    on_clock: Option<Moment>,
    on_calendar: bool,
    has_new_lichess_game: bool,
    seats_left: Vec<(ChannelId, UserId, GameId)>,
}

impl Club {
    /// Returns once the change is on disk. If it fails, nothing of it is kept.
    pub(super) async fn commit<T, E>(
        &self,
        change: impl FnOnce(&mut Commit) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        self.commit_with(Urgency::Now, change).await
    }

    pub(super) async fn commit_with<T, E>(
        &self,
        urgency: Urgency,
        change: impl FnOnce(&mut Commit) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (finish, finished) = oneshot::channel();
        let step = move |commit: &mut Commit| {
            let result = change(commit);
            let is_kept = result.is_ok();
            finish.send(result).ok();
            is_kept
        };
        self.commit_step(urgency, Box::new(step)).await?;
        finished.await.map_err(|_| StoreError::Panicked)?
    }

    /// Commits what somebody asks for, and returns what that leaves owed.
    pub(super) async fn commit_for(
        &self,
        asker: &Asker,
        change: impl FnOnce(&mut Commit, &Asker) -> Result<(), Error> + Send + 'static,
    ) -> Result<Vec<Notice>, Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            change(commit, &asker)?;
            Ok(commit.notices()?)
        })
        .await
    }

    pub(super) async fn save_clock(&self) -> Result<(), StoreError> {
        self.commit(|_| Ok(())).await
    }

    /// Every step saves the clock's reading, so that a restart never finds a record from its future.
    async fn commit_step(&self, urgency: Urgency, step: Change) -> Result<(), StoreError> {
        let clock = Arc::clone(&self.clock);
        let outbox = Arc::clone(&self.outbox);
        let seats = Arc::clone(&self.seats);
        let has_sites = self.has_sites();
        // With no error of the store's, the step itself has failed.
        let write = move |mut writer: FullWriter| -> Result<AfterCommit, Option<StoreError>> {
            let now = clock.now();
            writer.put_clock(now)?;
            let mut commit = Commit {
                writer,
                now,
                outbox,
                seats,
                seats_left: Vec::new(),
                tickets: Vec::new(),
                has_sites,
                has_new_lichess_game: false,
                saved: None,
            };
            if !step(&mut commit) {
                return Err(None);
            }
            let on_clock = commit.soonest_new_deadline();
            let on_calendar = commit.has_new_calendar_deadline();
            Ok(AfterCommit {
                on_clock,
                on_calendar,
                has_new_lichess_game: commit.has_new_lichess_game,
                seats_left: commit.seats_left,
            })
        };
        match self.store.0.write_fully(urgency, write).await {
            Ok(after) => self.follow_up(after),
            Err(Some(fault)) => return Err(fault),
            Err(None) => {}
        }
        Ok(())
    }

    fn follow_up(&self, after: AfterCommit) {
        if let Some(moment) = after.on_clock {
            self.clock.expect(moment);
        }
        if after.on_calendar {
            self.calendar.notify_one();
        }
        if after.has_new_lichess_game {
            self.lichess_wanted.notify_one();
        }
        after.seats_left.into_iter().for_each(|seat| self.seats.leave(seat));
    }
}
