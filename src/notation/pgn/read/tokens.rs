//! From text to tags, moves and results. Comments and annotations end here. It takes time linear in the text.

use crate::notation::pgn::Score;
use crate::rules::Color;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// Its name and its value.
    Tag(&'a str, String),
    /// A move number, as its digits.
    Number(&'a str),
    /// A move, or prose.
    Word(&'a str),
    Score(Score),
    Open,
    Close,
    UnclosedComment,
}

const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// Annotations that are made of letters: a novelty, an editor's remark, and en passant.
const REMARKS: [&str; 5] = ["N", "TN", "RR", "ep", "e.p"];

/// The text that is still to be read.
pub(super) struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.0 = self.0.trim_start_matches(is_gap);
            if let Some((name, value)) = tag_start(self.0) {
                return Some(Token::Tag(name, self.tag_value(value)));
            }
            if let Some((score, rest)) = score(self.0) {
                self.0 = rest;
                return Some(Token::Score(score));
            }
            let token = match self.0.chars().next()? {
                '{' => self.comment(),
                ';' | '%' => self.skip(|sign| !LINE_ENDS.contains(&sign)),
                '$' => self.skip(|sign| sign == '$' || sign.is_ascii_digit()),
                '}' => self.skip(|sign| sign == '}'),
                // Books put variations in square brackets.
                bracket @ ('(' | '[' | ')' | ']') => {
                    self.0 = &self.0[1..];
                    Some(if matches!(bracket, '(' | '[') { Token::Open } else { Token::Close })
                }
                '1'..='9' => Some(Token::Number(self.take_while(|sign| sign.is_ascii_digit()))),
                _ => self.word(),
            };
            if token.is_some() {
                return token;
            }
        }
    }
}

impl<'a> Tokens<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest;
        taken
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.take(self.0.find(|sign| !belongs(sign)).unwrap_or(self.0.len()))
    }

    fn skip(&mut self, belongs: impl Fn(char) -> bool) -> Option<Token<'a>> {
        self.take_while(belongs);
        None
    }

    /// `text` follows the opening quote. Programs forget to escape quotes and backslashes, so a value ends only at a
    /// quote before a bracket, or else with its line.
    fn tag_value(&mut self, text: &'a str) -> String {
        let mut value = String::new();
        let mut signs = text.chars();
        while let Some(sign) = signs.next().filter(|sign| !LINE_ENDS.contains(sign)) {
            let rest = signs.as_str();
            if QUOTES.contains(&sign)
                && let Some(after) = rest.trim_start_matches(' ').strip_prefix(']')
            {
                self.0 = after;
                return value;
            }
            let ends_line = |after: &str| after.trim_start_matches(' ').starts_with(LINE_ENDS);
            let escapes = sign == '\\' && rest.starts_with(['\\', '"']);
            if escapes && !rest.strip_prefix("\"]").is_some_and(ends_line) {
                value.extend(signs.next());
            } else {
                value.push(sign);
            }
        }
        self.0 = signs.as_str();
        value.trim_end_matches([' ', '"', ']']).to_owned()
    }

    /// A comment that was never closed ends at the next game's tags, so that it does not swallow that game.
    fn comment(&mut self) -> Option<Token<'a>> {
        let mut next_game = None;
        for (at, sign) in self.0.match_indices(['{', '}', '[']) {
            match sign {
                "}" => {
                    self.take(at + 1);
                    return None;
                }
                "{" if next_game.is_some() => break,
                "[" if self.0[..at].ends_with(LINE_ENDS) && tag_start(&self.0[at..]).is_some() => {
                    next_game.get_or_insert(at);
                }
                _ => {}
            }
        }
        self.take(next_game.unwrap_or(self.0.len()));
        Some(Token::UnclosedComment)
    }

    /// `None` for an annotation.
    fn word(&mut self) -> Option<Token<'a>> {
        let mut previous = ' ';
        let end = self.0.find(|sign: char| {
            let follows_mark = "+#!?".contains(std::mem::replace(&mut previous, sign));
            (is_gap(sign) && sign != '.') || "{}()[];$*".contains(sign) || (follows_mark && sign.is_ascii_digit())
        });
        let end = end.unwrap_or(self.0.len());
        let is_promotion = self.0[..end].ends_with(['1', '8', '='])
            && matches!(self.0.as_bytes()[end..], [b'(', b'A'..=b'Z', b')', ..]);
        let word = self.take(if is_promotion { end + 3 } else { end });
        if matches!(word, "--" | "@@@@") {
            return Some(Token::Word(word));
        }
        let word = word.trim_end_matches(|sign: char| !sign.is_alphanumeric() && !('♔'..='♟').contains(&sign));
        let word = REMARKS[3..].iter().find_map(|remark| word.strip_suffix(remark)).unwrap_or(word);
        let is_annotation = REMARKS.contains(&word) || !word.contains(|sign: char| sign.is_ascii_alphanumeric());
        (!is_annotation).then_some(Token::Word(word))
    }
}

fn is_gap(sign: char) -> bool {
    // Files that were joined together have byte order marks in the middle.
    sign.is_whitespace() || sign.is_control() || matches!(sign, '.' | '…' | ',' | '\u{feff}' | '\u{200b}')
}

/// A tag's name, and all that follows its opening quote.
fn tag_start(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let (name, rest) = text.split_at(text.find(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_')?);
    Some((name, rest.trim_start().strip_prefix(QUOTES)?)).filter(|_| !name.is_empty())
}

/// The result that the text starts with, and what follows it.
pub(super) fn score(text: &str) -> Option<(Score, &str)> {
    const SCORES: [(&str, &str, Score); 4] = [
        ("1", "0", Score::Win(Color::White)),
        ("0", "1", Score::Win(Color::Black)),
        ("1/2", "1/2", Score::Draw),
        ("½", "½", Score::Draw),
    ];
    let in_full = SCORES.into_iter().find_map(|(white, black, score)| {
        let rest = text.strip_prefix(white)?.trim_start_matches(' ');
        let rest = rest.strip_prefix(|sign| sign == ':' || DASHES.contains(&sign))?.trim_start_matches(' ');
        Some((score, rest.strip_prefix(black)?)).filter(|(_, rest)| !rest.starts_with(char::is_alphanumeric))
    });
    let short = || Some((Score::Draw, text.strip_prefix("1/2").or_else(|| text.strip_prefix('½'))?));
    in_full.or_else(short).or_else(|| Some((Score::Unfinished, text.strip_prefix('*')?)))
}
