//! Each server's daily puzzle.

use crate::model::ServerId;
use crate::model::puzzles::Daily;
use crate::model::time::When;
use crate::store::db::{Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::records::deadlines::{Deadline, Due};

fn next_post(daily: &Daily) -> Option<Deadline> {
    Some(Deadline { at: When::Calendar(daily.plan.as_ref()?.next), server: daily.server, due: Due::Daily })
}

impl Reader<'_> {
    pub fn daily(&self, server: ServerId) -> Result<Option<Daily>, StoreError> {
        self.get(&Shelf::Dailies.key([server.0]))
    }

    pub fn servers_with_daily(&self) -> Result<Vec<ServerId>, StoreError> {
        Ok(self.first_parts(Shelf::Dailies)?.into_iter().map(ServerId).collect())
    }
}

impl Writer<'_> {
    pub fn put_daily(&mut self, daily: &Daily) -> Result<(), StoreError> {
        let old = self.daily(daily.server)?.as_ref().and_then(next_post);
        let new = next_post(daily);
        if old != new {
            if let Some(deadline) = old {
                self.remove_deadline(deadline);
            }
            if let Some(deadline) = new {
                self.put_deadline(deadline);
            }
        }
        self.put(Shelf::Dailies.key([daily.server.0]), daily)
    }
}
