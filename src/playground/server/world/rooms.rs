//! Channels, threads and DMs, and what the bot may do in them.

use std::collections::BTreeSet;
use std::collections::btree_map::Entry;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::World;
use crate::playground::protocol::{Channel, ChannelKind, Id, Permissions, Refusal, User, ensure, ensure_length};

const MAX_ACTIVE_THREADS: usize = 1000;

/// A thread's state says whether it can be used. Other channels are always open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThreadState {
    Open,
    /// A new post opens it again.
    Archived,
    /// The thread is archived, and only a moderator can open it.
    Locked,
}

/// A room is a channel with its present state.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub channel: Channel,
    /// The bot lacks these permissions here. Threads follow their parent.
    pub denied: Permissions,
    pub state: ThreadState,
    /// The members are those who were added to a thread, or the person in a DM.
    pub members: BTreeSet<Id>,
}

#[derive(Deserialize)]
pub struct NewThread {
    name: String,
    #[serde(rename = "type")]
    kind: Option<ChannelKind>,
    auto_archive_duration: Option<u32>,
}

#[derive(Deserialize)]
pub struct ThreadEdit {
    name: Option<String>,
    archived: Option<bool>,
    locked: Option<bool>,
}

impl Room {
    pub fn is_archived(&self) -> bool {
        self.state != ThreadState::Open
    }

    pub fn is_visible_to(&self, user: &User) -> bool {
        match self.channel.kind {
            ChannelKind::Direct => self.members.contains(&user.id),
            ChannelKind::PrivateThread => {
                self.members.contains(&user.id) || user.permissions.contains(Permissions::MANAGE_THREADS)
            }
            _ => true,
        }
    }

    pub(in crate::playground::server) fn ensure_open(&self) -> Result<(), Refusal> {
        if self.is_archived() { Err(Refusal::mishap(400, 50083, "Thread is archived")) } else { Ok(()) }
    }

    pub(in crate::playground::server) fn ensure_unlocked(&self) -> Result<(), Refusal> {
        if self.state == ThreadState::Locked { Err(Refusal::mishap(403, 160_005, "Thread is locked")) } else { Ok(()) }
    }
}

impl World {
    /// Adds a channel, unless it exists.
    pub fn open_room(&mut self, channel: &Channel) {
        if let Entry::Vacant(place) = self.rooms.entry(channel.id) {
            let denied = Permissions::NONE;
            let state = ThreadState::Open;
            place.insert(Room { channel: channel.clone(), denied, state, members: BTreeSet::new() });
            self.announce_room(channel.id, "CREATE");
        }
    }

    pub fn open_dm(&mut self, user: &User) -> Channel {
        self.open_dm_as(Id::named("dm", &user.id.to_string()), user)
    }

    pub fn open_dm_as(&mut self, id: Id, user: &User) -> Channel {
        let channel = Channel::new(id, &user.name, ChannelKind::Direct, None);
        self.open_room(&channel);
        self.rooms.entry(id).and_modify(|room| room.members = BTreeSet::from([user.id]));
        channel
    }

    /// Deletes a channel. Its threads go with it, and Discord sends no event for them.
    pub fn delete_room(&mut self, id: Id) {
        self.announce_room(id, "DELETE");
        for (gone, _) in self.rooms.extract_if(.., |_, room| room.channel.id == id || room.channel.parent == Some(id)) {
            self.history.clear_channel(gone);
        }
    }

    pub fn set_thread_state(&mut self, id: Id, state: ThreadState) {
        if let Some(room) = self.rooms.get_mut(&id).filter(|room| room.channel.is_thread() && room.state != state) {
            room.state = state;
            self.announce_room(id, "UPDATE");
        }
    }

    pub fn set_denied(&mut self, channel: &Channel, change: impl FnOnce(Permissions) -> Permissions) {
        let id = channel.parent.unwrap_or(channel.id);
        self.rooms.entry(id).and_modify(|room| room.denied = change(room.denied));
        self.announce_room(id, "UPDATE");
    }

    fn announce_room(&mut self, id: Id, change: &str) {
        if let Some(room) = self.rooms.get(&id)
            && let Some(guild) = room.channel.guild.filter(|guild| self.guilds.contains_key(guild))
        {
            let event = format!("{}_{change}", if room.channel.is_thread() { "THREAD" } else { "CHANNEL" });
            self.sessions.announce(guild, &event, &self.room_json(room));
        }
    }

    pub(in crate::playground::server) fn room(&self, id: Id) -> Result<&Room, Refusal> {
        self.rooms.get(&id).ok_or_else(Refusal::unknown_channel)
    }

    pub(in crate::playground::server) fn bot_permissions(&self, channel: &Channel) -> Permissions {
        let denied = self.rooms.get(&channel.parent.unwrap_or(channel.id)).map(|room| room.denied);
        Permissions::MEMBER - denied.unwrap_or_default()
    }

    /// Returns the room, if the bot can see it and has the `needed` permissions there.
    pub(in crate::playground::server) fn enter(&self, id: Id, needed: Permissions) -> Result<&Room, Refusal> {
        let room = self.room(id)?;
        let granted = self.bot_permissions(&room.channel);
        if room.channel.is_foreign {
            return Err(Refusal::breach(403, 50001, "Missing Access: the bot is not installed here"));
        }
        let is_member = room.channel.guild.is_none_or(|guild| self.guilds.contains_key(&guild));
        if !is_member || !granted.contains(Permissions::VIEW_CHANNEL) {
            return Err(Refusal::missing_access());
        }
        if granted.contains(needed) { Ok(room) } else { Err(Refusal::missing_permissions()) }
    }

    pub(in crate::playground::server) fn create_thread(
        &mut self,
        parent: Id,
        starter: Option<Id>,
        new: NewThread,
    ) -> Result<Id, Refusal> {
        let kind =
            if starter.is_some() { ChannelKind::PublicThread } else { new.kind.unwrap_or(ChannelKind::PrivateThread) };
        let needed = match kind {
            ChannelKind::PublicThread | ChannelKind::AnnouncementThread => Permissions::CREATE_PUBLIC_THREADS,
            ChannelKind::PrivateThread => Permissions::CREATE_PRIVATE_THREADS,
            _ => return Err(Refusal::invalid("that type is not a thread's")),
        };
        let Channel { kind: parent_kind, guild, .. } = self.enter(parent, needed)?.channel;
        let takes_it =
            if kind == ChannelKind::AnnouncementThread { ChannelKind::Announcement } else { ChannelKind::Text };
        if parent_kind != takes_it {
            return Err(Refusal::wrong_channel_kind());
        }
        if self.quirks.blocks(&new.name) {
            return Err(Refusal::mishap(400, 200_001, "Title was blocked by automatic moderation"));
        }
        ensure_length("a thread's name", &new.name, 1..=100)?;
        ensure(matches!(new.auto_archive_duration, None | Some(60 | 1440 | 4320 | 10080)), "no such archive duration")?;
        let active =
            self.rooms.values().filter(|r| r.channel.guild == guild && r.channel.is_thread() && !r.is_archived());
        if active.count() >= MAX_ACTIVE_THREADS {
            return Err(Refusal::mishap(400, 160_006, "Maximum number of active threads reached"));
        }
        // A thread takes the id of the message that it starts from.
        let id = match starter {
            Some(starter) => self.public_message(parent, starter)?.id,
            None => self.fresh_id(),
        };
        if self.rooms.contains_key(&id) {
            return Err(Refusal::mishap(400, 160_004, "A thread has already been created for this message"));
        }
        self.open_room(&Channel { id, name: new.name, kind, guild, parent: Some(parent), is_foreign: false });
        Ok(id)
    }

    pub(in crate::playground::server) fn edit_thread(&mut self, id: Id, edit: ThreadEdit) -> Result<(), Refusal> {
        let room = self.enter(id, Permissions::NONE)?;
        // Editing a channel and locking a thread would both take a moderator's permissions.
        if !room.channel.is_thread() || edit.locked == Some(true) {
            return Err(Refusal::missing_permissions());
        }
        room.ensure_unlocked()?;
        if edit.archived != Some(false) {
            room.ensure_open()?;
        }
        if let Some(name) = edit.name {
            ensure_length("a thread's name", &name, 1..=100)?;
            self.rooms.entry(id).and_modify(|room| room.channel.name = name);
        }
        self.set_thread_state(id, if edit.archived == Some(true) { ThreadState::Archived } else { ThreadState::Open });
        Ok(())
    }

    pub(in crate::playground::server) fn add_thread_member(&mut self, id: Id, user: Id) -> Result<(), Refusal> {
        let room = self.enter(id, Permissions::SEND_MESSAGES_IN_THREADS)?;
        if !room.channel.is_thread() {
            return Err(Refusal::wrong_channel_kind());
        }
        room.ensure_open()?;
        self.user(user)?;
        self.rooms.entry(id).and_modify(|room| room.members.extend([user]));
        Ok(())
    }

    pub(in crate::playground::server) fn room_json(&self, room: &Room) -> Value {
        let Channel { id, name, kind, guild, parent, .. } = &room.channel;
        if guild.is_none() {
            let recipients: Value =
                room.members.iter().filter_map(|id| self.users.get(id)).map(User::to_json).collect();
            return json!({ "id": id, "type": kind, "recipients": recipients });
        }
        let mut json = json!({ "id": id, "type": kind, "guild_id": guild, "name": name, "parent_id": parent });
        if parent.is_some() {
            json["owner_id"] = json!(self.bot.id);
            json["thread_metadata"] = json!({
                "archived": room.is_archived(), "locked": room.state == ThreadState::Locked,
                "auto_archive_duration": 1440, "archive_timestamp": id.created().to_string(),
            });
        } else {
            json["permission_overwrites"] =
                json!([{ "id": self.bot.id, "type": 1, "allow": "0", "deny": room.denied }]);
        }
        json
    }
}
