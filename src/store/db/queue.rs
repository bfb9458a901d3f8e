//! The thread that commits. Writes that arrive while the disk syncs share the next sync.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};

use tokio::sync::{Semaphore, oneshot};

use super::connection::Connection;
use super::journaled::Outlives;
use super::layered::{Changes, Layered};
use super::reader::Reader;
use super::set_aside::with_set_aside;
use super::table::Table;
use super::unreadable::Unreadable;
use super::writer::Writer;
use crate::runtime::time::{self, Instant};
use crate::runtime::work;
use crate::store::error::StoreError;

/// More writes than this wait their turn outside the queue. It is also the most that share a commit.
const QUEUE_LENGTH: u32 = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    Now,
    /// The write can be made again, so it takes no sync of its own. Only a power cut can lose it.
    Bookkeeping,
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
        let waiting = std::iter::once(first).chain(queued.try_iter().take(QUEUE_LENGTH as usize));
        let (apart, shared) = waiting.partition(|job| job.urgency == Urgency::Apart);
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
    for job in group {
        job.committed.send(result.clone()).ok();
    }
}

/// Commits a group of writes. A commit can fail after its records have reached the file, so only reading them back
/// tells what to answer.
fn save(connection: &Connection, group: &mut [Job]) -> Result<(), StoreError> {
    let outlives = if group.iter().all(|job| job.urgency == Urgency::Bookkeeping) {
        Outlives::Process
    } else {
        Outlives::PowerCut
    };
    let mut written = None;
    let committed = connection.with(|database| {
        let written = written.insert(Changes::new());
        *written = database.read(|table| run(table, &connection.unreadable, group))??;
        if written.is_empty() { Ok(()) } else { database.commit(written, outlives) }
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

/// Returns the changes of a group's jobs, each of which sees those of the ones before it.
fn run(table: &dyn Table, unreadable: &Unreadable, group: &mut [Job]) -> Result<Changes, StoreError> {
    let mut all = Changes::new();
    for work in group.iter_mut().filter_map(|job| job.work.take()) {
        let table = Layered { table, changes: &all };
        // A job only reads until it returns, so one that panics leaves the others' work whole.
        let changes = catch_unwind(AssertUnwindSafe(|| work(Writer::new(Reader::new(&table, unreadable)))));
        let changes = with_set_aside(&table, unreadable, changes.unwrap_or_default())?;
        all.extend(changes);
    }
    Ok(all)
}
