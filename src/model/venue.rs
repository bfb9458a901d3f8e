//! Where a game is held, and what stands in the way of a thread.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Here,
    ThreadByChoice,
    ThreadAsBusy,
}

/// The reach says how far the bot reaches in a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Full,
    /// The bot is there, but may not post by itself.
    Muted,
    /// The bot is not there. Someone's own install brings it, and it has only its replies.
    Guest,
}

/// Each kind of chat calls for different advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chat {
    Server,
    /// The person is alone with the bot.
    Direct,
    Guest,
}

/// Each variant is a reason why no thread can be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoThread {
    Missing(Vec<Permission>),
    KindOfChannel,
    TooMany,
    TooOften,
}

/// The bot needs these permissions to write by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    CreatePublicThreads,
    SendMessagesInThreads,
    EmbedLinks,
    AttachFiles,
}

impl Permission {
    pub const FOR_THREADS: [Permission; 3] =
        [Permission::ViewChannel, Permission::CreatePublicThreads, Permission::SendMessagesInThreads];
}
