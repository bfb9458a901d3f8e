//! How a game ended.

use serde::{Deserialize, Serialize};

use crate::notation::pgn::Score;
use crate::rules::{Color, Ending};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// By the last move.
    Rule(Ending),
    Resigned {
        loser: Color,
    },
    Agreed,
    Aborted(Abort),
}

/// Why a game was called off with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Abort {
    /// A player left before both had moved.
    Left(Color),
    Moderator,
}

impl Outcome {
    pub fn score(self) -> Score {
        match self {
            Outcome::Rule(Ending::Checkmate { winner }) => Score::Win(winner),
            Outcome::Resigned { loser } => Score::Win(!loser),
            Outcome::Rule(_) | Outcome::Agreed => Score::Draw,
            Outcome::Aborted(_) => Score::Unfinished,
        }
    }
}
