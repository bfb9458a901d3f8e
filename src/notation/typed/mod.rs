//! Reading a move as a person typed it.
//!
//! Text becomes tokens, the tokens become readings in order of trust, and the position decides between the readings.

mod complete;
mod dialect;
mod grammar;
mod near;
#[cfg(test)]
mod tests;
mod tokens;

pub use complete::completions;
pub use dialect::{Dialect, Vocabulary};

use super::san;
use crate::rules::{Attempt, Illegal, Move, Position};
use grammar::Readings;

/// In characters: as long as one of Discord's suggestions, which may come back as typed text.
pub const MAX_LENGTH: usize = 100;
/// Sets a move apart from a remark on it, such as the same move in words.
pub const REMARK: char = '·';

/// Why a text is not one legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    TooLong,
    Unreadable,
    Pass,
    /// `why_illegal` explains the attempt. `near` has a few legal moves that may have been meant, likeliest first.
    Illegal {
        attempt: Attempt,
        near: Vec<Move>,
    },
    /// The legal moves that fit. There may be just one, if the text could as well mean something that is not legal.
    Ambiguous(Vec<Move>),
}

/// The one legal move that a text means.
pub fn read(text: &str, position: &Position, dialect: &Dialect) -> Result<Move, Misread> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(Misread::TooLong);
    }
    let Some((text, remark)) = text.split_once(REMARK) else { return read_plain(text, position, dialect) };
    match (read_plain(text, position, dialect), read_plain(remark, position, dialect)) {
        (read, Err(_)) => read,
        (_, Ok(mv)) if readings(text, position, dialect).is_ok_and(|all| all.legal_moves(position).contains(&mv)) => {
            Ok(mv)
        }
        (Ok(one), Ok(other)) if one != other => Err(Misread::Ambiguous(vec![one, other])),
        (read, Ok(_)) => read,
    }
}

fn read_plain(text: &str, position: &Position, dialect: &Dialect) -> Result<Move, Misread> {
    match exact_san(text, position) {
        Some(mv) => Ok(mv),
        None => choose(&readings(text, position, dialect)?, position),
    }
}

/// Standard notation means the same whatever letters a language has.
fn exact_san(text: &str, position: &Position) -> Option<Move> {
    let text = text.trim().trim_end_matches(['+', '#']);
    let could_be = |mv: &Move| text.contains(mv.to().file().letter()) && text.contains(mv.to().rank().digit());
    position.legal_moves().into_iter().filter(could_be).find(|&mv| san::write_unmarked(position, mv) == text)
}

fn readings(text: &str, position: &Position, dialect: &Dialect) -> Result<Readings, Misread> {
    let tokens = tokens::split(text, dialect).ok_or(Misread::Unreadable)?;
    grammar::parse(&tokens, position, dialect)
}

/// A less trusted reading counts only if no piece moves in the way that the better ones say.
fn choose(readings: &Readings, position: &Position) -> Result<Move, Misread> {
    let is_natural = |attempt: &Attempt| attempt.is_natural(position);
    let attempts = if readings.first.iter().any(is_natural) || !readings.second.iter().any(is_natural) {
        &readings.first
    } else {
        &readings.second
    };
    let moves = grammar::legal_moves(attempts, position);
    let forbidden =
        attempts.iter().find(|&&attempt| position.why_illegal(attempt).is_some_and(Illegal::endangers_king));
    match moves[..] {
        [] => {
            let likeliest = forbidden.or_else(|| attempts.iter().find(|attempt| is_natural(attempt)));
            let &attempt = likeliest.or(attempts.first()).ok_or(Misread::Unreadable)?;
            Err(Misread::Illegal { attempt, near: near::moves(position, attempt, &readings.legal_moves(position)) })
        }
        [mv] if forbidden.is_none() && readings.victim.allows(position.victim(mv)) => Ok(mv),
        _ => Err(Misread::Ambiguous(moves)),
    }
}
