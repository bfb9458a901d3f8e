//! Saving what is sound of a damaged database.
//!
//! Whatever can be reached is copied to a scratch file, and that is exported. Each record's checksum tells there
//! whether it is sound.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use redb::backends::FileBackend;
use redb::{ConcurrencyMode, Database};

use super::error::BackupError;
use super::export::{Exported, check_there, write};
use crate::model::play::Game;
use crate::model::time::Now;
use crate::shards::Shards;
use crate::store::db::journal::{self, Recent};
use crate::store::db::open::{Check, builder, examine, format_of, is_blank};
use crate::store::db::{Key, Layered, Order, Reader, Shelf, Table, Unreadable, Writer, snapshot, transact, unseal};
use crate::store::error::{OpenError, StoreError};
use crate::store::format::FORMAT;
use crate::store::upgrade;

/// A transaction's bookkeeping grows with its size.
const BYTES_PER_COMMIT: usize = 8 << 20;

/// There is none where the walk meets damage.
type RawRecord = Option<(Key, Vec<u8>)>;

/// Exports the sound records as [`export`](super::export) would. The scratch file goes in `folder`. Blocks.
pub fn salvage(
    database: &Path,
    shards: Option<Shards>,
    folder: &Path,
    out: impl Write,
) -> Result<Exported, BackupError> {
    check_there(database)?;
    let scratch = FileBackend::new(tempfile::tempfile_in(folder)?);
    let copy = builder(ConcurrencyMode::ExclusiveWriter, Check::Header).create_with_backend(scratch);
    let copy = copy.map_err(OpenError::from)?;
    let format = look(database, |table| match catch_unwind(AssertUnwindSafe(|| format_of(table))) {
        Ok(Err(newer @ OpenError::Newer(_))) => Err(newer),
        Ok(Ok(format)) => Ok(format),
        _ => Ok(FORMAT),
    })?;
    let journal = journal::read(database)?;
    let mut gaps = copy_shelves(database, &copy)?;
    if is_blank(&copy)? {
        return Err(BackupError::BeyondSalvage);
    }
    // Damage can also hide records from a walk without breaking it.
    let total = look(database, |whole| Ok(whole.count()?))?;
    if snapshot(&copy)?.count()? < total {
        copy_hidden(database, &copy)?;
    }
    let table = snapshot(&copy)?;
    let hidden = total.saturating_sub(table.count()?);
    if gaps.is_empty() && hidden > 0 {
        gaps.push(format!("{hidden} records or entries of an index that could not be found"));
    }
    let recent = Recent::of(&table, &journal).unwrap_or(Recent { has_gap: true, ..Recent::default() });
    if recent.has_gap || recent.is_missing {
        gaps.push("some of the last commits, which were in the .journal file".to_owned());
    }
    let table = Layered { table: &table, changes: &recent.changes };
    let unreadable = Unreadable::default();
    let export = |writer: &mut Writer| {
        mend_clock(writer)?;
        write(writer, shards, out)
    };
    let mut exported = match format {
        FORMAT => export(&mut Writer::new(Reader::new(&table, &unreadable)))?,
        older => upgrade::preview(&table, older, export)??,
    };
    exported.left_out.extend(gaps);
    Ok(exported)
}

fn look<T>(database: &Path, look: impl FnOnce(&dyn Table) -> Result<T, OpenError>) -> Result<T, BackupError> {
    match examine(database, Check::Header, look) {
        Ok(Some(seen)) => Ok(seen),
        Ok(None) | Err(OpenError::Damaged(_)) => Err(BackupError::BeyondSalvage),
        Err(other) => Err(other.into()),
    }
}

/// Copies each shelf from its first key up to the damage and from its last back to it, and names what lies between. The
/// file is opened anew after each break, since redb fails every read once one has gone beyond its end.
fn copy_shelves(database: &Path, copy: &Database) -> Result<Vec<String>, BackupError> {
    let mut shelves = Shelf::ALL.iter();
    let mut gaps = Vec::new();
    let mut copy_until_break = |table: &dyn Table| {
        for &shelf in shelves.by_ref() {
            if let Err(after) = copy_entries(entries(table, shelf, Order::Ascending), copy)? {
                return Ok(Some((shelf, after)));
            }
        }
        Ok(None)
    };
    while let Some((shelf, after)) = look(database, &mut copy_until_break)? {
        let before = look(database, |table| Ok(copy_entries(entries(table, shelf, Order::Descending), copy)?))?;
        let name =
            |key: Option<Key>, end: &str| key.map_or_else(|| format!("the {end} of {shelf:?}"), |key| key.to_string());
        gaps.push(format!("whatever lay between {} and {}", name(after, "start"), name(before.err().flatten(), "end")));
    }
    Ok(gaps)
}

/// Copies the records that pass their checksum, in one walk over all shelves. A key that damage has moved to a later
/// shelf ends the walk over its own as if that were whole, but no key lies beyond the end of this one.
fn copy_hidden(database: &Path, copy: &Database) -> Result<(), BackupError> {
    let is_altered = |(key, bytes): &(Key, Vec<u8>)| unseal(key, bytes).is_none();
    look(database, |table| {
        let all = walk(table, &Key::default(), Order::Ascending);
        copy_entries(all.map(|all| all.filter(|entry| !entry.as_ref().is_some_and(is_altered))), copy)?.ok();
        Ok(())
    })
}

fn entries(table: &dyn Table, shelf: Shelf, order: Order) -> Option<impl Iterator<Item = RawRecord>> {
    // A key that damage has moved to another shelf counts as a break, since nothing would miss it there.
    let is_here = move |(key, _): &(Key, Vec<u8>)| key.shelf() == Some(shelf);
    Some(walk(table, &shelf.key([]), order)?.map(move |entry| entry.filter(is_here)))
}

fn walk<'a>(table: &'a dyn Table, prefix: &Key, order: Order) -> Option<impl Iterator<Item = RawRecord> + use<'a>> {
    let entries = catch_unwind(AssertUnwindSafe(|| table.within(prefix, order)));
    Some(entries.ok()?.ok()?.map(Result::ok))
}

/// Copies entries until they end or break off. The inner error holds the last key that was read before the break.
fn copy_entries(
    entries: Option<impl Iterator<Item = RawRecord>>,
    copy: &Database,
) -> Result<Result<(), Option<Key>>, StoreError> {
    let Some(mut entries) = entries else { return Ok(Err(None)) };
    let mut last = None;
    loop {
        let ended = transact(copy, &Unreadable::default(), |transaction| {
            let mut written = 0;
            while written < BYTES_PER_COMMIT {
                let (key, bytes) = match catch_unwind(AssertUnwindSafe(|| entries.next())) {
                    Ok(Some(Some(entry))) => entry,
                    Ok(None) => return Ok(Some(Ok(()))),
                    _ => return Ok(Some(Err(last.take()))),
                };
                transaction.set(&key, Some(&bytes))?;
                written += key.bytes().len() + bytes.len();
                last = Some(key);
            }
            Ok::<_, StoreError>(None)
        })?;
        if let Some(ended) = ended {
            return Ok(ended);
        }
    }
}

/// If the clock's reading is lost, the latest turn's beginning stands in: no game could go on from zero.
fn mend_clock(writer: &mut Writer) -> Result<(), StoreError> {
    if writer.clock()?.is_some() {
        return Ok(());
    }
    let mut now = Now::BEGINNING;
    for game in writer.scan::<Game>(Shelf::Games.key([]))? {
        now.moment = now.moment.max(game?.turn.began);
    }
    writer.put_clock(now)
}
