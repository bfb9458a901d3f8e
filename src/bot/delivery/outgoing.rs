//! What is to happen in a channel.

use super::{Change, Message, Thread};
use crate::club::RoleChange;
use crate::model::MessageId;

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly all are new messages")]
pub enum Outgoing {
    New(Message),
    Change(MessageId, Change),
    Thread(Thread),
    /// The channel itself, which is a thread, is to be archived.
    Archiving,
    /// The channel itself, which is a thread, is to take this name.
    Title(String),
    /// A member of the channel's server is to have other roles.
    Roles(RoleChange),
}

impl Outgoing {
    pub fn edit(id: MessageId, message: Message) -> Outgoing {
        Outgoing::Change(id, Change::Edit(Box::new(message)))
    }

    pub fn post_or_edit(id: Option<MessageId>, message: Message) -> Outgoing {
        match id {
            Some(id) => Outgoing::edit(id, message),
            None => Outgoing::New(message),
        }
    }
}
