//! The keys of records: a shelf, then big-endian numbers, so that byte order is numeric order.

use arrayvec::ArrayVec;

const MAX_BYTES: usize = 1 + 4 * 8;

/// A kind of record. The numbers are part of the file's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shelf {
    /// The format's version. Never moves, so that any release can tell a newer file.
    Format = 0,
    /// The club clock's last reading.
    Clock = 1,
    /// The one server that the commands were last registered in, if any.
    CommandServer = 2,
    /// The shards that the database is for, unless it is for all.
    Shards = 3,
    /// server, game → the game
    Games = 10,
    /// server, challenge → the challenge
    Challenges = 11,
    /// server, game → the revision that was stored but not yet shown, and since when
    Unshown = 12,
    /// server, user → their choices
    Preferences = 13,
    /// server → its admins' choices
    ServerSettings = 14,
    /// server, game → the message with its latest board, where the one before is to be removed
    Boards = 15,
    /// server, upload → whose PGN file it is, and until when
    Uploads = 16,
    /// server, upload, number → one game of that file
    Sheets = 17,
    /// server, user → their rating
    Standings = 18,
    /// server, user → their puzzle, puzzle rating and streak
    Solvers = 19,
    /// server, game → its analysis
    Reviews = 20,
    /// server, channel → the channel's latest game
    Channels = 30,
    /// moment, server, kind, id → what is due
    Deadlines = 31,
    /// server, game → the game's id, while it goes on
    Ongoing = 32,
    /// server, user, whether it goes on, game → the game's id
    PlayerGames = 33,
    /// server, distance from the top, user → the user
    Ranking = 34,
    /// server, user, opponent or 0 → their results
    Tallies = 35,
    /// server, game → both ids, while the computer is to move
    AwaitingComputer = 36,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Key(ArrayVec<u8, MAX_BYTES>);

impl Shelf {
    /// A key, or with fewer parts the start that many keys share.
    pub(super) fn key<const PARTS: usize>(self, parts: [u64; PARTS]) -> Key {
        const { assert!(PARTS <= 4) };
        Key([self as u8].into_iter().chain(parts.into_iter().flat_map(u64::to_be_bytes)).collect())
    }
}

impl Key {
    pub(super) fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Key {
        Key(bytes.iter().copied().take(MAX_BYTES).collect())
    }

    pub(super) fn part(&self, index: usize) -> Option<u64> {
        Some(u64::from_be_bytes(*self.0.get(1 + 8 * index..)?.first_chunk()?))
    }

    /// Bytes that sort at or after every key that starts with this one, and before any other.
    pub(super) fn last_within(&self) -> Key {
        Key(self.0.iter().copied().chain(std::iter::repeat(u8::MAX)).take(MAX_BYTES).collect())
    }
}
