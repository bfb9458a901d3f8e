//! Series of tournaments.

use crate::model::ServerId;
use crate::model::events::{Series, Tournament};
use crate::store::db::{Reader, Shelf, Writer};
use crate::store::error::StoreError;

impl Reader<'_> {
    pub fn series_of(&self, tournament: &Tournament) -> Result<Option<Series>, StoreError> {
        let Some(edition) = tournament.extras.edition else { return Ok(None) };
        self.get(&Shelf::Series.key([tournament.place.server.0, edition.series.0]))
    }

    pub fn all_series(&self, server: ServerId) -> Result<impl Iterator<Item = Result<Series, StoreError>>, StoreError> {
        self.scan(Shelf::Series.key([server.0]))
    }
}

impl Writer<'_> {
    pub fn put_series(&mut self, series: &Series) -> Result<(), StoreError> {
        self.put(Shelf::Series.key([series.server.0, series.id.0]), series)
    }
}
