//! King of the Hill: a king is the better the fewer steps it needs to the hill.

use super::{AT_HAND, Reach, around};
use crate::engine::builtin::chess::piece_points;
use crate::rules::{Color, HILL, Position, Role};

/// Holds the worth of a way of one safe step, of two, and so on.
const WAYS: [i32; 5] = [500, 220, 100, 45, 15];

pub fn side(position: &Position, color: Color) -> i32 {
    let board = position.board();
    let safe = !(Reach::of(board, !color).all | board.by_color(color));
    let king = board.by_piece(Role::King.of(color));
    let mut reached = king;
    let steps = (0..WAYS.len()).find(|_| {
        reached |= around(reached) & safe;
        (reached & HILL).any()
    });
    if steps == Some(0) && position.turn() == color {
        return AT_HAND;
    }
    let distance = HILL.into_iter().filter_map(|top| Some(top.distance(king.first()?))).min().unwrap_or(3);
    // Among many pieces, a king that sets out is mated.
    let emptiness = 40 - piece_points(board, !color).min(31);
    (steps.map_or(0, |steps| WAYS[steps]) + 70 * (3 - i32::from(distance))) * emptiness / 28
}
