//! A table is a thread in which a channel's tournaments play one game after another.

mod waiting;

use std::time::Duration;

use crate::model::time::{Moment, Now};
use crate::model::{ChannelId, GameId, Place};

/// A game's last board stays the newest for this long, so that no late move or second press reaches the next game.
pub(super) const REST: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The thread hangs from this channel.
    pub place: Place,
    /// The thread is named by this number, and by no game, since Discord allows two new names in ten minutes.
    pub number: u32,
    pub thread: ChannelId,
    /// This tournament game is being played there.
    pub game: Option<GameId>,
    pub rests_until: Moment,
    pub is_archived: bool,
    /// A locked table gets no game. It keeps its number, since its thread still bears that name.
    pub is_locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadState {
    Open,
    Archived,
    Locked,
}

impl Table {
    pub fn new(place: Place, number: u32, thread: ChannelId, now: Now) -> Table {
        Table { place, number, thread, game: None, rests_until: now.moment, is_archived: false, is_locked: false }
    }

    /// Returns the lowest number that none of a channel's tables has. They must be in order.
    pub fn next_number(tables: &[Table]) -> u32 {
        (1..).zip(tables).take_while(|(number, table)| table.number == *number).count() as u32 + 1
    }

    pub fn thread_place(&self) -> Place {
        Place { channel: self.thread, ..self.place }
    }

    /// A new board reopens an archived thread.
    pub fn taken_by(self, game: GameId) -> Table {
        Table { game: Some(game), is_archived: false, ..self }
    }

    pub fn cleared(self, now: Now) -> Table {
        Table { game: None, rests_until: now.moment + REST, ..self }
    }

    pub fn archived(self, now: Now) -> Table {
        Table { is_archived: true, ..self.cleared(now) }
    }
}
