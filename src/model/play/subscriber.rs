//! Somebody who wants to be pinged when another player is looking for a game.

use std::time::Duration;

use crate::model::time::Date;
use crate::model::{ChallengeId, ChannelId};

pub const MOST_PINGS_A_DAY: usize = 3;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// Without a rest, one person who tries a few clocks would use up a day's pings.
const REST: Duration = Duration::from_secs(15 * 60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subscriber {
    /// They asked for pings here.
    pub channel: ChannelId,
    /// The latest ping comes first.
    pub pings: Vec<(Date, ChallengeId)>,
}

impl Subscriber {
    pub fn last_ping(&self) -> Option<Date> {
        self.pings.first().map(|&(date, _)| date)
    }

    pub fn may_be_pinged(&self, today: Date) -> bool {
        self.last_ping().is_none_or(|last| today - last >= REST)
            && self.pings.iter().filter(|&&(date, _)| today - date < DAY).count() < MOST_PINGS_A_DAY
    }

    pub fn note_ping(&mut self, challenge: ChallengeId, today: Date) {
        self.pings.insert(0, (today, challenge));
        self.pings.truncate(MOST_PINGS_A_DAY);
    }
}
