//! What a tournament owes its channel.

use super::Bulletin;
use crate::model::{GameId, MessageId, TournamentId};
use crate::rules::ByColor;

/// An entry names people only through its tournament, so it can stay owed when one of them is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentOwed {
    /// A bulletin is to be posted or, with `message`, edited.
    Bulletin { tournament: TournamentId, bulletin: Bulletin, revision: u32, message: Option<MessageId> },
    /// The channel is to get a further table. It is owed only one at a time, whichever tournament has asked.
    Table { tournament: TournamentId, number: u32 },
    /// A player's last table is to link to the one of their next game.
    Directions { tournament: TournamentId, player: usize, game: GameId },
    /// The players are to hear in the channel that their game was lost with its table.
    TableLost { tournament: TournamentId, players: ByColor<usize>, game: GameId },
    /// A table that was archived during this game is to get a message, which opens it again.
    Reopening { tournament: TournamentId, game: GameId },
}

impl TournamentOwed {
    pub fn tournament(&self) -> TournamentId {
        match *self {
            TournamentOwed::Bulletin { tournament, .. }
            | TournamentOwed::Table { tournament, .. }
            | TournamentOwed::TableLost { tournament, .. }
            | TournamentOwed::Reopening { tournament, .. }
            | TournamentOwed::Directions { tournament, .. } => tournament,
        }
    }
}
