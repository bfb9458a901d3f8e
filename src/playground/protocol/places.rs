//! People, and the places where they talk.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Id, Permissions};

/// A user is a person or a bot. Everyone is a member of every guild.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: Id,
    pub name: String,
    pub locale: String,
    pub permissions: Permissions,
    pub is_bot: bool,
}

impl User {
    pub(crate) fn named(name: &str) -> Self {
        let id = Id::named("user", name);
        let permissions = Permissions::MEMBER;
        Self { id, name: name.to_owned(), locale: "en-US".to_owned(), permissions, is_bot: false }
    }

    /// Returns the same person with Discord set to another language, such as `cs`.
    pub fn speaking(self, locale: &str) -> Self {
        Self { locale: locale.to_owned(), ..self }
    }

    /// Returns the same person with further permissions.
    pub fn with(self, permissions: Permissions) -> Self {
        Self { permissions: self.permissions | permissions, ..self }
    }

    pub fn moderator(self) -> Self {
        self.with(Permissions::MODERATOR)
    }

    pub fn admin(self) -> Self {
        self.with(Permissions::ALL)
    }

    pub fn bot(self) -> Self {
        Self { is_bot: true, ..self }
    }

    /// Returns the text that mentions this user in a message.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({
            "id": self.id, "username": self.name, "global_name": self.name,
            "discriminator": "0", "avatar": null, "bot": self.is_bot,
        })
    }

    pub(crate) fn to_member_json(&self) -> Value {
        json!({
            "user": self.to_json(), "permissions": self.permissions, "joined_at": self.id.created().to_string(),
            "roles": [], "deaf": false, "mute": false, "flags": 0,
        })
    }
}

/// A role's permissions are only reported. What a member may do is their [`User`]'s own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Role {
    pub id: Id,
    pub name: String,
    /// Otherwise it takes the permission Mention Everyone to ping the role.
    pub is_mentionable: bool,
    /// A role can be given only by those whose own is higher.
    pub position: u32,
    pub permissions: Permissions,
    /// The role belongs to an integration, and nobody can give it.
    pub is_managed: bool,
}

impl Role {
    /// The bot's own role stands here.
    pub const BOTS_POSITION: u32 = 10;

    pub(crate) fn named(name: &str) -> Self {
        Self {
            id: Id::named("role", name),
            name: name.to_owned(),
            is_mentionable: false,
            position: 1,
            permissions: Permissions::MEMBER,
            is_managed: false,
        }
    }

    /// Returns the text that mentions this role in a message.
    pub fn mention(&self) -> String {
        format!("<@&{}>", self.id)
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({
            "id": self.id, "name": self.name, "permissions": self.permissions, "position": self.position,
            "flags": 0, "color": 0, "colors": { "primary_color": 0 }, "hoist": false,
            "managed": self.is_managed, "mentionable": self.is_mentionable,
        })
    }
}

/// A guild is what Discord's app calls a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guild {
    pub id: Id,
    pub name: String,
}

impl Guild {
    /// Returns the role `@everyone`.
    pub fn everyone(&self) -> Role {
        Role { id: self.id, position: 0, ..Role::named("@everyone") }
    }
}

numbered! {
    /// Only these kinds of channel can be made here.
    ChannelKind { Text = 0, Direct = 1, Voice = 2, Group = 3, Announcement = 5, AnnouncementThread = 10, PublicThread = 11, PrivateThread = 12 }
}

/// Threads and DMs are channels too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Channel {
    pub id: Id,
    pub name: String,
    pub kind: ChannelKind,
    /// A DM or a group chat has no guild.
    pub guild: Option<Id>,
    /// Only a thread has a parent channel.
    pub parent: Option<Id>,
    /// The bot is a guest here: it is not installed, and is reached through a person's own install.
    #[serde(default)]
    pub is_foreign: bool,
}

impl Channel {
    pub(crate) fn new(id: Id, name: &str, kind: ChannelKind, guild: Option<Id>) -> Self {
        Self { id, name: name.to_owned(), kind, guild, parent: None, is_foreign: false }
    }

    /// Returns a public thread of this channel.
    pub(crate) fn thread(&self, id: Id, name: &str) -> Self {
        Self { id, name: name.to_owned(), kind: ChannelKind::PublicThread, parent: Some(self.id), ..*self }
    }

    pub fn is_thread(&self) -> bool {
        self.parent.is_some()
    }

    /// Returns the text that links to this channel in a message.
    pub fn mention(&self) -> String {
        format!("<#{}>", self.id)
    }
}
