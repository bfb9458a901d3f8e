//! The tables of each channel.

use crate::model::events::Table;
use crate::model::{Place, ServerId};
use crate::store::db::{Key, Reader, Shelf, Writer};
use crate::store::error::StoreError;

pub fn table_key(place: Place, number: u32) -> Key {
    Shelf::Tables.key([place.server.0, place.channel.0, number.into()])
}

impl Reader<'_> {
    pub fn table(&self, place: Place, number: u32) -> Result<Option<Table>, StoreError> {
        self.get(&table_key(place, number))
    }

    /// Returns a channel's tables, in the order of their numbers.
    pub fn tables_at(&self, place: Place) -> Result<Vec<Table>, StoreError> {
        self.scan(Shelf::Tables.key([place.server.0, place.channel.0]))?.collect()
    }

    pub fn tables_in(&self, server: ServerId) -> Result<Vec<Table>, StoreError> {
        self.scan(Shelf::Tables.key([server.0]))?.collect()
    }
}

impl Writer<'_> {
    pub fn put_table(&mut self, table: &Table) -> Result<(), StoreError> {
        self.put(table_key(table.place, table.number), table)
    }

    pub fn remove_table(&mut self, table: &Table) {
        self.remove(table_key(table.place, table.number));
    }
}
