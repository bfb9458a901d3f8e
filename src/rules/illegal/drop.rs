//! What keeps a piece from being dropped.

use crate::rules::moves::LAST_RANKS;
use crate::rules::{Bitboard, Position, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDrop {
    /// Only Crazyhouse has drops.
    NoPockets,
    NotInPocket,
    Occupied,
    PawnOnEdge,
    /// The king is in check from these pieces, and would stay in check.
    InCheck {
        by: Bitboard,
    },
}

/// Explains a drop that is known to be illegal.
pub(super) fn hindrance(position: &Position, role: Role, to: Square) -> NoDrop {
    match position.pockets() {
        None => NoDrop::NoPockets,
        Some(pockets) if pockets[position.turn()].count(role) == 0 => NoDrop::NotInPocket,
        Some(_) if role == Role::Pawn && LAST_RANKS.contains(to) => NoDrop::PawnOnEdge,
        Some(_) if position.board().occupied().contains(to) => NoDrop::Occupied,
        Some(_) => NoDrop::InCheck { by: position.checkers() },
    }
}
