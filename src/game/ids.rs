//! The ids of people, places and games.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        /// In JSON an id is text, as in Discord's, since many tools round numbers this large.
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() { serializer.collect_str(self) } else { self.0.serialize(serializer) }
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                match deserializer.is_human_readable() {
                    true => String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom),
                    false => u64::deserialize(deserializer).map($name),
                }
            }
        }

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
id!(ChallengeId);
id!(UploadId);
id! {
    /// A channel, a thread or a direct conversation.
    ChannelId
}
id! {
    /// A Discord guild. Every record belongs to one.
    ServerId
}
id! {
    /// Counted from 1 in each server, so it is short, and databases of different shards merge without a clash.
    GameId
}

impl ServerId {
    /// Stands for all direct messages, which Discord too sends to the shard of guild 0.
    pub const DIRECT: ServerId = ServerId(0);
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
}
