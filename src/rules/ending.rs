//! The ways in which a game ends by itself.

use super::{Bitboard, Board, Color, Position, Role};

/// This is fifty moves by each side.
pub const QUIET_PLY_LIMIT: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate {
        winner: Color,
    },
    Stalemate,
    InsufficientMaterial,
    Repetition,
    PerpetualCheck {
        by: Color,
    },
    FiftyMoves,
    KingOnHill {
        winner: Color,
    },
    ThirdCheck {
        winner: Color,
    },
    RaceWon {
        winner: Color,
    },
    /// Black's king has reached the eighth rank right after White's.
    RaceDrawn,
    HordeCaptured,
    /// The winner of Antichess has given away every piece.
    NoPiecesLeft {
        winner: Color,
    },
    /// The winner of Antichess has pieces, but cannot move.
    NoMovesLeft {
        winner: Color,
    },
    KingExploded {
        winner: Color,
    },
}

impl Ending {
    /// Returns the winner, unless it is a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Ending::Checkmate { winner }
            | Ending::KingOnHill { winner }
            | Ending::ThirdCheck { winner }
            | Ending::RaceWon { winner }
            | Ending::NoPiecesLeft { winner }
            | Ending::NoMovesLeft { winner }
            | Ending::KingExploded { winner } => Some(winner),
            Ending::HordeCaptured => Some(Color::Black),
            Ending::Stalemate
            | Ending::InsufficientMaterial
            | Ending::Repetition
            | Ending::PerpetualCheck { .. }
            | Ending::FiftyMoves
            | Ending::RaceDrawn => None,
        }
    }
}

impl Position {
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_legal_moves() == 0 && self.goal().is_none()
    }

    /// Returns an ending of the variant's own that shows on the board. Such a position has no legal moves.
    pub fn goal(&self) -> Option<Ending> {
        self.rules.law().goal(self)
    }

    /// Tells whether a side's material could win this variant, given all possible help from the opponent.
    pub fn can_win(&self, color: Color) -> bool {
        self.rules.law().can_win(self, color)
    }

    /// Returns the ending that this position shows by itself. Repetitions need a [`History`](super::History).
    pub fn ending(&self) -> Option<Ending> {
        if self.count_legal_moves() == 0 {
            Some(self.goal().unwrap_or_else(|| self.rules.law().without_moves(self)))
        } else if !Color::ALL.into_iter().any(|color| self.can_win(color)) {
            Some(Ending::InsufficientMaterial)
        } else {
            (self.quiet_plies >= QUIET_PLY_LIMIT && self.rules.has_fifty_move_rule()).then_some(Ending::FiftyMoves)
        }
    }
}

impl Board {
    /// Tells whether `color`'s material could give mate in standard chess, given all possible help from the opponent.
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
