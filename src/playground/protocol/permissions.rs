//! What a member or the bot may do in a channel.

use std::ops::{BitOr, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Sets of Discord's permissions are combined with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Permissions(pub u64);

impl Permissions {
    pub const NONE: Self = Self(0);
    pub const ADMINISTRATOR: Self = Self(1 << 3);
    pub const MANAGE_CHANNELS: Self = Self(1 << 4);
    pub const MANAGE_GUILD: Self = Self(1 << 5);
    pub const VIEW_CHANNEL: Self = Self(1 << 10);
    pub const SEND_MESSAGES: Self = Self(1 << 11);
    pub const MANAGE_MESSAGES: Self = Self(1 << 13);
    pub const EMBED_LINKS: Self = Self(1 << 14);
    pub const ATTACH_FILES: Self = Self(1 << 15);
    pub const READ_MESSAGE_HISTORY: Self = Self(1 << 16);
    pub const MENTION_EVERYONE: Self = Self(1 << 17);
    pub const MANAGE_ROLES: Self = Self(1 << 28);
    pub const USE_APPLICATION_COMMANDS: Self = Self(1 << 31);
    pub const MANAGE_THREADS: Self = Self(1 << 34);
    pub const CREATE_PUBLIC_THREADS: Self = Self(1 << 35);
    pub const CREATE_PRIVATE_THREADS: Self = Self(1 << 36);
    pub const SEND_MESSAGES_IN_THREADS: Self = Self(1 << 38);
    pub const MODERATE_MEMBERS: Self = Self(1 << 40);
    pub const USE_EXTERNAL_APPS: Self = Self(1 << 50);

    /// Every member has these, the bot included, until something is denied.
    pub const MEMBER: Self = Self::all_of(&[
        Self::VIEW_CHANNEL,
        Self::SEND_MESSAGES,
        Self::EMBED_LINKS,
        Self::ATTACH_FILES,
        Self::READ_MESSAGE_HISTORY,
        Self::USE_APPLICATION_COMMANDS,
        Self::USE_EXTERNAL_APPS,
        Self::CREATE_PUBLIC_THREADS,
        Self::CREATE_PRIVATE_THREADS,
        Self::SEND_MESSAGES_IN_THREADS,
    ]);
    /// A typical moderator has these, and cannot manage the server.
    pub const MODERATOR: Self =
        Self::all_of(&[Self::MEMBER, Self::MANAGE_MESSAGES, Self::MANAGE_THREADS, Self::MODERATE_MEMBERS]);
    /// An administrator is reported as holding every permission.
    pub const ALL: Self = Self((1 << 53) - 1);

    pub fn contains(self, wanted: Self) -> bool {
        self.0 & wanted.0 == wanted.0
    }

    const fn all_of(sets: &[Self]) -> Self {
        match sets {
            [] => Self::NONE,
            [first, rest @ ..] => Self(first.0 | Self::all_of(rest).0),
        }
    }
}

impl BitOr for Permissions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Permissions {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Serialize for Permissions {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Permissions {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        super::id::number_or_text(from).map(Self)
    }
}
