//! Work that is done off the async threads. It is counted, so that the process can tell when it has nothing to do.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use tokio::runtime::Handle;
use tokio::sync::{Notify, oneshot};
use tokio::task::JoinError;

static AWAITED: AtomicUsize = AtomicUsize::new(0);
static QUIET: Notify = Notify::const_new();

/// A task holds this while it waits for another thread. Time is not moved meanwhile, so such work takes none in a test.
#[must_use]
pub struct Awaited(());

pub fn awaited() -> Awaited {
    AWAITED.fetch_add(1, Ordering::Relaxed);
    Awaited(())
}

impl Drop for Awaited {
    fn drop(&mut self) {
        AWAITED.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Runs brief work, such as a read or a picture, on one of the few threads that all of it shares. It fails if it panics.
#[expect(clippy::disallowed_methods, reason = "It is counted here.")]
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, JoinError> {
    let _awaited = awaited();
    tokio::task::spawn_blocking(work).await
}

#[derive(Debug, thiserror::Error)]
pub enum Unfinished {
    #[error("no thread could be started: {0}")]
    NoThread(#[from] io::Error),
    #[error("its thread panicked")]
    Panicked,
}

/// Runs work that may take seconds on a thread of its own, which a stop does not wait for.
pub async fn lengthy<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Unfinished> {
    let _awaited = awaited();
    let (finish, finished) = oneshot::channel();
    start_thread(name, || drop(finish.send(work())))?;
    finished.await.map_err(|_| Unfinished::Panicked)
}

/// Starts a thread that reads the same time as its caller. Whoever waits for it holds an [`Awaited`].
#[expect(clippy::disallowed_methods, reason = "The thread is given the runtime's clock here.")]
pub fn start_thread(name: &str, run: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let runtime = Handle::try_current().ok();
    let run = move || {
        let _clock = runtime.as_ref().map(Handle::enter);
        run();
    };
    thread::Builder::new().name(name.to_owned()).spawn(run).map(drop)
}

/// Waits until no task can go on before time passes or something comes from outside. It needs a runtime whose time
/// can be moved.
pub async fn quiet() {
    QUIET.notified().await;
}

pub(super) fn note_that_all_tasks_wait() {
    if AWAITED.load(Ordering::Relaxed) == 0 {
        QUIET.notify_waiters();
    }
}
