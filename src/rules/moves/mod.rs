//! What a move is.

mod legal;
mod sink;

pub use legal::perft;
pub(in crate::rules) use legal::{Kind, LAST_RANKS, Wanted, castling_squares};
pub(in crate::rules) use sink::add_only;
pub use sink::{MOST_MOVES, MoveList};

use crate::rules::{Color, File, Rank, Role, Square};

/// A pawn may become one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Promotion {
    Queen,
    Rook,
    Bishop,
    Knight,
    /// Only Antichess allows it.
    King,
}

impl Promotion {
    pub const USUAL: [Promotion; 4] = [Promotion::Queen, Promotion::Rook, Promotion::Bishop, Promotion::Knight];
    pub const ALL: [Promotion; 5] =
        [Promotion::Queen, Promotion::Rook, Promotion::Bishop, Promotion::Knight, Promotion::King];

    pub const fn role(self) -> Role {
        [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::King][self as usize]
    }

    pub fn from_role(role: Role) -> Option<Promotion> {
        Promotion::ALL.into_iter().find(|promotion| promotion.role() == role)
    }
}

/// A wing is the side of the board on which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    Kingside,
    Queenside,
}

impl Wing {
    pub const ALL: [Wing; 2] = [Wing::Kingside, Wing::Queenside];

    pub fn of(king: Square, rook: Square) -> Wing {
        if king < rook { Wing::Kingside } else { Wing::Queenside }
    }

    /// Returns where `color`'s rook on this wing starts in standard chess.
    pub fn corner(self, color: Color) -> Square {
        Square::new(if self == Wing::Kingside { File::H } else { File::A }, Rank::First.of(color))
    }

    /// Returns where the king that stands on `king` ends up, and where its rook does. The squares are the same in
    /// Chess960.
    pub fn landing(self, king: Square) -> (Square, Square) {
        let (king_file, rook_file) = match self {
            Wing::Kingside => (File::G, File::F),
            Wing::Queenside => (File::C, File::D),
        };
        (Square::new(king_file, king.rank()), Square::new(rook_file, king.rank()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Normal {
        role: Role,
        from: Square,
        to: Square,
        promotion: Option<Promotion>,
    },
    EnPassant {
        from: Square,
        to: Square,
    },
    /// Holds the squares that king and rook start from, which tell castling from a king's step in Chess960 too.
    Castle {
        king: Square,
        rook: Square,
    },
    /// Puts a piece from the pocket on the board, in Crazyhouse.
    Drop {
        role: Role,
        to: Square,
    },
}

impl Move {
    pub fn role(self) -> Role {
        match self {
            Move::Normal { role, .. } | Move::Drop { role, .. } => role,
            Move::EnPassant { .. } => Role::Pawn,
            Move::Castle { .. } => Role::King,
        }
    }

    /// Returns the square that the piece leaves. A drop has none.
    pub fn from(self) -> Option<Square> {
        match self {
            Move::Normal { from, .. } | Move::EnPassant { from, .. } | Move::Castle { king: from, .. } => Some(from),
            Move::Drop { .. } => None,
        }
    }

    /// Returns where the piece lands. In castling, that piece is the king.
    pub fn to(self) -> Square {
        match self {
            Move::Normal { to, .. } | Move::EnPassant { to, .. } | Move::Drop { to, .. } => to,
            Move::Castle { king, rook } => Wing::of(king, rook).landing(king).0,
        }
    }

    /// Returns [`Move::to`], or the rook's square in castling, so that no two moves of a piece share it and a promotion.
    pub fn target(self) -> Square {
        match self {
            Move::Castle { rook, .. } => rook,
            _ => self.to(),
        }
    }

    pub fn promotion(self) -> Option<Promotion> {
        match self {
            Move::Normal { promotion, .. } => promotion,
            _ => None,
        }
    }

    pub fn wing(self) -> Option<Wing> {
        match self {
            Move::Castle { king, rook } => Some(Wing::of(king, rook)),
            _ => None,
        }
    }
}
