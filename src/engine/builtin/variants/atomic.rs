//! Atomic: whatever stands beside a king is a fuse, and nothing is safe for being defended.

use super::{AT_HAND, Reach, count};
use crate::rules::{Color, Position, Role, attacks};

pub fn side(position: &Position, color: Color) -> i32 {
    let board = position.board();
    let Some((ours, theirs)) = position.king(color).zip(position.king(!color)) else { return 0 };
    let reach = Reach::of(board, color);
    let fuses = attacks::king(theirs) & board.by_color(!color) & !attacks::king(ours);
    let lit = count(fuses & reach.without_king);
    if lit > 0 && position.turn() == color {
        return AT_HAND;
    }
    let near = count(attacks::king(theirs) & reach.without_king);
    let pawns = count(board.by_piece(Role::Pawn.of(color)));
    120 * lit + 14 * count(fuses) + 18 * near + 5 * reach.freedom + 40 * pawns
}

/// Kings that touch can hardly be harmed.
pub fn temper(position: &Position, lead: i32) -> i32 {
    let kings = position.king(Color::White).zip(position.king(Color::Black));
    if kings.is_some_and(|(white, black)| white.distance(black) == 1) { lead / 2 } else { lead }
}
