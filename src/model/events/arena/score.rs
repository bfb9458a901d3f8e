//! What an arena's games are worth.

use crate::model::events::{Decision, Points};
use crate::model::{GameId, ServerId, TournamentId};
use crate::rules::{ByColor, Color};

/// After this many wins in a row, each game is worth double until one is not won.
const STREAK: u16 = 2;

/// A bout is an arena's game that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    pub server: ServerId,
    pub tournament: TournamentId,
    pub game: GameId,
    pub players: ByColor<usize>,
    /// A game that has outlasted its arena has none.
    pub decision: Option<Decision>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ArenaScore {
    pub points: u16,
    pub wins: u16,
    /// A forfeit is a game only for its winner.
    pub games: u16,
    pub streak: u16,
    /// The flag is set once a game was more than a forfeit.
    pub has_played: bool,
}

impl ArenaScore {
    pub fn is_doubled(self) -> bool {
        self.streak >= STREAK
    }

    pub fn as_points(self) -> Points {
        Points(2 * usize::from(self.points))
    }

    pub(super) fn add(&mut self, decision: Decision, color: Color) {
        let is_won = decision == Decision::Won(color) || decision == Decision::Forfeited(!color);
        let worth = if is_won { 2 } else { u16::from(decision == Decision::Drawn) };
        // A game that was called off is nobody's fault, and breaks no streak.
        if decision != Decision::Unplayed {
            *self = ArenaScore {
                points: self.points.saturating_add(if self.is_doubled() { 2 * worth } else { worth }),
                wins: self.wins.saturating_add(is_won.into()),
                games: self.games.saturating_add((is_won || decision.was_played()).into()),
                streak: if is_won { self.streak.saturating_add(1) } else { 0 },
                has_played: self.has_played || decision.was_played(),
            };
        }
    }
}
