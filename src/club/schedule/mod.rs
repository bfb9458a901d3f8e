//! What happens with nobody asking: deadlines on the club's clock, and on the calendar.

mod calendar;
mod clock;
mod deadlines;
mod timer;

use std::convert::Infallible;
use std::time::Duration;

pub use clock::{Clock, Needs};
pub(super) use timer::RESPITE;

use super::Club;
use crate::model::time::When;
use crate::store::{Reader, StoreError};

impl Club {
    /// Returns how long it is until the next deadline of either kind, if Discord goes on answering.
    pub async fn until_next_deadline(&self) -> Result<Option<Duration>, StoreError> {
        let soonest = |reader: &Reader| -> Result<_, StoreError> {
            Ok([reader.deadlines()?.next().transpose()?, reader.calendar_deadlines()?.next().transpose()?])
        };
        let soonest = self.store.read(soonest).await?;
        let now = self.clock.now();
        let spans = soonest.into_iter().flatten().map(|deadline| match deadline.at {
            When::Clock(moment) => moment - now.moment,
            When::Calendar(date) => date - now.date,
        });
        Ok(spans.min())
    }

    /// Meets each deadline when it comes.
    pub async fn keep_time(&self) -> Infallible {
        tokio::select! {
            never = self.watch_clock() => never,
            never = self.watch_calendar() => never,
            never = self.watch_rounds() => never,
            never = self.watch_lichess_games() => never,
        }
    }
}
