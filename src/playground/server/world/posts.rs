//! Making, editing and finding messages.

use std::collections::VecDeque;

use super::{ThreadState, World};
use crate::playground::protocol::{
    AllowedMentions, Audience, ChannelKind, Draft, Id, Message, Permissions, Refusal, Uploads, ensure, ensure_length,
};

const KEPT_NONCES: usize = 1000;

/// The latest nonces are kept, each with the message that it made.
#[derive(Default)]
pub struct Nonces(VecDeque<(String, Id)>);

/// A post is a draft with the files that came with it.
pub struct Post {
    pub draft: Draft,
    pub uploads: Uploads,
}

impl Post {
    /// Returns the permissions that its embeds and files need.
    pub fn needs(&self) -> Permissions {
        let when = |needed: bool, permission| if needed { permission } else { Permissions::NONE };
        when(self.draft.has_embeds(), Permissions::EMBED_LINKS)
            | when(!self.uploads.is_empty(), Permissions::ATTACH_FILES)
    }
}

impl World {
    /// Posts `blank`, filled from `post`. This is the only way to ping anyone.
    pub(in crate::playground::server) fn create_message(
        &mut self,
        blank: Message,
        post: Post,
        unless_told: &[Audience],
    ) -> Result<Message, Refusal> {
        let room = self.room(blank.channel)?;
        room.ensure_unlocked()?;
        let notifies = !post.draft.is_silent() && !blank.is_ephemeral();
        let allowed = post.draft.allowed_mentions.clone().unwrap_or_else(|| AllowedMentions::all_of(unless_told));
        let mut message = blank.with(post.draft, post.uploads, &self.base)?;
        if !message.is_ephemeral() && self.quirks.blocks(&message.text()) {
            return Err(Refusal::mishap(400, 200_000, "Message was blocked by automatic moderation"));
        }
        if notifies {
            message.pings = allowed.pings(&message.content, self.users.keys().copied());
            message.pings.remove(&self.bot.id);
            message.role_pings = allowed.role_pings(&message.content);
            message.role_pings.retain(|id| self.roles.get(id).is_some_and(|role| role.is_mentionable));
        }
        // A mention brings its user into a thread.
        if let Some(thread) = self.rooms.get_mut(&message.channel).filter(|room| room.channel.is_thread()) {
            thread.members.extend(&message.pings);
        }
        self.set_thread_state(message.channel, ThreadState::Open);
        self.history.put(message.clone());
        Ok(message)
    }

    pub(in crate::playground::server) fn edit_message(&mut self, id: Id, post: Post) -> Result<Message, Refusal> {
        let old = self.history.get(id).ok_or_else(Refusal::unknown_message)?;
        self.room(old.channel)?.ensure_open()?;
        let message =
            Message { is_edited: !old.is_thinking, ..old.clone() }.with(post.draft, post.uploads, &self.base)?;
        self.history.put(message.clone());
        Ok(message)
    }

    /// Returns a message as the channel's routes see it, which excludes ephemeral ones.
    pub(in crate::playground::server) fn public_message(&self, channel: Id, id: Id) -> Result<&Message, Refusal> {
        match self.history.get(id).filter(|message| message.channel == channel) {
            Some(message) if message.is_ephemeral() => {
                Err(Refusal::breach(404, 10008, "Unknown Message: an ephemeral one needs its interaction's token"))
            }
            found => found.ok_or_else(Refusal::unknown_message),
        }
    }

    pub(in crate::playground::server) fn post_in_channel(
        &mut self,
        channel: Id,
        post: Post,
    ) -> Result<Message, Refusal> {
        self.ensure_may_post(channel, &post)?;
        let nonce =
            post.draft.nonce.as_ref().map(|nonce| nonce.as_str().map_or_else(|| nonce.to_string(), str::to_owned));
        if let Some(nonce) = &nonce {
            ensure_length("a nonce", nonce, 0..=25)?;
            let earlier =
                self.nonces.0.iter().find(|(seen, _)| seen == nonce).and_then(|(_, id)| self.history.get(*id));
            if let Some(earlier) = earlier.filter(|_| post.draft.enforce_nonce) {
                return Ok(earlier.clone());
            }
        }
        let blank = Message::blank(self.fresh_id(), channel);
        let message = self.create_message(blank, post, &[Audience::Users, Audience::Roles, Audience::Everyone])?;
        if let Some(nonce) = nonce {
            self.nonces.0.push_front((nonce, message.id));
            self.nonces.0.truncate(KEPT_NONCES);
        }
        Ok(message)
    }

    fn ensure_may_post(&self, id: Id, post: &Post) -> Result<(), Refusal> {
        let room = self.room(id)?;
        if room.channel.kind == ChannelKind::Direct && room.denied.contains(Permissions::SEND_MESSAGES) {
            return Err(Refusal::mishap(403, 50007, "Cannot send messages to this user"));
        }
        let send =
            if room.channel.is_thread() { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
        self.enter(id, send | post.needs())?;
        if let Some(reference) = &post.draft.message_reference {
            self.enter(id, Permissions::READ_MESSAGE_HISTORY)?;
            if reference.fail_if_not_exists != Some(false) && self.public_message(id, reference.message_id).is_err() {
                return Err(Refusal::mishap(400, 50035, "Invalid Form Body: the message to reply to is unknown"));
            }
        }
        ensure(!post.draft.is_ephemeral(), "only an answer to an interaction can be ephemeral")
    }
}
