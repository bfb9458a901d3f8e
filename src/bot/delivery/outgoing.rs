//! What is to happen in a channel.

use super::{Change, Message, Thread};
use crate::model::MessageId;

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly all are new messages")]
pub enum Outgoing {
    New(Message),
    Change(MessageId, Change),
    Thread(Thread),
    /// Of the channel itself, which is a thread.
    Archiving,
}
