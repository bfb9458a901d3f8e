//! People, places and buttons that a bot's database knows from another day, by their ids.

use serde_json::json;

use super::{Discord, Pending};
use crate::playground::protocol::{Channel, ChannelKind, ComponentKind, Guild, Id, InteractionKind, Message, User};
use crate::playground::server::Action;

impl Discord {
    pub fn user_with_id(&self, name: &str, id: u64) -> User {
        let user = User { id: Id(id), ..User::named(name) };
        self.server.change(|world| world.remember(&user));
        user
    }

    pub fn thread_with_id(&self, parent: &Channel, id: u64) -> Channel {
        self.open(parent.thread(Id(id), &id.to_string()))
    }

    /// Returns a text channel, in a guild with the bot in it.
    pub fn channel_with_id(&self, guild: u64, id: u64) -> Channel {
        let guild = self.join(Guild { id: Id(guild), name: guild.to_string() });
        self.open(Channel::new(Id(id), &id.to_string(), ChannelKind::Text, Some(guild.id)))
    }

    pub fn dm_with_id(&self, user: &User, id: u64) -> Channel {
        self.server.change(|world| world.open_dm_as(Id(id), user))
    }

    /// Presses a button on a public message that the bot posted before this server started.
    pub fn click_old(&self, user: &User, channel: &Channel, custom_id: &str) -> Pending {
        let source = self.server.change(|world| {
            let message =
                Message { content: "An old message".to_owned(), ..Message::blank(world.fresh_id(), channel.id) };
            world.history.put(message.clone());
            Some(message)
        });
        let data = json!({ "component_type": ComponentKind::Button, "custom_id": custom_id });
        self.act(user, channel.id, |_, _| {
            Ok(Action { source, ..Action::new(InteractionKind::Component, user, channel.id, data) })
        })
    }
}
