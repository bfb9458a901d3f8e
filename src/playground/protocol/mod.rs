//! Discord's values as they travel, each beside the limits that Discord puts on it.

/// Declares an enum that Discord writes as a number.
macro_rules! numbered {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $number:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "u8", into = "u8")]
        pub enum $name { $($(#[$doc])* $variant = $number),+ }

        impl From<$name> for u8 {
            fn from(value: $name) -> u8 {
                value as u8
            }
        }

        impl TryFrom<u8> for $name {
            type Error = String;

            fn try_from(number: u8) -> Result<Self, String> {
                match number {
                    $($number => Ok(Self::$variant),)+
                    _ => Err(format!("{number} is no {} known here", stringify!($name))),
                }
            }
        }
    };
}

mod command;
mod component;
mod embed;
mod id;
mod mentions;
mod message;
mod permissions;
mod places;
mod refusal;

pub use command::{Choice, Command, CommandOption, LOCALES, OptionKind};
pub use component::{Component, ComponentKind, Modal, Row};
pub use embed::Embed;
pub use id::{Id, Ids};
pub use mentions::{AllowedMentions, Audience};
pub use message::{Draft, File, MAX_FILE_BYTES, Message, Prompt, Uploads};
pub use permissions::Permissions;
pub use places::{Channel, ChannelKind, Guild, Role, User};
pub use refusal::{Refusal, ensure, ensure_length};

use serde::{Deserialize, Deserializer};
use serde_json::Value;

numbered! {
    InteractionKind { Command = 2, Component = 3, Autocomplete = 4, Modal = 5 }
}

numbered! {
    /// The bot acknowledges an interaction in one of these ways.
    Callback {
        /// It posts a new message.
        Message = 4,
        /// It posts a placeholder, to be filled later.
        Thinking = 5,
        /// It shows nothing.
        Silent = 6,
        /// It edits the message that was clicked.
        Update = 7,
        Suggestions = 8,
        Modal = 9,
    }
}

/// Reads `null` as the empty value, as Discord does.
fn or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or_default())
}

/// Removes the fields that are not set, which Discord leaves out.
pub fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(fields) => {
            fields.into_iter().filter(|(_, value)| !value.is_null()).map(|(k, v)| (k, without_nulls(v))).collect()
        }
        other => other,
    }
}

/// Tells whether no item occurs twice.
fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = std::collections::BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}
