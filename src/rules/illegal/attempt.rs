//! A move as somebody describes it: perhaps only in part, perhaps against the rules.

use crate::rules::{Bitboard, File, Move, Position, Promotion, Rank, Role, Square, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Step(PieceStep),
    /// The king castles, on either wing if none is named.
    Castle(Option<Wing>),
    Drop {
        role: Role,
        to: Square,
    },
}

/// Describes a piece going to a square. Whatever is left out may be anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceStep {
    pub role: Option<Role>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl PieceStep {
    /// Describes any piece going there from anywhere.
    pub fn to(to: Square) -> PieceStep {
        PieceStep { role: None, file: None, rank: None, to, promotion: None }
    }

    pub fn between(from: Square, to: Square) -> PieceStep {
        PieceStep { file: Some(from.file()), rank: Some(from.rank()), ..PieceStep::to(to) }
    }

    /// Returns the starting square, if all of it is named.
    pub fn from(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }

    /// Returns the pieces of the side to move that answer to the description.
    pub fn pieces(self, position: &Position) -> Bitboard {
        let board = position.board();
        board.by_color(position.turn())
            & self.role.map_or(Bitboard::FULL, |role| board.by_role(role))
            & self.file.map_or(Bitboard::FULL, Bitboard::from)
            & self.rank.map_or(Bitboard::FULL, Bitboard::from)
    }

    /// Castling may be given as the king's long step, or as its step onto the rook.
    fn castling_wing(self, position: &Position) -> Option<Wing> {
        let us = position.turn();
        // Antichess has no king to guard, but its player may still try.
        let king = position.board().king(us)?;
        let home = Rank::First.of(us);
        if self.pieces(position) != king.into() || self.promotion.is_some() || king.rank() != home {
            return None;
        }
        Wing::ALL.into_iter().find(|&wing| {
            // With the right lost, only the squares of ordinary chess still look like castling.
            let corner = wing.corner(us);
            let rook = position.castling_rook(us, wing).or((king.file() == File::E).then_some(corner));
            let is_long_step = self.to == wing.landing(king).0 && king.distance(self.to) > 1;
            // In ordinary chess, `Kh1` is more likely a slip than castling.
            let is_chess960 = king.file() != File::E || rook != Some(corner);
            let is_onto_rook = (self.from().is_some() || is_chess960)
                && rook == Some(self.to)
                && position.board().piece_at(self.to) == Some(Role::Rook.of(us));
            let is_onto_other_rook =
                Wing::ALL.into_iter().any(|other| other != wing && position.castling_rook(us, other) == Some(self.to));
            rook.is_some() && (is_onto_rook || (is_long_step && !is_onto_other_rook))
        })
    }
}

impl Attempt {
    /// Returns the legal moves that fit.
    pub fn legal_moves(self, position: &Position) -> Vec<Move> {
        match self.spelled_out(position) {
            Attempt::Castle(wing) => {
                let moves = position.legal_moves_from(position.board().by_role(Role::King)).into_iter();
                moves.filter(|mv| mv.wing().is_some() && (wing.is_none() || mv.wing() == wing)).collect()
            }
            Attempt::Drop { role, to } => {
                Vec::from_iter(Some(Move::Drop { role, to }).filter(|&mv| position.is_legal(mv)))
            }
            Attempt::Step(step) => {
                let promotes =
                    |mv: &Move| step.promotion.is_none() || mv.promotion().map(Promotion::role) == step.promotion;
                let moves = position.legal_moves_from(step.pieces(position)).into_iter();
                moves.filter(|mv| mv.wing().is_none() && mv.to() == step.to && promotes(mv)).collect()
            }
        }
    }

    /// Tells whether a piece that could be meant moves that way, whatever may stand in its path or forbid the move.
    pub fn is_natural(self, position: &Position) -> bool {
        match self.spelled_out(position) {
            Attempt::Castle(_) => true,
            Attempt::Drop { role, .. } => {
                position.pockets().is_some_and(|pockets| pockets[position.turn()].count(role) > 0)
            }
            Attempt::Step(step) => {
                step.pieces(position).into_iter().any(|from| super::step::moves_that_way(position, from, step.to))
            }
        }
    }

    /// Turns a king's move that means castling into castling.
    pub(super) fn spelled_out(self, position: &Position) -> Attempt {
        match self {
            Attempt::Step(step) => step.castling_wing(position).map_or(self, |wing| Attempt::Castle(Some(wing))),
            Attempt::Castle(_) | Attempt::Drop { .. } => self,
        }
    }
}
