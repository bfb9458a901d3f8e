//! Striking something off once it has been sent, or refused.

use std::time::Duration;

use super::deliverable;
use crate::club::Commit;
use crate::model::{ChannelId, MessageId, OutboxEntry};
use crate::store::StoreError;

/// What came of sending something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sent {
    /// A message went out. Its id is given where that is known.
    Message(Option<MessageId>),
    /// A board went out as an edit of this message, which pings nobody.
    InPlace(MessageId),
    Thread(ChannelId),
    /// The bot may not post there.
    Forbidden,
    /// Discord will never take it.
    Refused,
}

impl Sent {
    /// Returns the id of the new message, if one was posted and Discord has said which.
    pub(in crate::club) fn message(self) -> Option<MessageId> {
        if let Sent::Message(id) = self { id } else { None }
    }
}

/// How the sending of one entry went, for whatever follows from it.
pub(in crate::club) struct Receipt<'a> {
    pub sent: Sent,
    /// Whether it was still in the outbox. Something else may have struck it off while it was on its way.
    pub was_owed: bool,
    /// Whether the outbox's sender sent it, and not the request that caused it.
    pub is_late: bool,
    pub waited: Duration,
    /// The numbers of the offers that its board tells of.
    pub offers: &'a [u32],
}

impl Commit<'_, '_> {
    pub(super) fn settle(
        &mut self,
        entry: OutboxEntry,
        sent: Sent,
        is_late: bool,
        offers: &[u32],
    ) -> Result<(), StoreError> {
        if sent == Sent::Forbidden && self.keep_for_request(&entry)? {
            return Ok(());
        }
        let OutboxEntry { place, number, owed, since } = entry;
        // The entry may have learnt something while it was on its way.
        let stored = self.outbox_entry(place, number)?;
        let was_owed = stored.is_some();
        let owed = stored.map_or(owed, |stored| stored.owed);
        self.remove_outbox_entry(place, number);
        let receipt = Receipt { sent, was_owed, is_late, waited: self.now.moment - since, offers };
        deliverable(&owed).follow_up(self, place, &receipt)
    }
}
