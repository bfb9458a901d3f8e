//! The final tables of past seasons.

use crate::model::ServerId;
use crate::model::people::Season;
use crate::store::db::{Reader, Shelf, Writer};
use crate::store::error::StoreError;

impl Reader<'_> {
    /// Returns a server's past seasons, oldest first.
    pub fn seasons(&self, server: ServerId) -> Result<Vec<Season>, StoreError> {
        self.scan(Shelf::Seasons.key([server.0]))?.collect()
    }

    pub fn count_seasons(&self, server: ServerId) -> Result<u32, StoreError> {
        Ok(self.last_number(Shelf::Seasons, server)?.try_into().unwrap_or(u32::MAX))
    }
}

impl Writer<'_> {
    pub fn put_season(&mut self, server: ServerId, season: &Season) -> Result<(), StoreError> {
        self.put(Shelf::Seasons.key([server.0, season.number.into()]), season)
    }
}
