//! From text to tags, moves and results. Annotations end here. It takes time linear in the text.

mod comments;
mod garbled;

use comments::Comments;
pub(super) use garbled::has_garbled_move;

use super::shapes::{self, DASHES, LINE_ENDS, QUOTES};
use super::{Damage, score, start, tags};
use crate::notation::pgn::Score;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A tag has its name and its value.
    Tag(&'a str, String),
    /// This is a position that is in no tag.
    Fen(&'a str),
    /// This is a comment that is nothing but a position.
    FenComment(&'a str),
    Comment(&'a str),
    Number(Number),
    /// A word is a move, or prose.
    Word(&'a str),
    /// This is a forfeit such as `+--`, or a judgement that looks like one.
    Signs,
    Score(Score),
    Open,
    Close,
    Damaged(Damage),
}

/// This is what may be a move's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub value: u32,
    pub dots: Dots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dots {
    None,
    One,
    /// Several dots come before a move of Black's.
    Several,
}

const DOTS: [char; 4] = ['.', '…', '。', '．'];

pub(super) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    /// Holds the latest number with a dot.
    number: u32,
    /// Tells whether a semicolon has stood between this game's moves.
    has_semicolons: bool,
    comments: Comments,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.take_while(is_gap);
            let token = match self.rest.chars().next()? {
                '[' if let Some((name, value)) = tags::start(self.rest) => {
                    let (value, rest) = tags::value(value);
                    self.rest = rest;
                    Some(Token::Tag(name, value))
                }
                // Two stars are bold type in a chat.
                '*' if self.rest.starts_with("**") => self.skip(|sign| sign == '*'),
                '0' | '1' | '½' | '=' | '*' if let Some((score, rest)) = score::leading(self.rest) => {
                    self.rest = rest;
                    Some(Token::Score(score))
                }
                '{' => self.comment(),
                '}' => self.one(Token::Damaged(Damage::UnopenedComment)),
                ';' if self.parts_moves() => {
                    self.has_semicolons = true;
                    self.skip(|sign| sign == ';')
                }
                ';' => Some(comment_token(self.take_while(|sign| !LINE_ENDS.contains(&sign)))),
                '%' if self.previous().is_none_or(|sign| LINE_ENDS.contains(&sign)) => {
                    self.skip(|sign| !LINE_ENDS.contains(&sign))
                }
                '$' => self.skip(|sign| sign == '$' || sign.is_ascii_digit()),
                // Books put variations in square brackets.
                '(' | '[' => self.one(Token::Open),
                ')' | ']' => self.one(Token::Close),
                _ => self.phrase(),
            };
            self.has_semicolons &= !matches!(token, Some(Token::Tag(..) | Token::Score(_)));
            if token.is_some() {
                return token;
            }
        }
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { text, rest: text, number: 0, has_semicolons: false, comments: Comments::default() }
    }

    fn previous(&self) -> Option<char> {
        self.text[..self.text.len() - self.rest.len()].chars().next_back()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|sign| !belongs(sign)).unwrap_or(self.rest.len()))
    }

    fn skip(&mut self, belongs: impl Fn(char) -> bool) -> Option<Token<'a>> {
        self.take_while(belongs);
        None
    }

    fn one(&mut self, token: Token<'a>) -> Option<Token<'a>> {
        self.take(1);
        Some(token)
    }

    /// Tells whether a semicolon starts no comment, as in `1. e4 e5; 2. Nf3` or `e4 ; e5 ; Nf3`.
    fn parts_moves(&self) -> bool {
        let (part, rest) = part_of_line(&self.rest[1..]);
        let next_part = rest.strip_prefix(';').map_or("", |rest| part_of_line(rest).0);
        let number = |text: &str| text.trim_start().split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok();
        if number(part) == Some(self.number.saturating_add(1)) {
            let is_glued = self.previous().is_some_and(|sign| !is_gap(sign));
            let ends_file = || has_only_moves(part) && rest.trim_start().is_empty();
            return is_glued || self.has_semicolons || number(next_part) > number(part) || ends_file();
        }
        has_only_moves(part) && (self.has_semicolons || has_only_moves(next_part))
    }

    fn comment(&mut self) -> Option<Token<'a>> {
        let (length, is_closed) = self.comments.measure(self.rest);
        let comment = self.take(length);
        self.take_while(|sign| sign == '}' || sign == ' ');
        if is_closed { Some(comment_token(comment)) } else { Some(Token::Damaged(Damage::UnclosedComment)) }
    }

    /// Reads a position, a link, a number or a word.
    fn phrase(&mut self) -> Option<Token<'a>> {
        // Looking ahead only from the start of a run of signs keeps the time linear.
        if self.previous().is_none_or(ends_run) {
            let run = &self.rest[..self.rest.find(ends_run).unwrap_or(self.rest.len())];
            if let Some((fen, rest)) = start::leading_fen(self.rest, run) {
                self.rest = rest;
                return Some(Token::Fen(fen));
            }
            if is_measure(run) || run.contains("://") {
                self.take(run.len());
                return None;
            }
        }
        self.noughts().or_else(|| self.number()).or_else(|| self.word())
    }

    /// Reads castling that has spaces in it, as `0 - 0` does.
    fn noughts(&mut self) -> Option<Token<'a>> {
        let more = |text: &'a str| text.strip_prefix(' ')?.strip_prefix(DASHES)?.strip_prefix(" 0");
        let short = more(self.rest.strip_prefix('0')?)?;
        self.rest = more(short).unwrap_or(short);
        Some(Token::Word(if self.rest.len() == short.len() { "0-0" } else { "0-0-0" }))
    }

    fn number(&mut self) -> Option<Token<'a>> {
        let (digits, after) =
            self.rest.split_at(self.rest.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(self.rest.len()));
        let is_hyphenated = after.strip_prefix(DASHES).is_some_and(|after| after.starts_with(char::is_numeric));
        // The digits may be castling, or a move in ICCF's numbers.
        let may_be_move = digits.starts_with('0') || digits.len() > 3 || is_hyphenated;
        if digits.is_empty() || (may_be_move && !after.starts_with(DOTS)) {
            return None;
        }
        self.rest = after;
        let gap = self.take_while(|sign| sign == ' ' || DOTS.contains(&sign));
        let dots = match gap.matches(DOTS).count() {
            0 => Dots::None,
            1 if !gap.contains('…') => Dots::One,
            _ => Dots::Several,
        };
        let value = digits.parse().unwrap_or(u32::MAX);
        self.number = if dots == Dots::None { self.number } else { value };
        Some(Token::Number(Number { value, dots }))
    }

    /// Reads a word, and returns `None` if it is only an annotation.
    fn word(&mut self) -> Option<Token<'a>> {
        let mut is_begun = false;
        let mut is_marked = false;
        let ends = |&(at, sign): &(usize, char)| {
            let is_in_passing = sign == '.' && self.rest[..at].ends_with('e') && self.rest[at + 1..].starts_with('p');
            let follows_mark = is_marked && sign.is_alphanumeric();
            is_begun |= sign.is_alphanumeric();
            is_marked |= is_begun && matches!(sign, '+' | '#' | '!' | '?');
            (is_gap(sign) && !is_in_passing) || "{}()[];$*".contains(sign) || follows_mark
        };
        let end = self.rest.char_indices().find(ends).map_or(self.rest.len(), |(at, _)| at);
        let is_promotion = shapes::lacks_promotion(self.rest[..end].trim_end_matches('='))
            && matches!(self.rest.as_bytes()[end..], [b'(', b'A'..=b'Z', b')', ..]);
        let written = self.take(if is_promotion { end + 3 } else { end });
        if shapes::is_pass(written) || garbled::may_be_castling(written) {
            return Some(Token::Word(written));
        }
        let word = written.trim_end_matches(|sign| !shapes::is_telling(sign));
        let bare = ["ep", "e.p"].iter().find_map(|remark| word.strip_suffix(remark));
        match bare.filter(|bare| bare.ends_with(['3', '6'])).unwrap_or(word) {
            "" => score::is_signs(written).then_some(Token::Signs),
            word => Some(Token::Word(word)),
        }
    }
}

fn comment_token(comment: &str) -> Token<'_> {
    start::lone_fen(comment).map_or(Token::Comment(comment), Token::FenComment)
}

/// Splits the text at its next semicolon or line end.
fn part_of_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(|sign| sign == ';' || LINE_ENDS.contains(&sign)).unwrap_or(text.len()))
}

fn has_only_moves(text: &str) -> bool {
    let mut words = text.split(is_gap).filter(|word| word.contains(char::is_alphabetic)).peekable();
    words.peek().is_some() && words.all(shapes::is_move)
}

/// Other control characters are no gaps: in a book's text, they may be all that is left of a figurine.
fn is_gap(sign: char) -> bool {
    // Files that were joined together have byte order marks and end marks in the middle.
    sign.is_whitespace()
        || DOTS.contains(&sign)
        || QUOTES.contains(&sign)
        || matches!(sign, ',' | '`' | '|' | '\0' | '\u{1a}' | '\u{feff}' | '\u{200b}')
}

fn ends_run(sign: char) -> bool {
    sign.is_whitespace()
        || QUOTES.contains(&sign)
        || matches!(sign, '(' | ')' | '[' | ']' | '{' | '}' | '`' | '|' | '\u{feff}')
}

/// Tells whether a run of signs is a clock's time or an engine's evaluation, such as `1:05` or `+0.35/18`.
fn is_measure(run: &str) -> bool {
    let unsigned = run.strip_prefix(['+', '-']);
    let digits = unsigned.unwrap_or(run);
    digits.starts_with(|sign: char| sign.is_ascii_digit())
        && digits.chars().all(|sign| sign.is_ascii_digit() || ".,:/".contains(sign))
        && (digits.contains(':') || (unsigned.is_some() && digits.trim_end_matches('.').contains(['.', ','])))
}
