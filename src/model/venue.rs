//! Where a game is held, and what stands in the way of a thread.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Here,
    ThreadByChoice,
    ThreadAsBusy,
}

/// How far the bot reaches in a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Full,
    /// It is there, but may not post by itself.
    Muted,
    /// It is not there. Someone's own install brings it, and it has only its replies.
    Guest,
}

/// The kinds of place that call for different advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chat {
    Server,
    /// With the bot alone.
    Direct,
    Guest,
}

/// Why no thread can be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoThread {
    Missing(Vec<Permission>),
    KindOfChannel,
    TooMany,
    TooOften,
}

/// What the bot must be allowed, to write by itself.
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
