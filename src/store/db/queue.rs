//! The thread that commits. Writes that arrive while the disk syncs share the next sync.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::{Semaphore, oneshot};

use super::connection::Connection;
use super::reader::{Changes, Reader};
use super::transaction::{Transaction, transact};
use super::writer::Writer;
use crate::runtime::time::{self, Instant};
use crate::runtime::work;
use crate::store::error::StoreError;

/// More writes than this wait their turn outside the queue. It is also the most that share a commit.
const QUEUE_LENGTH: u32 = 256;
/// A write that nobody waits for lingers this long for another to share its commit.
const LINGER: Duration = Duration::from_millis(25);
/// While writes crowd, commits are at least this far apart: a commit costs much the same for one write as for several.
const SPACING: Duration = Duration::from_millis(16);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    Now,
    /// The write is bookkeeping that nobody waits for, so it lingers to share another write's sync.
    Soon,
    /// The write is large and games can do without it, so it gets a commit of its own, whose failure is nobody else's.
    Apart,
}

type Work = Box<dyn FnOnce(Writer) -> Changes + Send>;

/// The callback is given the instant at which a failed group of writes was taken up.
type OnFailure = Arc<OnceLock<Box<dyn Fn(Instant) + Send + Sync>>>;

struct Job {
    urgency: Urgency,
    work: Option<Work>,
    committed: oneshot::Sender<Result<(), StoreError>>,
}

pub struct Queue {
    jobs: Sender<Job>,
    room: Semaphore,
    pub on_failure: OnFailure,
}

impl Queue {
    pub fn start(connection: Arc<Connection>) -> io::Result<Queue> {
        let (jobs, queued) = mpsc::channel();
        let on_failure = OnFailure::default();
        let told = Arc::clone(&on_failure);
        work::start_thread("store", move || serve(&connection, &queued, &told))?;
        Ok(Queue { jobs, room: Semaphore::new(QUEUE_LENGTH as usize), on_failure })
    }

    pub async fn submit<T, E>(
        &self,
        urgency: Urgency,
        change: impl FnOnce(&mut Writer) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let _place = self.room.acquire().await.map_err(|_| StoreError::Closed)?;
        let _awaited = work::awaited();
        let (finish, finished) = oneshot::channel();
        let (committed, commit) = oneshot::channel();
        let work = move |mut writer: Writer| {
            let result = change(&mut writer);
            let changes = if result.is_ok() { writer.into_changes() } else { Changes::new() };
            finish.send(result).ok();
            changes
        };
        self.jobs.send(Job { urgency, work: Some(Box::new(work)), committed }).map_err(|_| StoreError::Closed)?;
        // A refusal waits for the commit too: it may rest on an earlier write of the same group.
        commit.await.map_err(|_| StoreError::Closed)??;
        finished.await.map_err(|_| StoreError::Panicked)?
    }

    /// Brings about a commit, in which the records that were found unreadable are set aside. Nobody waits for it.
    pub fn wake(&self) {
        let work = Box::new(|_: Writer| Changes::new());
        self.jobs.send(Job { urgency: Urgency::Now, work: Some(work), committed: oneshot::channel().0 }).ok();
    }

    /// Waits for the queued writes, and refuses later ones.
    pub async fn drain(&self) {
        let _all = self.room.acquire_many(QUEUE_LENGTH).await;
        self.room.close();
    }
}

fn serve(connection: &Connection, queued: &Receiver<Job>, on_failure: &OnFailure) {
    while let Ok(first) = queued.recv() {
        let (apart, shared) = gather(first, queued).into_iter().partition(|job| job.urgency == Urgency::Apart);
        commit(connection, shared, Some(on_failure));
        Vec::into_iter(apart).for_each(|job| commit(connection, vec![job], None));
    }
}

fn commit(connection: &Connection, mut group: Vec<Job>, on_failure: Option<&OnFailure>) {
    if group.is_empty() {
        return;
    }
    let began = time::now();
    let result = save(connection, &mut group);
    if let Err(error) = &result {
        tracing::error!(%error, writes = group.len(), "a commit failed");
        if let Some(tell) = on_failure.and_then(|tell| tell.get()) {
            tell(began);
        }
    }
    let is_crowded = group.len() > 1;
    for job in group {
        job.committed.send(result.clone()).ok();
    }
    if is_crowded {
        std::thread::sleep(time::to_block_for(SPACING).saturating_sub(began.elapsed()));
    }
}

fn gather(first: Job, queued: &Receiver<Job>) -> Vec<Job> {
    let patience = time::now() + time::to_block_for(LINGER);
    let mut group = vec![first];
    while group.last().is_some_and(|job| job.urgency == Urgency::Soon)
        && let Ok(job) = queued.recv_timeout(patience.saturating_duration_since(time::now()))
    {
        group.push(job);
    }
    group.extend(queued.try_iter().take(QUEUE_LENGTH as usize));
    group
}

/// Commits a group of writes. A commit can fail after its records have reached the file, so only reading them back
/// tells what to answer.
fn save(connection: &Connection, group: &mut [Job]) -> Result<(), StoreError> {
    let mut written = None;
    let committed = connection.with(|database| {
        let written = written.insert(Changes::new());
        transact(database, &connection.unreadable, |transaction| apply(transaction, group, written))
    });
    let Err(error) = committed else { return Ok(()) };
    let Some(written) = written else { return Err(error) };
    let reopened = connection.reopen();
    if written.is_empty() {
        return Err(error);
    }
    match connection.read(|reader| holds(reader, &written)) {
        Ok(false) => Err(error),
        Ok(true) if reopened.is_ok() => {
            tracing::warn!(%error, "a commit met a fault, but was kept");
            Ok(())
        }
        _ => Err(StoreError::Unconfirmed),
    }
}

fn holds(reader: &Reader, changes: &Changes) -> Result<bool, StoreError> {
    for (key, bytes) in changes {
        if reader.bytes(key)? != *bytes {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Leaves the group's changes in `written` once all are made, and only the commit remains.
fn apply(transaction: &mut Transaction, group: &mut [Job], written: &mut Changes) -> Result<(), StoreError> {
    let mut all = Changes::new();
    for work in group.iter_mut().filter_map(|job| job.work.take()) {
        // A job only reads until it returns, so one that panics leaves the others' work whole.
        let changes = catch_unwind(AssertUnwindSafe(|| work(Writer::new(transaction.reader())))).unwrap_or_default();
        all.extend(transaction.apply(changes)?);
    }
    *written = all;
    Ok(())
}
