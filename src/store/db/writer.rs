//! Changing records.

use std::ops::Deref;

use super::key::Key;
use super::layered::Changes;
use super::reader::Reader;
use super::seal::seal;
use super::table::Order;
use crate::model::time::Moment;
use crate::store::error::StoreError;
use crate::store::format::{self, Stored};

/// A writer collects changes, which are applied all together or not at all. Reading through it shows them already.
pub struct Writer<'a> {
    reader: Reader<'a>,
    pub(in crate::store) soonest_new_deadline: Option<Moment>,
    pub(in crate::store) has_new_calendar_deadline: bool,
}

impl<'a> Writer<'a> {
    pub(in crate::store) fn new(reader: Reader<'a>) -> Writer<'a> {
        Writer { reader, soonest_new_deadline: None, has_new_calendar_deadline: false }
    }

    pub(in crate::store) fn put<T: Stored>(&mut self, key: Key, value: &T) -> Result<(), StoreError> {
        let bytes = format::encode(value).ok_or(StoreError::Unwritable)?;
        debug_assert!(format::decode::<T>(&bytes).is_some(), "{key} would be set aside when it is next read");
        self.put_bytes(key.clone(), seal(&key, bytes));
        Ok(())
    }

    /// Adds a key to an index.
    pub(in crate::store) fn put_key(&mut self, key: Key) {
        self.put_bytes(key, Vec::new());
    }

    pub(in crate::store) fn put_bytes(&mut self, key: Key, bytes: Vec<u8>) {
        self.reader.changes.insert(key, Some(bytes));
    }

    pub(in crate::store) fn remove(&mut self, key: Key) {
        self.reader.changes.insert(key, None);
    }

    /// Removes a record, also from among those set aside.
    pub(in crate::store) fn erase(&mut self, key: Key) {
        self.remove(key.aside());
        self.remove(key);
    }

    /// Erases every record whose key starts with `prefix`, and returns their keys.
    pub(in crate::store) fn erase_all(&mut self, prefix: Key) -> Result<Vec<Key>, StoreError> {
        let aside = self.keys(prefix.aside(), Order::Ascending)?.map(|key| Ok(key?.original()));
        let keys: Vec<Key> = self.keys(prefix, Order::Ascending)?.chain(aside).collect::<Result<_, _>>()?;
        keys.iter().for_each(|key| self.erase(key.clone()));
        Ok(keys)
    }

    pub(super) fn into_changes(self) -> Changes {
        self.reader.changes
    }
}

impl<'a> Deref for Writer<'a> {
    type Target = Reader<'a>;

    fn deref(&self) -> &Reader<'a> {
        &self.reader
    }
}
