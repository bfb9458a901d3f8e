//! Horde: the pawns want to advance as one wall, and Black wants to get behind it.

use super::{Reach, count};
use crate::engine::builtin::chess::{centrality, worth};
use crate::rules::{Bitboard, Color, Position, Role, attacks};

const PAWNS: [i32; 8] = [78, 84, 92, 104, 124, 160, 240, 0];

pub fn side(position: &Position, color: Color) -> i32 {
    let board = position.board();
    let pawns = board.by_piece(Role::Pawn.of(color));
    let pieces = || Role::ALL.into_iter().skip(1).map(|role| worth(role) * count(board.by_piece(role.of(color))));
    if color == Color::White {
        let advance: i32 = pawns.into_iter().map(|pawn| PAWNS[pawn.rank() as usize]).sum();
        let held = attacks::pawns(color, pawns) | pawns.left() | pawns.right();
        return advance + pieces().sum::<i32>() - 16 * count(pawns & !held) + 5 * count(pawns & pawns.left());
    }
    let horde = board.by_piece(Role::Pawn.of(Color::White));
    let heavy = (board.by_role(Role::Rook) | board.by_role(Role::Queen)) & board.by_color(color);
    // These ranks are level with the hindmost pawn, or behind it.
    let rear = horde.first().map_or(Bitboard::EMPTY, |last| Bitboard(!0 >> (56 - 8 * last.rank() as u32)));
    let reach = Reach::of(board, color);
    let loose = count(horde & reach.all & !attacks::pawns(Color::White, horde));
    // The last few of the horde can mate only at the edge.
    let refuge = position.king(color).filter(|_| count(horde) < 8).map_or(0, |king| 12 * centrality(king));
    150 * count(pawns)
        + pieces().sum::<i32>()
        + 160 * count(heavy & rear).min(2)
        + 20 * loose
        + 2 * reach.freedom
        + refuge
}
