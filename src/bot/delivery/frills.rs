//! Whether a channel takes files and cards. A refusal counts towards a ban, and a card may be dropped in silence, so
//! what is known to be forbidden is not sent.

use std::borrow::Cow;
use std::time::Duration;

use indexmap::IndexMap;
use parking_lot::Mutex;

use super::{Message, Room};
use crate::model::ChannelId;
use crate::runtime::time::{self, Instant};

/// Permissions may be given back while nobody sends a command, so a picture is tried again after this long.
const KNOWN_FOR: Duration = Duration::from_secs(10 * 60);
const MOST_NOTED: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Frills {
    files: bool,
    cards: bool,
}

impl Frills {
    pub const ALL: Frills = Frills { files: true, cards: true };
    pub const NONE: Frills = Frills { files: false, cards: false };

    pub fn of(room: Room) -> Frills {
        Frills { files: room.allows_files(), cards: room.allows_cards() }
    }

    /// Returns the message with text in place of what is forbidden.
    pub fn trim(self, message: &Message) -> Cow<'_, Message> {
        let mut message = Cow::Borrowed(message);
        if !self.files && message.file.is_some() {
            message = Cow::Owned(message.into_owned().without_file());
        }
        if !self.cards && message.card.is_some() {
            message = Cow::Owned(message.into_owned().without_card());
        }
        message
    }
}

/// The channels that forbid something, by their last interaction or refusal.
#[derive(Default)]
pub struct PlainChannels(Mutex<IndexMap<ChannelId, (Frills, Instant)>>);

impl PlainChannels {
    pub fn note_room(&self, channel: ChannelId, room: Room) {
        self.note(channel, Frills::of(room));
    }

    pub(super) fn note(&self, channel: ChannelId, frills: Frills) {
        let mut channels = self.0.lock();
        channels.shift_remove(&channel);
        if frills != Frills::ALL {
            if channels.len() >= MOST_NOTED {
                channels.drain(..MOST_NOTED / 4);
            }
            channels.insert(channel, (frills, time::now() + KNOWN_FOR));
        }
    }

    pub(super) fn frills(&self, channel: ChannelId) -> Frills {
        self.0.lock().get(&channel).filter(|(_, until)| time::now() < *until).map_or(Frills::ALL, |&(frills, _)| frills)
    }
}
