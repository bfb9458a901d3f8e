//! Everything that happens unprompted, in order of time, and the club clock's reading.

use serde::{Deserialize, Serialize};

use super::key::{Key, Shelf};
use super::{Reader, StoreError, Writer};
use crate::game::{ChallengeId, GameId, Moment, Now, ServerId, UploadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deadline {
    pub at: Moment,
    pub server: ServerId,
    pub due: Due,
}

/// What needs looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Due {
    Challenge(ChallengeId),
    Upload(UploadId),
    Game(GameId),
}

impl Deadline {
    fn key(self) -> Key {
        let (kind, id) = match self.due {
            Due::Challenge(id) => (0, id.0),
            Due::Upload(id) => (1, id.0),
            Due::Game(id) => (2, id.0),
        };
        Shelf::Deadlines.key([self.at.0, self.server.0, kind, id])
    }
}

impl Reader<'_> {
    /// Soonest first.
    pub fn deadlines(&self) -> Result<impl Iterator<Item = Result<Deadline, StoreError>>, StoreError> {
        self.scan(Shelf::Deadlines.key([]))
    }

    /// The last reading, unless the database is new.
    pub fn clock(&self) -> Result<Option<Now>, StoreError> {
        self.get(&Shelf::Clock.key([]))
    }
}

impl Writer<'_> {
    pub(super) fn put_deadline(&mut self, deadline: Deadline) -> Result<(), StoreError> {
        self.soonest_new_deadline = Some(self.soonest_new_deadline.map_or(deadline.at, |at| at.min(deadline.at)));
        self.put(deadline.key(), &deadline)
    }

    /// The soonest of the deadlines that this writer has set.
    pub fn soonest_new_deadline(&self) -> Option<Moment> {
        self.soonest_new_deadline
    }

    pub fn remove_deadline(&mut self, deadline: Deadline) {
        self.remove(deadline.key());
    }

    pub fn put_clock(&mut self, now: Now) -> Result<(), StoreError> {
        self.put(Shelf::Clock.key([]), &now)
    }
}
