//! What the bot needs in a channel, and what stands in the way of a thread.

use serenity::all::{ChannelType, PartialChannel, Permissions};

use crate::model::{ChannelId, NoThread, Permission, Reach, ServerId};

const PICTURES: Permissions = Permissions::EMBED_LINKS.union(Permissions::ATTACH_FILES);
const THREADS: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::CREATE_PUBLIC_THREADS).union(Permissions::SEND_MESSAGES_IN_THREADS);

/// The bot uses no permission but these, and Manage Roles where a server has roles by strength.
pub const NEEDED: Permissions = THREADS.union(Permissions::SEND_MESSAGES).union(PICTURES);

/// Either of these lets a person change the server's settings.
pub const ADMIN: Permissions = Permissions::ADMINISTRATOR.union(Permissions::MANAGE_GUILD);

/// Any one of these makes a moderator.
pub const MODERATOR: Permissions =
    ADMIN.union(Permissions::MANAGE_CHANNELS).union(Permissions::MANAGE_MESSAGES).union(Permissions::MODERATE_MEMBERS);

/// Which ordinary messages the bot can read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hearing {
    #[default]
    Nothing,
    /// It reads those in the direct chat, mentions of it, and replies to what it has posted through the channel.
    Addressed,
    Everything,
}

impl Hearing {
    /// Returns what a board may promise if it is, or may be, an interaction's answer. A reply to one arrives empty.
    pub fn under_an_answer(self, server: ServerId) -> Hearing {
        if self == Hearing::Addressed && server != ServerId::DIRECT { Hearing::Nothing } else { self }
    }
}

/// The channel of an interaction, and what the bot may do in it.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    granted: Permissions,
    kind: Option<ChannelType>,
    /// A new thread would hang from this channel: the room itself, or its parent if it is a thread.
    thread_parent: Option<ChannelId>,
    is_guest: bool,
}

impl Room {
    /// This room stands in where no interaction says what the bot may do.
    pub const UNKNOWN: Room = Room { granted: Permissions::all(), kind: None, thread_parent: None, is_guest: false };

    /// `granted` is `None` outside a server, where there are no permissions to lack.
    pub fn new(channel: Option<&PartialChannel>, granted: Option<Permissions>) -> Room {
        use ChannelType::{News, NewsThread, PrivateThread, PublicThread, Text};
        let thread_parent = channel.and_then(|channel| match channel.kind {
            Text | News => Some(channel.id),
            PublicThread | PrivateThread | NewsThread => channel.parent_id,
            _ => None,
        });
        let granted = granted.filter(|granted| !granted.administrator()).unwrap_or(Permissions::all());
        Room {
            granted,
            kind: channel.map(|channel| channel.kind),
            thread_parent: thread_parent.map(|id| ChannelId(id.get())),
            is_guest: false,
        }
    }

    /// Returns the same channel, where only a person's own install has brought the bot.
    pub fn as_guest(self) -> Room {
        Room { thread_parent: None, is_guest: true, ..self }
    }

    pub fn reach(self) -> Reach {
        match self.missing_to_post()[..] {
            _ if self.is_guest => Reach::Guest,
            [] => Reach::Full,
            _ => Reach::Muted,
        }
    }

    pub fn is_thread(self) -> bool {
        matches!(self.kind, Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread))
    }

    pub fn is_in_announcements(self) -> bool {
        matches!(self.kind, Some(ChannelType::News | ChannelType::NewsThread))
    }

    /// Returns whether others read here, and the bot can be expected to post by itself.
    pub fn is_open_to_posts(self) -> bool {
        !matches!(self.kind, None | Some(ChannelType::Private | ChannelType::GroupDm)) && self.reach() == Reach::Full
    }

    /// Returns the channel that this thread hangs from, if it is one.
    pub fn parent(self) -> Option<ChannelId> {
        self.thread_parent.filter(|_| self.is_thread())
    }

    pub fn allows_files(self) -> bool {
        self.granted.attach_files()
    }

    pub fn allows_cards(self) -> bool {
        self.granted.embed_links()
    }

    /// Returns whether the bot may ping even a role that is closed to mentions: here, or `elsewhere` in the server.
    pub fn allows_any_ping(self, elsewhere: bool) -> bool {
        if elsewhere { self.granted.administrator() } else { self.granted.mention_everyone() }
    }

    /// Returns the permission that it takes to write here.
    pub fn sending(self) -> Permissions {
        if self.is_thread() { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
    }

    /// Returns what the bot lacks to post here by itself. It can answer commands without any of it.
    pub fn missing_to_post(self) -> Vec<Permission> {
        self.missing(Permissions::VIEW_CHANNEL | self.sending())
    }

    /// Returns what the bot lacks of all that it ever uses.
    pub fn missing_at_all(self) -> Vec<Permission> {
        self.missing(NEEDED)
    }

    fn missing(self, wanted: Permissions) -> Vec<Permission> {
        let named = [
            (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
            (Permissions::SEND_MESSAGES, Permission::SendMessages),
            (Permissions::CREATE_PUBLIC_THREADS, Permission::CreatePublicThreads),
            (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendMessagesInThreads),
            (Permissions::EMBED_LINKS, Permission::EmbedLinks),
            (Permissions::ATTACH_FILES, Permission::AttachFiles),
        ];
        named.into_iter().filter(|&(bit, _)| (wanted - self.granted).contains(bit)).map(|(_, name)| name).collect()
    }

    pub fn thread_parent(self) -> Result<ChannelId, NoThread> {
        let parent = self.thread_parent.ok_or(NoThread::KindOfChannel)?;
        if self.granted.contains(THREADS) { Ok(parent) } else { Err(NoThread::Missing(self.missing(THREADS))) }
    }
}
