//! The moves that a half-typed text may be the beginning of.

use super::split::split;
use super::token::{Token, after_pawn, fold, piece};
use super::{Dialect, MAX_LENGTH, grammar};
use crate::notation::letters::Alphabet;
use crate::rules::{Attempt, Move, Position, Role, Square, Wing};

/// This is one of the things that can be said of a move.
#[derive(Clone, Copy)]
enum Part {
    Piece(Role),
    File(char),
    Rank(char),
}

/// Returns the legal moves that the text may begin, best match first. The order tells nothing of how good a move is.
pub fn completions(text: &str, position: &Position, dialect: &Dialect) -> Vec<Move> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Vec::new();
    }
    let beginnings = beginnings(text, position, dialect);
    let rated = |mv: Move| Some((beginnings.iter().filter_map(|tokens| looseness(tokens, mv, dialect)).min()?, mv));
    let mut moves: Vec<(u8, Move)> = position.legal_moves().into_iter().filter_map(rated).collect();
    moves.sort_by_key(|&(looseness, mv)| {
        (looseness, mv.role(), mv.from().is_none(), mv.from().map(Square::file), mv.from(), mv.to())
    });
    moves.into_iter().map(|(_, mv)| mv).collect()
}

/// Returns the text as it stands, and with its last word finished in each possible way.
fn beginnings(text: &str, position: &Position, dialect: &Dialect) -> Vec<Vec<Token>> {
    let mut beginnings = Vec::from_iter(split(text, dialect));
    let before = text.trim_end_matches(char::is_alphabetic);
    let begun: String = text[before.len()..].chars().map(fold).collect();
    // A single letter that is a piece or a file is far likelier to be meant as that.
    let is_word = match *begun.as_bytes() {
        [] | [b'a'..=b'h'] => false,
        [letter] => !before.is_empty() || !dialect.has_piece(letter.into()),
        _ => true,
    };
    if let Some(tokens) = split(before, dialect).filter(|_| is_word) {
        let is_of_use = |token: Token| !token.is_for_drops() || position.pockets().is_some();
        for (_, token) in dialect.words().filter(|&(word, token)| word.starts_with(&begun) && is_of_use(token)) {
            let finished: Vec<Token> =
                tokens.iter().copied().chain((token != Token::Filler).then_some(token)).collect();
            if finished.iter().any(|token| !matches!(token, Token::Takes | Token::Captures))
                && !beginnings.contains(&finished)
            {
                beginnings.push(finished);
            }
        }
    }
    beginnings
}

/// Returns 0 if the tokens begin the move's usual spelling, and more the further they are from that.
fn looseness(tokens: &[Token], mv: Move, dialect: &Dialect) -> Option<u8> {
    if let Some(wing) = mv.wing() {
        let noughts = if wing == Wing::Kingside { 2 } else { 3 };
        let is_begun = tokens.len() <= noughts && tokens.iter().all(grammar::is_nought);
        if is_begun || [None, Some(wing)].map(|wing| Some(Attempt::Castle(wing))).contains(&grammar::castling(tokens)) {
            return Some(0);
        }
    }
    let is_capture = |&(place, token): &(usize, Token)| {
        matches!((place, token), (_, Token::Takes | Token::Captures) | (1.., Token::Letter('x', _)))
    };
    let tokens =
        Vec::from_iter(tokens.iter().copied().enumerate().filter(|it| !is_capture(it)).map(|(_, token)| token));
    let parts = |at: Square| [Part::File(at.file().letter()), Part::Rank(at.rank().digit())];
    let to = parts(mv.to());
    let Some(origin) = mv.from() else { return drop_looseness(&tokens, mv.role(), to, dialect) };
    let tokens = Vec::from_iter(tokens.into_iter().filter(|&token| token != Token::Put));
    let from = parts(origin);
    let promotion = Vec::from_iter(mv.promotion().map(|promotion| Part::Piece(promotion.role())));
    let looseness_in = |alphabet: Alphabet| {
        let unnamed = Some(&tokens[..]);
        let named = after(Part::Piece(mv.role()), &tokens, alphabet);
        // Each spelling has its looseness, the tokens that follow its piece, and what it says of the origin.
        let usual = match mv.role() {
            Role::Pawn if origin.file() == mv.to().file() => (0, unnamed, &from[..0]),
            Role::Pawn => (0, unnamed, &from[..1]),
            _ => (0, named, &from[..0]),
        };
        let spellings = [
            usual,
            (1, named, &[]),
            (1, named, &from),
            (1, named, &from[..1]),
            (1, named, &from[1..]),
            (2, unnamed, &from),
            (3, unnamed, &[]),
        ];
        spellings.into_iter().find_map(|(looseness, rest, origin)| {
            let mut parts = origin.iter().chain(&to).chain(&promotion);
            parts.try_fold(rest?, |rest, &part| after(part, rest, alphabet))?.is_empty().then_some(looseness)
        })
    };
    dialect.all_alphabets().filter_map(looseness_in).min()
}

/// A drop also matches without its sign, after the moves that do.
fn drop_looseness(tokens: &[Token], role: Role, to: [Part; 2], dialect: &Dialect) -> Option<u8> {
    let bare = grammar::without_verbs(tokens);
    let is_said = bare.len() < tokens.len();
    let looseness_in = |alphabet: Alphabet| {
        let spellings = [
            (0, after(Part::Piece(role), &bare, alphabet)),
            (0, after_pawn(&bare, alphabet).filter(|_| is_said && role == Role::Pawn)),
            (u8::from(role != Role::Pawn) * 3, Some(&bare[..])),
        ];
        spellings.into_iter().find_map(|(looseness, rest)| {
            let rest = to.into_iter().try_fold(rest?, |rest, part| after(part, rest, alphabet))?;
            rest.is_empty().then_some(looseness + u8::from(!is_said))
        })
    };
    dialect.all_alphabets().filter_map(looseness_in).min()
}

/// Returns what is left of the tokens, if they begin by saying `part` or have run out.
fn after(part: Part, tokens: &[Token], alphabet: Alphabet) -> Option<&[Token]> {
    match (part, tokens) {
        (_, []) => Some(tokens),
        (Part::Piece(role), [Token::Piece(named), rest @ ..]) => (*named == role).then_some(rest),
        (Part::Piece(role), _) => piece(tokens, alphabet).filter(|&(named, _)| named == role).map(|(_, rest)| rest),
        (Part::File(sign), [Token::Letter(typed, _), rest @ ..])
        | (Part::Rank(sign), [Token::Digit(typed), rest @ ..]) => (*typed == sign).then_some(rest),
        _ => None,
    }
}
