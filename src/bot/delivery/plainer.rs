//! What to send in place of a message that Discord has refused.

use super::message::{Message, lines};
use super::room::Room;
use crate::bot::discord::{RestError, code};

impl Message {
    /// Returns the message with less in it, or nothing if it was not refused for anything that can be left out.
    pub(super) fn plainer(&self, refusal: &RestError, room: Room) -> Option<Message> {
        let has_file = self.file.is_some();
        let has_card = self.card.is_some();
        let message = || self.clone();
        match refusal.code()? {
            code::UPLOADS_LIMITED | code::TOO_LARGE if has_file => Some(message().without_file()),
            code::MISSING_PERMISSIONS if has_file && room.allows_cards() && !room.allows_files() => {
                Some(message().without_file())
            }
            code::MISSING_PERMISSIONS if has_card && room.allows_files() && !room.allows_cards() => {
                Some(message().without_card())
            }
            code::MISSING_PERMISSIONS if has_file || has_card => Some(message().without_file().without_card()),
            code::BLOCKED | code::TITLE_BLOCKED if has_file => Some(self.without_names()),
            _ => None,
        }
    }

    /// What AutoMod objects to can only be a name, and neither a picture's title nor its stand-in has one.
    fn without_names(&self) -> Message {
        let role = self.role_ping.map(|role| format!("<@&{role}>"));
        let pings = Vec::from_iter(self.pings.iter().map(|user| format!("<@{user}>")).chain(role)).join(" ");
        let title = self.card.as_ref().map(|card| card.title.clone());
        let content = lines([pings].into_iter().chain(title).chain(self.file.as_ref().map(|it| it.substitute.clone())));
        Message { content, card: None, ..self.clone().without_file() }
    }
}
