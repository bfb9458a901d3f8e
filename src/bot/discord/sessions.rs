//! When a new session may be started. Discord resets the token after too many in a day.

use std::time::Duration;

use serde::Deserialize;

use crate::runtime::time::Instant;

/// This wait follows a shard's second session, and doubles with each further one until there has been a long calm.
const FIRST_WAIT: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_secs(300);
const CALM: Duration = Duration::from_secs(900);
/// With fewer sessions left, they are spread over the rest of Discord's day.
const FEW: u32 = 100;
/// These are never used, in case other processes of the bot start theirs at the same instant.
const RESERVE: u32 = 5;

/// Discord sends this as `session_start_limit`.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Limit {
    remaining: u32,
    /// Discord gives this in milliseconds.
    reset_after: u64,
}

impl Limit {
    /// Returns how long to wait before one more session. A process that has just started must wait too.
    pub fn wait(self) -> Duration {
        let rest_of_day = Duration::from_millis(self.reset_after).min(Duration::from_hours(24));
        match self.remaining {
            FEW.. => Duration::ZERO,
            remaining => rest_of_day / remaining.saturating_sub(RESERVE).max(1),
        }
    }
}

pub(super) struct Sessions {
    shards: u32,
    recent: u32,
    latest: Instant,
}

impl Sessions {
    pub fn new(shards: usize, now: Instant) -> Sessions {
        Sessions { shards: u32::try_from(shards).unwrap_or(u32::MAX).max(1), recent: 0, latest: now }
    }

    pub fn note_start(&mut self, now: Instant) {
        self.recent = if now - self.latest > CALM { 1 } else { self.recent.saturating_add(1) };
        self.latest = now;
    }

    /// Returns the earliest instant at which the next session may start.
    pub fn next(&self) -> Instant {
        let doublings = (self.recent.saturating_sub(1) / self.shards).checked_sub(1);
        let wait = |doublings| FIRST_WAIT.saturating_mul(2_u32.saturating_pow(doublings)).min(LONGEST_WAIT);
        self.latest + doublings.map_or(Duration::ZERO, wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::time;

    #[test]
    fn a_session_that_is_lost_every_three_seconds_starts_under_three_hundred_times_a_day() {
        let start = time::now();
        let (mut sessions, mut now, mut seconds) = (Sessions::new(1, start), start, Vec::new());
        while now - start < Duration::from_hours(24) {
            sessions.note_start(now);
            seconds.push((now - start).as_secs());
            now = sessions.next().max(now + Duration::from_secs(3));
        }
        assert_eq!(seconds[..5], [0, 3, 13, 33, 73]);
        assert!((250..300).contains(&seconds.len()));
        sessions.note_start(now + 2 * CALM);
        assert_eq!(sessions.next(), now + 2 * CALM);
    }

    #[test]
    fn the_last_sessions_of_a_day_are_spread_over_it() {
        let wait = |remaining| Limit { remaining, reset_after: 3_600_000 }.wait().as_secs();
        assert_eq!([1000, 100, 65, 6, 0].map(wait), [0, 0, 60, 3600, 3600]);
    }
}
