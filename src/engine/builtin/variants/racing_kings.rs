//! Racing Kings: the king's rank counts most, and then the pieces that bar the other king's way.

use super::{Reach, around, count};
use crate::rules::{Bitboard, Color, Position, Rank, Role};

const RANKS: [i32; 8] = [0, 90, 190, 320, 490, 720, 1_050, 1_500];
const WORTH: [i32; 6] = [0, 240, 290, 540, 800, 0];

pub fn side(position: &Position, color: Color) -> i32 {
    let board = position.board();
    let Some(king) = position.king(color) else { return 0 };
    let theirs = Reach::of(board, !color);
    let safe = !(theirs.all | board.by_color(color));
    let mut front = Bitboard::from(king);
    let is_open = |rank: &Rank| {
        front = around(front) & *rank & safe;
        front.any()
    };
    let open = Rank::ALL.into_iter().skip(king.rank() as usize + 1).take_while(is_open).count();
    let army: i32 = Role::ALL.map(|role| WORTH[role as usize] * count(board.by_piece(role.of(color)))).iter().sum();
    let rank = king.rank() as usize;
    (2 * RANKS[rank] + RANKS[rank + open]) / 2 + army - 2 * theirs.freedom
}
