//! A table as it would be after some changes.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::key::Key;
use super::table::{Entries, Order, Table};
use crate::store::error::StoreError;

/// Each changed key maps to its new value, or to `None` for its removal.
pub type Changes = BTreeMap<Key, Option<Vec<u8>>>;

#[derive(Clone, Copy)]
pub struct Layered<'a> {
    pub table: &'a dyn Table,
    pub changes: &'a Changes,
}

impl<'a> Layered<'a> {
    /// Does as [`Table::between`], for as long as the two layers last.
    pub fn entries(self, first: &Key, last: &Key, order: Order) -> Result<Entries<'a>, StoreError> {
        let stored = self.table.between(first, last, order)?;
        let changed = self.changes.range(first..=last);
        if changed.clone().next().is_none() {
            return Ok(stored);
        }
        let mut stored = stored.peekable();
        let mut changed = order.arrange(changed).peekable();
        Ok(Box::new(std::iter::from_fn(move || {
            loop {
                match (stored.peek(), changed.peek()) {
                    (Some(Ok((old, _))), Some((new, _))) => match order.compare(old, new) {
                        Ordering::Less => return stored.next(),
                        Ordering::Equal => drop(stored.next()),
                        Ordering::Greater => {}
                    },
                    (Some(Err(_)), _) | (_, None) => return stored.next(),
                    (None, Some(_)) => {}
                }
                if let (key, Some(bytes)) = changed.next()? {
                    return Some(Ok((key.clone(), bytes.clone())));
                }
            }
        })))
    }
}

impl Table for Layered<'_> {
    fn value(&self, key: &Key) -> Result<Option<Vec<u8>>, StoreError> {
        match self.changes.get(key) {
            Some(changed) => Ok(changed.clone()),
            None => self.table.value(key),
        }
    }

    fn between(&self, first: &Key, last: &Key, order: Order) -> Result<Entries<'_>, StoreError> {
        self.entries(first, last, order)
    }

    fn count(&self) -> Result<u64, StoreError> {
        self.changes.iter().try_fold(self.table.count()?, |count, (key, bytes)| {
            Ok(count + u64::from(bytes.is_some()) - u64::from(self.table.value(key)?.is_some()))
        })
    }
}
