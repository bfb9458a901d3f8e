//! Each channel's daily puzzle.

use crate::model::puzzles::Daily;
use crate::model::time::When;
use crate::model::{DailyId, ServerId};
use crate::store::db::{Key, Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::records::deadlines::{Deadline, Due};

pub fn daily_key(server: ServerId, id: DailyId) -> Key {
    if id == DailyId::OF_SERVER { Shelf::Dailies.key([server.0]) } else { Shelf::Dailies.key([server.0, id.0]) }
}

fn next_post(daily: &Daily) -> Option<Deadline> {
    Some(Deadline { at: When::Calendar(daily.plan.as_ref()?.next), server: daily.server, due: Due::Daily(daily.id) })
}

impl Reader<'_> {
    pub fn daily(&self, server: ServerId, id: DailyId) -> Result<Option<Daily>, StoreError> {
        self.get(&daily_key(server, id))
    }

    pub fn dailies(&self, server: ServerId) -> Result<Vec<Daily>, StoreError> {
        self.scan(Shelf::Dailies.key([server.0]))?.collect()
    }

    pub fn servers_with_daily(&self) -> Result<Vec<ServerId>, StoreError> {
        Ok(self.first_parts(Shelf::Dailies)?.into_iter().map(ServerId).collect())
    }
}

impl Writer<'_> {
    pub fn put_daily(&mut self, daily: &Daily) -> Result<(), StoreError> {
        let old = self.daily(daily.server, daily.id)?.as_ref().and_then(next_post);
        let new = next_post(daily);
        if old != new {
            self.replace_deadline(old, new);
        }
        self.put(daily_key(daily.server, daily.id), daily)
    }
}
