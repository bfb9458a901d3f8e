//! What is wrong with one game of a file.

use super::{bad_fen, illegal, markup, outcome};
use crate::bot::i18n::{Words, color_key, say, spoken};
use crate::model::play::Outcome;
use crate::notation::pgn::{self, Damage, Flaw};
use crate::notation::san;
use crate::notation::typed::Misread;
use crate::rules::{Ending, History, Position};

pub fn sentence(flaw: &Flaw, words: Words) -> String {
    match flaw {
        Flaw::Damaged(Damage::UnclosedComment) => say!(words, "flaw-comment"),
        Flaw::Damaged(Damage::UnopenedComment) => say!(words, "flaw-comment-end"),
        Flaw::Damaged(Damage::Brackets) => say!(words, "flaw-brackets"),
        Flaw::Damaged(Damage::TooDeep) => say!(words, "flaw-too-deep", limit = pgn::MAX_NESTING),
        Flaw::Damaged(Damage::TooLong) => say!(words, "flaw-too-long", limit = pgn::MAX_PLIES / 2),
        Flaw::Variant(name) => say!(words, "flaw-variant", variant = markup::quoted(name)),
        Flaw::NoStart(name) => say!(words, "flaw-no-start", variant = markup::quoted(name)),
        Flaw::Number { before, found } if *before.current() != Position::standard() => {
            say!(words, "flaw-number", found = found.to_string(), due = before.current().move_number().to_string())
        }
        Flaw::Number { found, .. } | Flaw::Damaged(Damage::Number(found)) => {
            say!(words, "flaw-first-number", found = found.to_string())
        }
        Flaw::Fen(error) => bad_fen::sentence(*error, words),
        Flaw::Letters => say!(words, "flaw-letters"),
        Flaw::Move { before, written, cause } => bad_move(before, written, cause, words),
    }
}

fn bad_move(before: &History, written: &str, cause: &Misread, words: Words) -> String {
    let position = before.current();
    let mv = markup::quoted(&format!("{} {written}", san::number(position)));
    match cause {
        Misread::TooLong | Misread::Unreadable => say!(words, "flaw-unreadable", move = mv),
        Misread::Descriptive => say!(words, "flaw-descriptive", move = mv),
        Misread::Pass => say!(words, "flaw-null", move = mv),
        Misread::Ambiguous(moves) | Misread::TwoAlphabets(moves) => {
            let moves = moves.iter().map(|&mv| format!("`{}`", spoken::unmarked(position, mv, words)));
            say!(words, "flaw-ambiguous", move = mv, moves = words.list(moves))
        }
        Misread::Illegal { attempt, .. } => {
            match before.why_illegal(*attempt).filter(|_| !position.legal_moves().is_empty()) {
                Some(why) => {
                    let reason = illegal::sentence(why, position, words);
                    say!(words, "flaw-illegal", move = mv, color = color_key(position.turn()), reason = reason)
                }
                None => match position.ending() {
                    None | Some(Ending::Checkmate { .. } | Ending::Stalemate) => {
                        say!(words, "flaw-after-end", move = mv)
                    }
                    Some(ending) => {
                        let ending = outcome::headline(Outcome::Rule(ending), words);
                        say!(words, "flaw-after-end.variant", move = mv, ending = ending)
                    }
                },
            }
        }
    }
}
