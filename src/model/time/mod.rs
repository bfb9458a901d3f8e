//! The two kinds of time: the calendar's, and the club's own.

mod control;
mod hour;
mod phrase;
mod rhythm;
mod start;

use std::ops::{Add, Sub};
use std::time::Duration;

pub use control::{ArenaTime, BadTime, TimeControl, VoteTime};
pub use hour::{BadHour, Hour, Zone};
pub use rhythm::{Period, Rhythm};
pub use start::{BadStart, Start};

/// A date counts seconds since 1970, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub i64);

impl Add<Duration> for Date {
    type Output = Date;

    fn add(self, span: Duration) -> Date {
        Date(self.0.saturating_add_unsigned(span.as_secs()))
    }
}

impl Sub for Date {
    type Output = Duration;

    /// Returns the time since `earlier`, or zero if that is not earlier.
    fn sub(self, earlier: Date) -> Duration {
        Duration::from_secs(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

/// A moment counts milliseconds on the club's clock, which stands still whenever players cannot reach the bot. Every
/// deadline is a moment, so downtime is charged to nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub u64);

impl Moment {
    /// Returns this moment on another clock, which reads `to` when this one's reads `from`.
    pub fn shifted(self, from: Moment, to: Moment) -> Moment {
        Moment(self.0.saturating_add(to.0).saturating_sub(from.0))
    }
}

impl Add<Duration> for Moment {
    type Output = Moment;

    fn add(self, span: Duration) -> Moment {
        Moment(self.0.saturating_add(span.as_millis().try_into().unwrap_or(u64::MAX)))
    }
}

impl Sub for Moment {
    type Output = Duration;

    /// Returns the time since `earlier`, or zero if that is not earlier.
    fn sub(self, earlier: Moment) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

/// Both clocks are read together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub date: Date,
    pub moment: Moment,
}

impl Now {
    /// A new club's clock starts decades in, so that games merged from an older club have a past to lie in.
    pub const BEGINNING: Now = Now { date: Date(0), moment: Moment(1 << 40) };

    /// Returns when a moment will come, if the bot stays up.
    pub fn date_of(self, moment: Moment) -> Date {
        self.date + (moment - self.moment)
    }
}

/// Something is due either by the club's clock or by the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    /// Downtime puts it off.
    Clock(Moment),
    /// It comes on time or, after downtime, at the next start.
    Calendar(Date),
}
