//! A database and its journal, read and written as one.

use std::sync::Arc;

use parking_lot::Mutex;
use redb::Database;

use super::journal::{Journal, Mark, Recent};
use super::layered::{Changes, Layered};
use super::table::{Table, snapshot};
use super::transaction::transact;
use super::unreadable::Unreadable;
use crate::store::error::StoreError;

/// What a commit must outlive once it has returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlives {
    PowerCut,
    /// It reaches the disk with the next commit that must, or when the system writes it out.
    Process,
}

pub struct Journaled {
    database: Database,
    /// A database that is only read has no journal.
    journal: Mutex<Option<Journal>>,
    /// These are the changes that the journal holds. A reader keeps them as they were when it began.
    recent: Mutex<Arc<Changes>>,
}

impl Journaled {
    /// Takes in what the journal holds, so that all that can then be read is on disk.
    pub fn open(database: Database, mut journal: Journal) -> Result<Journaled, StoreError> {
        let recent = Journaled::recent(&database, &journal.bytes().map_err(StoreError::storage)?)?;
        if recent.is_missing {
            tracing::error!(
                "the database was not closed, and its .journal file is missing or cut short: the last moves may be lost. \
                 Always move the two files together"
            );
        }
        let opened = Journaled::layered(database, recent);
        // Or a crash right after the checkpoint would leave a marked database beside what looks like no journal.
        journal.allocate().map_err(StoreError::storage)?;
        opened.checkpoint(&mut journal)?;
        *opened.journal.lock() = Some(journal);
        Ok(opened)
    }

    pub fn only_to_read(database: Database, journal: &[u8]) -> Result<Journaled, StoreError> {
        let recent = Journaled::recent(&database, journal)?;
        Ok(Journaled::layered(database, recent))
    }

    fn recent(database: &Database, journal: &[u8]) -> Result<Recent, StoreError> {
        Recent::of(&snapshot(database)?, journal)?.unless_damaged()
    }

    fn layered(database: Database, recent: Recent) -> Journaled {
        Journaled { database, journal: Mutex::new(None), recent: Mutex::new(Arc::new(recent.changes)) }
    }

    /// Returns the database alone, for an import: that is one large commit, and nothing is written before it.
    pub fn database(&self) -> &Database {
        &self.database
    }

    pub fn read<T>(&self, look: impl FnOnce(&dyn Table) -> T) -> Result<T, StoreError> {
        // The snapshot may be from before or after a checkpoint of these changes, but the lock keeps any later one out.
        let (changes, table) = {
            let recent = self.recent.lock();
            (Arc::clone(&recent), snapshot(&self.database)?)
        };
        Ok(look(&Layered { table: &table, changes: &changes }))
    }

    /// Commits the changes. After a failure they may be kept all the same, and nothing more may be written here.
    pub fn commit(&self, changes: &Changes, outlives: Outlives) -> Result<(), StoreError> {
        let mut journal = self.journal.lock();
        let journal = journal.as_mut().ok_or(StoreError::Closed)?;
        while !journal.append(changes).map_err(StoreError::storage)? {
            if journal.is_empty() {
                return transact(&self.database, &Unreadable::default(), |transaction| transaction.set_all(changes));
            }
            self.checkpoint(journal)?;
        }
        if outlives == Outlives::PowerCut {
            journal.sync().map_err(StoreError::storage)?;
        }
        Arc::make_mut(&mut self.recent.lock()).extend(changes.iter().map(|(key, bytes)| (key.clone(), bytes.clone())));
        Ok(())
    }

    /// Moves the journal's commits into the database.
    fn checkpoint(&self, journal: &mut Journal) -> Result<(), StoreError> {
        let mark = Mark::new();
        self.take_in(Some(mark))?;
        journal.empty(mark).map_err(StoreError::storage)
    }

    /// Commits the recent changes to the database together with its new mark, which makes the journal's commits void.
    fn take_in(&self, mark: Option<Mark>) -> Result<(), StoreError> {
        let changes = Arc::clone(&self.recent.lock());
        transact(&self.database, &Unreadable::default(), |transaction| {
            transaction.set_all(&changes)?;
            transaction.set(&Mark::key(), mark.map(Mark::record).as_deref())
        })?;
        *self.recent.lock() = Arc::default();
        Ok(())
    }

    /// Leaves all that was committed in the database's own file, and no journal.
    pub fn close(self) -> Result<(), StoreError> {
        let Some(journal) = self.journal.lock().take() else { return Ok(()) };
        self.take_in(None)?;
        journal.remove().map_err(StoreError::storage)
    }
}
