//! The game whose boards are timed.

use sachmat::render::Picture;
use sachmat::rules::{Position, Square};

use crate::Result;

/// This is a quiet Italian game of forty moves. Castling is written as the king moving to its rook.
const GAME: &str = "
    e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 e1h1 e8h8 f1e1 a7a6 c4b3 c5a7 h2h3 h7h6 b1d2 f8e8
    d2f1 c8e6 b3c2 d6d5 e4d5 e6d5 f1g3 d8d7 c1e3 a7e3 e1e3 a8d8 d1e2 d7d6 a1e1 b7b5 a2a3 g7g6 g3e4 f6e4
    d3e4 d5c4 c2d3 c4d3 e3d3 d6e6 e1d1 d8d3 e2d3 g8g7 d3d5 e6f6 d5c5 e8e6 d1d7 e6e7 d7d5 f6e6 b2b4 f7f5
    e4f5 g6f5 f3h4 g7h7 d5d3 e5e4 d3g3 e7f7 c5e3 f5f4 e3e4 e6e4 g3g4 e4e1 g1h2 e1f2 h4g6 f7g7 g6f8 h7g8";

/// Returns the board after each move, as the bot shows it.
pub fn pictures() -> Result<Vec<Picture>> {
    let mut position = Position::standard();
    let mut pictures = Vec::new();
    for text in GAME.split_whitespace() {
        let squares = Square::from_name(&text[..2]).zip(Square::from_name(&text[2..]));
        let mv = squares.and_then(|(from, target)| position.find_move(from, target, None)).ok_or(text)?;
        position = position.play(mv).ok_or(text)?;
        pictures.push(Picture {
            bottom: position.turn(),
            last_move: mv.from().zip(Some(mv.to())),
            check: position.checked_king(),
            ..Picture::new(*position.board())
        });
    }
    Ok(pictures)
}
