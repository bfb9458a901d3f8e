//! One commit to the database's own file.

use redb::Database;

use super::key::Key;
use super::layered::Changes;
use super::reader::Reader;
use super::set_aside::with_set_aside;
use super::table::TABLE;
use super::unreadable::Unreadable;
use super::writer::Writer;
use crate::store::error::StoreError;

pub struct Transaction<'a> {
    table: redb::Table<'a, &'static [u8], &'static [u8]>,
    unreadable: &'a Unreadable,
    has_changed: bool,
}

/// Commits what `work` has changed, unless it fails.
pub fn transact<T, E: From<StoreError>>(
    database: &Database,
    unreadable: &Unreadable,
    work: impl FnOnce(&mut Transaction) -> Result<T, E>,
) -> Result<T, E> {
    let begun = database.begin_write().map_err(StoreError::storage)?;
    let (done, has_changed) = {
        let table = begun.open_table(TABLE).map_err(StoreError::storage)?;
        let mut transaction = Transaction { table, unreadable, has_changed: false };
        (work(&mut transaction)?, transaction.has_changed)
    };
    if has_changed {
        begun.commit().map_err(StoreError::storage)?;
    } else {
        begun.abort().map_err(StoreError::storage)?;
    }
    Ok(done)
}

impl Transaction<'_> {
    pub fn reader(&self) -> Reader<'_> {
        Reader::new(&self.table, self.unreadable)
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Writer) -> Result<(), StoreError>) -> Result<(), StoreError> {
        let mut writer = Writer::new(self.reader());
        change(&mut writer)?;
        let changes = with_set_aside(&self.table, self.unreadable, writer.into_changes())?;
        self.set_all(&changes)
    }

    pub fn set_all(&mut self, changes: &Changes) -> Result<(), StoreError> {
        changes.iter().try_for_each(|(key, bytes)| self.set(key, bytes.as_deref()))
    }

    /// Stores or removes one key's bytes, and nothing else.
    pub fn set(&mut self, key: &Key, bytes: Option<&[u8]>) -> Result<(), StoreError> {
        self.has_changed = true;
        let replaced = match bytes {
            Some(bytes) => self.table.insert(key.bytes(), bytes),
            None => self.table.remove(key.bytes()),
        };
        replaced.map(drop).map_err(StoreError::storage)
    }
}
