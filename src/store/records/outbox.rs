//! What is owed to channels, and has not been seen to reach Discord.

use crate::model::{OutboxEntry, Place, ServerId};
use crate::store::db::{Key, Reader, Shelf, Writer};
use crate::store::error::StoreError;

pub fn outbox_key(place: Place, number: u64) -> Key {
    Shelf::Outbox.key([place.server.0, place.channel.0, number])
}

impl Reader<'_> {
    /// Returns every entry, in order of server, channel and number.
    pub fn outbox(&self) -> Result<impl Iterator<Item = Result<OutboxEntry, StoreError>>, StoreError> {
        self.scan(Shelf::Outbox.key([]))
    }

    pub fn outbox_in(&self, server: ServerId) -> Result<Vec<OutboxEntry>, StoreError> {
        self.scan(Shelf::Outbox.key([server.0]))?.collect()
    }

    pub fn outbox_of(&self, place: Place) -> Result<Vec<OutboxEntry>, StoreError> {
        self.scan(Shelf::Outbox.key([place.server.0, place.channel.0]))?.collect()
    }

    pub fn outbox_entry(&self, place: Place, number: u64) -> Result<Option<OutboxEntry>, StoreError> {
        self.get(&outbox_key(place, number))
    }
}

impl Writer<'_> {
    pub(in crate::store) fn put_outbox_entry(&mut self, entry: &OutboxEntry) -> Result<(), StoreError> {
        self.put(outbox_key(entry.place, entry.number), entry)
    }

    pub fn remove_outbox_entry(&mut self, place: Place, number: u64) {
        self.remove(outbox_key(place, number));
    }
}
