//! The turn that is being played.

use super::Nudges;
use crate::model::time::Moment;
use crate::notation::uci;
use crate::rules::{CastlingStyle, Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub began: Moment,
    /// Whether it began with a takeback, and not with a move.
    pub was_taken_back: bool,
    /// Whether the move that began it was a premove.
    pub was_premoved: bool,
    /// Whether the side to move has had its reminder.
    pub reminded: bool,
    /// The move that has been hinted at, in coordinates. It is kept so that both halves of a hint agree.
    pub hint: Option<String>,
    pub nudges: Nudges,
}

impl Turn {
    pub(super) fn new(began: Moment) -> Turn {
        Turn {
            began,
            was_taken_back: false,
            was_premoved: false,
            reminded: false,
            hint: None,
            nudges: Nudges::default(),
        }
    }

    /// The turn after this one. Only who has been warned of their time carries over.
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
