//! The side that people are on: set up guilds and channels, act in them, watch, and stage trouble.

mod actions;
mod arguments;
mod earlier;
mod reply;
mod staging;
mod waiting;

pub use arguments::Argument;
pub use reply::{Pending, Reply};

use std::sync::Arc;

use axum::Router;
use jiff::Timestamp;
use tokio::sync::watch;

use super::protocol::{Channel, ChannelKind, Command, File, Guild, Id, Message, Role, User};
use super::server::{Clock, Disconnect, Memory, Port, Request, Route, Server, StartError, Violation, World};

/// An action or a wait can come to nothing in these ways.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DriverError {
    /// Discord's own app would not let a person do this.
    #[error("{0}")]
    Impossible(String),
    #[error("the bot is offline")]
    Offline,
    #[error("the bot did not answer in time (its violations: {0:?})")]
    Unanswered(Vec<Violation>),
    #[error("gave up waiting for {awaited} (the bot's violations: {violations:?})")]
    GaveUp { awaited: &'static str, violations: Vec<Violation> },
}

fn impossible(reason: impl Into<String>) -> DriverError {
    DriverError::Impossible(reason.into())
}

/// This stand-in for Discord runs until its last clone is dropped.
///
/// ```no_run
/// # async fn example() -> Result<(), Box<dyn std::error::Error>> {
/// let discord = sachmat::playground::Discord::start(0).await?;
/// let (ann, room) = (discord.user("ann"), discord.channel("general"));
/// // Start a bot with `discord.api_base()` and `discord.token()`, then:
/// discord.wait_for_bot().await?;
/// let reply = discord.slash(&ann, &room, "echo", [("text", "hello".into())]).await?;
/// assert_eq!(reply.text(), "hello");
/// assert_eq!(discord.violations(), []);
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Discord {
    pub(super) server: Arc<Server>,
    /// This is `None` in the clone that the server's own routes hold, which must not keep it alive.
    _running: Option<watch::Receiver<()>>,
}

impl Discord {
    /// Listens on 127.0.0.1. Port 0 takes any free one.
    pub async fn start(port: u16) -> Result<Self, StartError> {
        Ok(Self::start_on(Port::bind(port).await?, Clock::Running, None, |_| Router::new()))
    }

    /// Listens on any free port, with a clock that stands at `date`. It moves only for [`Self::advance`], and for a
    /// wait that would never end otherwise. Give it the bot's remote control with [`Self::take_control`].
    pub async fn start_stopped(date: Timestamp) -> Result<Self, StartError> {
        Ok(Self::start_on(Port::bind(0).await?, Clock::stopped_at(date), None, |_| Router::new()))
    }

    /// Starts with what `memory` holds, and with further routes beside Discord's.
    pub(super) fn start_on(
        port: Port,
        clock: Clock,
        memory: Option<Memory>,
        routes: impl FnOnce(Self) -> Router,
    ) -> Self {
        let server = Server::new(port.base(), clock, memory);
        let router = server.router().merge(routes(Self { server: Arc::clone(&server), _running: None }));
        let (wanted, running) = watch::channel(());
        let stopping = Arc::clone(&server);
        let abandoned = async move {
            wanted.closed().await;
            stopping.change(|world| world.sessions.disconnect(Disconnect::SessionLost));
        };
        port.serve(router, abandoned);
        Self { server, _running: Some(running) }
    }

    /// Returns `http://127.0.0.1:PORT`, where the bot sends what it would send to discord.com.
    pub fn api_base(&self) -> String {
        self.server.read(|world| world.base.clone())
    }

    /// Returns the only bot token that is accepted.
    pub fn token(&self) -> String {
        self.server.read(|world| world.token.clone())
    }

    /// Returns the bot's own account.
    pub fn bot(&self) -> User {
        self.server.read(|world| world.bot.clone())
    }

    /// Returns an ordinary member who speaks English; see [`User`] for others. Here and below, a name always has the
    /// same id.
    pub fn user(&self, name: &str) -> User {
        let user = User::named(name);
        self.server.change(|world| world.remember(&user));
        user
    }

    /// Returns a role that anyone may mention.
    pub fn role(&self, name: &str) -> Role {
        self.add_role(name, true)
    }

    /// Returns a role that only those with Mention Everyone may ping, which the bot is not among.
    pub fn closed_role(&self, name: &str) -> Role {
        self.add_role(name, false)
    }

    fn add_role(&self, name: &str, is_mentionable: bool) -> Role {
        self.put_role(Role { is_mentionable, ..Role::named(name) })
    }

    /// Adds a role, or changes the one with its id.
    pub fn put_role(&self, role: Role) -> Role {
        self.server.change(|world| world.roles.insert(role.id, role.clone()));
        role
    }

    /// Returns the names of a member's roles, highest first.
    pub fn roles_of(&self, user: &User) -> Vec<String> {
        self.server.read(|world| world.roles_of(user.id).into_iter().map(|role| role.name.clone()).collect())
    }

    /// Returns a guild with the bot in it.
    pub fn guild(&self, name: &str) -> Guild {
        self.join(Guild { id: Id::named("guild", name), name: name.to_owned() })
    }

    /// Returns a guild that falls to `shard` out of `count`.
    pub fn guild_on_shard(&self, name: &str, shard: u32, count: u32) -> Guild {
        self.join(Guild { id: Id::named("guild", name).on_shard(shard, count), name: name.to_owned() })
    }

    fn join(&self, guild: Guild) -> Guild {
        self.server.change(|world| world.join_guild(&guild));
        guild
    }

    /// Returns the guild of [`Self::channel`].
    pub fn home(&self) -> Guild {
        self.guild("Playground")
    }

    /// Returns a text channel in the home guild.
    pub fn channel(&self, name: &str) -> Channel {
        self.channel_in(&self.home(), name)
    }

    pub fn channel_in(&self, guild: &Guild, name: &str) -> Channel {
        self.open_in(guild, name, ChannelKind::Text)
    }

    /// Returns the chat of a voice channel in the home guild, where no thread can be made.
    pub fn voice_channel(&self, name: &str) -> Channel {
        self.open_in(&self.home(), name, ChannelKind::Voice)
    }

    pub fn announcement_channel(&self, name: &str) -> Channel {
        self.open_in(&self.home(), name, ChannelKind::Announcement)
    }

    /// Returns a public thread that a person made.
    pub fn thread(&self, parent: &Channel, name: &str) -> Channel {
        self.open(parent.thread(channel_id(parent.id, name), name))
    }

    fn open_in(&self, guild: &Guild, name: &str, kind: ChannelKind) -> Channel {
        self.open(Channel::new(channel_id(guild.id, name), name, kind, Some(guild.id)))
    }

    fn open(&self, channel: Channel) -> Channel {
        self.server.change(|world| world.open_room(&channel));
        channel
    }

    /// Returns a chat between friends or, with a guild's name, a channel there. The bot is in neither.
    pub fn elsewhere(&self, guild: Option<&str>, name: &str) -> Channel {
        let id = Id::named("elsewhere", name);
        let guild = guild.map(|name| Id::named("guild", name));
        let kind = if guild.is_some() { ChannelKind::Text } else { ChannelKind::Group };
        self.open(Channel { is_foreign: true, ..Channel::new(id, name, kind, guild) })
    }

    /// Returns a person's DM with the bot.
    pub fn dm(&self, user: &User) -> Channel {
        self.server.change(|world| world.open_dm(user))
    }

    /// Uploads a file that can be given to a command's option.
    pub fn upload(&self, name: &str, bytes: impl Into<Vec<u8>>) -> File {
        self.server.change(|world| {
            let file = File::new(world.fresh_id(), name, bytes.into().into());
            world.history.keep_upload(file.clone());
            file
        })
    }

    /// Returns the threads of a channel. Those that the bot made come oldest first.
    pub fn threads(&self, parent: &Channel) -> Vec<Channel> {
        self.server.read(|world| {
            let channels = world.rooms.values().map(|room| &room.channel);
            channels.filter(|channel| channel.parent == Some(parent.id)).cloned().collect()
        })
    }

    /// Returns those whom the bot has added to a thread, or pinged there.
    pub fn thread_members(&self, thread: &Channel) -> Vec<Id> {
        self.server
            .read(|world| world.rooms.get(&thread.id).into_iter().flat_map(|room| room.members.clone()).collect())
    }

    pub fn is_archived(&self, thread: &Channel) -> bool {
        self.server.read(|world| world.rooms.get(&thread.id).is_some_and(|room| room.is_archived()))
    }

    /// Returns what everyone sees in a channel, oldest first.
    pub fn messages(&self, channel: &Channel) -> Vec<Message> {
        self.server.read(|world| world.history.in_channel(channel.id).filter(|m| !m.is_ephemeral()).cloned().collect())
    }

    /// Returns what one person sees in a channel, oldest first.
    pub fn messages_for(&self, user: &User, channel: &Channel) -> Vec<Message> {
        self.server
            .read(|world| world.history.in_channel(channel.id).filter(|m| m.is_visible_to(user)).cloned().collect())
    }

    /// Returns a message as it is now, unless it was deleted.
    pub fn refresh(&self, message: &Message) -> Option<Message> {
        self.server.read(|world| world.history.get(message.id).cloned())
    }

    /// Returns the commands registered in one guild, or for `None` the global ones.
    pub fn commands(&self, guild: Option<&Guild>) -> Vec<Command> {
        self.server.read(|world| world.registry.list(guild.map(|guild| guild.id)).to_vec())
    }

    /// Returns the rules that the bot has broken. A test should end by finding none.
    pub fn violations(&self) -> Vec<Violation> {
        self.server.read(|world| world.journal.violations.clone())
    }

    /// Returns the bot's latest requests, oldest first.
    pub fn requests(&self) -> Vec<Request> {
        self.server.read(|world| world.journal.requests.iter().copied().collect())
    }

    /// Counts those of [`Self::requests`] that took this route.
    pub fn count(&self, route: Route) -> usize {
        self.server.read(|world| count(world, route))
    }
}

fn channel_id(within: Id, name: &str) -> Id {
    Id::named("channel", &format!("{within}/{name}"))
}

fn count(world: &World, route: Route) -> usize {
    world.journal.requests.iter().filter(|request| request.route == route).count()
}
