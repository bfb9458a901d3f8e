//! The thread that commits. Writes that arrive while the disk syncs share the next sync.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, oneshot};

use super::table::{self, Change, TABLE, Table};
use super::{Connection, StoreError, Writer};

/// More writes than this wait their turn outside the queue. It is also the most that share a commit.
const QUEUE_LENGTH: u32 = 256;
/// How long a write that nobody waits for looks for company.
const LINGER: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Urgency {
    Now,
    Soon,
}

type Work = Box<dyn FnOnce(&dyn Table) -> Vec<Change> + Send>;

struct Job {
    urgency: Urgency,
    work: Option<Work>,
    committed: oneshot::Sender<Result<(), StoreError>>,
}

pub(super) struct Queue {
    jobs: Sender<Job>,
    room: Semaphore,
}

impl Queue {
    pub(super) fn start(connection: Arc<Connection>) -> io::Result<Queue> {
        let (jobs, queued) = mpsc::channel();
        std::thread::Builder::new().name("store".to_owned()).spawn(move || serve(&connection, &queued))?;
        Ok(Queue { jobs, room: Semaphore::new(QUEUE_LENGTH as usize) })
    }

    pub(super) async fn submit<T, E>(
        &self,
        urgency: Urgency,
        change: impl FnOnce(&mut Writer) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let _place = self.room.acquire().await.map_err(|_| StoreError::Closed)?;
        let (finish, finished) = oneshot::channel();
        let (committed, commit) = oneshot::channel();
        let work = move |table: &dyn Table| {
            let mut writer = Writer::new(table);
            let result = change(&mut writer);
            let changes = if result.is_ok() { writer.changes } else { Vec::new() };
            finish.send(result).ok();
            changes
        };
        self.jobs.send(Job { urgency, work: Some(Box::new(work)), committed }).map_err(|_| StoreError::Closed)?;
        // A refusal waits for the commit too: it may rest on an earlier write of the same group.
        commit.await.map_err(|_| StoreError::Closed)??;
        finished.await.map_err(|_| StoreError::Panicked)?
    }

    /// Waits for the queued writes, and refuses later ones.
    pub(super) async fn drain(&self) {
        let _all = self.room.acquire_many(QUEUE_LENGTH).await;
        self.room.close();
    }
}

fn serve(connection: &Connection, queued: &Receiver<Job>) {
    while let Ok(first) = queued.recv() {
        let mut group = gather(first, queued);
        let result = connection.with(|database| commit(database, &mut group));
        if let Err(error) = &result {
            tracing::error!(%error, writes = group.len(), "a commit failed");
            connection.reset();
        }
        for job in group {
            job.committed.send(result.clone()).ok();
        }
    }
}

fn gather(first: Job, queued: &Receiver<Job>) -> Vec<Job> {
    let patience = Instant::now() + LINGER;
    let mut group = vec![first];
    while group.last().is_some_and(|job| job.urgency == Urgency::Soon)
        && let Ok(job) = queued.recv_timeout(patience.saturating_duration_since(Instant::now()))
    {
        group.push(job);
    }
    group.extend(queued.try_iter().take(QUEUE_LENGTH as usize));
    group
}

fn commit(database: &redb::Database, group: &mut [Job]) -> Result<(), StoreError> {
    let transaction = database.begin_write().map_err(StoreError::storage)?;
    let mut table = transaction.open_table(TABLE).map_err(StoreError::storage)?;
    let mut changed = false;
    for work in group.iter_mut().filter_map(|job| job.work.take()) {
        // A job only reads until it returns, so one that panics leaves the others' work whole.
        let changes = catch_unwind(AssertUnwindSafe(|| work(&table))).unwrap_or_default();
        table::apply(&mut table, &changes)?;
        changed |= !changes.is_empty();
    }
    drop(table);
    if changed {
        transaction.commit().map_err(StoreError::storage)
    } else {
        transaction.abort().map_err(StoreError::storage)
    }
}
