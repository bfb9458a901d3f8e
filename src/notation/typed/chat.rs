//! Telling a move from talk, in an ordinary message. In doubt it is talk.

use super::split::split;
use super::token::{Token, figurine};
use super::{Dialect, MAX_LENGTH, REMARK, grammar};
use crate::notation::signs::DASHES;
use crate::rules::Position;

/// A message with one of these asks, quotes, muses or says a second thing.
const TALK: &str = "?？¿؟;⁇⁈⁉\"„“”…\n";

/// Tells whether a text could be a move in any language. It is cheap.
pub fn could_be_a_move(text: &str) -> bool {
    text.chars().nth(MAX_LENGTH).is_none()
        && !text.contains(|sign| TALK.contains(sign) || sign == REMARK)
        && !text.is_empty()
        && !text.starts_with(['>', '(', '[', '（'])
        && !text.ends_with("..")
}

/// Tells whether a text has a square or castles, and no word around that.
pub fn is_only_a_move(text: &str, position: &Position, dialect: &Dialect) -> bool {
    let Some(tokens) = split(text, dialect).filter(|_| could_be_a_move(text)) else { return false };
    // Without pockets, "put the knight on f3" is somebody's advice, and `@e4` somebody's name.
    if position.pockets().is_none() && tokens.iter().any(|token| token.may_drop()) {
        return false;
    }
    // Numbers alone, or a letter and a number apart, are a move only to a command.
    let has_square =
        text.chars().zip(text.chars().skip(1)).any(|(file, rank)| file.is_alphabetic() && rank.is_numeric())
            && tokens.windows(2).any(|pair| matches!(pair, [Token::Letter('a'..='h', _), Token::Digit('1'..='8')]));
    // Castling needs a dash or the word for it, since "ooo" and "long" are talk.
    let has_noughts = tokens.iter().all(grammar::is_nought) && text.contains(DASHES);
    let castles = grammar::castling(&tokens).is_some() && (has_noughts || tokens.contains(&Token::Castle));
    let ends = [text.split_once(' '), text.rsplit_once(' ').map(|(rest, last)| (last, rest))];
    let is_needless = |(word, rest): (&str, &str)| {
        if word.contains(char::is_alphabetic) {
            return word.eq_ignore_ascii_case("x") || split(rest, dialect).is_some_and(|without| without == tokens);
        }
        // Other signs, such as a smiley, are no part of a move.
        !word.chars().all(|sign| sign.is_numeric() || ".+#!".contains(sign) || figurine(sign).is_some())
    };
    (has_square || castles) && !ends.into_iter().flatten().any(is_needless)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::typed::{Misread, read, tests};

    fn is_heard(text: &str) -> bool {
        let dialect = Dialect::default().speaking(&tests::german());
        is_only_a_move(text, &Position::standard(), &dialect)
            && read(text, &Position::standard(), &dialect) != Err(Misread::Unreadable)
    }

    #[test]
    fn a_move_alone_is_heard() {
        for text in
            "e4|E4|Nf3!|1. e4|g1-f3|e2 e4|`e4`|♘f3|Springer nach f3|e8=Q#|O-O|O‒O|0-0-0|kurze Rochade|Ke2".split('|')
        {
            assert!(is_heard(text), "{text}");
        }
    }

    #[test]
    fn talk_is_not() {
        let talk = "e4?|e4?!|e4？|why e4|e4 is best|nach e4|e4 Schach|> e4|\"e4\"|e4...|e4\ngg|e4 · no|gg|ed|ooo|00|kurz|--\
            |e4 :)|e4 :(|(e4)|e4 x|a 4|be 4|5254|1-0|e9|mp3|<:e4:1>|<@1> e4|";
        for text in talk.split('|') {
            assert!(!is_heard(text), "{text}");
        }
    }
}
