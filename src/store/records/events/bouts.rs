//! The games of arenas that are over. Only an export or a correction reads them all.

use crate::model::events::{Bout, Tournament};
use crate::model::{GameId, ServerId, TournamentId};
use crate::store::db::{Key, Reader, Shelf, Writer};
use crate::store::error::StoreError;

pub fn bout_key(bout: &Bout) -> Key {
    Shelf::Bouts.key([bout.server.0, bout.tournament.0, bout.game.0])
}

impl Reader<'_> {
    pub fn bout(&self, server: ServerId, tournament: TournamentId, game: GameId) -> Result<Option<Bout>, StoreError> {
        self.get(&Shelf::Bouts.key([server.0, tournament.0, game.0]))
    }

    /// Returns them in the order of their numbers, which is the order in which each player has played theirs.
    pub fn bouts(&self, tournament: &Tournament) -> Result<Vec<Bout>, StoreError> {
        self.scan(Shelf::Bouts.key([tournament.place.server.0, tournament.id.0]))?.collect()
    }
}

impl Writer<'_> {
    pub fn put_bout(&mut self, bout: &Bout) -> Result<(), StoreError> {
        self.put(bout_key(bout), bout)
    }
}
