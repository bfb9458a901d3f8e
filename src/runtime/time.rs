//! The one source of time. It is tokio's clock, so the time-outs of serenity and reqwest follow it too.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use jiff::Timestamp;
pub use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

static STOPPED_AT: OnceLock<Timestamp> = OnceLock::new();
static MILLISECONDS_MOVED: AtomicU64 = AtomicU64::new(0);

#[expect(clippy::disallowed_methods, reason = "This is the source.")]
pub fn now() -> Instant {
    Instant::now()
}

/// Returns the calendar's reading. Unlike [`now`], it goes on while the machine is suspended, and may be set back.
#[expect(clippy::disallowed_methods, reason = "This is the source.")]
pub fn date() -> Timestamp {
    let unmoved = STOPPED_AT.get().copied().unwrap_or_else(Timestamp::now);
    unmoved.checked_add(moved()).unwrap_or(Timestamp::MAX)
}

/// Returns how far time has been moved ahead in all.
pub fn moved() -> Duration {
    Duration::from_millis(MILLISECONDS_MOVED.load(Ordering::Relaxed))
}

/// Moves time ahead at one stroke, and wakes whatever has come due.
///
/// # Panics
/// Panics on the runtime of [`super::on_real_time`], which has no remote control that could ask for this.
pub async fn move_ahead(span: Duration) {
    MILLISECONDS_MOVED.fetch_add(span.as_millis().try_into().unwrap_or(u64::MAX), Ordering::Relaxed);
    if is_stopped() {
        tokio::time::advance(span).await;
    } else {
        tokio::time::pause();
        tokio::time::advance(span).await;
        tokio::time::resume();
    }
}

pub(super) fn stop_at(date: Timestamp) {
    STOPPED_AT.get_or_init(|| date);
}

fn is_stopped() -> bool {
    STOPPED_AT.get().is_some()
}
