//! The stored values that `model` has no type for.

use super::history::Moves;
use crate::model::events::Stage;
use crate::model::play::Seat;
use crate::model::time::{Moment, When};
use crate::model::{ChannelId, GameId, MessageId, Place, ServerId, TournamentId, UploadId, UserId};
use crate::rules::ByColor;

/// An upload is a PGN file that somebody has attached, or what they have pasted or linked to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upload {
    pub id: UploadId,
    pub place: Place,
    pub uploader: UserId,
    /// The games are numbered from 1 to this.
    pub games: u32,
    /// The games take about this many bytes.
    pub bytes: u64,
    pub expiry: When,
    /// A shared upload is one game that was posted in a channel, and is kept for longer.
    pub is_shared: bool,
}

/// Of two messages that show a game's board, the greater is the later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShownBoard {
    pub revision: u32,
    pub message: MessageId,
}

/// Format 1 noted a board that had not reached Discord this way. The note is kept only until it has become an outbox
/// entry.
pub struct Unshown {
    pub server: ServerId,
    pub game: GameId,
    pub since: Moment,
}

/// A summary is a few fields of a game's record, which are quick to read since no move is played.
pub struct GameSummary {
    pub id: GameId,
    pub seats: ByColor<Seat>,
    pub history: Moves,
}

/// These fields of a game's record say where it is played. They too are read without playing a move.
pub struct GamePlace {
    pub place: Place,
    /// The game's thread hangs from this channel.
    pub parent: Option<ChannelId>,
}

/// A listing is what it takes to pick a tournament out of several, and is read without its entrants and rounds.
pub struct TournamentListing {
    pub id: TournamentId,
    pub place: Place,
    pub name: String,
    pub organiser: Option<UserId>,
    pub stage: Stage,
}

impl TournamentListing {
    pub fn is_open(&self) -> bool {
        !matches!(self.stage, Stage::Over { .. })
    }
}
