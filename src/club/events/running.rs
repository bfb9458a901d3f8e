//! What a tournament does with nobody asking: starting, opening rounds, and seeing to its threads.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::club::people::ranking;
use crate::club::play::starting;
use crate::club::{Club, Commit};
use crate::model::events::{Stage, Tournament};
use crate::model::time::Now;
use crate::model::{Cleanup, Place, ServerId, TournamentId, UserId};
use crate::rules::Variant;
use crate::runtime::work;
use crate::store::{Deadline, StoreError};

/// The timer comes back to a round that is due after this long, in case its pairing has failed.
const PAIR_AGAIN: Duration = Duration::from_secs(10);

/// The timer leaves the rounds that are due here, so that no flag waits while they are paired.
#[derive(Default)]
pub(in crate::club) struct DueRounds {
    waiting: Mutex<BTreeSet<(ServerId, TournamentId)>>,
    has_more: Notify,
    /// One round is paired at a time, since boards and reads need the other blocking threads.
    pub(super) turn: tokio::sync::Mutex<()>,
}

impl Club {
    /// Sees to a tournament at its alarm, and leaves any round that is due to [`Club::watch_rounds`].
    pub(in crate::club) async fn tend(&self, id: TournamentId, deadline: Deadline) -> Result<(), StoreError> {
        let tend = move |commit: &mut Commit| {
            commit.remove_deadline(deadline);
            commit.tend(deadline.server, id)
        };
        if self.commit(tend).await? {
            self.due_rounds.waiting.lock().insert((deadline.server, id));
            self.due_rounds.has_more.notify_one();
        }
        Ok(())
    }

    pub(in crate::club) async fn watch_rounds(&self) -> Infallible {
        loop {
            self.due_rounds.has_more.notified().await;
            self.open_due_rounds().await;
        }
    }

    pub(super) async fn open_due_rounds(&self) {
        let due = std::mem::take(&mut *self.due_rounds.waiting.lock());
        for (server, id) in due {
            if let Err(error) = self.open_due_round(server, id).await {
                tracing::error!(%error, %server, "a round could not be opened, and will be tried again");
            }
        }
    }

    /// Pairs off the writer's thread, and opens the round in one commit. If the tournament has changed meanwhile, the
    /// round stays due.
    pub async fn open_due_round(&self, server: ServerId, id: TournamentId) -> Result<(), StoreError> {
        let _turn = self.due_rounds.turn.lock().await;
        let found = self.store.read(move |reader| reader.tournament(server, id)).await?;
        let Some(due) = found.filter(|it| it.is_round_due(self.clock.now())) else { return Ok(()) };
        let revision = due.revision;
        let start = starting::start_of(due.variant);
        let lineup = work::blocking(move || due.pair()).await.map_err(|_| StoreError::Panicked)?;
        let open = move |tournament: &mut Tournament, now: Now| {
            if tournament.revision == revision {
                tournament.open_round(lineup, start, now);
            }
        };
        self.commit(move |commit| commit.change_tournament(server, id, open).map(drop)).await
    }
}

impl Commit<'_, '_> {
    /// Sees to a tournament at its alarm, and returns whether a round is due.
    fn tend(&mut self, server: ServerId, id: TournamentId) -> Result<bool, StoreError> {
        let Some(old) = self.tournament(server, id)? else { return Ok(false) };
        let mut new = old.clone();
        let now = self.now;
        self.refresh_ratings(&mut new)?;
        new.tend_entry(now);
        new.run_arena(now);
        let is_time_to_look = new.look.take_if(|look| *look <= now.moment).is_some();
        if is_time_to_look {
            new.press_for_threads(now);
            self.archive_threads(&mut new)?;
        }
        let new = self.save_tournament(Some(&old), new)?;
        if new.is_round_due(now) {
            self.put_off_tournament(&new, now.moment + PAIR_AGAIN);
        }
        if is_time_to_look {
            self.end_stuck_games(&new)?;
        }
        Ok(new.is_round_due(now))
    }

    /// Archives each spent thread, and in the end each table, once nothing more is owed to it. One that holds a game is left to Discord.
    fn archive_threads(&mut self, tournament: &mut Tournament) -> Result<(), StoreError> {
        let server = tournament.place.server;
        if tournament.has_open_tables && !tournament.is_open() {
            tournament.has_open_tables = !self.archive_tables(tournament.place)?;
        }
        for thread in tournament.spent_threads() {
            let Some(place) = thread.channel().map(|channel| Place { server, channel }) else { continue };
            if self.is_busy(place)? {
                thread.archive();
            } else if self.outbox_of(place)?.is_empty() {
                self.owe(place, Cleanup::Archiving)?;
                thread.archive();
            }
        }
        Ok(())
    }

    pub(super) fn rating(&self, server: ServerId, user: UserId, variant: Variant) -> Result<i32, StoreError> {
        Ok(ranking::rating(self, server, user, variant)?.strength().points)
    }

    /// Updates the entrants' ratings until the start, which numbers the players by them.
    pub(super) fn refresh_ratings(&self, tournament: &mut Tournament) -> Result<(), StoreError> {
        if matches!(tournament.stage, Stage::Entry { .. }) {
            for entrant in &mut tournament.entrants {
                entrant.rating = entrant
                    .seat
                    .user()
                    .map(|user| self.rating(tournament.place.server, user, tournament.variant))
                    .transpose()?;
            }
        }
        Ok(())
    }
}
