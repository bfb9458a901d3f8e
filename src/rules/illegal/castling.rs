//! Which condition of castling fails.

use super::Illegal;
use crate::rules::moves::castling_squares;
use crate::rules::{Bitboard, History, Move, Position, Role, Square, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCastling {
    NotInVariant,
    /// Only the horde has none.
    NoKing,
    /// The right is gone, and no known move tells how.
    NoRight,
    AlreadyCastled,
    KingMoved,
    RookMoved {
        home: Square,
    },
    RookCaptured {
        home: Square,
    },
    InCheck {
        by: Bitboard,
    },
    /// Pieces stand between king and rook or, in Chess960, where they would land.
    Blocked {
        by: Bitboard,
    },
    Crosses {
        square: Square,
        by: Square,
    },
    Lands {
        square: Square,
        by: Square,
    },
}

/// With no wing named, explains the one that is closer to being legal.
pub(super) fn explain(position: &Position, named: Option<Wing>) -> Option<Illegal> {
    let wings = Wing::ALL.into_iter().filter(|&wing| named.is_none_or(|named| named == wing));
    let remoteness = |&(_, hindrance): &(Wing, NoCastling)| match hindrance {
        NoCastling::NoRight => u32::MAX,
        NoCastling::Blocked { by } => by.len(),
        _ => 0,
    };
    let (wing, hindrance) = wings.filter_map(|wing| Some((wing, hindrance(position, wing)?))).min_by_key(remoteness)?;
    Some(Illegal::Castling { wing, hindrance })
}

fn hindrance(position: &Position, wing: Wing) -> Option<NoCastling> {
    let board = position.board();
    let us = position.turn();
    if !position.rules.has_castling() {
        return Some(NoCastling::NotInVariant);
    }
    let Some(king) = position.king(us) else { return Some(NoCastling::NoKing) };
    let Some(rook) = position.castling_rook(us, wing) else { return Some(NoCastling::NoRight) };
    if position.is_check() {
        return Some(NoCastling::InCheck { by: position.checkers() });
    }
    let (path, needed) = castling_squares(king, rook);
    let others = board.occupied() ^ king ^ rook;
    if (needed & others).any() {
        return Some(NoCastling::Blocked { by: needed & others });
    }
    let landing = wing.landing(king).0;
    let threats = |step: Square| match step == landing {
        true => position.play_unchecked(Move::Castle { king, rook }).threats_to(us),
        false => position.rules.law().threats(board, us, step, others),
    };
    let attacked = path.into_iter().filter_map(|step| Some((step, threats(step).first()?)));
    // The landing square comes first, as a rook that shields it in Chess960 seems to shield the path too.
    let (square, by) = attacked.min_by_key(|&(square, _)| (square != landing, king.distance(square)))?;
    Some(if square == landing { NoCastling::Lands { square, by } } else { NoCastling::Crosses { square, by } })
}

pub(super) fn lost_right(history: &History, wing: Wing) -> NoCastling {
    let us = history.current().turn();
    let king_move = history.plies().find(|ply| ply.before.turn() == us && ply.mv.role() == Role::King);
    if let Some(ply) = king_move {
        return if ply.mv.wing().is_some() { NoCastling::AlreadyCastled } else { NoCastling::KingMoved };
    }
    let loss = history.plies().find_map(|ply| {
        let home = ply.before.castling_rook(us, wing).filter(|_| ply.after.castling_rook(us, wing).is_none())?;
        Some(if ply.mv.from() == Some(home) {
            NoCastling::RookMoved { home }
        } else {
            NoCastling::RookCaptured { home }
        })
    });
    loss.unwrap_or(NoCastling::NoRight)
}
