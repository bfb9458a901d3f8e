//! Playing out the words of a main line.

use super::{Flaw, letters, shapes};
use crate::notation::letters::Alphabet;
use crate::notation::typed::{self, Dialect, Misread};
use crate::rules::{History, Move, Position};

/// Plays the moves in the alphabet that gets furthest. Returns `None` if two get as far by different moves.
pub(super) fn in_likeliest(start: Position, moves: &[&str]) -> Option<(Alphabet, Result<History, Flaw>)> {
    let mut readings =
        Vec::from_iter(letters::likeliest(moves).into_iter().map(|alphabet| (alphabet, play(start, moves, alphabet))));
    let progress = |played: &Result<History, Flaw>| reached(played).map(History::ply_count);
    let furthest = readings.iter().map(|(_, played)| progress(played)).max()?;
    readings.retain(|(_, played)| progress(played) == furthest);
    let is_agreed = readings.windows(2).all(|pair| reached(&pair[0].1) == reached(&pair[1].1));
    // A reading that knows the bad move's piece can say more of it.
    let is_unreadable = |played: &Result<_, _>| matches!(played, Err(Flaw::Move { cause: Misread::Unreadable, .. }));
    let is_foreign = furthest.and_then(|ply| moves.get(..ply)).is_some_and(|good| !letters::has_any(good));
    readings.into_iter().filter(|_| is_agreed).min_by_key(|(_, played)| is_foreign && is_unreadable(played))
}

pub(super) fn reached(played: &Result<History, Flaw>) -> Option<&History> {
    played.as_ref().map_or_else(Flaw::before, Some)
}

/// Plays the moves to the end, past any draw by rule.
pub(super) fn play(start: Position, moves: &[&str], alphabet: Alphabet) -> Result<History, Flaw> {
    let mut history = History::new(start);
    let dialect = Dialect::only(alphabet);
    for &written in moves {
        let read = read(written, history.current(), &dialect);
        if let Err(cause) = read.and_then(|mv| history.push(mv).then_some(()).ok_or(Misread::Unreadable)) {
            return Err(Flaw::Move { before: Box::new(history), written: written.to_owned(), cause });
        }
    }
    Ok(history)
}

fn read(word: &str, position: &Position, dialect: &Dialect) -> Result<Move, Misread> {
    // Saving a figurine in a code page leaves a question mark, and `?f3` is no pawn's move.
    if word.starts_with('?') {
        return Err(Misread::Unreadable);
    }
    typed::read(word, position, dialect).or_else(|misread| {
        // Only now is a last letter taken for a mark, since `e8N` promotes.
        match shapes::MARKS.iter().find_map(|mark| word.strip_suffix(mark)) {
            Some(bare) => read(bare, position, dialect)
                .map_err(|other| if shapes::lacks_promotion(bare.trim_end_matches('=')) { misread } else { other }),
            None => Err(misread),
        }
    })
}
