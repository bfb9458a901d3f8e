//! What any format may have around its games: roles, a reminder, and a place in a series.

use std::time::Duration;

use crate::model::events::{Bulletin, Finish, Stage, Tournament};
use crate::model::time::{Date, Now};
use crate::model::{RoleId, TournamentId, UserId};

const NOTICE_SECONDS: i64 = 10 * 60;
/// So many mentions fit in one message.
pub const REMINDED_AT_ONCE: usize = 64;
/// After this much downtime past its start, the players of a series' live tournament have gone.
const LATEST_START: Duration = Duration::from_hours(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventRoles {
    /// Only those who hold this role may join.
    pub entry: Option<RoleId>,
    pub ping: Option<RoleId>,
    pub prize: Option<RoleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    pub series: TournamentId,
    /// A series' tournaments are counted from 1.
    pub number: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub roles: EventRoles,
    pub edition: Option<Edition>,
    /// A reminder is still to be sent, at this date.
    pub reminder: Option<Date>,
    /// The organiser has entered these people, and may not do so again once they have left.
    pub added: Vec<UserId>,
}

impl Extras {
    /// Where there is no time for ten minutes' notice, or no set start, a role is pinged at once.
    pub fn new(roles: EventRoles, starts: Option<Date>, today: Date) -> Extras {
        let in_time = starts.map(|starts| Date(starts.0.saturating_sub(NOTICE_SECONDS))).filter(|&date| date > today);
        Extras { roles, reminder: in_time.or(roles.ping.map(|_| today)), ..Extras::default() }
    }
}

impl Tournament {
    /// Meets an alarm before the start, which is either for the reminder or for the start itself.
    pub fn tend_entry(&mut self, now: Now) {
        let Stage::Entry { starts, .. } = self.stage else { return };
        let is_for_reminder = self.extras.reminder.take().is_some();
        let is_late = starts.is_some_and(|starts| now.date - starts > LATEST_START);
        if is_late && self.extras.edition.is_some() && self.is_one_sitting() {
            self.end(Finish::Missed, now);
        } else if !is_for_reminder || starts.is_some_and(|starts| starts <= now.date) {
            self.close_entry(now);
        }
    }

    /// Returns whether the players are all there at once, as they are not in a season or in correspondence.
    pub fn is_one_sitting(&self) -> bool {
        self.time.is_live() && self.conditions.round_days.is_none()
    }

    pub fn series(&self) -> Option<TournamentId> {
        self.extras.edition.map(|edition| edition.series)
    }

    /// Returns the messages of the reminder, if that has become due since the tournament was `old`.
    pub fn reminders_since(&self, old: &Tournament) -> impl Iterator<Item = Bulletin> + use<> {
        let is_due = old.extras.reminder.is_some() && self.extras.reminder.is_none() && self.awaits_start();
        let pages = self.entrants.len().div_ceil(REMINDED_AT_ONCE).max(self.extras.roles.ping.is_some().into());
        (0..if is_due { pages } else { 0 }).map(Bulletin::Reminder)
    }
}
