//! Writing FEN.

use super::outermost_rook;
use crate::rules::{Bitboard, Board, ByColor, CHECKS_TO_WIN, Color, File, Piece, Pocket, Position, Rank, Square, Wing};

/// Writes X-FEN, which is plain FEN for ordinary chess. The en passant square appears only if the capture is legal.
pub fn write(position: &Position) -> String {
    let left = |given: ByColor<u8>| Color::ALL.map(|color| CHECKS_TO_WIN.saturating_sub(given[color]));
    let checks = position.checks_given().map(left).map(|[white, black]| format!(" {white}+{black}"));
    format!(
        "{}{} {} {} {}{} {} {}",
        write_board(position.board(), position.promoted()),
        position.pockets().map(write_pockets).unwrap_or_default(),
        position.turn().pick('w', 'b'),
        write_castling(position),
        position.en_passant().map_or_else(|| "-".to_owned(), |square| square.to_string()),
        checks.unwrap_or_default(),
        position.quiet_plies(),
        position.move_number(),
    )
}

/// Writes an arrangement that need not be a possible position.
pub fn write_diagram(board: &Board, turn: Color) -> String {
    format!("{} {} - - 0 1", write_board(board, Bitboard::EMPTY), turn.pick('w', 'b'))
}

fn write_board(board: &Board, promoted: Bitboard) -> String {
    Vec::from_iter(Rank::ALL.into_iter().rev().map(|rank| write_rank(board, promoted, rank))).join("/")
}

fn write_rank(board: &Board, promoted: Bitboard, rank: Rank) -> String {
    let squares = File::ALL.map(|file| Square::new(file, rank));
    let mut text = String::new();
    for run in squares.chunk_by(|&a, &b| (board.occupied() & (Bitboard::from(a) | b)).is_empty()) {
        text.push(board.piece_at(run[0]).map_or(char::from(b'0' + run.len() as u8), Piece::letter));
        text.extend(promoted.contains(run[0]).then_some('~'));
    }
    text
}

fn write_pockets(pockets: ByColor<Pocket>) -> String {
    let letters = |color: Color| {
        pockets[color]
            .pieces()
            .flat_map(move |(role, count)| std::iter::repeat_n(role.of(color).letter(), count.into()))
    };
    format!("[{}]", String::from_iter(Color::ALL.into_iter().flat_map(letters)))
}

fn write_castling(position: &Position) -> String {
    let mut field = String::new();
    for color in Color::ALL {
        for (wing, letter) in Wing::ALL.into_iter().zip(['k', 'q']) {
            let Some(rook) = position.castling_rook(color, wing) else { continue };
            let is_outermost = outermost_rook(position.board(), color, wing) == Some(rook);
            let letter = if is_outermost { letter } else { rook.file().letter() };
            field.push(color.pick(letter.to_ascii_uppercase(), letter));
        }
    }
    if field.is_empty() { "-".to_owned() } else { field }
}
