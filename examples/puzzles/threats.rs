//! What a player sees on a board without calculating: attacks, loose pieces and pins.

use sachmat::rules::{Bitboard, Board, Color, Role, Square};

/// Returns the worth of the piece on a square, with the king above all.
pub fn worth(board: &Board, square: Square) -> u32 {
    board.role_at(square).map_or(0, |role| if role == Role::King { 100 } else { role.points() })
}

/// Returns the enemy pieces that `color`'s piece on a square attacks.
pub fn targets(board: &Board, from: Square, color: Color) -> impl Iterator<Item = Square> {
    board.by_color(!color).into_iter().filter(move |&target| board.attackers(target, color).contains(from))
}

/// Tells whether `owner`'s piece has no defender, not even one behind its attacker.
pub fn is_loose(board: &Board, square: Square, owner: Color) -> bool {
    let attackers = board.attackers(square, !owner);
    board.attackers_given(square, owner, board.occupied() & !attackers).is_empty()
}

/// Tells whether `owner`'s piece is attacked while loose, or by a lesser piece.
pub fn is_in_danger(board: &Board, square: Square, owner: Color) -> bool {
    let mut attackers = board.attackers(square, !owner).into_iter();
    attackers.any(|attacker| worth(board, attacker) < worth(board, square) || is_loose(board, square, owner))
}

/// Returns `color`'s pieces that would attack the target but for the piece on `screen`.
pub fn behind(board: &Board, screen: Square, target: Square, color: Color) -> Bitboard {
    board.attackers_given(target, color, board.occupied() & !Bitboard::from(screen)) & !board.attackers(target, color)
}

/// Tells whether `middle` lies strictly between two squares of one rank, file or diagonal.
pub fn is_between(middle: Square, one: Square, other: Square) -> bool {
    let offset = |to: Square| (to.file() as i32 - middle.file() as i32, to.rank() as i32 - middle.rank() as i32);
    let ((x, y), (u, v)) = (offset(one), offset(other));
    (x == 0 || y == 0 || x.abs() == y.abs()) && x * v == y * u && x * u + y * v < 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_squares_on_a_line_lie_between() {
        let between = |names: [&str; 3]| {
            let [middle, one, other] = names.map(|name| Square::from_name(name).unwrap());
            is_between(middle, one, other)
        };
        assert!(between(["c3", "a1", "h8"]) && between(["e4", "e8", "e3"]));
        assert!(!between(["a1", "a1", "h8"]) && !between(["h8", "a1", "c3"]) && !between(["b3", "a1", "c5"]));
    }
}
