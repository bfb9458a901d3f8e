//! Moves as a language writes and says them.

use super::names::role_key;
use crate::bot::words::{Words, say};
use crate::notation::san;
use crate::rules::{Move, Position, Role, Wing};

/// SAN with the language's piece letters.
pub fn san(position: &Position, mv: Move, words: Words) -> String {
    with_local_letters(&san::write(position, mv), words)
}

/// Swaps the piece letters in text that holds nothing but SAN and move numbers.
pub fn with_local_letters(text: &str, words: Words) -> String {
    let local = |role: Role| say!(words, "piece-letter", role = role_key(role));
    text.chars().map(|letter| Role::from_letter(letter).map_or_else(|| letter.to_string(), local)).collect()
}

/// Such as "knight from g1 to f3". It does not give away a check.
pub fn in_words(position: &Position, mv: Move, words: Words) -> String {
    let (role, from, to) = (role_key(mv.role()), mv.from().to_string(), mv.to().to_string());
    let moved = match (mv.wing(), position.victim(mv)) {
        (Some(Wing::Kingside), _) => say!(words, "spoken-kingside"),
        (Some(Wing::Queenside), _) => say!(words, "spoken-queenside"),
        (None, Some(_)) => say!(words, "spoken-capture", role = role, from = from, to = to),
        (None, None) => say!(words, "spoken-move", role = role, from = from, to = to),
    };
    match mv.promotion() {
        Some(promotion) => say!(words, "spoken-promotion", move = moved, role = role_key(promotion.role())),
        None => moved,
    }
}
