//! Why a FEN is refused.

use super::{markup, names};
use crate::bot::i18n::{Words, color_key, say};
use crate::notation::fen::FenError;
use crate::rules::{Color, Impossible};

pub fn sentence(error: FenError, words: Words) -> String {
    let cause = match error {
        FenError::TooLong(limit) => say!(words, "fen-too-long", limit = limit),
        FenError::RankCount(count) => say!(words, "fen-rank-count", count = count),
        FenError::RankWidth(rank) => say!(words, "fen-rank-width", rank = rank.digit().to_string()),
        FenError::Piece(letter) => say!(words, "fen-piece", letter = markup::quoted(&letter.to_string())),
        FenError::Turn => say!(words, "fen-turn"),
        FenError::Castling => say!(words, "fen-castling"),
        FenError::EnPassant => say!(words, "fen-en-passant"),
        FenError::Counters => say!(words, "fen-counters"),
        FenError::LinkWithoutPosition => return say!(words, "fen-link-empty"),
        FenError::LinkToMoves => return say!(words, "fen-link-moves"),
        FenError::Pockets => say!(words, "fen-pockets"),
        FenError::Checks => say!(words, "fen-checks"),
        FenError::OtherVariant(variant) => {
            return say!(words, "fen-other-variant", variant = names::variant(variant, words));
        }
        FenError::Impossible(cause) => {
            let sentence = say!(words, "fen-impossible", cause = impossible(cause, words));
            return match cause {
                Impossible::Kings(Color::White) => format!("{sentence} {}", say!(words, "fen-maybe-horde")),
                _ => sentence,
            };
        }
    };
    say!(words, "fen-unreadable", cause = cause)
}

fn impossible(cause: Impossible, words: Words) -> String {
    match cause {
        Impossible::Kings(color) => say!(words, "impossible-kings", color = color_key(color)),
        Impossible::PawnOnEdge(square) => say!(words, "impossible-pawn", square = square.to_string()),
        Impossible::TooMuchMaterial(color) => say!(words, "impossible-material", color = color_key(color)),
        Impossible::WaitingInCheck(color) => say!(words, "impossible-waiting-in-check", color = color_key(color)),
        Impossible::Check => say!(words, "impossible-check"),
        Impossible::Castling(color) => say!(words, "impossible-castling", color = color_key(color)),
        Impossible::EnPassant(square) => say!(words, "impossible-en-passant", square = square.to_string()),
        Impossible::TooManyPieces => say!(words, "impossible-too-many"),
        Impossible::KingInHorde => say!(words, "impossible-horde-king"),
        Impossible::PawnInRace(square) => say!(words, "impossible-race-pawn", square = square.to_string()),
        Impossible::CheckInRace => say!(words, "impossible-race-check"),
    }
}
