//! Everything that outlives the process, in one redb file and its journal.
//!
//! Imports point one way: `backup` → `open` → `upgrade` → `records` → `db` → `format`.

pub mod backup;
mod db;
mod error;
mod filesystem;
mod format;
mod full_writer;
mod open;
mod puzzle_file;
mod records;
#[cfg(test)]
mod tests;
mod upgrade;

use std::path::{Path, PathBuf};
use std::sync::Arc;

#[cfg(test)]
pub(crate) use db::disk;
pub use db::open::Check;
use db::{Connection, Queue};
pub use db::{Reader, Urgency, Writer};
pub use error::{OpenError, StoreError};
pub use filesystem::{folder_of, sync_name};
pub use format::{TournamentListing, Upload};
pub use full_writer::FullWriter;
pub use open::{inspect, room_to_migrate, verify};
pub use puzzle_file::{PuzzleFile, PuzzleFileError};
pub use records::{Deadline, Due};
use tokio::sync::oneshot;

use crate::runtime::time::Instant;
use crate::runtime::work;
use crate::shards::Shards;

/// The store is a handle on the database. All writes pass through one thread, so each sees all before it and none
/// overlap.
pub struct Store {
    queue: Queue,
    connection: Arc<Connection>,
    /// A database in memory has no path.
    path: Option<PathBuf>,
}

impl Store {
    /// Opens the database, creating it and its folder, or migrating it, if need be. Blocks.
    pub fn open(path: &Path) -> Result<Store, OpenError> {
        Ok(Store { path: Some(path.to_owned()), ..Store::start(open::connect(path)?)? })
    }

    fn start(connection: Connection) -> Result<Store, OpenError> {
        let connection = Arc::new(connection);
        Ok(Store { queue: Queue::start(Arc::clone(&connection))?, connection, path: None })
    }

    /// Marks the database as that of `shards`, or of all, unless it is another process's.
    pub async fn adopt(&self, shards: Option<Shards>) -> Result<(), OpenError> {
        self.write(move |writer| writer.shard_conflict(shards)?.map_or_else(|| Ok(writer.put_shards(shards)?), Err))
            .await
    }

    /// Has `tell` called after each failed commit and before the next, with the instant at which it began.
    pub fn on_failure(&self, tell: impl Fn(Instant) + Send + Sync + 'static) {
        self.queue.on_failure.get_or_init(|| Box::new(tell));
    }

    /// Runs `look` on one consistent snapshot.
    pub async fn read<T, E>(&self, look: impl FnOnce(&Reader) -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (tell, seen) = oneshot::channel();
        self.read_boxed(Box::new(move |reader| drop(tell.send(look(reader))))).await?;
        seen.await.map_err(|_| StoreError::Panicked)?
    }

    /// Runs a read. It is not generic, so that tokio's task is compiled once for all reads.
    async fn read_boxed(&self, look: Box<dyn FnOnce(&Reader) + Send>) -> Result<(), StoreError> {
        let connection = Arc::clone(&self.connection);
        let look = move |reader: &Reader| {
            look(reader);
            Ok(())
        };
        let done = work::blocking(move || connection.read(look)).await;
        if !self.connection.unreadable.is_empty() {
            self.queue.wake();
        }
        done.map_err(|_| StoreError::Panicked)?
    }

    /// Runs `change`, and returns once what it wrote is on disk. If it fails, nothing that it wrote is kept,
    /// unless the error is [`StoreError::Unconfirmed`].
    pub async fn write<T, E>(&self, change: impl FnOnce(&mut Writer) -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        self.queue.submit(Urgency::Now, change).await
    }

    /// Writes as [`Store::write`] does, for a caller that sees to the consequences of writing a game or a tournament.
    pub async fn write_fully<T, E>(
        &self,
        urgency: Urgency,
        change: impl FnOnce(FullWriter) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        self.queue.submit(urgency, move |writer| change(FullWriter(writer))).await
    }

    /// Returns how many bytes the file can still grow by, if that is known.
    pub async fn room(&self) -> Option<u64> {
        let path = self.path.clone()?;
        work::blocking(move || filesystem::room(&path)).await.ok()?
    }

    /// Finishes the queued writes and closes the file, so that the next start needs no repair.
    pub async fn close(&self) {
        self.queue.drain().await;
        let connection = Arc::clone(&self.connection);
        if work::blocking(move || connection.close()).await.is_err() {
            tracing::warn!("the database did not close cleanly, and will be checked at the next start");
        }
    }
}
