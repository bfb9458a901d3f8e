//! Who is barred, and until when.

use crate::model::people::Bar;
use crate::model::time::When;
use crate::model::{ServerId, UserId};
use crate::store::db::{Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::records::deadlines::{Deadline, Due};

fn expiry(server: ServerId, user: UserId, bar: Option<Bar>) -> Option<Deadline> {
    Some(Deadline { at: When::Calendar(bar?.until?), server, due: Due::Bar(user) })
}

impl Reader<'_> {
    pub fn bar(&self, server: ServerId, user: UserId) -> Result<Option<Bar>, StoreError> {
        self.get(&Shelf::Bars.key([server.0, user.0]))
    }
}

impl Writer<'_> {
    /// Bars a person or, with `None`, lifts their bar.
    pub fn put_bar(&mut self, server: ServerId, user: UserId, bar: Option<Bar>) -> Result<(), StoreError> {
        let key = Shelf::Bars.key([server.0, user.0]);
        self.replace_deadline(expiry(server, user, self.bar(server, user)?), expiry(server, user, bar));
        self.erase(key.clone());
        if let Some(bar) = bar {
            self.put(key, &bar)?;
        }
        Ok(())
    }
}
