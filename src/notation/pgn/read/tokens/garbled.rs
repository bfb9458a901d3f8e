//! Finding moves that a wrong guess at a file's encoding may have turned into others.
//!
//! Moves are too short to guess an encoding by, and accents are ignored in them. So the Russian `Сc4`, taken for
//! Western text, would become `Ñc4` and move a knight instead of a bishop.

use super::{Token, Tokens};
use crate::notation::pgn::read::shapes::{self, DASHES, FONT_SIGNS};

/// These are the Cyrillic piece letters, and those that stand for files, captures and castling. Each is listed in its
/// usual case alone, since KOI8 and Windows-1251 read each other's capitals as small letters.
const CYRILLIC: &str = "КрФЛТСЦДОасех";

/// Tells whether anything outside tags and comments may be a move, and has a sign that no move is written with.
pub fn has_garbled_move(text: &str) -> bool {
    // CP866 has its queens where the Windows code pages have these quotes, which would be skipped.
    let text = text.replace(['”', '„'], "\u{fffd}");
    Tokens::new(&text).any(|token| matches!(token, Token::Word(word) if is_garbled(word)))
}

fn is_garbled(word: &str) -> bool {
    let has_strange_sign = !word.chars().all(is_trusted);
    if word.contains(|sign| matches!(sign, '1'..='8')) {
        has_strange_sign || !(word.is_ascii() || shapes::names_square(word))
    } else {
        has_strange_sign && (shapes::is_lone_piece(word) || has_twin_signs(word))
    }
}

fn is_trusted(sign: char) -> bool {
    sign.is_ascii()
        || CYRILLIC.contains(sign)
        || FONT_SIGNS.contains(sign)
        || DASHES.contains(&sign)
        || shapes::is_figurine(sign)
        || sign == '×'
}

/// Tells whether a word such as `╬-╬` may be all that is left of `О-О`, though it looks like an annotation.
pub(super) fn may_be_castling(word: &str) -> bool {
    !word.contains(shapes::is_telling) && has_twin_signs(word)
}

fn has_twin_signs(word: &str) -> bool {
    word.split_once(DASHES).is_some_and(|(first, rest)| {
        first.chars().count() <= 2 && first.chars().any(|sign| !sign.is_ascii() && rest.starts_with(sign))
    })
}
