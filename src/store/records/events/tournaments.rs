//! Tournaments, and the indexes that find them.
//!
//! A tournament is kept as a head, with a record for each entrant and each round. A change writes only the parts that
//! it touches.

use std::collections::BTreeSet;

use crate::model::events::Tournament;
use crate::model::time::{Moment, When};
use crate::model::{Place, ServerId, TournamentId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::format::{Stored, TournamentListing};
use crate::store::records::deadlines::{Deadline, Due};

/// A head is a tournament without its parts, and the numbers of its entrants and its rounds.
type Head<T = Tournament> = (T, (usize, usize));

#[derive(Clone, Copy)]
enum Part {
    Entrant = 0,
    Round = 1,
}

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
type Listings<'a> = Box<dyn Iterator<Item = Result<TournamentListing, StoreError>> + 'a>;

impl Reader<'_> {
    pub fn tournament(&self, server: ServerId, id: TournamentId) -> Result<Option<Tournament>, StoreError> {
        let key = Shelf::Tournaments.key([server.0, id.0]);
        let Some((head, counts)) = self.get::<Head>(&key)? else { return Ok(None) };
        let start = |part: Part| Shelf::TournamentParts.key([server.0, id.0, part as u64]);
        let tournament = Tournament {
            entrants: self.scan(start(Part::Entrant))?.collect::<Result<_, _>>()?,
            rounds: self.scan(start(Part::Round))?.collect::<Result<_, _>>()?,
            ..head
        };
        if counts == (tournament.entrants.len(), tournament.rounds.len()) && tournament.check().is_ok() {
            Ok(Some(tournament))
        } else {
            self.reject(&key).map(|()| None)
        }
    }

    /// Returns the numbers of all of a server's tournaments, in order.
    pub(in crate::store) fn tournament_ids(&self, server: ServerId) -> Result<Vec<TournamentId>, StoreError> {
        let keys = self.keys(Shelf::Tournaments.key([server.0]), Order::Ascending)?;
        keys.map(|key| Ok(TournamentId(key?.part(1).unwrap_or_default()))).collect()
    }

    pub fn is_tournament_open(&self, server: ServerId, id: TournamentId) -> Result<bool, StoreError> {
        self.has(&Shelf::OpenTournaments.key([server.0, id.0]))
    }

    pub fn open_tournaments(&self, server: ServerId) -> Result<Listings<'_>, StoreError> {
        self.listed_tournaments(Shelf::OpenTournaments, [server.0])
    }

    pub fn tournaments_at(&self, place: Place) -> Result<Listings<'_>, StoreError> {
        self.listed_tournaments(Shelf::ChannelTournaments, [place.server.0, place.channel.0])
    }

    pub fn tournaments_naming(&self, server: ServerId, user: UserId) -> Result<Listings<'_>, StoreError> {
        self.listed_tournaments(Shelf::PlayerTournaments, [server.0, user.0])
    }

    /// Returns the tournaments whose keys on `shelf` begin with `start`. The server comes first in it, and the
    /// tournament's number follows it.
    fn listed_tournaments<const N: usize>(&self, shelf: Shelf, start: [u64; N]) -> Result<Listings<'_>, StoreError> {
        let load = move |key: Key| {
            let head = Shelf::Tournaments.key([start[0], key.part(N).unwrap_or_default()]);
            Ok(self.get::<Head<TournamentListing>>(&head)?.map(|(listing, _)| listing))
        };
        Ok(Box::new(
            self.keys(shelf.key(start), Order::Descending)?.filter_map(move |key| key.and_then(load).transpose()),
        ))
    }

    /// Reads the whole of each listed tournament that is `wanted`, as it is come to.
    pub fn whole_tournaments<'a>(
        &'a self,
        listings: Listings<'a>,
        wanted: impl Fn(&TournamentListing) -> bool + 'a,
    ) -> Box<dyn Iterator<Item = Result<Tournament, StoreError>> + 'a> {
        let load =
            move |it: TournamentListing| if wanted(&it) { self.tournament(it.place.server, it.id) } else { Ok(None) };
        Box::new(listings.filter_map(move |listing| listing.and_then(&load).transpose()))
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
        if !old.is_some_and(|old| old.is_open() == tournament.is_open() && old.people().eq(tournament.people())) {
            let before = old.map(index_keys).unwrap_or_default();
            let after = index_keys(tournament);
            before.difference(&after).for_each(|key| self.remove(key.clone()));
            after.difference(&before).for_each(|key| self.put_key(key.clone()));
        }
        self.replace_deadline(old.and_then(alarm), alarm(tournament));
        let Tournament { entrants, rounds, .. } = tournament;
        self.put_parts(tournament, Part::Entrant, old.map_or(&[], |old| &old.entrants), entrants)?;
        self.put_parts(tournament, Part::Round, old.map_or(&[], |old| &old.rounds), rounds)?;
        let head = Tournament { entrants: Vec::new(), rounds: Vec::new(), ..tournament.clone() };
        let key = Shelf::Tournaments.key([tournament.place.server.0, tournament.id.0]);
        self.put::<Head>(key, &(head, (entrants.len(), rounds.len())))
    }

    fn put_parts<T: Stored + PartialEq>(
        &mut self,
        of: &Tournament,
        part: Part,
        old: &[T],
        new: &[T],
    ) -> Result<(), StoreError> {
        for index in (0..old.len().max(new.len())).filter(|&index| old.get(index) != new.get(index)) {
            let key = Shelf::TournamentParts.key([of.place.server.0, of.id.0, part as u64, index as u64]);
            match new.get(index) {
                Some(value) => self.put(key, value)?,
                None => self.remove(key),
            }
        }
        Ok(())
    }

    /// Has the timer come back to a tournament at `later`, and not at its alarm. Its next change sets that again.
    pub fn put_off_tournament(&mut self, tournament: &Tournament, later: Moment) {
        let alarm = alarm(tournament);
        self.replace_deadline(alarm, alarm.map(|deadline| Deadline { at: When::Clock(later), ..deadline }));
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
                self.erase_all(Shelf::TournamentParts.key::<2>(key.parts()))?;
                self.erase(key);
            }
        }
        Ok(())
    }
}
