//! What kind of game is to be played.

use super::StartRefusal;
use crate::model::time::{TimeControl, VoteTime};
use crate::rules::{Position, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub variant: Variant,
    pub start: Position,
    pub time: Option<TimeControl>,
    /// Black has a time of its own only where it differs from White's.
    pub black_time: Option<TimeControl>,
    /// Only a vote game has a time for votes.
    pub vote_time: Option<VoteTime>,
    pub is_rated: bool,
    pub ground: Ground,
}

/// The ground is where the moves are made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Here,
    /// Lichess draws the start of Chess960 itself, so such terms have the standard one.
    Lichess,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            variant: Variant::Standard,
            start: Position::standard(),
            time: None,
            black_time: None,
            vote_time: None,
            is_rated: false,
            ground: Ground::Here,
        }
    }
}

impl Terms {
    /// Returns the terms for a game with the colours swapped, in which each player keeps their handicap.
    pub fn swapped(&self) -> Terms {
        let (time, black_time) = self.black_time.map_or((self.time, None), |black| (Some(black), self.time));
        Terms { start: self.start.with_other_giver(), time, black_time, ..*self }
    }

    /// Refuses a start from which nothing can be played.
    pub fn check(&self) -> Result<(), StartRefusal> {
        match self.start.ending() {
            Some(ending) => Err(StartRefusal::AlreadyEnded(ending)),
            None => Ok(()),
        }
    }
}
