//! What a tournament owes its channel.

use super::Tournament;
use crate::model::{GameId, MessageId, TournamentId};
use crate::rules::ByColor;

/// A bulletin is one of a tournament's public messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bulletin {
    Card,
    /// Rounds are counted from 0 here.
    Round(usize),
    Podium,
    /// This message tells the player that their forfeits have withdrawn or paused them. It is never edited.
    Withdrawal(usize),
    /// This is one page of the pings before the start.
    Reminder(usize),
    SeriesEnd,
}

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

impl Tournament {
    pub fn message(&self, bulletin: Bulletin) -> Option<MessageId> {
        match bulletin {
            Bulletin::Card => self.card,
            Bulletin::Round(round) => self.rounds.get(round)?.message,
            Bulletin::Podium => self.podium,
            Bulletin::Withdrawal(_) | Bulletin::Reminder(_) | Bulletin::SeriesEnd => None,
        }
    }

    /// Notes the message that shows a bulletin or, with `None`, that it is gone.
    pub fn note_message(&mut self, bulletin: Bulletin, message: Option<MessageId>) {
        let kept = match bulletin {
            Bulletin::Card => Some(&mut self.card),
            Bulletin::Round(round) => self.rounds.get_mut(round).map(|round| &mut round.message),
            Bulletin::Podium => Some(&mut self.podium),
            Bulletin::Withdrawal(_) | Bulletin::Reminder(_) | Bulletin::SeriesEnd => None,
        };
        if let Some(kept) = kept {
            *kept = message;
        }
    }
}
