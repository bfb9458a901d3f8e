//! The sole right to send one entry of the outbox.
//!
//! A request holds the tickets of its own commit, to try them as its answer. One that is dropped goes to the sender.

mod queue;

pub use queue::Hold;
pub(in crate::club) use queue::{Lane, Line, Queue, Route};

use crate::model::{OutboxEntry, Place};

#[derive(Debug)]
pub struct Ticket {
    pub(in crate::club) entry: OutboxEntry,
    pub(in crate::club) hold: Hold,
    /// Whether the sender has it, and not the request that caused it.
    pub is_late: bool,
    /// Whether its channel is closed to the bot, so that only a token can reach it.
    pub is_guest: bool,
    /// The numbers of the offers that its board tells of.
    pub(in crate::club) offers: Vec<u32>,
}

impl Ticket {
    pub fn place(&self) -> Place {
        self.entry.place
    }

    /// Returns a number that is the same at each attempt, also after a restart, and different for every entry.
    pub fn nonce(&self) -> u64 {
        let OutboxEntry { place, number, since, .. } = self.entry;
        // The standard library's hash may change with the compiler.
        let mix = |hash: u64, part: u64| (hash ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        [place.server.0, place.channel.0, number, since.0].into_iter().fold(0, mix)
    }
}
