//! The one table that holds every record.
//!
//! Keys and values are our own bytes, since redb's encodings of Rust types have changed between its releases.

use std::cmp::Ordering;

use redb::{ReadableDatabase, ReadableTable, TableDefinition};

use super::key::Key;
use crate::store::error::StoreError;

pub(super) const TABLE: TableDefinition<&[u8], &[u8]> = TableDefinition::new("sachmat");

pub type Entries<'a> = Box<dyn Iterator<Item = Result<(Key, Vec<u8>), StoreError>> + 'a>;

#[derive(Clone, Copy)]
pub enum Order {
    Ascending,
    Descending,
}

impl Order {
    pub(super) fn arrange<'a, T>(
        self,
        items: impl DoubleEndedIterator<Item = T> + 'a,
    ) -> Box<dyn Iterator<Item = T> + 'a> {
        match self {
            Order::Ascending => Box::new(items),
            Order::Descending => Box::new(items.rev()),
        }
    }

    pub(super) fn compare(self, one: &Key, other: &Key) -> Ordering {
        match self {
            Order::Ascending => one.cmp(other),
            Order::Descending => other.cmp(one),
        }
    }
}

/// This trait is what redb's two kinds of table have in common, as a trait that can be an object.
pub trait Table {
    fn value(&self, key: &Key) -> Result<Option<Vec<u8>>, StoreError>;
    /// Returns the entries from `first` to `last`, both included.
    fn between(&self, first: &Key, last: &Key, order: Order) -> Result<Entries<'_>, StoreError>;
    fn count(&self) -> Result<u64, StoreError>;

    /// Returns the entries whose keys start with `prefix`.
    fn within(&self, prefix: &Key, order: Order) -> Result<Entries<'_>, StoreError> {
        self.between(prefix, &prefix.last_within(), order)
    }
}

impl<T: ReadableTable<&'static [u8], &'static [u8]>> Table for T {
    fn value(&self, key: &Key) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.get(key.bytes()).map_err(StoreError::storage)?.map(|value| value.value().to_vec()))
    }

    fn between(&self, first: &Key, last: &Key, order: Order) -> Result<Entries<'_>, StoreError> {
        Ok(order.arrange(self.range(first.bytes()..=last.bytes()).map_err(StoreError::storage)?.map(|entry| {
            let (key, value) = entry.map_err(StoreError::storage)?;
            Ok((Key::from_bytes(key.value()), value.value().to_vec()))
        })))
    }

    fn count(&self) -> Result<u64, StoreError> {
        self.len().map_err(StoreError::storage)
    }
}

/// Returns the table as it is now, whatever is committed later.
pub fn snapshot(database: &dyn ReadableDatabase) -> Result<impl Table + use<>, StoreError> {
    database.begin_read().map_err(StoreError::storage)?.open_table(TABLE).map_err(StoreError::storage)
}
