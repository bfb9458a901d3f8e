//! Opening a database of any format. A file is looked at first, so one that cannot be used is left untouched.

use std::path::Path;
use std::{fs, io};

use super::db::journal::{self, Recent};
use super::db::open::{Check, create, examine, for_writing, format_of};
use super::db::{Connection, Layered, Order, Reader, Shelf, Table, Unreadable, unseal};
use super::error::OpenError;
use super::format::FORMAT;
use super::{filesystem, upgrade};

/// Up to this size, verifying every page delays a start by milliseconds.
const SMALL_FILE_BYTES: u64 = 16 << 20;

/// Creates the file and its folder, or migrates it, if need be.
pub fn connect(path: &Path) -> Result<Connection, OpenError> {
    let format = match fs::metadata(path).map(|metadata| metadata.len()) {
        Ok(0) => None,
        Ok(..=SMALL_FILE_BYTES) => usable_format(path, Check::EveryPage)?,
        Ok(_) => usable_format(path, Check::Header)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            filesystem::create_folders_for(path)?;
            None
        }
        Err(error) => return Err(error.into()),
    };
    match format {
        None => create(path)?,
        Some(..FORMAT) => upgrade::migrate(path)?,
        Some(_) => {}
    }
    for_writing(path)
}

/// Keeps nothing of the journal, since another process may add to it until this one has the lock.
fn usable_format(path: &Path, check: Check) -> Result<Option<u32>, OpenError> {
    examine_with_journal(path, check, |_, format, _| Ok(format))
}

/// Reads a database, even one in use, left by a crash or of an older format, without changing it. Returns `None` if it is
/// still blank. Blocks.
pub fn inspect<T>(path: &Path, check: Check, look: impl FnOnce(&Reader) -> T) -> Result<Option<T>, OpenError> {
    read_whole(path, check, |table, format| match format {
        FORMAT => Ok(look(&Reader::new(table, &Unreadable::default()))),
        older => Ok(upgrade::preview(table, older, |writer| look(writer))?),
    })
}

/// Checks every page, even of a database in use, and names the records whose own checksums fail. A write beside such a
/// record gives its page a sound one. Blocks.
pub fn verify(path: &Path) -> Result<Vec<String>, OpenError> {
    let altered = |table: &dyn Table, format| {
        let mut names = Vec::new();
        let is_sealed = |shelf: &&Shelf| format > 1 && !matches!(shelf, Shelf::Format | Shelf::SetAside);
        for shelf in Shelf::ALL.iter().filter(is_sealed) {
            for entry in table.within(&shelf.key([]), Order::Ascending)? {
                let (key, bytes) = entry?;
                if !bytes.is_empty() && unseal(&key, &bytes).is_none() {
                    names.push(key.to_string());
                }
            }
        }
        Ok(names)
    };
    read_whole(path, Check::EveryPage, altered).map(Option::unwrap_or_default)
}

/// Shows `look` all that has been committed, and its format.
fn read_whole<T>(
    path: &Path,
    check: Check,
    look: impl FnOnce(&dyn Table, u32) -> Result<T, OpenError>,
) -> Result<Option<T>, OpenError> {
    examine_with_journal(path, check, |table, format, recent| {
        if recent.is_missing {
            tracing::error!("the database's .journal file is missing or cut short, so the last moves may be left out");
        }
        look(&Layered { table, changes: &recent.changes }, format)
    })
}

/// Shows `look` the database's own file, its format and what its journal adds, if this release can use them.
fn examine_with_journal<T>(
    path: &Path,
    check: Check,
    look: impl FnOnce(&dyn Table, u32, Recent) -> Result<T, OpenError>,
) -> Result<Option<T>, OpenError> {
    // The journal is read first. If a checkpoint follows, the database then holds all of it, under another mark.
    let journal = journal::read(path)?;
    examine(path, check, |table| look(table, format_of(table)?, Recent::of(table, &journal)?.unless_damaged()?))
}

/// Returns about how many MiB the next start needs beside the database in order to migrate it, if it has to. Blocks.
pub fn room_to_migrate(path: &Path) -> Result<Option<u64>, OpenError> {
    let is_old = examine(path, Check::Header, format_of)?.is_some_and(|format| format < FORMAT);
    Ok(is_old.then_some(upgrade::room_needed(&fs::metadata(path)?)))
}
