//! Deadlines on the calendar, which come whether or not players can reach the bot.

use std::convert::Infallible;
use std::time::Duration;

use super::deadlines::BATCH;
use crate::club::Club;
use crate::model::time::{Date, When};
use crate::runtime::time;
use crate::store::{Deadline, StoreError};

/// The machine may be suspended or have its date set, which no sleep notices.
const LONGEST_SLEEP: Duration = Duration::from_secs(60);

impl Club {
    pub(super) async fn watch_calendar(&self) -> Infallible {
        loop {
            let today = self.clock.now().date;
            let next = self.meet_calendar(today).await.unwrap_or_else(|error| {
                tracing::error!(%error, "deadlines could not be met, and will be tried again");
                None
            });
            let wait = next.map_or(LONGEST_SLEEP, |next| (next - today).min(LONGEST_SLEEP));
            time::timeout(wait, self.calendar.notified()).await.ok();
        }
    }

    /// Meets a batch of the deadlines that have come by `today`, and returns when to look again.
    pub(in crate::club) async fn meet_calendar(&self, today: Date) -> Result<Option<Date>, StoreError> {
        let soonest: Vec<Deadline> =
            self.store.read(|reader| reader.calendar_deadlines()?.take(BATCH).collect()).await?;
        let date = |deadline: &Deadline| if let When::Calendar(date) = deadline.at { Some(date) } else { None };
        self.meet(soonest.iter().copied().filter(|deadline| date(deadline) <= Some(today))).await?;
        Ok(soonest.first().and_then(date))
    }
}
