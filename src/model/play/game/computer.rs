//! What differs in a game against the computer.

use super::Game;
use crate::model::play::Seat;
use crate::notation::uci;
use crate::rules::{Color, Move, Variant};

impl Game {
    /// The computer's side and level, if it plays.
    pub fn computer(&self) -> Option<(Color, u8)> {
        Color::ALL.into_iter().find_map(|color| match self.seats[color] {
            Seat::Computer { level, .. } => Some((color, level)),
            _ => None,
        })
    }

    pub fn awaits_computer(&self) -> bool {
        self.is_ongoing() && matches!(self.mover(), Seat::Computer { .. })
    }

    /// The move that has been hinted at in this turn. It is kept so that both halves of a hint agree.
    pub fn hint(&self) -> Option<Move> {
        uci::read(self.hint.as_ref()?, self.position())
    }

    pub fn note_hint(&mut self, mv: Move) {
        self.hint = Some(uci::write(mv, Variant::Chess960));
    }
}
