//! What a tournament does with nobody asking: starting, opening rounds, and seeing to its threads.

use crate::club::people::accounts::linked_rating;
use crate::club::play::starting;
use crate::club::{Club, Commit};
use crate::model::events::{Stage, Tournament};
use crate::model::time::Now;
use crate::model::{Cleanup, Place, ServerId, TournamentId, UserId};
use crate::runtime::work;
use crate::store::StoreError;

impl Club {
    /// Pairs off the writer's thread, and opens the round in one commit. If the tournament has changed meanwhile, the
    /// round stays due.
    pub async fn open_due_round(&self, server: ServerId, id: TournamentId) -> Result<(), StoreError> {
        let _turn = self.pairing.lock().await;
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
    /// Sees to a tournament at its alarm. A round that is due stays so, and the alarm is set again.
    pub fn tend(&mut self, server: ServerId, id: TournamentId) -> Result<(), StoreError> {
        let Some(old) = self.tournament(server, id)? else { return Ok(()) };
        let mut new = old.clone();
        let now = self.now;
        self.refresh_ratings(&mut new)?;
        new.tend_entry(now);
        let is_time_to_look = new.look.take_if(|look| *look <= now.moment).is_some();
        if is_time_to_look {
            new.press_for_threads(now);
            self.archive_threads(&mut new)?;
        }
        let new = self.save_tournament(Some(&old), new)?;
        if is_time_to_look { self.end_stuck_games(&new) } else { Ok(()) }
    }

    /// Archives each spent thread once nothing more is owed to it. One that holds a game is left to Discord.
    fn archive_threads(&mut self, tournament: &mut Tournament) -> Result<(), StoreError> {
        let server = tournament.place.server;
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

    pub(super) fn rating(&self, server: ServerId, user: UserId) -> Result<i32, StoreError> {
        let rating = match self.standing(server, user)? {
            Some(standing) => standing.rating,
            None => linked_rating(self, server, user)?.unwrap_or_default(),
        };
        Ok(rating.strength().points)
    }

    /// Updates the entrants' ratings until the start, which numbers the players by them.
    pub(super) fn refresh_ratings(&self, tournament: &mut Tournament) -> Result<(), StoreError> {
        if matches!(tournament.stage, Stage::Entry { .. }) {
            for entrant in &mut tournament.entrants {
                entrant.rating =
                    entrant.seat.user().map(|user| self.rating(tournament.place.server, user)).transpose()?;
            }
        }
        Ok(())
    }
}
