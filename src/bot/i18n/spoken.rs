//! Moves in a player's language. Whatever is written here reads back as the same move.

use super::keys::{role_key, wing_key};
use super::words::{Words, say};
use crate::notation::san;
use crate::notation::typed::REMARK;
use crate::rules::{File, Move, Ply, Position, Rank, Role, Square, Wing};

/// Writes SAN with the reader's piece letters, and with `+` or `#`.
pub fn san(position: &Position, mv: Move, words: Words) -> String {
    words.letters.translate(&san::write(position, mv))
}

/// Writes a move as [`san()`] does, without giving away a check or a mate.
pub fn unmarked(position: &Position, mv: Move, words: Words) -> String {
    words.letters.translate(&san::write_unmarked(position, mv))
}

/// Writes moves with their numbers, as in "1. e4 e5 2. Nf3".
pub fn line<'a>(plies: impl Iterator<Item = Ply<'a>>, words: Words) -> String {
    words.letters.translate(&Vec::from_iter(san::line(plies)).join(" "))
}

/// Writes a move in bold and, in text mode, also in words.
pub fn stressed(position: &Position, mv: Move, text_mode: bool, words: Words) -> String {
    let short = format!("**{}**", san(position, mv, words));
    if text_mode { format!("{short} ({})", in_words(position, mv, words)) } else { short }
}

/// Writes a move such as "knight from g1 to f3", without giving away a check or a mate.
pub fn in_words(position: &Position, mv: Move, words: Words) -> String {
    let role = role_key(mv.role());
    let from = mv.from().map(|from| from.to_string()).unwrap_or_default();
    let to = mv.to().to_string();
    let object = |role: Role| say!(words, "piece-object", role = role_key(role));
    let text = match (mv, position.victim(mv)) {
        (Move::Castle { king, rook }, _) => say!(words, "spoken-castling", wing = wing_key(Wing::of(king, rook))),
        (Move::Drop { .. }, _) => say!(words, "spoken-drop", role = role, to = to),
        (Move::EnPassant { .. }, _) => say!(words, "spoken-en-passant", from = from, to = to),
        (_, Some(victim)) => say!(words, "spoken-capture", role = role, from = from, to = to, victim = object(victim)),
        (_, None) => say!(words, "spoken-move", role = role, from = from, to = to),
    };
    match mv.promotion() {
        Some(promotion) => say!(words, "spoken-promotion", move = text, piece = object(promotion.role())),
        None => text,
    }
}

/// Labels a move that is offered, as in "Nf3 · knight from g1 to f3".
pub fn label(position: &Position, mv: Move, words: Words) -> String {
    format!("{} {REMARK} {}", unmarked(position, mv, words), in_words(position, mv, words))
}

/// Picks a legal move to show how moves are written: a quiet one towards the centre, by a pawn or else by a piece.
pub fn example(position: &Position, by_pawn: bool) -> Option<Move> {
    let centre = Square::new(File::E, Rank::Fourth.of(position.turn()));
    let oddness = |mv: &Move| {
        let is_special = mv.wing().is_some() || mv.promotion().is_some() || mv.from().is_none();
        (is_special, position.victim(*mv).is_some(), (mv.role() == Role::Pawn) != by_pawn, mv.to().distance(centre))
    };
    position.legal_moves().into_iter().min_by_key(oddness)
}

/// Writes a pawn's [`example`], for a message that has room for only one.
pub fn short_example(position: &Position, words: Words) -> Option<String> {
    example(position, true).map(|mv| unmarked(position, mv, words))
}
