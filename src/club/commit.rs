//! One step of the store's writer, as the use cases see it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use tokio::sync::oneshot;

use super::Club;
use super::outbox::ticket::{Queue, Ticket};
use super::play::seats::Seats;
use crate::model::play::Game;
use crate::model::time::{Moment, Now};
use crate::model::{ChannelId, GameId, UserId};
use crate::store::{StoreError, Urgency, Writer};

pub(super) struct Commit<'a, 'store> {
    writer: &'a mut Writer<'store>,
    pub now: Now,
    pub outbox: Arc<Queue>,
    pub seats: Arc<Seats>,
    /// Those of the games that it has ended. They are given up only once that is on disk.
    pub seats_left: Vec<(ChannelId, UserId, GameId)>,
    /// What this step has left owed. A ticket that is not passed on in a notice goes to the outbox's sender.
    pub tickets: Vec<Ticket>,
    /// The last game that it saved, which then need not be replayed again to be shown.
    pub saved: Option<Game>,
}

impl<'store> Deref for Commit<'_, 'store> {
    type Target = Writer<'store>;

    fn deref(&self) -> &Writer<'store> {
        self.writer
    }
}

impl<'store> DerefMut for Commit<'_, 'store> {
    fn deref_mut(&mut self) -> &mut Writer<'store> {
        self.writer
    }
}

/// Returns whether what it wrote is to be kept. Boxed, so that the way to the disk is compiled once for all use cases.
type Step = Box<dyn FnOnce(&mut Commit) -> bool + Send>;

/// What must be done once a step is on disk.
struct Sequel {
    /// The soonest deadline that it has set.
    on_clock: Option<Moment>,
    on_calendar: bool,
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

    pub(super) async fn save_clock(&self) -> Result<(), StoreError> {
        self.commit(|_| Ok(())).await
    }

    /// Every step saves the clock's reading, so that a restart never finds a record from its future.
    async fn commit_step(&self, urgency: Urgency, step: Step) -> Result<(), StoreError> {
        let (clock, outbox, seats) = (Arc::clone(&self.clock), Arc::clone(&self.outbox), Arc::clone(&self.seats));
        // With no error of the store's, the step itself has failed.
        let write = move |writer: &mut Writer| -> Result<Sequel, Option<StoreError>> {
            let now = clock.now();
            writer.put_clock(now)?;
            let mut commit =
                Commit { writer, now, outbox, seats, seats_left: Vec::new(), tickets: Vec::new(), saved: None };
            if !step(&mut commit) {
                return Err(None);
            }
            let (on_clock, on_calendar) = (commit.soonest_new_deadline(), commit.has_new_calendar_deadline());
            Ok(Sequel { on_clock, on_calendar, seats_left: commit.seats_left })
        };
        match self.store.write_with(urgency, write).await {
            Ok(sequel) => self.follow_up(sequel),
            Err(fault) => fault.map_or(Ok(()), Err)?,
        }
        Ok(())
    }

    fn follow_up(&self, sequel: Sequel) {
        if let Some(moment) = sequel.on_clock {
            self.clock.expect(moment);
        }
        if sequel.on_calendar {
            self.calendar.notify_one();
        }
        sequel.seats_left.into_iter().for_each(|seat| self.seats.leave(seat));
    }
}
