//! Everything that happens unprompted, in order of time, and the club clock's reading.

use crate::model::time::{Date, Moment, Now, When};
use crate::model::{ChallengeId, DailyId, GameId, QuestionId, ServerId, TournamentId, UploadId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;

/// The sign bit is flipped in a key, so that dates before 1970 come first.
const SIGN: u64 = 1 << 63;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    pub at: When,
    pub server: ServerId,
    pub due: Due,
}

/// A deadline names what needs looking at when it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Challenge(ChallengeId),
    Upload(UploadId),
    Game(GameId),
    Tournament(TournamentId),
    Bar(UserId),
    /// The server's members are to be checked against its roles by strength.
    Roles,
    LinkCode(UserId),
    Holiday(UserId),
    Question(QuestionId),
    Daily(DailyId),
}

impl Deadline {
    fn key(self) -> Key {
        let (kind, id) = match self.due {
            Due::Challenge(id) => (0, id.0),
            Due::Upload(id) => (1, id.0),
            Due::Game(id) => (2, id.0),
            Due::Tournament(id) => (3, id.0),
            Due::Bar(user) => (4, user.0),
            Due::Roles => (12, 0),
            Due::LinkCode(user) => (13, user.0),
            Due::Holiday(user) => (31, user.0),
            Due::Question(id) => (5, id.0),
            Due::Daily(id) => (6, id.0),
        };
        match self.at {
            When::Clock(moment) => Shelf::Deadlines.key([moment.0, self.server.0, kind, id]),
            When::Calendar(date) => {
                Shelf::CalendarDeadlines.key([date.0.cast_unsigned() ^ SIGN, self.server.0, kind, id])
            }
        }
    }

    /// Returns the key's deadline, or `None` for a kind that only a later release knows.
    fn from_key(key: &Key) -> Option<Deadline> {
        let [time, server, kind, id] = key.parts();
        let due = match kind {
            0 => Due::Challenge(ChallengeId(id)),
            1 => Due::Upload(UploadId(id)),
            2 => Due::Game(GameId(id)),
            3 => Due::Tournament(TournamentId(id)),
            4 => Due::Bar(UserId(id)),
            12 => Due::Roles,
            13 => Due::LinkCode(UserId(id)),
            31 => Due::Holiday(UserId(id)),
            5 => Due::Question(QuestionId(id)),
            6 => Due::Daily(DailyId(id)),
            _ => return None,
        };
        let at = match key.shelf()? {
            Shelf::CalendarDeadlines => When::Calendar(Date((time ^ SIGN).cast_signed())),
            _ => When::Clock(Moment(time)),
        };
        Some(Deadline { at, server: ServerId(server), due })
    }
}

impl Reader<'_> {
    /// Returns the deadlines on the club's clock, soonest first.
    pub fn deadlines(&self) -> Result<impl Iterator<Item = Result<Deadline, StoreError>>, StoreError> {
        self.deadlines_on(Shelf::Deadlines)
    }

    /// Returns the deadlines on the calendar, soonest first.
    pub fn calendar_deadlines(&self) -> Result<impl Iterator<Item = Result<Deadline, StoreError>>, StoreError> {
        self.deadlines_on(Shelf::CalendarDeadlines)
    }

    fn deadlines_on(&self, shelf: Shelf) -> Result<impl Iterator<Item = Result<Deadline, StoreError>>, StoreError> {
        let keys = self.keys(shelf.key([]), Order::Ascending)?;
        Ok(keys.filter_map(|key| key.map(|key| Deadline::from_key(&key)).transpose()))
    }

    /// Returns the clock's last reading, unless the database is new.
    pub fn clock(&self) -> Result<Option<Now>, StoreError> {
        self.get(&Shelf::Clock.key([]))
    }
}

impl Writer<'_> {
    pub fn put_deadline(&mut self, deadline: Deadline) {
        match deadline.at {
            When::Clock(at) => self.soonest_new_deadline = Some(self.soonest_new_deadline.unwrap_or(at).min(at)),
            When::Calendar(_) => self.has_new_calendar_deadline = true,
        }
        self.put_key(deadline.key());
    }

    /// Returns the soonest of the deadlines that this writer has set on the club's clock.
    pub fn soonest_new_deadline(&self) -> Option<Moment> {
        self.soonest_new_deadline
    }

    pub fn has_new_calendar_deadline(&self) -> bool {
        self.has_new_calendar_deadline
    }

    pub fn remove_deadline(&mut self, deadline: Deadline) {
        self.remove(deadline.key());
    }

    pub(super) fn replace_deadline(&mut self, old: Option<Deadline>, new: Option<Deadline>) {
        if let Some(old) = old {
            self.remove_deadline(old);
        }
        if let Some(new) = new {
            self.put_deadline(new);
        }
    }

    pub fn put_clock(&mut self, now: Now) -> Result<(), StoreError> {
        self.put(Shelf::Clock.key([]), &now)
    }
}
