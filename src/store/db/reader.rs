//! Reading records. One that is unreadable is noted, and counts as absent.

use std::collections::BTreeSet;

use super::key::{Key, Shelf};
use super::layered::{Changes, Layered};
use super::seal::unseal;
use super::table::{Order, Table};
use super::unreadable::Unreadable;
use crate::store::error::StoreError;
use crate::store::format::{self, Stored};

/// A reader is a consistent view of the records.
pub struct Reader<'a> {
    table: &'a dyn Table,
    unreadable: &'a Unreadable,
    /// The changes that the present write has made so far hide what the table holds.
    pub(super) changes: Changes,
}

impl<'a> Reader<'a> {
    pub(in crate::store) fn new(table: &'a dyn Table, unreadable: &'a Unreadable) -> Reader<'a> {
        Reader { table, unreadable, changes: Changes::new() }
    }

    pub(in crate::store) fn get<T: Stored>(&self, key: &Key) -> Result<Option<T>, StoreError> {
        Ok(self.bytes(key)?.and_then(|bytes| self.decode(key, bytes)))
    }

    /// Returns whether a key is there. It decodes nothing, so a record counts until something has found it unreadable.
    pub(in crate::store) fn has(&self, key: &Key) -> Result<bool, StoreError> {
        Ok(self.bytes(key)?.is_some_and(|bytes| !self.unreadable.holds(key, &bytes)))
    }

    /// Notes a record as unreadable although it reads, since what belongs to it is missing or at odds with it.
    pub(in crate::store) fn reject(&self, key: &Key) -> Result<(), StoreError> {
        self.bytes(key)?.into_iter().for_each(|bytes| self.unreadable.note(key, bytes));
        Ok(())
    }

    /// Returns the records whose keys start with `prefix`, in order of key.
    pub(in crate::store) fn scan<T: Stored>(
        &self,
        prefix: Key,
    ) -> Result<impl Iterator<Item = Result<T, StoreError>>, StoreError> {
        Ok(self.entries(prefix)?.map(|entry| Ok(entry?.1)))
    }

    /// Returns what [`Reader::scan`] does, with the keys.
    pub(in crate::store) fn entries<T: Stored>(
        &self,
        prefix: Key,
    ) -> Result<impl Iterator<Item = Result<(Key, T), StoreError>>, StoreError> {
        let decode = |(key, bytes)| self.decode(&key, bytes).map(|value| (key, value));
        Ok(self.within(prefix, Order::Ascending)?.filter_map(move |entry| entry.map(decode).transpose()))
    }

    /// Returns the keys that start with `prefix`.
    pub(in crate::store) fn keys(
        &self,
        prefix: Key,
        order: Order,
    ) -> Result<impl Iterator<Item = Result<Key, StoreError>>, StoreError> {
        Ok(self.within(prefix, order)?.map(|entry| Ok(entry?.0)))
    }

    /// Returns the keys that start with `prefix`, in order and from `first` on.
    pub(in crate::store) fn keys_from(
        &self,
        prefix: Key,
        first: Key,
    ) -> Result<impl Iterator<Item = Result<Key, StoreError>>, StoreError> {
        Ok(self.between(first, prefix.last_within(), Order::Ascending)?.map(|entry| Ok(entry?.0)))
    }

    /// Returns the different first parts of a shelf's keys, found without reading the records between them.
    pub(in crate::store) fn first_parts(&self, shelf: Shelf) -> Result<Vec<u64>, StoreError> {
        let mut parts = Vec::new();
        let mut next = Some(0);
        while let Some(least) = next
            && let Some(entry) = self.between(shelf.key([least]), shelf.key([]).last_within(), Order::Ascending)?.next()
            && let Some(part) = entry?.0.part(0)
        {
            parts.push(part);
            next = part.checked_add(1);
        }
        Ok(parts)
    }

    /// Returns the keys of the records that are set aside, or are about to be.
    pub(in crate::store) fn unreadable_keys(&self) -> Result<BTreeSet<Key>, StoreError> {
        let aside = self.keys(Shelf::SetAside.key([]), Order::Ascending)?.map(|key| Ok(key?.original()));
        aside.chain(self.unreadable.keys().into_iter().map(Ok)).collect()
    }

    pub(in crate::store) fn bytes(&self, key: &Key) -> Result<Option<Vec<u8>>, StoreError> {
        self.layered().value(key)
    }

    pub(in crate::store) fn within(
        &self,
        prefix: Key,
        order: Order,
    ) -> Result<impl Iterator<Item = Result<(Key, Vec<u8>), StoreError>>, StoreError> {
        let last = prefix.last_within();
        self.between(prefix, last, order)
    }

    fn between(
        &self,
        first: Key,
        last: Key,
        order: Order,
    ) -> Result<impl Iterator<Item = Result<(Key, Vec<u8>), StoreError>>, StoreError> {
        self.layered().entries(&first, &last, order)
    }

    fn layered(&self) -> Layered<'_> {
        Layered { table: self.table, changes: &self.changes }
    }

    fn decode<T: Stored>(&self, key: &Key, bytes: Vec<u8>) -> Option<T> {
        let value = unseal(key, &bytes).and_then(format::decode);
        if value.is_none() {
            self.unreadable.note(key, bytes);
        }
        value
    }
}
