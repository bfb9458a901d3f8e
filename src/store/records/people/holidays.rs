//! Who is away, and how many days each has used.

use crate::model::people::Holiday;
use crate::model::time::{Date, When};
use crate::model::{ServerId, UserId};
use crate::store::db::{Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::records::deadlines::{Deadline, Due};

fn end(server: ServerId, user: UserId, holiday: Holiday) -> Option<Deadline> {
    Some(Deadline { at: When::Calendar(holiday.until()?), server, due: Due::Holiday(user) })
}

impl Reader<'_> {
    pub fn holiday(&self, server: ServerId, user: UserId) -> Result<Holiday, StoreError> {
        Ok(self.get(&Shelf::Holidays.key([server.0, user.0]))?.unwrap_or_default())
    }

    /// Returns until when a person is away, if they are. They may come back sooner, or stay longer.
    pub fn away_until(&self, server: ServerId, user: UserId, today: Date) -> Result<Option<Date>, StoreError> {
        Ok(self.holiday(server, user)?.until().filter(|&until| until > today))
    }
}

impl Writer<'_> {
    /// Stores a person's holiday or, with `None`, erases it.
    pub fn put_holiday(&mut self, server: ServerId, user: UserId, holiday: Option<Holiday>) -> Result<(), StoreError> {
        let key = Shelf::Holidays.key([server.0, user.0]);
        let old = self.holiday(server, user)?;
        self.replace_deadline(end(server, user, old), holiday.and_then(|new| end(server, user, new)));
        self.erase(key.clone());
        if let Some(holiday) = holiday {
            self.put(key, &holiday)?;
        }
        Ok(())
    }
}
