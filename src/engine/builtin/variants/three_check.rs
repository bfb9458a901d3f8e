//! Three-check: each check that is given, or can be, is worth more than the last.

use super::{AT_HAND, Reach, checking, count};
use crate::engine::builtin::chess::piece_points;
use crate::rules::{Color, Position, Role};

pub fn side(position: &Position, color: Color) -> i32 {
    let board = position.board();
    let given = position.checks_given().map_or(0, |checks| usize::from(checks[color]).min(2));
    let reach = Reach::of(board, color);
    let (mut checks, mut openings) = (0, 0);
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        let squares = checking(position, role, color) & !board.by_color(color);
        checks += count(squares & reach.by_role[role as usize]);
        openings += if board.by_piece(role.of(color)).any() { count(squares) } else { 0 };
    }
    if given == 2 && checks > 0 && position.turn() == color {
        return AT_HAND;
    }
    let army = piece_points(board, color).min(24);
    [0, 170, 480][given] * (24 + army) / 48 + checks.min(3) * [35, 70, 150][given] + openings * [4, 7, 11][given]
}
