//! Restoring a backup, in one transaction: all of it or nothing.

use std::collections::BTreeSet;
use std::io::{BufRead, Read};
use std::path::Path;

use super::draft::Draft;
use super::error::{BackupError, check_covered};
use super::lines::{Lines, lines};
use super::record::{flaw, put, shift_moments};
use crate::shards::Shards;
use crate::store::db::open::Check;
use crate::store::db::{Connection, Reader, Transaction, transact};
use crate::store::format::line::{BackupLine, Header};
use crate::store::{open, upgrade};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The backup goes into a database that holds nothing.
    Restore,
    /// The backup is added to what the database holds, if no server is in both.
    Merge,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub records: u64,
    /// The records of other shards are skipped.
    pub skipped: u64,
}

/// Takes the records of `shards`, or all. Blocks.
pub fn import(database: &Path, input: impl Read, shards: Option<Shards>, mode: Mode) -> Result<Imported, BackupError> {
    let mut lines = lines(input);
    let header = lines.header()?;
    if mode == Mode::Restore {
        check_covered(header.shards, shards)?;
        if would_migrate_in_vain(database) {
            return Err(BackupError::NotEmpty);
        }
    }
    let draft = Draft::unless_there(database)?;
    let connection = open::connect(draft.as_ref().map_or(database, Draft::path))?;
    let imported = restore(&connection, lines, &header, shards, mode);
    connection.close();
    match draft {
        Some(draft) if imported.is_ok() => draft.adopt()?,
        Some(draft) => draft.discard()?,
        None => {}
    }
    imported
}

/// Returns whether the database is of an older format and holds data. Any fault is left for the opening to report.
fn would_migrate_in_vain(database: &Path) -> bool {
    let has_servers = |reader: &Reader| reader.servers().is_ok_and(|servers| !servers.is_empty());
    matches!(open::room_to_migrate(database), Ok(Some(_)))
        && matches!(open::inspect(database, Check::Header, has_servers), Ok(Some(true)))
}

/// Restores a backup in memory, and makes one of that.
#[cfg(any(test, fuzzing))]
pub fn restore_and_export(input: &[u8]) -> Result<Vec<u8>, BackupError> {
    use redb::backends::InMemoryBackend;

    use crate::store::db::journal::Journal;
    use crate::store::db::open::with_journal;

    let mut lines = lines(input);
    let header = lines.header()?;
    let connection = Connection::new(|| {
        let database = redb::Builder::new().create_with_backend(InMemoryBackend::new())?;
        with_journal(database, Journal::on(InMemoryBackend::new()))
    })?;
    restore(&connection, lines, &header, None, Mode::Restore)?;
    let mut written = Vec::new();
    connection.read(|reader| super::export::write(reader, None, &mut written)).map(|_| written)
}

fn restore(
    connection: &Connection,
    mut lines: Lines<impl BufRead>,
    header: &Header,
    shards: Option<Shards>,
    mode: Mode,
) -> Result<Imported, BackupError> {
    let fill = |transaction: &mut Transaction| fill(transaction, &mut lines, header, shards, mode);
    connection.with(|both| Ok(transact(both.database(), &connection.unreadable, fill)))?
}

fn fill(
    transaction: &mut Transaction,
    lines: &mut Lines<impl BufRead>,
    header: &Header,
    shards: Option<Shards>,
    mode: Mode,
) -> Result<Imported, BackupError> {
    let present = transaction.reader().servers()?;
    if mode == Mode::Restore && !present.is_empty() {
        return Err(BackupError::NotEmpty);
    }
    let clock = transaction.reader().clock()?.filter(|_| !present.is_empty()).unwrap_or(header.clock);
    transaction.change(|writer| {
        // After a merge, the shards that the database is for are those that it is next started with.
        writer.put_shards(if present.is_empty() { shards.or(header.shards) } else { None })?;
        writer.put_clock(clock)
    })?;

    let mut imported = Imported::default();
    let mut added = BTreeSet::new();
    let version = header.sachmat_backup;
    let last = loop {
        let mut line = lines.next()?.ok_or(BackupError::Incomplete)?;
        match line.server() {
            None => break line,
            Some(server) if shards.is_some_and(|shards| !shards.serves(server)) => imported.skipped += 1,
            Some(server) if present.contains(&server) => return Err(BackupError::Overlap(server)),
            Some(server) => {
                if let Some(problem) = flaw(&transaction.reader(), &line, version)? {
                    return Err(lines.fault(problem));
                }
                shift_moments(&mut line, |moment| moment.shifted(header.clock.moment, clock.moment));
                transaction.change(|writer| put(writer, line, version))?;
                imported.records += 1;
                added.insert(server);
            }
        }
    };
    let is_whole = matches!(last, BackupLine::End { records, .. } if records == imported.records + imported.skipped);
    if !is_whole || lines.next()?.is_some() {
        return Err(BackupError::Incomplete);
    }
    if version == 1 {
        added.into_iter().try_for_each(|server| transaction.change(|writer| upgrade::finish_server(writer, server)))?;
    }
    Ok(imported)
}
