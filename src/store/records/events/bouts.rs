//! The games of arenas that are over. Only an export or a correction reads them.

use crate::model::events::{Bout, Tournament};
use crate::store::db::{Key, Reader, Shelf, Writer};
use crate::store::error::StoreError;

pub fn bout_key(bout: &Bout) -> Key {
    Shelf::Bouts.key([bout.server.0, bout.tournament.0, bout.game.0])
}

impl Reader<'_> {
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
