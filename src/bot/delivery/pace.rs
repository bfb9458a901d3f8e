//! Keeping under the 50 requests a second that Discord allows a bot, its answers to interactions aside.

use std::time::Duration;

use parking_lot::Mutex;

use crate::runtime::time::{self, Instant, sleep_until};

/// This gap allows about 45 a second, as timers round up. The rest is for requests that bunch on their way.
const GAP: Duration = Duration::from_millis(21);
const LONGEST_PAUSE: Duration = Duration::from_secs(60 * 60);

pub struct Pace {
    /// The lock is held while waiting, so that after a stall the requests in line do not all go at once.
    next: tokio::sync::Mutex<Instant>,
    paused_until: Mutex<Instant>,
}

impl Pace {
    pub fn new() -> Pace {
        Pace { next: time::now().into(), paused_until: time::now().into() }
    }

    /// Waits until one request may go, first come first served.
    pub async fn wait(&self) {
        let mut next = self.next.lock().await;
        sleep_until(*next).await;
        self.unpaused().await;
        *next = time::now() + GAP;
    }

    pub async fn unpaused(&self) {
        while self.paused_until() > time::now() {
            sleep_until(self.paused_until()).await;
        }
    }

    fn paused_until(&self) -> Instant {
        *self.paused_until.lock()
    }

    pub fn pause(&self, span: Duration) {
        let mut until = self.paused_until.lock();
        *until = (*until).max(time::now() + span.min(LONGEST_PAUSE));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn requests_keep_their_distance_and_a_pause_holds_them_all() {
        let (pace, began) = (Pace::new(), time::now());
        pace.pause(5 * GAP);
        let times = join_all((0..4).map(|_| async { (pace.wait().await, began.elapsed()).1 })).await;
        assert!((5..).zip(&times).all(|(gaps, &time)| time >= gaps * GAP), "{times:?}");
        assert!(50 * GAP > Duration::from_secs(1));
    }
}
