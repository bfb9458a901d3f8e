//! This Discord's time.

use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::watch;

use crate::runtime::time::{self, Instant};

#[derive(Clone)]
pub enum Clock {
    /// The clock follows the time of this process.
    Running,
    /// The clock stands until it is moved. Many tests share a process, so each Discord needs a time of its own.
    Stopped(watch::Sender<(Instant, Timestamp)>),
}

impl Clock {
    pub fn stopped_at(date: Timestamp) -> Clock {
        Clock::Stopped(watch::Sender::new((time::now(), date)))
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self, Clock::Stopped(_))
    }

    pub fn now(&self) -> Instant {
        match self {
            Clock::Running => time::now(),
            Clock::Stopped(reading) => reading.borrow().0,
        }
    }

    pub fn date(&self) -> Timestamp {
        match self {
            Clock::Running => time::date(),
            Clock::Stopped(reading) => reading.borrow().1,
        }
    }

    pub async fn sleep_until(&self, then: Instant) {
        match self {
            Clock::Running => time::sleep_until(then).await,
            Clock::Stopped(reading) => drop(reading.subscribe().wait_for(|&(now, _)| now >= then).await),
        }
    }

    /// Moves a stopped clock. A running one needs no moving, since it is the bot's own.
    pub fn move_ahead(&self, span: Duration) {
        if let Clock::Stopped(reading) = self {
            reading.send_modify(|(now, date)| {
                *now += span;
                *date = date.checked_add(span).unwrap_or(Timestamp::MAX);
            });
        }
    }
}
