//! Opening a database. A file is looked at without writing first, so one that cannot be used is left untouched.

use std::fs::{self, File};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use redb::{Builder, ConcurrencyMode, Database, DatabaseError, ReadableDatabase};

use super::connection::{Connection, snapshot};
use super::key::Shelf;
use super::overlay::Overlay;
use super::table::{self, TABLE};
use super::{OpenError, Reader, StoreError};

/// Goes up with any change to a key or to a stored type, together with a migration from the one before.
pub(super) const FORMAT: u32 = 1;
/// redb's default is 1 GiB. The system's file cache does the rest: a larger one here costs memory and saves little time.
const CACHE_BYTES: usize = 2 << 20;
/// Up to this size, verifying every page delays a start by milliseconds.
const SMALL_FILE_BYTES: u64 = 16 << 20;

/// How closely to look for damage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Header,
    EveryPage,
}

pub(super) fn builder(mode: ConcurrencyMode, check: Check) -> Builder {
    let mut builder = Builder::new();
    builder
        .set_cache_size(CACHE_BYTES)
        .set_concurrency_mode(mode)
        .set_check_integrity_on_open(check == Check::EveryPage);
    builder
}

pub(super) fn file(path: &Path) -> Result<Connection, OpenError> {
    match fs::metadata(path).map(|metadata| metadata.len()) {
        Ok(0) => {}
        Ok(..=SMALL_FILE_BYTES) => inspect(path, Check::EveryPage, |_| ()).map(drop)?,
        Ok(_) => inspect(path, Check::Header, |_| ()).map(drop)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => path.parent().map_or(Ok(()), fs::create_dir_all)?,
        Err(error) => return Err(error.into()),
    }
    let (path, same_path) = (path.to_owned(), path.to_owned());
    // This mode lets another process read, and so make a backup, while the bot runs.
    let connection = Connection::new(move || builder(ConcurrencyMode::SingleWriter, Check::Header).create(&path))?;
    prepare(connection.with_stand_in(move || recover_in_memory(&same_path, Check::Header)))
}

fn recover_in_memory(path: &Path, check: Check) -> Result<Database, DatabaseError> {
    builder(ConcurrencyMode::ExclusiveWriter, check).create_with_backend(Overlay::over(File::open(path)?)?)
}

/// Marks a new database with its format.
pub(super) fn prepare(connection: Connection) -> Result<Connection, OpenError> {
    connection.with(|database| {
        if !is_blank(database)? {
            return Ok(());
        }
        let transaction = database.begin_write().map_err(StoreError::storage)?;
        let mut table = transaction.open_table(TABLE).map_err(StoreError::storage)?;
        table::change(&mut table, |writer| writer.put(Shelf::Format.key([]), &FORMAT))?;
        drop(table);
        transaction.commit().map_err(StoreError::storage)
    })?;
    Ok(connection)
}

/// Reads a database, even one in use or left by a crash, without changing it. `None` if it is still blank. Blocks.
pub fn inspect<T>(path: &Path, check: Check, look: impl FnOnce(&Reader) -> T) -> Result<Option<T>, OpenError> {
    let attempt = || {
        let database: Box<dyn ReadableDatabase> =
            match builder(ConcurrencyMode::SingleWriter, check).open_read_only(path) {
                Err(DatabaseError::RepairAborted) => Box::new(recover_in_memory(path, check)?),
                opened => Box::new(opened?),
            };
        if is_blank(&*database)? {
            return Ok(None);
        }
        snapshot(&*database, |reader| check_format(reader).map(|()| Some(look(reader))))?
    };
    catch_unwind(AssertUnwindSafe(attempt))
        .unwrap_or_else(|_| Err(OpenError::Damaged("a page is unreadable".to_owned())))
}

fn is_blank(database: &dyn ReadableDatabase) -> Result<bool, StoreError> {
    let transaction = database.begin_read().map_err(StoreError::storage)?;
    Ok(transaction.list_tables().map_err(StoreError::storage)?.next().is_none())
}

fn check_format(reader: &Reader) -> Result<(), OpenError> {
    match reader.get::<u32>(&Shelf::Format.key([]))? {
        Some(FORMAT) => Ok(()),
        Some(format) if format > FORMAT => Err(OpenError::Newer(format)),
        _ => Err(OpenError::Damaged("it has no format version".to_owned())),
    }
}
