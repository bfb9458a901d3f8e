//! Owing something to a channel.

use super::Commit;
use crate::club::outbox::ticket::Ticket;
use crate::club::outbox::{deliverable, queue_for};
use crate::model::{OutboxEntry, Owed, Place, Reach};
use crate::store::StoreError;

impl Commit<'_, '_> {
    /// Stores an entry of the outbox, and gives it a place in the sender's queue.
    pub fn owe(&mut self, place: Place, owed: impl Into<Owed>) -> Result<(), StoreError> {
        let owed = owed.into();
        let is_guest = self.reach(place)? == Reach::Guest;
        if is_guest && !deliverable(&owed).can_wait() {
            return Ok(());
        }
        let (line, lane) = queue_for(self, place, &owed)?;
        let hold = self.outbox.add(line, lane);
        let entry = OutboxEntry { place, number: hold.number, since: self.now.moment, owed };
        self.writer.put_outbox_entry(&entry)?;
        self.tickets.push(Ticket { entry, hold, is_late: false, is_guest, offers: Vec::new() });
        Ok(())
    }

    /// Does something that is no answer to the request, so that all it owes goes straight to the outbox's sender.
    pub fn aside(&mut self, work: impl FnOnce(&mut Self) -> Result<(), StoreError>) -> Result<(), StoreError> {
        let answers = self.tickets.len();
        work(self)?;
        self.tickets.truncate(answers);
        Ok(())
    }

    pub fn owe_aside(&mut self, place: Place, owed: impl Into<Owed>) -> Result<(), StoreError> {
        self.aside(|commit| commit.owe(place, owed))
    }

    /// Rewrites an entry that is owed already. It keeps its place in the queue, so its route must stay the same.
    pub fn rewrite_outbox_entry(&mut self, entry: &OutboxEntry) -> Result<(), StoreError> {
        self.writer.put_outbox_entry(entry)
    }
}
