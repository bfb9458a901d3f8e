//! Why a move is illegal.
//!
//! A [`Position`] gives every reason that shows on the board. A [`History`] adds those that lie in the past.

mod attempt;
mod castling;
mod drop;
mod step;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, PieceStep};
pub use castling::NoCastling;
pub use drop::NoDrop;
pub use step::Hindrance;
pub(in crate::rules) use step::danger;

use super::{File, History, Move, Position, Promotion, Rank, Role, Square, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The side to move has no such piece, or none on the file or rank that was named.
    NoSuchPiece {
        role: Role,
        file: Option<File>,
        rank: Option<Rank>,
    },
    /// Of several pieces that could be meant, this is about the one that comes closest to making the move.
    Step {
        from: Square,
        to: Square,
        hindrance: Hindrance,
    },
    Castling {
        wing: Wing,
        hindrance: NoCastling,
    },
    Drop {
        role: Role,
        to: Square,
        hindrance: NoDrop,
    },
    /// A variant's goal has been reached, so no piece may move any more.
    GameOver,
}

impl Illegal {
    /// Tells whether the move would be fine but for the safety of the king.
    pub fn endangers_king(self) -> bool {
        use Hindrance::{Attacked, EnPassantExposes, ExplodesOwnKing, ExplosionExposes, InCheck, Pinned};
        let Illegal::Step { hindrance, .. } = self else { return false };
        matches!(
            hindrance,
            Attacked { .. }
                | EnPassantExposes { .. }
                | InCheck { .. }
                | Pinned { .. }
                | ExplodesOwnKing
                | ExplosionExposes { .. }
        )
    }
}

impl Position {
    /// Returns the move with this origin, [`Move::target`] and promotion if the piece moves in that way, legal or not.
    pub fn conceivable_move(&self, from: Square, target: Square, promotion: Option<Promotion>) -> Option<Move> {
        let role = self.board.piece_at(from).filter(|piece| piece.color == self.turn)?.role;
        let is_pawn = role == Role::Pawn;
        match self.board.piece_at(target) {
            Some(own) if own.color == self.turn => {
                (role == Role::King && own.role == Role::Rook && from.rank() == target.rank())
                    .then_some(Move::Castle { king: from, rook: target })
            }
            _ if !step::moves_that_way(self, from, target) => None,
            None if is_pawn && from.file() != target.file() => Some(Move::EnPassant { from, to: target }),
            _ => Some(Move::Normal { role, from, to: target, promotion: promotion.filter(|_| is_pawn) }),
        }
    }

    /// Returns the reason, or `None` if some legal move fits the attempt.
    pub fn why_illegal(&self, attempt: Attempt) -> Option<Illegal> {
        if !attempt.legal_moves(self).is_empty() {
            return None;
        }
        match attempt.spelled_out(self) {
            _ if self.goal().is_some() => Some(Illegal::GameOver),
            Attempt::Drop { role, to } => Some(Illegal::Drop { role, to, hindrance: drop::hindrance(self, role, to) }),
            Attempt::Castle(wing) => castling::explain(self, wing),
            Attempt::Step(step) => step::explain(self, step),
        }
    }
}

impl History {
    /// Answers as [`Position::why_illegal`] does, but says how a right to castle or to take en passant was lost, where
    /// the moves tell.
    pub fn why_illegal(&self, attempt: Attempt) -> Option<Illegal> {
        Some(match self.current().why_illegal(attempt)? {
            Illegal::Castling { wing, hindrance: NoCastling::NoRight } => {
                Illegal::Castling { wing, hindrance: castling::lost_right(self, wing) }
            }
            Illegal::Step { from, to, hindrance: Hindrance::NoEnPassant { pawn } } => {
                Illegal::Step { from, to, hindrance: step::missed_en_passant(self, from, pawn, to) }
            }
            illegal => illegal,
        })
    }
}
