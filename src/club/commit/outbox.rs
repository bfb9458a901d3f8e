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

    /// Rewrites an entry that is owed already, as the passing of time would leave it.
    #[cfg(test)]
    pub fn rewrite_outbox_entry(&mut self, entry: &OutboxEntry) -> Result<(), StoreError> {
        self.writer.put_outbox_entry(entry)
    }
}
