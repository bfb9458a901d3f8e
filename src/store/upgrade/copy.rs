//! Filling a new database from one of an older format, in order of key and in little memory.

use std::time::Duration;

use redb::{ConcurrencyMode, StorageBackend};

use super::convert::{Converted, UNCONVERTED, finish_server};
use super::split;
use crate::runtime::time;
use crate::store::db::open::{Check, builder, format_of, mark_format};
use crate::store::db::{Key, Order, Table, Unreadable, transact};
use crate::store::error::{OpenError, StoreError};

/// A transaction's bookkeeping grows with its size.
const BYTES_PER_COMMIT: usize = if cfg!(test) { 2 << 10 } else { 8 << 20 };
const REPORT_EVERY: Duration = Duration::from_secs(2);

/// Fills the new database. Once this succeeds, all of it is on disk. Until then it is of no use.
pub(super) fn copy(old: &dyn Table, new: impl StorageBackend) -> Result<(), OpenError> {
    let database = builder(ConcurrencyMode::SingleWriter, Check::Header).create_with_backend(new)?;
    let is_first_format = format_of(old)? == 1;
    let converted = Converted(old);
    let old = if is_first_format { &converted } else { old };
    let unreadable = Unreadable::default();
    let mut entries = old.within(&Key::default(), Order::Ascending)?.peekable();
    let total = old.count()?;
    let mut done = 0;
    let mut reported = time::now();
    while entries.peek().is_some() {
        if done == 0 || reported.elapsed() >= REPORT_EVERY {
            tracing::info!("migrating the database: {} % of {total} entries", done * 100 / total.max(1));
            reported = time::now();
        }
        transact(&database, &unreadable, |transaction| {
            let mut written = 0;
            while written < BYTES_PER_COMMIT
                && let Some((key, bytes)) = entries.next().transpose()?
            {
                transaction.set(&key, Some(&bytes))?;
                written += key.bytes().len() + bytes.len();
                done += 1;
                if is_first_format && bytes.first() == Some(&UNCONVERTED) {
                    unreadable.note(&key, bytes);
                }
            }
            Ok::<(), StoreError>(())
        })?;
    }
    transact(&database, &unreadable, |transaction| {
        // Now that the indexes are there too, this sets aside what was noted.
        transaction.change(|_| Ok(()))?;
        for server in transaction.reader().servers()? {
            if is_first_format {
                transaction.change(|writer| finish_server(writer, server))?;
            }
            for id in transaction.reader().tournament_ids(server)? {
                transaction.change(|writer| split::tournament(writer, server, id))?;
            }
        }
        mark_format(transaction)
    })?;
    Ok(database.close()?)
}
