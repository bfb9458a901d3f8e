//! The turn that is being played.

use super::{Nudges, Stop};
use crate::model::time::Moment;
use crate::notation::uci;
use crate::rules::{CastlingStyle, Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub began: Moment,
    /// A turn begins with a takeback if this is set, and otherwise with a move.
    pub was_taken_back: bool,
    /// The flag is set if the move that began the turn was a premove.
    pub was_premoved: bool,
    /// The flag is set if the computer drew the move that began the turn by lot, as no engine could be asked.
    pub was_by_lot: bool,
    /// A turn has one reminder or, if it is the computer's, one word on why that waits.
    pub reminded: bool,
    /// The hinted move is kept, in coordinates, so that both halves of a hint agree.
    pub hint: Option<String>,
    pub nudges: Nudges,
    pub stop: Option<Stop>,
}

impl Turn {
    pub(super) fn new(began: Moment) -> Turn {
        Turn {
            began,
            was_taken_back: false,
            was_premoved: false,
            was_by_lot: false,
            reminded: false,
            hint: None,
            nudges: Nudges::default(),
            stop: None,
        }
    }

    /// Returns the turn after this one. Only the record of who has been warned of their time carries over.
    pub(super) fn next(&self, began: Moment) -> Turn {
        Turn { nudges: Nudges { warned: self.nudges.warned, ..Nudges::default() }, ..Turn::new(began) }
    }

    pub fn hinted_move(&self, position: &Position) -> Option<Move> {
        uci::read(self.hint.as_ref()?, position)
    }

    pub fn note_hint(&mut self, mv: Move) {
        self.hint = Some(uci::write(mv, CastlingStyle::Chess960));
    }
}
