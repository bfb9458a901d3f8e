//! How a game ended.

use crate::model::events::Decision;
use crate::notation::pgn::Score;
use crate::rules::{Color, Ending};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last move ended the game by the rules.
    Rule(Ending),
    Resigned {
        loser: Color,
    },
    Agreed,
    /// `side` ran out of time.
    Flagged {
        side: Color,
        opponent_can_win: bool,
    },
    /// `side` left an untimed game, and the opponent claimed it.
    Abandoned {
        side: Color,
        opponent_can_win: bool,
    },
    Aborted(Abort),
    /// In a tournament, `side` left before both had moved, or made no first move in time.
    Forfeited {
        side: Color,
        has_left: bool,
    },
    /// A tournament's organiser has set the result while the game went on.
    Adjudged(Decision),
    /// A season's days ran out before the players had met.
    Unmet(Decision),
    /// Lichess has ended the game for a reason of its own, as when a player has left.
    Reported {
        winner: Option<Color>,
    },
}

/// An abort says why a game was called off with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Abort {
    /// A player left before both had moved.
    Left(Color),
    Moderator,
    NoFirstMove(Color),
    Abandoned(Color),
    /// The channel was deleted, or the bot was removed from the server.
    PlaceGone,
    /// Its tournament was cancelled.
    Organiser,
    /// A tournament's round could not wait any longer for its board to be shown.
    Unshown,
    /// This side would have forfeited a tournament game, but the other has not shown up for the point.
    NoShow(Color),
    /// This side has forfeited a tournament game that could not wait for the other to show up.
    Walkover(Color),
    /// This side has left a team match, and a reserve plays a new game in their place.
    Replaced(Color),
    /// Lichess has given no link for the game.
    Unarranged,
    /// The players did not both come to Lichess in time.
    Lapsed,
    ByLichess,
    /// The game on Lichess had other players, or was not the agreed one.
    Mismatch,
}

impl Outcome {
    pub fn score(self) -> Score {
        match self {
            Outcome::Rule(ending) => ending.winner().map_or(Score::Draw, Score::Win),
            Outcome::Resigned { loser } | Outcome::Forfeited { side: loser, .. } => Score::Win(!loser),
            Outcome::Flagged { side, opponent_can_win: true } | Outcome::Abandoned { side, opponent_can_win: true } => {
                Score::Win(!side)
            }
            Outcome::Flagged { .. } | Outcome::Abandoned { .. } | Outcome::Agreed => Score::Draw,
            Outcome::Adjudged(decision) | Outcome::Unmet(decision) => decision.score(),
            Outcome::Reported { winner } => winner.map_or(Score::Draw, Score::Win),
            Outcome::Aborted(_) => Score::Unfinished,
        }
    }
}
