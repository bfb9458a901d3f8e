//! Reading a premove: one move, or lines with branches in brackets.

use super::{Plan, Premove, coordinates, plies_before_conflict};
use crate::model::RequestId;
use crate::notation::typed::{self, Dialect, Misread};
use crate::rules::{History, Move, Position};

/// A line may be this long, counting the moves of both sides.
pub const MAX_PREMOVE_PLIES: usize = 40;
/// A player may have this many lines queued in a game.
pub const MAX_PREMOVE_LINES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadPremove {
    Unreadable,
    /// The move is not legal after any move of the opponent's.
    NeverFits,
    Ambiguous,
    /// The move at this place of the text, counted from 1, is not one legal move.
    InLine(usize),
    /// A line ends with a move of the opponent's.
    NoAnswer,
    /// Two branches answer the same move differently.
    TwoAnswers,
    TooLong,
    TooMany,
}

impl Plan {
    /// Reads one move, or pairs of the opponent's move and the answer. In `position` the opponent is to move.
    pub fn read(text: &str, position: &Position, dialect: &Dialect, request: RequestId) -> Result<Plan, BadPremove> {
        let write = |line: &History| Vec::from_iter(line.plies().map(|ply| coordinates(ply.mv))).join(" ");
        let premove =
            |lines: Vec<History>| Premove { by: !position.turn(), lines: lines.iter().map(write).collect(), request };
        let why = match lines(text, position, dialect).map(premove) {
            Ok(premove) if has_two_answers(&premove) => return Err(BadPremove::TwoAnswers),
            Ok(premove) => return Ok(Plan::Lines(premove)),
            Err(why) => why,
        };
        // One move may take several words.
        let is_one_word = text.split_whitespace().filter(|word| !is_number(word)).count() <= 1;
        single(text, position, dialect).map(premove).map(Plan::Single).map_err(|alone| match (alone, why) {
            (alone, _) if is_one_word => alone,
            (alone @ (BadPremove::Ambiguous | BadPremove::NeverFits), BadPremove::InLine(1)) => alone,
            (_, why) => why,
        })
    }
}

fn has_two_answers(Premove { lines, .. }: &Premove) -> bool {
    lines.iter().any(|line| lines.iter().any(|other| plies_before_conflict(line, other).is_some()))
}

fn is_number(word: &str) -> bool {
    word.chars().all(|sign| sign.is_ascii_digit() || ".…".contains(sign))
}

/// Returns whether a move that is written as a capture is one. `/move` overlooks a needless x, but here it is the
/// difference between a recapture and a blunder.
fn is_as_written(mv: Move, text: &str, line: &History) -> bool {
    let captures = text.trim().trim_end_matches(['x', 'X']).chars().skip(1).any(|sign| "xXхХ×:".contains(sign));
    !captures || line.current().victim(mv).is_some()
}

/// Reads lines. A bracket holds a branch, and a semicolon or a slash begins a line anew.
fn lines(text: &str, position: &Position, dialect: &Dialect) -> Result<Vec<History>, BadPremove> {
    let spaced = text.replace(',', " ").replace(['(', '['], " ( ").replace([')', ']'], " ) ");
    let spaced = spaced.replace([';', '|'], " ; ").replace(" / ", " ; ");
    let mut words = spaced.split_whitespace().peekable();
    let mut lines = vec![History::new(*position)];
    // These are the places in `lines` of the line that is being read, and of those that its brackets interrupt.
    let mut current = 0;
    let mut interrupted = Vec::new();
    let mut last = "";
    let mut count = 0;
    while let Some(word) = words.next() {
        match word {
            "(" => {
                lines.push(branch(&lines[current], words.peek().copied().unwrap_or_default()));
                interrupted.push(std::mem::replace(&mut current, lines.len() - 1));
            }
            ")" => current = interrupted.pop().unwrap_or(current),
            ";" if words.peek().is_some() => {
                lines.push(History::new(*position));
                current = lines.len() - 1;
            }
            _ if word == ";" || is_number(word) => {}
            _ if play(&mut lines[current], word, dialect) => {
                last = word;
                count += 1;
            }
            _ if belongs_to(last, word, &lines[current], dialect) => {}
            _ => return Err(BadPremove::InLine(count + 1)),
        }
        if lines.len() > MAX_PREMOVE_LINES {
            return Err(BadPremove::TooMany);
        }
        if lines[current].ply_count() > MAX_PREMOVE_PLIES {
            return Err(BadPremove::TooLong);
        }
    }
    lines.retain(|line| line.ply_count() > 0);
    let is_answered = |line: &History| line.ply_count().is_multiple_of(2);
    if !lines.is_empty() && lines.iter().all(is_answered) { Ok(lines) } else { Err(BadPremove::NoAnswer) }
}

/// Returns the line up to the opponent's move that a branch replaces: the one whose number begins the branch's `first`
/// word, or else their last.
fn branch(line: &History, first: &str) -> History {
    let number = first.split_once(['.', '…']).and_then(|(number, _)| number.parse().ok());
    let theirs = || (0..line.ply_count()).step_by(2);
    let numbered = theirs().find(|&plies| Some(line.position_after(plies).move_number()) == number);
    let mut branch = line.clone();
    branch.truncate(numbered.or(theirs().next_back()).unwrap_or(0));
    branch
}

fn play(line: &mut History, word: &str, dialect: &Dialect) -> bool {
    typed::read(word, line.current(), dialect).is_ok_and(|mv| is_as_written(mv, word, line) && line.push(mv))
}

/// Returns whether a word only adds to the `last` move, as `e.p.` does.
fn belongs_to(last: &str, word: &str, line: &History, dialect: &Dialect) -> bool {
    let is_same = |before, mv| typed::read(&format!("{last} {word}"), before, dialect).is_ok_and(|read| read == mv);
    !word.contains(|sign: char| sign.is_ascii_digit()) && line.last_ply().is_some_and(|ply| is_same(ply.before, ply.mv))
}

fn single(text: &str, position: &Position, dialect: &Dialect) -> Result<Vec<History>, BadPremove> {
    let mut lines = Vec::new();
    let mut why = BadPremove::Unreadable;
    let after = |theirs: Move| {
        let mut line = History::new(*position);
        line.push(theirs).then_some(line)
    };
    for mut line in position.legal_moves().into_iter().filter_map(after) {
        match typed::read(text, line.current(), dialect) {
            Ok(mv) if is_as_written(mv, text, &line) => lines.extend(line.push(mv).then_some(line)),
            Err(Misread::Ambiguous(moves) | Misread::TwoAlphabets(moves)) if moves.len() > 1 => {
                return Err(BadPremove::Ambiguous);
            }
            Ok(_) | Err(Misread::Illegal { .. } | Misread::Ambiguous(_) | Misread::TwoAlphabets(_)) => {
                why = BadPremove::NeverFits;
            }
            Err(Misread::TooLong | Misread::Unreadable | Misread::Pass | Misread::Descriptive) => {}
        }
    }
    let answers = Vec::from_iter(lines.iter().filter_map(|line| Some(coordinates(line.last_ply()?.mv))));
    match answers.first() {
        None => Err(why),
        Some(first) if answers.iter().any(|answer| answer != first) => Err(BadPremove::Ambiguous),
        Some(_) => Ok(lines),
    }
}
