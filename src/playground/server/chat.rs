//! People's ordinary messages, and how much of them the bot is told.

use serde_json::json;

use super::World;
use crate::playground::protocol::{Channel, Message, Permissions, User};

const GUILD_MESSAGES: u64 = 1 << 9;
const DIRECT_MESSAGES: u64 = 1 << 12;
pub(super) const MESSAGE_CONTENT: u64 = 1 << 15;
const REPLY: u8 = 19;

impl World {
    /// Posts a person's message, or edits it if it is there.
    pub fn say(&mut self, user: &User, channel: &Channel, message: Message, reply_to: Option<&Message>) {
        self.remember(user);
        let mut event = self.message_json(&message);
        let is_named = message.content.contains(&self.bot.mention());
        let answered = reply_to.filter(|to| to.author.is_none());
        // A reply to an interaction's answer lists the bot among its mentions, but its text is withheld.
        let is_addressed = is_named || answered.is_some_and(|to| to.prompt.is_none());
        if let Some(to) = reply_to {
            event["type"] = json!(REPLY);
            event["referenced_message"] = self.message_json(to);
            event["message_reference"] = json!({ "type": 0, "message_id": to.id, "channel_id": to.channel });
        }
        event["guild_id"] = json!(channel.guild);
        event["mentions"] = (is_named || answered.is_some()).then(|| self.bot.to_json()).into_iter().collect();
        let name = if message.is_edited { "MESSAGE_UPDATE" } else { "MESSAGE_CREATE" };
        self.history.put(message);

        let is_seen = self.enter(channel.id, Permissions::NONE).is_ok();
        let intent = channel.guild.map_or(DIRECT_MESSAGES, |_| GUILD_MESSAGES);
        if let Some(session) =
            self.sessions.serving(channel.guild).filter(|session| is_seen && session.has_intent(intent))
        {
            if !(is_addressed || channel.guild.is_none() || session.has_intent(MESSAGE_CONTENT)) {
                event["content"] = json!("");
            }
            session.dispatch(name, &event);
        }
    }
}
