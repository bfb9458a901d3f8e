//! Crazyhouse: a piece in hand is worth as much as one on the board, and more against a king with holes around it.

use super::{Reach, checking, count};
use crate::rules::{Color, Position, attacks};

const IN_HAND: [i32; 6] = [130, 330, 310, 420, 760, 0];

pub fn side(position: &Position, color: Color) -> i32 {
    let board = position.board();
    let Some((pockets, king)) = position.pockets().zip(position.king(!color)) else { return 0 };
    let (ours, theirs) = (Reach::of(board, color), Reach::of(board, !color));
    let guarded = theirs.without_king;
    let safe = !board.occupied() & !guarded & (ours.all | !attacks::king(king));
    let (mut hand, mut pieces, mut checks) = (0, 0, 0);
    for (role, held) in pockets[color].pieces() {
        hand += IN_HAND[role as usize] * i32::from(held);
        pieces += i32::from(held);
        checks += count(checking(position, role, color) & safe).min(2);
    }
    let holes = count(attacks::king(king) & !guarded);
    let stormed = count(attacks::king(king) & ours.all);
    let strayed = king.rank().of(!color) as i32;
    let danger = holes + 3 * stormed + 3 * checks + 4 * strayed.min(3);
    hand + danger * (6 + 2 * pieces.min(5))
}
