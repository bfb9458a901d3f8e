//! The chess of a game. It knows nothing of who plays, or of any message.

use super::{Clock, Declined};
use crate::model::play::{GameRefusal, Offer, Outcome, Terms};
use crate::model::study::opening::{Opening, opening};
use crate::model::time::Now;
use crate::notation::pgn::Score;
use crate::rules::{Color, History, Move, Position, Variant};

/// The play consists of the moves, the time that they took, the offers, and the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub variant: Variant,
    pub history: History,
    pub clock: Option<Clock>,
    pub state: State,
    pub offers_made: u32,
    /// Only the last declined offer is kept for each side and kind.
    pub declined: Vec<Declined>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Ongoing { offers: Vec<Offer> },
    Over { outcome: Outcome, ended: Now },
}

impl Play {
    pub(super) fn new(terms: &Terms) -> Play {
        Play {
            variant: terms.variant,
            history: History::new(terms.start),
            clock: terms.time.map(|control| Clock { control, black_control: terms.black_time, left: Vec::new() }),
            state: State::Ongoing { offers: Vec::new() },
            offers_made: 0,
            declined: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        self.history.current()
    }

    pub fn side_to_move(&self) -> Color {
        self.position().turn()
    }

    pub fn both_have_moved(&self) -> bool {
        self.history.ply_count() >= 2
    }

    /// Returns how many plies had been played when `color` last moved.
    pub fn plies_before_last_move(&self, color: Color) -> Option<usize> {
        self.history.ply_count().checked_sub(if color == self.side_to_move() { 2 } else { 1 })
    }

    /// Returns the opening. A game of Chess960 has none, even if the lot gave it the standard start.
    pub fn opening(&self) -> Option<Opening> {
        opening(&self.history).filter(|_| self.variant == Variant::Standard)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::Ongoing { .. } => None,
            State::Over { outcome, .. } => Some(outcome),
        }
    }

    pub fn ended(&self) -> Option<Now> {
        match self.state {
            State::Ongoing { .. } => None,
            State::Over { ended, .. } => Some(ended),
        }
    }

    pub fn score(&self) -> Score {
        self.outcome().map_or(Score::Unfinished, Outcome::score)
    }

    pub fn is_ongoing(&self) -> bool {
        self.outcome().is_none()
    }

    pub fn check_ongoing(&self) -> Result<(), GameRefusal> {
        if self.is_ongoing() { Ok(()) } else { Err(GameRefusal::GameOver) }
    }

    pub fn check_waiting(&self, side: Color) -> Result<(), GameRefusal> {
        self.check_ongoing()?;
        if side == self.side_to_move() { Err(GameRefusal::PremoveOnOwnTurn) } else { Ok(()) }
    }

    /// Returns the outcome if the side to move runs out of time.
    pub(super) fn flag_fall(&self) -> Outcome {
        let side = self.side_to_move();
        Outcome::Flagged { side, opponent_can_win: self.position().can_win(!side) }
    }

    /// Adds a move, after which its player has `time_left` milliseconds.
    pub(super) fn push(&mut self, mv: Move, time_left: Option<u64>) -> Result<(), GameRefusal> {
        self.check_ongoing()?;
        let mover = self.side_to_move();
        if !self.history.push(mv) {
            return Err(GameRefusal::IllegalMove);
        }
        if let Some(clock) = &mut self.clock {
            clock.left.extend(time_left);
        }
        self.lapse_offers(mover);
        Ok(())
    }

    /// Goes back to the position after so many plies, in which no offer stands.
    pub(super) fn truncate(&mut self, plies: usize) {
        self.history.truncate(plies);
        if let Some(clock) = &mut self.clock {
            clock.left.truncate(plies);
        }
        self.keep_offers(|_| false);
    }
}
