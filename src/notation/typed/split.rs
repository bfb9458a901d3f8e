//! From text to tokens.

use super::Dialect;
use super::token::{Case, Token, figurine, fold};
use crate::notation::signs::DASHES;
use crate::rules::{File, Role};

/// Spaces and dashes aside, these separate, annotate or decorate.
const MARKS: &str = "ー_>→➡,、،.。｡।॥۔։።…;=/()[]+#!?†‡‼⁉±∓∞\"„“”`*";
const CAPTURE_MARKS: &str = ":×✕✖";
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];

/// Returns the tokens, or `None` if the text has a sign that belongs in no move.
pub(super) fn split(text: &str, dialect: &Dialect) -> Option<Vec<Token>> {
    // Discord's spoiler bars come in pairs.
    let characters: Vec<char> =
        text.replace("||", "").chars().filter(|&character| !is_ignored(character)).map(narrow).collect();
    let characters = bare(&characters);
    if is_null_move(characters) {
        return Some(vec![Token::Pass]);
    }
    if let Some(tokens) = numeric(characters) {
        return Some(tokens);
    }
    let has_case = characters.iter().any(|character| character.is_lowercase());
    let mut splitter = Splitter { dialect, has_case, tokens: Vec::new(), has_drop_filler: false };
    let mut rest = characters;
    while let Some(&character) = rest.first() {
        let used = if character.is_alphabetic() && !is_mark(character) {
            splitter.letters(rest)?
        } else {
            splitter.sign(character)?
        };
        rest = &rest[used..];
    }
    // A last x takes nothing: it is an old sign for mate, or a Vietnamese rook.
    let last_sign = characters.iter().rfind(|sign| sign.is_alphanumeric() || CAPTURE_MARKS.contains(**sign));
    if let Some(last @ Token::Takes) = splitter.tokens.last_mut()
        && let Some(x) = last_sign.filter(|sign| sign.is_alphabetic())
    {
        *last = Token::Letter('x', if x.is_uppercase() { Case::Capital } else { Case::Small });
    }
    Some(splitter.tokens).filter(|tokens| !splitter.has_drop_filler || tokens.iter().any(|token| token.may_drop()))
}

fn is_mark(sign: char) -> bool {
    sign.is_whitespace() || DASHES.contains(&sign) || MARKS.contains(sign)
}

/// Picks out apostrophes, loose accents and all that does not show.
fn is_ignored(character: char) -> bool {
    matches!(character, '\'' | '’' | '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}')
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// East Asian keyboards type ASCII in wide forms.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - ('！' as u32 - '!' as u32)).unwrap_or(character),
        _ => character,
    }
}

/// Strips a move number before the move, and a result or a numbered annotation after it.
fn bare(mut text: &[char]) -> &[char] {
    while let [first, rest @ ..] = text
        && first.is_whitespace()
    {
        text = rest;
    }
    let digits = text.iter().take_while(|digit| digit.is_ascii_digit()).count();
    if matches!(text.first(), Some('1'..='9')) && numeric(text).is_none() {
        text = &text[digits..];
    }
    while let Some(space) = text.iter().rposition(|character| character.is_whitespace()) {
        let last: String = text[space + 1..].iter().collect();
        let is_annotation = last.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok());
        if !(last.is_empty() || is_annotation || RESULTS.contains(&last.as_str())) {
            break;
        }
        text = &text[..space];
    }
    text
}

/// Reads correspondence players' numbers: `5254` or `52-54` is e2e4, and a fifth digit counts queen, rook, bishop and
/// knight.
fn numeric(text: &[char]) -> Option<Vec<Token>> {
    let mut signs = Vec::from_iter(text.iter().copied().skip_while(|&sign| is_mark(sign)));
    if matches!(signs[..], [_, '1'..='8', ' ' | '-' | '–', _, '1'..='8', ..]) {
        signs.remove(2);
    }
    let digits = Vec::from_iter(signs.into_iter().take_while(char::is_ascii_digit));
    if text.iter().filter(|&&sign| !is_mark(sign)).count() != digits.len() {
        return None;
    }
    let file = |digit: char| Some(Token::Letter(File::ALL.get(place(digit)?)?.letter(), Case::Small));
    let (&[from_file, from_rank, to_file, to_rank], rest) = digits.split_first_chunk()?;
    let mut tokens = vec![file(from_file)?, Token::Digit(from_rank), file(to_file)?, Token::Digit(to_rank)];
    match *rest {
        [] => {}
        [digit] => {
            tokens.push(Token::Piece(*[Role::Queen, Role::Rook, Role::Bishop, Role::Knight].get(place(digit)?)?))
        }
        _ => return None,
    }
    Some(tokens)
}

/// Turns a digit that counts from 1 into an index.
fn place(digit: char) -> Option<usize> {
    (digit.to_digit(10)? as usize).checked_sub(1)
}

fn is_null_move(text: &[char]) -> bool {
    let text: String = text.iter().copied().filter(|&sign| !sign.is_whitespace() && sign != '.').map(fold).collect();
    // Phones turn two hyphens into a dash.
    matches!(text.as_str(), "--" | "–" | "—" | "z0" | "0000" | "@@@@")
}

struct Splitter<'a> {
    dialect: &'a Dialect,
    has_case: bool,
    tokens: Vec<Token>,
    has_drop_filler: bool,
}

impl Splitter<'_> {
    /// Returns how many characters it used, as `letters` does.
    fn sign(&mut self, sign: char) -> Option<usize> {
        if let Some(role) = figurine(sign) {
            self.tokens.push(Token::Piece(role));
        } else if sign.is_ascii_digit() {
            self.tokens.push(Token::Digit(sign));
        } else if sign == '@' {
            self.tokens.push(Token::Drop);
        } else if CAPTURE_MARKS.contains(sign) {
            if !self.tokens.is_empty() {
                self.tokens.push(Token::Takes);
            }
        } else if !is_mark(sign) {
            return None;
        }
        Some(1)
    }

    /// Reads the word or the loose letters that `text` starts with.
    fn letters(&mut self, text: &[char]) -> Option<usize> {
        let (word, end) = word_at(text, 0);
        let (next, next_end) = word_at(text, end + text[end..].iter().take_while(|&&sign| is_gap(sign)).count());
        if let Some(token) =
            self.dialect.word(&format!("{word}{next}")).filter(|_| !next.is_empty() && !word.is_empty())
            && (token != Token::Filler || !self.tokens.is_empty() || word.len() > 2)
            // "P on e4" is not the Spanish "pon".
            && (!token.is_for_drops() || end > 1)
        {
            self.push(token);
            return Some(next_end);
        }
        let is_spaced = text.get(end).is_some_and(|sign| sign.is_whitespace());
        let is_leading_pair = end == 2 && self.tokens.is_empty();
        let could_be_origin = is_leading_pair && matches!(fold(text[1]), 'a'..='h');
        match self.dialect.word(&word) {
            // "At" is Turkish for a knight, and no filler to one who may mean that.
            Some(Token::Filler)
                if word == "at" && is_leading_pair && is_spaced && self.dialect.has_foreign_piece('a') =>
            {
                return None;
            }
            Some(Token::Filler) if end == 1 && !(is_spaced && self.is_tiny_word(text, &next)) => {}
            // Before two squares or a piece it names no file, as in the French "de g1 à f3" and "la dame".
            Some(Token::Filler)
                if could_be_origin
                    && is_spaced
                    && self.dialect.speaks(&word)
                    && (has_two_squares(text) || self.is_piece(&next)) =>
            {
                return Some(end);
            }
            // Czech "na" also begins a knight's move from the a-file: surely in "Nac3", and perhaps in "Na c3".
            Some(Token::Filler) if could_be_origin && is_spaced && self.dialect.speaks(&word) => return None,
            Some(Token::Filler) if could_be_origin || (is_leading_pair && !is_spaced) => {}
            Some(token) => {
                self.push(token);
                return Some(end);
            }
            None => {}
        }
        let end = end.max(1);
        text[..end].iter().for_each(|&letter| self.letter(letter));
        Some(end)
    }

    /// A word of one letter must not swallow a piece's letter, known or not. It is a word only where no such letter
    /// could stand: as in "e8 promotes to a queen", the Czech "z g1 na f3", or the Spanish "caballo a f3".
    fn is_tiny_word(&self, text: &[char], next: &str) -> bool {
        let letter = fold(text[0]);
        let is_before_square = next.is_empty() && text.iter().any(char::is_ascii_digit);
        match self.tokens[..] {
            [.., Token::Letter(..), Token::Digit(_)] if is_before_square => true,
            // As in "drop a knight" and the Czech "jezdec z kapsy".
            [.., Token::Drop | Token::Put] if self.is_piece(next) => true,
            [Token::Piece(_)] if self.dialect.word(next) == Some(Token::Drop) => true,
            [.., Token::Drop, Token::Piece(_)] | [.., Token::Piece(_), Token::Drop] if is_before_square => true,
            [Token::Piece(_)] | [Token::Put, Token::Piece(_)] | [Token::Piece(_), Token::Put]
                if is_before_square && self.dialect.speaks(&letter.to_string()) =>
            {
                true
            }
            _ if self.tokens.iter().any(|token| matches!(token, Token::Digit(_))) => {
                let is_promotion = self.has_case && text[0].is_uppercase() && self.dialect.has_piece(letter);
                self.is_piece(next) || (self.dialect.word(next) == Some(Token::Filler) && !is_promotion)
            }
            _ => {
                let could_be_letter = matches!(letter, 'a'..='h') || self.dialect.has_piece(letter);
                (has_two_squares(text) || self.is_piece(next)) && !could_be_letter
            }
        }
    }

    fn is_piece(&self, word: &str) -> bool {
        matches!(self.dialect.word(word), Some(Token::Piece(_)))
    }

    fn letter(&mut self, letter: char) {
        let case = match letter.is_uppercase() {
            true if self.has_case => Case::Capital,
            true => Case::Unknown,
            false => Case::Small,
        };
        // With nothing before it, an x may be a piece's letter, or a slip for one.
        let is_capture = fold(letter) == 'x' && !self.tokens.is_empty();
        self.tokens.push(if is_capture { Token::Takes } else { Token::Letter(fold(letter), case) });
    }

    fn push(&mut self, token: Token) {
        match (token, &self.tokens[..]) {
            (Token::Filler, _) => {}
            // The German "setze … f3 ein" is the word for dropping, in two parts.
            (Token::DropFiller, [Token::Put, .., Token::Digit(_)]) => self.tokens.push(Token::Drop),
            (Token::DropFiller, _) => self.has_drop_filler = true,
            _ => self.tokens.push(token),
        }
    }
}

fn has_two_squares(text: &[char]) -> bool {
    text.iter().filter(|sign| sign.is_ascii_digit()).count() == 2
}

/// Tells whether a sign may stand inside a word of two parts, such as "king side" or "e.p.".
fn is_gap(sign: char) -> bool {
    sign.is_whitespace() || sign == '-' || sign == '.'
}

/// Returns the folded letters from `start` on, and where they end. A letter just before a digit is a file, and no part
/// of them.
fn word_at(text: &[char], start: usize) -> (String, usize) {
    let mut end = start + text[start..].iter().take_while(|letter| letter.is_alphabetic()).count();
    if end > start && text.get(end).is_some_and(char::is_ascii_digit) {
        end -= 1;
    }
    (text[start..end].iter().copied().map(fold).collect(), end)
}
