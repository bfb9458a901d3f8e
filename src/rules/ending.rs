//! The ways in which a game ends by itself.

use super::{Bitboard, Board, Color, Position, Role};

/// This is fifty moves by each side.
pub const QUIET_PLY_LIMIT: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate { winner: Color },
    Stalemate,
    InsufficientMaterial,
    Repetition,
    PerpetualCheck { by: Color },
    FiftyMoves,
}

impl Position {
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_legal_moves() == 0
    }

    /// Returns the ending that this position shows by itself. Repetitions need a [`History`](super::History).
    pub fn ending(&self) -> Option<Ending> {
        if self.count_legal_moves() == 0 {
            Some(if self.is_check() { Ending::Checkmate { winner: !self.turn } } else { Ending::Stalemate })
        } else if !Color::ALL.into_iter().any(|color| self.board.can_mate(color)) {
            Some(Ending::InsufficientMaterial)
        } else {
            (self.quiet_plies >= QUIET_PLY_LIMIT).then_some(Ending::FiftyMoves)
        }
    }
}

impl Board {
    /// Tells whether `color`'s material could give mate, given all possible help from the opponent.
    pub fn can_mate(&self, color: Color) -> bool {
        let army = self.by_color(color) & !self.by_role(Role::King);
        let knights = self.by_role(Role::Knight);
        let bishops = self.by_role(Role::Bishop);
        if army.is_empty() {
            false
        } else if (army & !knights).is_empty() && !army.several() {
            // The mated king must be hemmed in by its own piece, and a queen there would always take the knight.
            (self.by_color(!color) & !self.by_role(Role::King) & !self.by_role(Role::Queen)).any()
        } else if (army & !bishops).is_empty() {
            // A rook or queen that hemmed in its king would always block or take the bishop.
            let on_both_colors = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
            on_both_colors || (knights | self.by_role(Role::Pawn)).any()
        } else {
            true
        }
    }
}
