//! What moderators, and Discord on a bad day, do to a bot.

use std::time::Duration;

use super::Discord;
use crate::playground::protocol::{Channel, Guild, Message, Permissions, Role, User};
use crate::playground::server::{Aim, Disconnect, Fault, Quirks, Route, ThreadState};

impl Discord {
    /// Takes permissions from the bot in a channel and its threads. In a DM, Send Messages closes it.
    pub fn deny(&self, channel: &Channel, permissions: Permissions) {
        self.server.change(|world| world.set_denied(channel, |denied| denied | permissions));
    }

    /// Undoes [`Self::deny`].
    pub fn allow(&self, channel: &Channel, permissions: Permissions) {
        self.server.change(|world| world.set_denied(channel, |denied| denied - permissions));
    }

    /// Gives a member a role by hand, or takes it.
    pub fn set_role(&self, user: &User, role: &Role, is_held: bool) {
        self.server.change(|world| world.hold_role(user.id, role.id, is_held));
    }

    pub fn delete_role(&self, role: &Role) {
        self.server.change(|world| world.roles.remove(&role.id));
    }

    pub fn delete_message(&self, message: &Message) {
        self.server.change(|world| world.history.remove(message.id));
    }

    /// Deletes a thread, or a channel with its threads.
    pub fn delete_channel(&self, channel: &Channel) {
        self.server.change(|world| world.delete_room(channel.id));
    }

    pub fn archive(&self, thread: &Channel) {
        self.server.change(|world| world.set_thread_state(thread.id, ThreadState::Archived));
    }

    /// Archives a thread so that the bot cannot open it again.
    pub fn lock(&self, thread: &Channel) {
        self.server.change(|world| world.set_thread_state(thread.id, ThreadState::Locked));
    }

    /// Opens an archived or locked thread.
    pub fn reopen(&self, thread: &Channel) {
        self.server.change(|world| world.set_thread_state(thread.id, ThreadState::Open));
    }

    /// Removes the bot from a guild. Asking for the guild by name again invites it back.
    pub fn kick_bot(&self, guild: &Guild) {
        self.server.change(|world| world.leave_guild(guild.id));
    }

    pub fn set_guild_locale(&self, guild: &Guild, locale: &str) {
        self.server.change(|world| world.guild_locales.insert(guild.id, locale.to_owned()));
    }

    /// Sets the number of shards that `GET /gateway/bot` advises.
    pub fn advise_shards(&self, count: u32) {
        self.server.change(|world| world.advised_shards = count);
    }

    /// Changes the three seconds that the bot has to acknowledge each interaction from now on.
    pub fn set_time_limit(&self, limit: Duration) {
        self.server.change(|world| world.exchanges.time_limit = limit);
    }

    /// Ends the fifteen minutes of every interaction so far.
    pub fn expire_tokens(&self) {
        self.server.change(|world| world.exchanges.expire_all(world.clock.now()));
    }

    /// Stages a fault for the next requests on a route, after any staged before.
    pub fn fail(&self, route: Route, times: usize, fault: Fault) {
        self.server.change(|world| world.faults.stage(route.into(), times, fault));
    }

    /// Stages a fault for the requests whose path names this channel. Answers to interactions name none.
    pub fn fail_in(&self, channel: &Channel, route: Route, times: usize, fault: Fault) {
        self.server.change(|world| world.faults.stage(Aim { route, channel: Some(channel.id) }, times, fault));
    }

    pub fn set_quirks(&self, change: impl FnOnce(&mut Quirks)) {
        self.server.change(|world| change(&mut world.quirks));
    }

    /// Calls off the faults that have not struck yet.
    pub fn heal(&self) {
        self.server.change(|world| world.faults.clear());
    }

    /// Sends the next interaction twice. Acknowledging both is a violation.
    pub fn deliver_next_twice(&self) {
        self.server.change(|world| world.exchanges.repeat_next = true);
    }

    /// Drops every gateway connection.
    pub fn disconnect(&self, how: Disconnect) {
        self.server.change(|world| world.sessions.disconnect(how));
    }
}
