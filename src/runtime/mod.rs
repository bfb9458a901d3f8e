//! What the whole process runs on: its threads, its one source of time and its one source of chance.
//!
//! Nothing else asks the system for either, which `clippy.toml` checks. So a test or the playground can take over both.

pub mod chance;
pub mod remote;
pub mod time;
pub mod work;

use std::io;

use tokio::runtime::{Builder, Runtime};

/// Builds the runtime of a real bot. tokio cannot move the time of a runtime with worker threads.
pub fn on_real_time() -> io::Result<Runtime> {
    // Each thread keeps megabytes of the heap, so there are few. The blocking ones, which draw boards and read the
    // database, have more to do than the async ones.
    let mut builder = Builder::new_multi_thread();
    // The gateway's reader goes on at each look for I/O. The tasks of its last burst must be done by then, or they pile up.
    builder.enable_all().event_interval(2048);
    builder.worker_threads((cores() / 2).clamp(1, 4)).max_blocking_threads(blocking_threads()).build()
}

/// Builds the playground's runtime, whose time runs and can also be moved ahead.
pub fn on_movable_time() -> io::Result<Runtime> {
    movable().max_blocking_threads(blocking_threads()).build()
}

/// Builds a test's runtime, whose time stands at `date` until it is moved. tokio would move it if no blocking task
/// were running, so the caller keeps one of those going, and has a thread more for it.
pub fn on_stopped_time(date: jiff::Timestamp) -> io::Result<Runtime> {
    time::stop_at(date);
    movable().start_paused(true).max_blocking_threads(blocking_threads() + 1).build()
}

/// With one thread for all tasks, that thread's going to sleep shows that none of them can go on.
fn movable() -> Builder {
    let mut builder = Builder::new_current_thread();
    builder.enable_all().on_thread_park(work::note_that_all_tasks_wait);
    builder
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn blocking_threads() -> usize {
    cores().clamp(2, 8)
}
