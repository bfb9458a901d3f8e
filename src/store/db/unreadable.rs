//! The records that were found to be unreadable, until the writer has set them aside.

use std::collections::{BTreeMap, BTreeSet};

use parking_lot::Mutex;

use super::key::Key;

#[derive(Default)]
pub struct Unreadable(Mutex<Found>);

#[derive(Default)]
struct Found {
    logged: BTreeSet<Key>,
    /// The bytes are kept too, since the key may have a sound record by the time that the writer looks.
    waiting: BTreeMap<Key, Vec<u8>>,
}

impl Unreadable {
    pub fn note(&self, key: &Key, bytes: Vec<u8>) {
        let mut found = self.0.lock();
        if found.logged.insert(key.clone()) {
            tracing::warn!(record = %key, "a record is unreadable, and counts as absent");
        }
        found.waiting.insert(key.clone(), bytes);
    }

    pub fn is_empty(&self) -> bool {
        self.0.lock().waiting.is_empty()
    }

    pub(super) fn holds(&self, key: &Key, bytes: &[u8]) -> bool {
        self.0.lock().waiting.get(key).is_some_and(|noted| noted == bytes)
    }

    pub(super) fn keys(&self) -> Vec<Key> {
        self.0.lock().waiting.keys().cloned().collect()
    }

    pub(super) fn take(&self) -> BTreeMap<Key, Vec<u8>> {
        std::mem::take(&mut self.0.lock().waiting)
    }
}
