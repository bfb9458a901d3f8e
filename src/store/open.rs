//! Opening a database of any format. A file is looked at first, so one that cannot be used is left untouched.

use std::path::Path;
use std::{fs, io};

use super::db::journal::{self, Recent};
use super::db::open::{Check, examine, for_writing, format_of};
use super::db::{Connection, Layered, Order, Reader, Shelf, Table, Unreadable, unseal};
use super::error::{OpenError, StoreError};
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
    if format.is_some_and(|format| format < FORMAT) {
        upgrade::migrate(path)?;
    }
    for_writing(path)
}

fn usable_format(path: &Path, check: Check) -> Result<Option<u32>, OpenError> {
    let journal = journal::read(path)?;
    examine(path, check, |table| {
        let format = format_of(table)?;
        if Recent::of(table, &journal)?.has_gap { Err(StoreError::DamagedJournal.into()) } else { Ok(format) }
    })
}

/// Reads a database, even one in use, left by a crash or of an older format, without changing it. Returns `None` if it is
/// still blank. Blocks.
pub fn inspect<T>(path: &Path, check: Check, look: impl FnOnce(&Reader) -> T) -> Result<Option<T>, OpenError> {
    examine_with_journal(path, check, |table| match format_of(table)? {
        FORMAT => Ok(look(&Reader::new(table, &Unreadable::default()))),
        older => Ok(upgrade::preview(table, older, |writer| look(writer))?),
    })
}

/// Checks every page, even of a database in use, and names the records whose own checksums fail. A write beside such a
/// record gives its page a sound one. Blocks.
pub fn verify(path: &Path) -> Result<Vec<String>, OpenError> {
    let altered = |table: &dyn Table| {
        let mut names = Vec::new();
        let is_sealed = |shelf: &&Shelf| !matches!(shelf, Shelf::Format | Shelf::SetAside);
        for shelf in Shelf::ALL.iter().filter(is_sealed).filter(|_| matches!(format_of(table), Ok(2..))) {
            for entry in table.between(&shelf.key([]), &shelf.key([]).last_within(), Order::Ascending)? {
                let (key, bytes) = entry?;
                names.extend((!bytes.is_empty() && unseal(&key, &bytes).is_none()).then(|| key.to_string()));
            }
        }
        format_of(table).map(|_| names)
    };
    examine_with_journal(path, Check::EveryPage, altered).map(Option::unwrap_or_default)
}

fn examine_with_journal<T>(
    path: &Path,
    check: Check,
    look: impl FnOnce(&dyn Table) -> Result<T, OpenError>,
) -> Result<Option<T>, OpenError> {
    // The journal is read first. If a checkpoint follows, the database then holds all of it, under another mark.
    let journal = journal::read(path)?;
    examine(path, check, |table| look(&Layered { table, changes: &Recent::of(table, &journal)?.whole()? }))
}

/// Returns about how many MiB the next start needs beside the database in order to migrate it, if it has to. Blocks.
pub fn room_to_migrate(path: &Path) -> Result<Option<u64>, OpenError> {
    let is_old = examine(path, Check::Header, format_of)?.is_some_and(|format| format < FORMAT);
    Ok(is_old.then_some(upgrade::room_needed(&fs::metadata(path)?)))
}
