//! Tournaments, and the indexes that find them.

use std::collections::BTreeSet;

use crate::model::events::Tournament;
use crate::model::{Place, ServerId, TournamentId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::records::deadlines::{Deadline, Due};

fn alarm(tournament: &Tournament) -> Option<Deadline> {
    Some(Deadline { at: tournament.alarm()?, server: tournament.place.server, due: Due::Tournament(tournament.id) })
}

fn index_keys(tournament: &Tournament) -> BTreeSet<Key> {
    let server = tournament.place.server.0;
    let id = tournament.id.0;
    tournament
        .people()
        .map(|user| Shelf::PlayerTournaments.key([server, user.0, id]))
        .chain([Shelf::ChannelTournaments.key([server, tournament.place.channel.0, id])])
        .chain(tournament.is_open().then(|| Shelf::OpenTournaments.key([server, id])))
        .collect()
}

/// The newest tournament comes first.
type Tournaments<'a> = Box<dyn Iterator<Item = Result<Tournament, StoreError>> + 'a>;

impl Reader<'_> {
    pub fn tournament(&self, server: ServerId, id: TournamentId) -> Result<Option<Tournament>, StoreError> {
        self.get(&Shelf::Tournaments.key([server.0, id.0]))
    }

    pub fn open_tournaments(&self, server: ServerId) -> Result<Tournaments<'_>, StoreError> {
        self.listed_tournaments(Shelf::OpenTournaments, [server.0])
    }

    pub fn tournaments_at(&self, place: Place) -> Result<Tournaments<'_>, StoreError> {
        self.listed_tournaments(Shelf::ChannelTournaments, [place.server.0, place.channel.0])
    }

    pub fn tournaments_naming(&self, server: ServerId, user: UserId) -> Result<Tournaments<'_>, StoreError> {
        self.listed_tournaments(Shelf::PlayerTournaments, [server.0, user.0])
    }

    /// Returns the tournaments whose keys on `shelf` begin with `start`. The server comes first in it, and the
    /// tournament's number follows it.
    fn listed_tournaments<const N: usize>(&self, shelf: Shelf, start: [u64; N]) -> Result<Tournaments<'_>, StoreError> {
        let load = move |key: Key| self.get(&Shelf::Tournaments.key([start[0], key.part(N).unwrap_or_default()]));
        Ok(Box::new(
            self.keys(shelf.key(start), Order::Descending)?.filter_map(move |key| key.and_then(load).transpose()),
        ))
    }

    pub fn servers_with_open_tournaments(&self) -> Result<Vec<ServerId>, StoreError> {
        Ok(self.first_parts(Shelf::OpenTournaments)?.into_iter().map(ServerId).collect())
    }

    pub fn next_tournament_id(&self, server: ServerId) -> Result<TournamentId, StoreError> {
        Ok(TournamentId(self.last_number(Shelf::Tournaments, server)?.saturating_add(1)))
    }
}

impl Writer<'_> {
    /// Stores a tournament in place of `old`, which is what the database held, and keeps every index in step.
    pub(in crate::store) fn put_tournament(
        &mut self,
        old: Option<&Tournament>,
        tournament: &Tournament,
    ) -> Result<(), StoreError> {
        let before = old.map(index_keys).unwrap_or_default();
        let after = index_keys(tournament);
        before.difference(&after).for_each(|key| self.remove(key.clone()));
        after.difference(&before).for_each(|key| self.put_key(key.clone()));
        if let Some(deadline) = old.and_then(alarm) {
            self.remove_deadline(deadline);
        }
        if let Some(deadline) = alarm(tournament) {
            self.put_deadline(deadline);
        }
        self.put(Shelf::Tournaments.key([tournament.place.server.0, tournament.id.0]), tournament)
    }

    /// Erases a person's unreadable tournaments, which cannot be made anonymous. The readable ones must no longer name
    /// them.
    pub(in crate::store::records) fn erase_unreadable_tournaments(
        &mut self,
        server: ServerId,
        user: UserId,
    ) -> Result<(), StoreError> {
        for listed in self.erase_all(Shelf::PlayerTournaments.key([server.0, user.0]))? {
            let key = Shelf::Tournaments.key([server.0, listed.part(2).unwrap_or_default()]);
            if !self.has(&key)? {
                self.erase(key);
            }
        }
        Ok(())
    }
}
