//! How good a position looks by the maxims of a beginner's book, in hundredths of a pawn. The gentle levels go by it.

use super::chess::{centrality, from_edge, piece_points, worth};
use super::search::Judge;
use crate::rules::{Bitboard, Board, Color, File, Position, Role, Square};

/// All the pieces but pawns are worth this many points when a game starts.
const FULL_ARMIES: i32 = 62;

pub struct Maxims;

impl Judge for Maxims {
    fn lead(&mut self, position: &Position) -> i32 {
        let board = position.board();
        let us = position.turn();
        let armies = (piece_points(board, us) + piece_points(board, !us)).min(FULL_ARMIES);
        side(board, us, armies) - side(board, !us, armies)
    }
}

fn side(board: &Board, color: Color, armies: i32) -> i32 {
    let mut early = 0;
    let mut late = 0;
    for role in Role::ALL {
        for square in board.by_piece(role.of(color)) {
            let (in_middlegame, in_endgame) = placement(board, color, role, square);
            early += worth(role) + in_middlegame;
            late += worth(role) + in_endgame;
        }
    }
    let bishop_pair = if board.by_piece(Role::Bishop.of(color)).several() { 30 } else { 0 };
    bishop_pair + (early * armies + late * (FULL_ARMIES - armies)) / FULL_ARMIES
}

/// Returns what standing on this square adds to a piece, in the middlegame and in the endgame.
fn placement(board: &Board, color: Color, role: Role, square: Square) -> (i32, i32) {
    let rank = square.rank().of(color) as i32;
    let centre = centrality(square);
    let pawns = board.by_piece(Role::Pawn.of(color));
    let file = Bitboard::from(square.file());
    let undeveloped = if rank == 0 { 15 } else { 0 };
    match role {
        Role::Pawn => pawn(board, color, square),
        Role::Knight => (6 * centre - 20 - undeveloped, 7 * centre - 25),
        Role::Bishop => (4 * centre - 5 - undeveloped, 4 * centre - 10),
        Role::Rook => {
            let activity = if (pawns & file).is_empty() { 20 } else { 0 } + if rank == 6 { 15 } else { 0 };
            (activity + 3 * from_edge(square.file() as i32), activity + 15)
        }
        Role::Queen => (centre - if rank > 2 { 12 } else { 0 }, 4 * centre),
        Role::King => {
            let ahead = widened(square.into()).forward(color);
            let shield = 8 * (pawns & ahead).len() + 6 * (pawns & (ahead | ahead.forward(color))).len();
            let corner = [20, 35, 10, -10, -5, -5, 40, 20][square.file() as usize];
            (corner + shield as i32 - 30 * rank.min(3), 9 * centre)
        }
    }
}

fn pawn(board: &Board, color: Color, square: Square) -> (i32, i32) {
    let ours = board.by_piece(Role::Pawn.of(color));
    let theirs = board.by_piece(Role::Pawn.of(!color));
    let steps = square.rank().of(color) as i32 - 1;
    let file = Bitboard::from(square.file());
    let ahead = file & Bitboard(color.pick(!1 << square.index(), (1 << square.index()) - 1));
    let passed = if (theirs & widened(ahead)).is_empty() { 10 + 5 * steps * steps } else { 0 };
    let doubled = if (ours & ahead).any() { 15 } else { 0 };
    let isolated = if (ours & (file.left() | file.right())).is_empty() { 10 } else { 0 };
    let space = match square.file() {
        File::D | File::E => 19 * steps.min(2) - 14,
        File::C => 8 * steps.min(2),
        _ => 0,
    };
    (space + passed / 2 - doubled - isolated, 10 + 4 * steps + passed - doubled - isolated)
}

pub fn widened(squares: Bitboard) -> Bitboard {
    squares | squares.left() | squares.right()
}
