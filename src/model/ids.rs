//! The ids of people, places and games.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map($name)
            }
        }
    };
}

id!(UserId);
id!(MessageId);
id!(RoleId);
id! {
    /// A request is an interaction. Discord's ids grow with time, whatever they name.
    RequestId
}
id!(ChallengeId);
id!(UploadId);
id!(QuestionId);
id! {
    /// The id names a channel, a thread or a direct conversation.
    ChannelId
}
id! {
    /// A server is a Discord guild. Every record belongs to one.
    ServerId
}
id! {
    /// Games are counted from 1 in each server, so the id is short, and databases of different shards merge without a
    /// clash.
    GameId
}
id! {
    /// Tournaments are counted from 1 in each server.
    TournamentId
}
id! {
    /// A daily puzzle is known by the id of its channel.
    DailyId
}

impl DailyId {
    /// This id stands for the one daily puzzle that a server had in the releases before each channel could have its own.
    pub const OF_SERVER: DailyId = DailyId(0);

    pub fn channel(self) -> Option<ChannelId> {
        (self != DailyId::OF_SERVER).then_some(ChannelId(self.0))
    }
}

impl ServerId {
    /// This id stands for all direct messages, which Discord too sends to the shard of guild 0.
    pub const DIRECT: ServerId = ServerId(0);
}

/// A place is where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
}

/// A source says where a game is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Game(GameId),
    Upload { upload: UploadId, number: u32 },
}
