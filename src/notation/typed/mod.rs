//! Reading a move as a person typed it.
//!
//! Text becomes tokens, the tokens become readings in each of the player's alphabets, and the position decides
//! between the readings. Where it cannot, the player is asked.

mod chat;
mod complete;
mod descriptive;
mod dialect;
mod grammar;
mod near;
mod split;
#[cfg(test)]
mod tests;
mod token;
mod vocabulary;

pub use chat::{could_be_a_move, is_only_a_move};
pub use complete::completions;
pub use dialect::Dialect;
pub(crate) use token::fold;
pub use vocabulary::Vocabulary;

use super::letters::{self, Alphabet};
use super::san;
use crate::rules::{Attempt, Hindrance, Illegal, Move, Position, Role};
use grammar::Readings;
use token::{Case, Token};

/// A text may have as many characters as one of Discord's suggestions, which may come back as typed text.
pub const MAX_LENGTH: usize = 100;
/// Sets a move apart from a remark on it, such as the same move in words.
pub const REMARK: char = '·';

/// Says why a text is not one legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    TooLong,
    Unreadable,
    Pass,
    /// The text is in descriptive notation, such as `P-K4`.
    Descriptive,
    /// `why_illegal` explains the attempt. `near` has a few legal moves that may have been meant, likeliest first.
    Illegal {
        attempt: Attempt,
        near: Vec<Move>,
    },
    /// These legal moves fit. There may be just one, if the text could as well mean something that is not legal.
    Ambiguous(Vec<Move>),
    /// These legal moves fit, but only because the player has several sets of piece letters.
    TwoAlphabets(Vec<Move>),
}

/// Returns the one legal move that a text means.
pub fn read(text: &str, position: &Position, dialect: &Dialect) -> Result<Move, Misread> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(Misread::TooLong);
    }
    let Some((text, remark)) = text.split_once(REMARK) else { return read_plain(text, position, dialect) };
    match (read_plain(text, position, dialect), read_plain(remark, position, dialect)) {
        (read, Err(_)) => read,
        (_, Ok(mv)) if could_mean(text, mv, position, dialect) => Ok(mv),
        (Ok(one), Ok(other)) if one != other => Err(Misread::Ambiguous(vec![one, other])),
        (read, Ok(_)) => read,
    }
}

fn could_mean(text: &str, mv: Move, position: &Position, dialect: &Dialect) -> bool {
    every_meaning(&split::split(text, dialect).unwrap_or_default(), position, dialect).contains(&mv)
}

/// Returns the legal moves that fit in any of the player's alphabets, however unlikely.
fn every_meaning(tokens: &[Token], position: &Position, dialect: &Dialect) -> Vec<Move> {
    let readings = dialect.all_alphabets().filter_map(|alphabet| grammar::parse(tokens, position, alphabet));
    let moves = Vec::from_iter(readings.flat_map(|readings| readings.legal_moves(position)));
    position.legal_moves().into_iter().filter(|mv| moves.contains(mv)).collect()
}

/// Tells whether a pawn's capture is written as the Spanish knight's move `Cd5` is. Without an `x` it is no sure sign
/// of a pawn's capture, even if no knight can go there.
fn is_written_as_a_piece(tokens: &[Token], dialect: &Dialect) -> bool {
    matches!(grammar::without_verbs(tokens)[..], [Token::Letter(first @ 'a'..='h', Case::Capital), Token::Letter(..), Token::Digit(_)]
        if dialect.has_foreign_piece(first))
}

fn read_plain(text: &str, position: &Position, dialect: &Dialect) -> Result<Move, Misread> {
    if let [alphabet] = dialect.alphabets[..]
        && let Some(mv) = exact_san(text, position, alphabet)
    {
        return Ok(mv);
    }
    if descriptive::passes_for_algebraic(text) {
        return Err(Misread::Descriptive);
    }
    let tokens = split::split(text, dialect).unwrap_or_default();
    if tokens == [Token::Pass] {
        return Err(Misread::Pass);
    }
    let readings = readings(text, &tokens, position, dialect);
    match choose(&readings, position) {
        Err(Misread::Unreadable) if descriptive::is_descriptive(text) => Err(Misread::Descriptive),
        Err(Misread::Illegal { .. }) if descriptive::passes_for_promotion(text) => Err(Misread::Descriptive),
        Ok(mv) if mv.role() == Role::Pawn && descriptive::names_bishops_pawn(text) => Err(Misread::Descriptive),
        Ok(mv) if mv.role() == Role::Pawn && is_written_as_a_piece(&tokens, dialect) => {
            Err(Misread::Ambiguous(every_meaning(&tokens, position, dialect)))
        }
        // Only the letters are to blame if, by themselves, each would give a move or a refusal.
        Err(Misread::Ambiguous(moves))
            if readings.chunks(1).all(|alone| !matches!(choose(alone, position), Err(Misread::Ambiguous(_)))) =>
        {
            Err(Misread::TwoAlphabets(moves))
        }
        chosen => chosen,
    }
}

/// Finds the move whose SAN is this very text, since standard notation means what it says.
fn exact_san(text: &str, position: &Position, alphabet: Alphabet) -> Option<Move> {
    let text = text.trim().trim_end_matches(['+', '#']);
    let could_be = |mv: &Move| text.contains(mv.to().file().letter()) && text.contains(mv.to().rank().digit());
    let is_it = |&mv: &Move| alphabet.translate(&san::write_unmarked(position, mv)) == text;
    position.legal_moves().into_iter().filter(could_be).find(is_it)
}

/// Returns the readings that compete: one for each alphabet that has something of its own to say.
fn readings(text: &str, tokens: &[Token], position: &Position, dialect: &Dialect) -> Vec<Readings> {
    let read_in = |alphabets: &[Alphabet]| -> Vec<(Alphabet, Readings)> {
        let each = alphabets.iter().enumerate().filter_map(|(place, &alphabet)| {
            Some((alphabet, grammar::parse(tokens, position, alphabet).filter(|read| place == 0 || read.has_letter)?))
        });
        each.collect()
    };
    let is_natural = |read: &Readings| read.likeliest(position).iter().any(|attempt| attempt.is_natural(position));
    let mut all = read_in(&dialect.alphabets);
    let other_script = text.chars().find(|sign| sign.is_alphabetic()).filter(|&letter| !letters::is_latin(letter));
    let is_unread = !all.iter().any(|(_, read)| read.has_letter || is_natural(read));
    let is_due = |alphabet: &Alphabet| is_unread || (other_script.is_some() && !alphabet.is_latin());
    all.extend(read_in(&dialect.fallbacks).into_iter().filter(|(alphabet, read)| read.has_letter && is_due(alphabet)));
    if let Some(letter) = other_script {
        if dialect.all_alphabets().all(Alphabet::is_latin) {
            // Many keep Discord in English, and a Cyrillic К is no sure sign of a king.
            let is_guessed = dialect.alphabets.len() > 1 && matches!(letter, 'Ѐ'..='ӿ');
            let russian = is_guessed.then(|| read_in(&[Alphabet::of("ru")])).into_iter().flatten();
            all.extend(russian.filter(|(_, read)| read.has_letter));
        } else if let Some(own) =
            all.iter().position(|(alphabet, read)| !alphabet.is_latin() && read.has_letter && is_natural(read))
        {
            // A letter of the player's own script only looks like a Latin one.
            all = vec![all.swap_remove(own)];
        }
    }
    all.into_iter().map(|(_, read)| read).collect()
}

/// One legal move between all the readings is played, unless one of them names a piece that moves that way but may not.
fn choose(readings: &[Readings], position: &Position) -> Result<Move, Misread> {
    let attempts: Vec<Attempt> = readings.iter().flat_map(|read| read.likeliest(position)).copied().collect();
    let is_natural = |attempt: &Attempt| attempt.is_natural(position);
    let is_pinned = |&attempt: &Attempt| position.why_illegal(attempt).is_some_and(Illegal::endangers_king);
    let is_thwarted = |read: &Readings| {
        let attempts = read.likeliest(position);
        grammar::legal_moves(attempts, position).is_empty()
            && attempts.iter().any(|attempt| is_natural(attempt) && !is_false_promotion(*attempt, position))
    };
    let moves = grammar::legal_moves(&attempts, position);
    let is_as_said = |mv: Move| {
        readings.iter().any(|read| read.victim.allows(mv, position) && read.legal_moves(position).contains(&mv))
    };
    match moves[..] {
        [] => {
            // A reading by a piece letter says more than one that takes the same letter for a file.
            let by_letter =
                readings.iter().find(|read| read.has_letter).and_then(|read| read.likeliest(position).first());
            let likeliest =
                attempts.iter().find(|it| is_pinned(it)).or_else(|| attempts.iter().find(|it| is_natural(it)));
            let &attempt = likeliest.or(by_letter).or(attempts.first()).ok_or(Misread::Unreadable)?;
            let others = Vec::from_iter(readings.iter().flat_map(|read| read.legal_moves(position)));
            Err(Misread::Illegal { attempt, near: near::moves(position, attempt, &others) })
        }
        [mv] if is_as_said(mv) && !attempts.iter().any(is_pinned) && !readings.iter().any(is_thwarted) => Ok(mv),
        _ => Err(Misread::Ambiguous(moves)),
    }
}

/// Nobody means to promote to a king, as the French R would have it.
fn is_false_promotion(attempt: Attempt, position: &Position) -> bool {
    matches!(position.why_illegal(attempt), Some(Illegal::Step { hindrance: Hindrance::PromotionTo(_), .. }))
}
