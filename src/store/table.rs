//! Reading and writing records in the one table that holds them all.
//!
//! Keys and values are our own bytes, since redb's encodings of Rust types have changed between its releases.

use std::ops::Deref;

use redb::{ReadableTable, StorageError, TableDefinition};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StoreError;
use super::key::{Key, Shelf};
use crate::game::Moment;

pub(super) const TABLE: TableDefinition<&[u8], &[u8]> = TableDefinition::new("sachmat");

type Entries<'a> = Box<dyn DoubleEndedIterator<Item = Result<(Key, Vec<u8>), StorageError>> + 'a>;

/// What redb's two kinds of table have in common, as a trait that can be an object.
pub(super) trait Table {
    fn value(&self, key: &Key) -> Result<Option<Vec<u8>>, StorageError>;
    fn entries(&self, prefix: &Key) -> Result<Entries<'_>, StorageError>;
    /// The least first part, from `least` up, of any key on a shelf.
    fn seek(&self, shelf: Shelf, least: u64) -> Result<Option<u64>, StorageError>;
}

impl<T: ReadableTable<&'static [u8], &'static [u8]>> Table for T {
    fn value(&self, key: &Key) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.get(key.bytes())?.map(|value| value.value().to_vec()))
    }

    fn entries(&self, prefix: &Key) -> Result<Entries<'_>, StorageError> {
        let entries = self.range(prefix.bytes()..=prefix.last_within().bytes())?;
        Ok(Box::new(
            entries.map(|entry| entry.map(|(key, value)| (Key::from_bytes(key.value()), value.value().to_vec()))),
        ))
    }

    fn seek(&self, shelf: Shelf, least: u64) -> Result<Option<u64>, StorageError> {
        let entry = self.range(shelf.key([least]).bytes()..=shelf.key([]).last_within().bytes())?.next().transpose()?;
        Ok(entry.and_then(|(key, _)| Key::from_bytes(key.value()).part(0)))
    }
}

/// A consistent view of the records.
pub struct Reader<'a>(pub(super) &'a dyn Table);

impl Reader<'_> {
    pub(super) fn get<T: DeserializeOwned>(&self, key: &Key) -> Result<Option<T>, StoreError> {
        Ok(self.0.value(key).map_err(StoreError::storage)?.as_deref().map(postcard::from_bytes).transpose()?)
    }

    /// The different first parts of a shelf's keys, found without reading the records between them.
    pub(super) fn first_parts(&self, shelf: Shelf) -> Result<Vec<u64>, StoreError> {
        let (mut parts, mut next) = (Vec::new(), Some(0));
        while let Some(least) = next
            && let Some(part) = self.0.seek(shelf, least).map_err(StoreError::storage)?
        {
            parts.push(part);
            next = part.checked_add(1);
        }
        Ok(parts)
    }

    /// The records whose keys start with `prefix`, in order of key.
    pub(super) fn scan<T: DeserializeOwned>(
        &self,
        prefix: Key,
    ) -> Result<impl DoubleEndedIterator<Item = Result<T, StoreError>>, StoreError> {
        Ok(self.entries(prefix)?.map(|entry| Ok(entry?.1)))
    }

    /// As [`Reader::scan`], with the keys.
    pub(super) fn entries<T: DeserializeOwned>(
        &self,
        prefix: Key,
    ) -> Result<impl DoubleEndedIterator<Item = Result<(Key, T), StoreError>>, StoreError> {
        Ok(self.0.entries(&prefix).map_err(StoreError::storage)?.map(|entry| {
            let (key, bytes) = entry.map_err(StoreError::storage)?;
            Ok((key, postcard::from_bytes(&bytes)?))
        }))
    }

    pub(super) fn has(&self, key: &Key) -> Result<bool, StoreError> {
        Ok(self.0.value(key).map_err(StoreError::storage)?.is_some())
    }
}

/// A key's new value, or its removal.
pub(super) type Change = (Key, Option<Vec<u8>>);

/// Collects changes, which are applied all together or not at all. Reading through it shows the state before them.
pub struct Writer<'a> {
    reader: Reader<'a>,
    pub(super) changes: Vec<Change>,
    pub(super) soonest_new_deadline: Option<Moment>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(table: &'a dyn Table) -> Writer<'a> {
        Writer { reader: Reader(table), changes: Vec::new(), soonest_new_deadline: None }
    }

    pub(super) fn put(&mut self, key: Key, value: &impl Serialize) -> Result<(), StoreError> {
        self.changes.push((key, Some(postcard::to_stdvec(value)?)));
        Ok(())
    }

    pub(super) fn remove(&mut self, key: Key) {
        self.changes.push((key, None));
    }
}

impl<'a> Deref for Writer<'a> {
    type Target = Reader<'a>;

    fn deref(&self) -> &Reader<'a> {
        &self.reader
    }
}

/// Makes one writer's changes in an open transaction.
pub(super) fn change(
    table: &mut redb::Table<&[u8], &[u8]>,
    change: impl FnOnce(&mut Writer) -> Result<(), StoreError>,
) -> Result<(), StoreError> {
    let mut writer = Writer::new(table);
    change(&mut writer)?;
    let changes = writer.changes;
    apply(table, &changes)
}

pub(super) fn apply(table: &mut redb::Table<&[u8], &[u8]>, changes: &[Change]) -> Result<(), StoreError> {
    for (key, value) in changes {
        let replaced = match value {
            Some(value) => table.insert(key.bytes(), value.as_slice()),
            None => table.remove(key.bytes()),
        };
        replaced.map_err(StoreError::storage)?;
    }
    Ok(())
}
