//! The one thread that draws charts.
//!
//! A chart needs megabytes for a moment, which the allocator then keeps for each thread that has drawn one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use tokio::sync::{mpsc, oneshot};

/// More charts than this wait their turn outside the queue.
const QUEUE_LENGTH: usize = 16;

type Job = Box<dyn FnOnce() + Send>;

pub struct Easel(mpsc::Sender<Job>);

impl Easel {
    pub fn start() -> Easel {
        let (jobs, mut queued) = mpsc::channel::<Job>(QUEUE_LENGTH);
        let serve = move || {
            while let Some(job) = queued.blocking_recv() {
                catch_unwind(AssertUnwindSafe(job)).ok();
            }
        };
        if let Err(error) = thread::Builder::new().name("charts".to_owned()).spawn(serve) {
            tracing::error!(%error, "no charts will be drawn");
        }
        Easel(jobs)
    }

    /// Nothing, if `draw` panics or there is no thread.
    pub async fn draw<T: Send + 'static>(&self, draw: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let (finish, finished) = oneshot::channel();
        self.0.send(Box::new(move || _ = finish.send(draw()))).await.ok()?;
        finished.await.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn one_thread_draws_everything_and_outlives_a_panic() {
        let easel = Easel::start();
        let first = easel.draw(|| thread::current().id()).await.unwrap();
        assert_eq!(easel.draw(|| -> u8 { panic!("a broken chart") }).await, None);
        assert_eq!(easel.draw(|| thread::current().id()).await, Some(first));
    }
}
