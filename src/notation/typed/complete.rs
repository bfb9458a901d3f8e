//! The moves that a half-typed text may be the beginning of.

use super::tokens::{self, Token, fold};
use super::{Dialect, MAX_LENGTH, grammar};
use crate::rules::{Attempt, Move, Position, Role, Wing};

/// One of the things that can be said of a move.
#[derive(Clone, Copy)]
enum Part {
    Piece(Role),
    File(char),
    Rank(char),
}

/// Best match first. The order tells nothing of how good a move is.
pub fn completions(text: &str, position: &Position, dialect: &Dialect) -> Vec<Move> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Vec::new();
    }
    let beginnings = beginnings(text, dialect);
    let rated = |mv: Move| Some((beginnings.iter().filter_map(|tokens| looseness(tokens, mv, dialect)).min()?, mv));
    let mut moves: Vec<(u8, Move)> = position.legal_moves().into_iter().filter_map(rated).collect();
    moves.sort_by_key(|&(looseness, mv)| (looseness, mv.role(), mv.from().file(), mv.from(), mv.to()));
    moves.into_iter().map(|(_, mv)| mv).collect()
}

/// The text as it stands, and with its last word finished in each possible way.
fn beginnings(text: &str, dialect: &Dialect) -> Vec<Vec<Token>> {
    let mut beginnings = Vec::from_iter(tokens::split(text, dialect));
    let before = text.trim_end_matches(char::is_alphabetic);
    let begun: String = text[before.len()..].chars().map(fold).collect();
    // A single letter that is a piece or a file is far likelier to be meant as that.
    let is_word = match *begun.as_bytes() {
        [] | [b'a'..=b'h'] => false,
        [letter] => !before.is_empty() || dialect.roles(letter.into()).is_empty(),
        _ => true,
    };
    if let Some(tokens) = tokens::split(before, dialect).filter(|_| is_word) {
        for (_, token) in dialect.words().filter(|(word, _)| word.starts_with(&begun)) {
            let finished: Vec<Token> =
                tokens.iter().copied().chain((token != Token::Filler).then_some(token)).collect();
            if finished.iter().any(|&token| token != Token::Takes) && !beginnings.contains(&finished) {
                beginnings.push(finished);
            }
        }
    }
    beginnings
}

/// 0 if the tokens begin the move's usual spelling, and more the further they are from that.
fn looseness(tokens: &[Token], mv: Move, dialect: &Dialect) -> Option<u8> {
    if let Some(wing) = mv.wing() {
        let noughts = if wing == Wing::Kingside { 2 } else { 3 };
        let is_begun = tokens.len() <= noughts && tokens.iter().all(grammar::is_nought);
        if is_begun || [None, Some(wing)].map(|wing| Some(Attempt::Castle(wing))).contains(&grammar::castling(tokens)) {
            return Some(0);
        }
    }
    let tokens: Vec<Token> = tokens.iter().copied().filter(|&token| token != Token::Takes).collect();
    let piece = [Part::Piece(mv.role())];
    let [from, to] = [mv.from(), mv.to()].map(|at| [Part::File(at.file().letter()), Part::Rank(at.rank().digit())]);
    let promotion = Vec::from_iter(mv.promotion().map(|promotion| Part::Piece(promotion.role())));
    let usual: &[Part] = match mv.role() {
        Role::Pawn if mv.from().file() == mv.to().file() => &[],
        Role::Pawn => &from[..1],
        _ => &piece,
    };
    let heads: [(u8, &[Part], &[Part]); 7] = [
        (0, usual, &[]),
        (1, &piece, &[]),
        (1, &piece, &from),
        (1, &piece, &from[..1]),
        (1, &piece, &from[1..]),
        (2, &[], &from),
        (3, &[], &[]),
    ];
    let says = |token: Token, part: Part| match (token, part) {
        (Token::Piece(named), Part::Piece(role)) => named == role,
        (Token::Letter(letter, _), Part::Piece(role)) => dialect.roles(letter).iter().any(|&(named, _)| named == role),
        (Token::Letter(typed, _), Part::File(sign)) | (Token::Digit(typed), Part::Rank(sign)) => typed == sign,
        _ => false,
    };
    heads.into_iter().find_map(|(looseness, piece, origin)| {
        let mut parts = piece.iter().chain(origin).chain(&to).chain(&promotion);
        tokens.iter().all(|&token| parts.next().is_some_and(|&part| says(token, part))).then_some(looseness)
    })
}
