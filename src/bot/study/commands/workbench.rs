//! Work that takes seconds or megabytes: reading a file, and making a GIF.

use std::thread;
use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit, oneshot};

use crate::bot::failure::{Failure, Fault, NoReplay};

/// One file is read or one GIF made at a time, since each takes megabytes.
pub static WORKBENCH: Semaphore = Semaphore::const_new(1);
/// A few files are fetched at once, so that one that stalls holds up no other.
pub static DOWNLOADS: Semaphore = Semaphore::const_new(3);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub async fn permit(permits: &'static Semaphore) -> Result<SemaphorePermit<'static>, NoReplay> {
    tokio::time::timeout(LONGEST_WAIT, permits.acquire()).await.ok().and_then(Result::ok).ok_or(NoReplay::Busy)
}

/// On a thread of its own, since it may take seconds, and boards and the database share tokio's few blocking ones.
pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Failure> {
    let (done, result) = oneshot::channel();
    thread::Builder::new()
        .name("workbench".to_owned())
        .spawn(|| drop(done.send(work())))
        .map_err(|_| NoReplay::Busy)?;
    result.await.map_err(|_| Failure::Fault(Fault::Panic))
}
