//! How good a position looks without moving a piece, in hundredths of a pawn.

use crate::rules::{Bitboard, Board, Color, File, Position, Role, Square};

/// All the pieces but pawns are worth this many points when a game starts.
const FULL_ARMIES: i32 = 62;

pub fn worth(role: Role) -> i32 {
    [100, 315, 330, 500, 940, 0][role as usize]
}

/// Returns the lead of the side to move.
pub fn evaluate(position: &Position) -> i32 {
    let board = position.board();
    let us = position.turn();
    let armies = (piece_points(board, us) + piece_points(board, !us)).min(FULL_ARMIES);
    let lead = side(board, us, armies) - side(board, !us, armies);
    let leader = if lead > 0 { us } else { !us };
    let surplus = piece_points(board, leader) - piece_points(board, !leader);
    let has_pawns = board.by_piece(Role::Pawn.of(leader)).any();
    let lead = if surplus >= 4 && piece_points(board, !leader) <= 3 {
        lead + lead.signum() * cornering(position.king(leader), position.king(!leader))
    } else if surplus < 4 && !has_pawns {
        // A spare minor piece does not win by itself.
        lead / 8
    } else {
        lead
    };
    // A lead fades as the fifty-move draw nears, which makes the leader push a pawn or trade in time.
    lead * (160 - position.quiet_plies().clamp(60, 100) as i32) / 100
}

fn piece_points(board: &Board, color: Color) -> i32 {
    (board.points(color) - board.by_piece(Role::Pawn.of(color)).len()) as i32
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

/// Mate needs the losing king at the edge and the winning king near it.
fn cornering(hunter: Square, hunted: Square) -> i32 {
    let distance =
        (hunter.file() as i32 - hunted.file() as i32).abs() + (hunter.rank() as i32 - hunted.rank() as i32).abs();
    20 * (6 - centrality(hunted)) + 14 * (14 - distance)
}

/// Rates a square from 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    from_edge(square.file() as i32) + from_edge(square.rank() as i32)
}

fn from_edge(line: i32) -> i32 {
    line.min(7 - line)
}

fn widened(squares: Bitboard) -> Bitboard {
    squares | squares.left() | squares.right()
}
