//! Work that takes seconds or megabytes: reading a file, and making a GIF.

use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::bot::failure::{Failure, Fault, NoReplay};
use crate::runtime::time;
use crate::runtime::work::{self, Unfinished};

/// One file is read or one GIF made at a time, since each takes megabytes.
pub static WORKBENCH: Semaphore = Semaphore::const_new(1);
/// A few files are fetched at once, so that one that stalls holds up no other.
pub static DOWNLOADS: Semaphore = Semaphore::const_new(3);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub async fn permit(permits: &'static Semaphore) -> Result<SemaphorePermit<'static>, NoReplay> {
    time::timeout(LONGEST_WAIT, permits.acquire()).await.ok().and_then(Result::ok).ok_or(NoReplay::Busy)
}

/// Runs a job on a thread of its own, since it may take seconds, and boards and the database share tokio's few blocking
/// ones.
pub async fn off_thread<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> Result<T, Failure> {
    work::lengthy("workbench", job).await.map_err(|unfinished| match unfinished {
        Unfinished::NoThread(_) => NoReplay::Busy.into(),
        Unfinished::Panicked => Failure::Fault(Fault::Panic),
    })
}
