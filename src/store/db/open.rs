//! Opening a file: to write, or to look at without changing it.

use std::fs::File;
use std::io;
use std::ops::Bound;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use redb::backends::FileBackend;
use redb::{Builder, ConcurrencyMode, Database, DatabaseError, ReadableDatabase, StorageBackend};

use super::connection::Connection;
use super::journal::{self, Journal};
use super::journaled::Journaled;
use super::key::Shelf;
use super::overlay::Overlay;
use super::table::{Table, snapshot};
use super::transaction::{Transaction, transact};
use super::unreadable::Unreadable;
use crate::store::error::{OpenError, StoreError};
use crate::store::format::FORMAT;

/// redb's default is 1 GiB. The system's file cache does the rest: a larger one here costs memory and saves little time.
const CACHE_BYTES: usize = 2 << 20;
/// A check reads each page once, and its thread would keep the memory for good.
const CHECKING_CACHE_BYTES: usize = 256 << 10;

/// A check says how closely to look for damage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Header,
    EveryPage,
}

pub fn builder(mode: ConcurrencyMode, check: Check) -> Builder {
    let mut builder = Builder::new();
    builder
        .set_cache_size(if check == Check::EveryPage { CHECKING_CACHE_BYTES } else { CACHE_BYTES })
        .set_concurrency_mode(mode)
        .set_check_integrity_on_open(check == Check::EveryPage);
    builder
}

/// Makes a blank database, unless the file is one already.
pub fn create(path: &Path) -> Result<(), OpenError> {
    Ok(builder(ConcurrencyMode::SingleWriter, Check::Header).create(path)?.close()?)
}

/// Opens a database that is blank, or of the current format, for writing. It creates none, or a disk that failed and went
/// away would leave the bot playing on in an empty one.
pub fn for_writing(path: &Path) -> Result<Connection, OpenError> {
    let path = path.to_owned();
    let same_path = path.clone();
    let connection = Connection::new(move || {
        // This mode lets another process read, and so make a backup, while the bot runs.
        let database = builder(ConcurrencyMode::SingleWriter, Check::Header).open(&path)?;
        with_journal(database, Journal::beside(&path)?)
    })?;
    Ok(connection.with_stand_in(move || {
        let journal = journal::read(&same_path)?;
        Ok(Journaled::only_to_read(in_memory(File::open(&same_path)?, Check::Header)?, &journal)?)
    }))
}

/// Opens a file, even one left by a crash, and keeps whatever that writes in memory. It takes no lock.
pub fn in_memory(file: File, check: Check) -> Result<Database, DatabaseError> {
    builder(ConcurrencyMode::ExclusiveWriter, check).create_with_backend(Overlay::over(file)?)
}

/// The lock keeps every other sachmat, of any release, out of a file, without writing to it.
pub struct Lock(FileBackend);

impl Lock {
    pub fn take(file: &File) -> Result<Lock, OpenError> {
        let backend = FileBackend::new(file.try_clone()?);
        let is_ours = backend.try_lock_range(Bound::Unbounded, Bound::Unbounded).map_err(io::Error::from)?;
        if is_ours { Ok(Lock(backend)) } else { Err(OpenError::Locked) }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.close().ok();
    }
}

/// Joins a database to its journal. A new one is first marked with its format.
pub fn with_journal(database: Database, journal: Journal) -> Result<Journaled, OpenError> {
    despite_damage(|| {
        if is_blank(&database)? {
            transact(&database, &Unreadable::default(), mark_format)?;
        }
        Ok(Journaled::open(database, journal)?)
    })
}

pub fn mark_format(transaction: &mut Transaction) -> Result<(), StoreError> {
    let version = postcard::to_stdvec(&FORMAT).map_err(|_| StoreError::Unwritable)?;
    transaction.set(&Shelf::Format.key([]), Some(&version))
}

/// Shows `look` a database's own file, even one in use or left by a crash, without changing it. Returns `None` if it is
/// still blank.
pub fn examine<T>(
    path: &Path,
    check: Check,
    look: impl FnOnce(&dyn Table) -> Result<T, OpenError>,
) -> Result<Option<T>, OpenError> {
    despite_damage(|| {
        let database: Box<dyn ReadableDatabase> =
            match builder(ConcurrencyMode::SingleWriter, check).open_read_only(path) {
                Err(DatabaseError::RepairAborted) => Box::new(in_memory(File::open(path)?, check)?),
                opened => Box::new(opened?),
            };
        if is_blank(&*database)? {
            return Ok(None);
        }
        let table = snapshot(&*database)?;
        look(&table).map(Some)
    })
}

/// Turns a panic into an error, since redb may panic on a damaged page.
pub fn despite_damage<T>(work: impl FnOnce() -> Result<T, OpenError>) -> Result<T, OpenError> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(OpenError::Damaged("a page is unreadable".to_owned())))
}

/// Returns the table's format, if this release can read it.
pub fn format_of(table: &dyn Table) -> Result<u32, OpenError> {
    match table.value(&Shelf::Format.key([]))?.and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
        Some(format @ 1..=FORMAT) => Ok(format),
        Some(format) if format > FORMAT => Err(OpenError::Newer(format)),
        _ => Err(OpenError::Damaged("it has no format version".to_owned())),
    }
}

pub fn is_blank(database: &dyn ReadableDatabase) -> Result<bool, StoreError> {
    let transaction = database.begin_read().map_err(StoreError::storage)?;
    Ok(transaction.list_tables().map_err(StoreError::storage)?.next().is_none())
}
