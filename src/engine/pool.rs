//! A few low-priority threads that serve users in turn. Each starts when needed, and ends when it has long been idle.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use tokio::sync::{oneshot, watch};

use crate::runtime::work;

/// There is no room for this request now, or the engines have shut down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engines are busy")]
pub struct Busy;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// This many searches run at one time, each with its own Stockfish process.
    pub threads: usize,
    /// This many searches may wait in all, and `queue_per_user` for one user.
    pub queue: usize,
    pub queue_per_user: usize,
    /// This many reviews may be running or waiting. A user has one at most.
    pub reviews: usize,
    /// A thread and its Stockfish outlast their work by this long.
    pub idle: Duration,
    /// Stockfish counts as hung once it is this late.
    pub patience: Duration,
    /// A built-in search for a hint or a review visits so many positions at most.
    pub most_positions: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            threads: thread::available_parallelism().map_or(1, |cores| cores.get().min(4)),
            queue: 256,
            queue_per_user: 8,
            reviews: 16,
            idle: Duration::from_secs(120),
            patience: Duration::from_secs(5),
            most_positions: u32::MAX,
        }
    }
}

impl Limits {
    /// Returns the limits for tests of all but the engine's strength, which would wait minutes for a true review.
    pub fn hasty() -> Limits {
        Limits { most_positions: 3_000, ..Limits::default() }
    }
}

/// Each thread owns a `Tool`, which it lends to its jobs and drops when it ends.
pub struct Pool<Tool>(Arc<Shared<Tool>>);

struct Shared<Tool> {
    limits: Limits,
    state: Mutex<State<Tool>>,
    work_arrived: Condvar,
    /// Every thread holds a receiver until it has dropped its tool.
    alive: watch::Sender<()>,
}

struct State<Tool> {
    /// Jobs are ordered by round. A user has at most one job in each.
    queue: VecDeque<Job<Tool>>,
    round: u64,
    threads: usize,
    idle_threads: usize,
    is_closed: bool,
}

struct Job<Tool> {
    user: u64,
    round: u64,
    work: Box<dyn FnOnce(&mut Tool) + Send>,
}

impl<Tool: Default + 'static> Pool<Tool> {
    pub fn new(limits: Limits) -> Self {
        let state = State { queue: VecDeque::new(), round: 0, threads: 0, idle_threads: 0, is_closed: false };
        let state = Mutex::new(state);
        let alive = watch::Sender::new(());
        Pool(Arc::new(Shared { limits, state, work_arrived: Condvar::new(), alive }))
    }

    /// Queues work at once, if there is room. It is skipped if the future is dropped before its turn.
    pub fn run<T: Send + 'static>(
        &self,
        user: u64,
        work: impl FnOnce(&mut Tool) -> T + Send + 'static,
    ) -> impl Future<Output = Result<T, Busy>> {
        let (reply, answer) = oneshot::channel();
        let work = move |tool: &mut Tool| {
            if !reply.is_closed() {
                let _ = reply.send(work(tool));
            }
        };
        let queued = self.enqueue(user, Box::new(work));
        async move {
            queued?;
            let _awaited = work::awaited();
            answer.await.map_err(|_| Busy)
        }
    }

    fn enqueue(&self, user: u64, work: Box<dyn FnOnce(&mut Tool) + Send>) -> Result<(), Busy> {
        let mut state = self.0.state.lock();
        let limits = self.0.limits;
        let own = state.queue.iter().filter(|job| job.user == user);
        if state.is_closed || state.queue.len() >= limits.queue || own.clone().count() >= limits.queue_per_user {
            return Err(Busy);
        }
        let round = 1 + own.map(|job| job.round).max().unwrap_or(state.round);
        if state.idle_threads <= state.queue.len() && state.threads < limits.threads {
            let shared = Arc::clone(&self.0);
            let alive = self.0.alive.subscribe();
            let serve = move || {
                shared.serve();
                drop(alive);
            };
            match work::start_thread("engine", serve) {
                Ok(()) => state.threads += 1,
                Err(error) => tracing::warn!(%error, "could not start an engine thread"),
            }
        }
        if state.threads == 0 {
            return Err(Busy);
        }
        let place = state.queue.partition_point(|job| job.round <= round);
        state.queue.insert(place, Job { user, round, work });
        self.0.work_arrived.notify_one();
        Ok(())
    }

    /// Refuses what waits, and returns once the running jobs have ended and the tools are dropped.
    pub async fn shut_down(&self) {
        self.0.close();
        self.0.alive.closed().await;
    }
}

impl<Tool> Drop for Pool<Tool> {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl<Tool> Shared<Tool> {
    fn close(&self) {
        let mut state = self.state.lock();
        state.is_closed = true;
        state.queue.clear();
        self.work_arrived.notify_all();
    }

    fn serve(&self)
    where
        Tool: Default,
    {
        lower_priority();
        let mut tool = Tool::default();
        while let Some(job) = self.next_job() {
            if panic::catch_unwind(AssertUnwindSafe(|| (job.work)(&mut tool))).is_err() {
                tool = Tool::default();
            }
        }
    }

    /// Waits for a job. If none comes, the calling thread no longer counts as one of the pool's.
    fn next_job(&self) -> Option<Job<Tool>> {
        let mut state = self.state.lock();
        state.idle_threads += 1;
        let has_nothing_to_do = |state: &mut State<Tool>| state.queue.is_empty() && !state.is_closed;
        self.work_arrived.wait_while_for(&mut state, has_nothing_to_do, self.limits.idle);
        state.idle_threads -= 1;
        let job = state.queue.pop_front();
        match &job {
            Some(job) => state.round = job.round,
            None => state.threads -= 1,
        }
        job
    }
}

/// Lets people's moves go first. Only Linux keeps a priority for each thread, which its child processes inherit.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::debug!(%error, "could not lower an engine thread's priority");
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;

    use super::*;

    /// Returns a pool whose one thread is held up until the sender is dropped. Its tool counts the jobs done.
    async fn blocked(limits: Limits) -> (Pool<u32>, mpsc::Sender<()>) {
        let pool = Pool::new(Limits { threads: 1, ..limits });
        let (release, released) = mpsc::channel();
        let (start, started) = oneshot::channel();
        let block = move |_: &mut u32| {
            start.send(()).unwrap();
            released.recv().unwrap_err();
        };
        pool.enqueue(0, Box::new(block)).unwrap();
        started.await.unwrap();
        (pool, release)
    }

    fn count(done: &mut u32) -> u32 {
        *done += 1;
        *done
    }

    #[tokio::test]
    async fn users_are_served_in_turn() {
        let (pool, release) = blocked(Limits::default()).await;
        let answers = [1, 1, 1, 2, 2, 3].map(|user| pool.run(user, count));
        drop(release);
        assert_eq!(join_all(answers).await, [1, 4, 6, 2, 5, 3].map(Ok));
    }

    #[tokio::test]
    async fn a_full_share_refuses_one_user_and_a_full_queue_all() {
        let (pool, release) = blocked(Limits { queue: 3, queue_per_user: 2, ..Limits::default() }).await;
        let answers = [1, 1, 1, 2, 3].map(|user| pool.run(user, count));
        drop(release);
        assert_eq!(join_all(answers).await, [Ok(1), Ok(3), Err(Busy), Ok(2), Err(Busy)]);
    }

    #[tokio::test]
    async fn abandoned_work_is_skipped() {
        let (pool, release) = blocked(Limits::default()).await;
        drop(pool.run(1, count));
        drop(release);
        assert_eq!(pool.run(1, count).await, Ok(1));
    }

    #[tokio::test]
    async fn a_panic_costs_one_job() {
        let pool = Pool::new(Limits { threads: 1, ..Limits::default() });
        assert_eq!(pool.run(1, |_| -> u32 { panic!("on purpose") }).await, Err(Busy));
        assert_eq!(pool.run(1, count).await, Ok(1));
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn only_the_pool_runs_at_low_priority() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let before = niceness();
        assert_eq!(Pool::new(Limits::default()).run(1, move |()| niceness()).await, Ok((before + 10).min(19)));
        assert_eq!(niceness(), before);
    }
}
