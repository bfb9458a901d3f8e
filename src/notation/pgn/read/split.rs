//! Where one game ends and the next begins, and what is no game at all.

use std::mem;

use super::tokens::{Token, Tokens};
use super::{Damage, MAX_NESTING, MAX_PLIES, Sheet, Tag};
use crate::notation::pgn::Score;

/// The standard's limit on a tag's value, in characters.
const MAX_TAG_LENGTH: usize = 255;
/// Longer than any move, so that a word which was cut to it is still none.
const MAX_WORD_LENGTH: usize = 24;

pub(super) fn sheets(text: &str) -> impl Iterator<Item = Sheet> {
    let mut draft = Draft::default();
    let tokens = Tokens(text).map(Some).chain([None]);
    tokens.filter_map(move |token| match token {
        Some(token) => draft.add(token),
        None => draft.finish(None),
    })
}

/// What may turn out to be a game.
#[derive(Default)]
struct Draft<'a> {
    tags: Vec<(Tag, String)>,
    /// Of any name, and not only those that are kept.
    has_tags: bool,
    has_numbers: bool,
    /// Some words were dropped as a title or a greeting.
    has_prose: bool,
    /// Those of the main line.
    words: Vec<&'a str>,
    /// How many of the words look like moves.
    moves: usize,
    depth: usize,
    damage: Option<Damage>,
}

impl<'a> Draft<'a> {
    /// Returns the game that this token ends.
    fn add(&mut self, token: Token<'a>) -> Option<Sheet> {
        match token {
            Token::Tag(name, value) => return self.tag(name, &value),
            Token::UnclosedComment => self.spoil(Damage::UnclosedComment),
            Token::Open if self.depth == MAX_NESTING => self.spoil(Damage::TooDeep),
            Token::Open => self.depth += 1,
            Token::Close if self.depth == 0 => self.spoil(Damage::Brackets),
            Token::Close => self.depth -= 1,
            _ if self.depth > 0 => {}
            Token::Score(score) => return self.finish(Some(score)),
            Token::Number("1") => return self.first_move(),
            Token::Number(_) => self.has_numbers |= self.moves > 0,
            Token::Word(word) => self.word(word),
        }
        None
    }

    fn spoil(&mut self, damage: Damage) {
        self.damage.get_or_insert(damage);
    }

    fn tag(&mut self, name: &str, value: &str) -> Option<Sheet> {
        let tag = Tag::named(name);
        let mut ended = None;
        if !self.has_tags && (self.has_prose || !self.has_numbers) {
            *self = Draft::default();
        } else if self.moves > 0 || self.damage.is_some() || self.tags.iter().any(|&(old, _)| Some(old) == tag) {
            ended = self.finish(None);
        }
        self.drop_prose();
        (self.has_tags, self.depth) = (true, 0);
        self.tags.extend(tag.map(|tag| (tag, value.chars().take(MAX_TAG_LENGTH).collect())));
        ended
    }

    /// The number 1 ends a title above the moves, or a game that had no result.
    fn first_move(&mut self) -> Option<Sheet> {
        let ended = if self.has_numbers && self.moves > 2 { self.finish(None) } else { None };
        if self.moves == 0 || !(self.has_numbers || self.has_tags) {
            self.drop_prose();
        }
        self.has_numbers = true;
        ended
    }

    fn drop_prose(&mut self) {
        self.has_prose |= !self.words.is_empty();
        self.words.clear();
        (self.moves, self.damage) = (0, None);
    }

    fn word(&mut self, word: &'a str) {
        let is_move = looks_like_move(word);
        if !is_move && self.words.is_empty() && !self.has_tags && !self.has_numbers {
            self.has_prose = true;
        } else if self.words.len() == MAX_PLIES {
            self.spoil(Damage::TooLong);
        } else {
            self.words.push(word.char_indices().nth(MAX_WORD_LENGTH).map_or(word, |(end, _)| &word[..end]));
            self.moves += usize::from(is_move);
        }
    }

    fn finish(&mut self, score: Option<Score>) -> Option<Sheet> {
        let draft = mem::take(self);
        let is_mention = draft.has_prose && !draft.has_numbers && draft.moves < 2;
        let is_game = draft.has_tags || (draft.moves * 2 > draft.words.len() && !is_mention);
        let damage = draft.damage.or((draft.depth > 0).then_some(Damage::Brackets));
        is_game.then(|| Sheet { tags: draft.tags, moves: draft.words.join(" "), score, damage })
    }
}

/// Whether a word names a square, or castles.
fn looks_like_move(word: &str) -> bool {
    let bytes = word.as_bytes();
    let names_square = |at: usize| {
        matches!(bytes[at..], [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..])
            && !bytes.get(at + 2).is_some_and(u8::is_ascii_digit)
    };
    let castles = || word.matches(['O', 'o', '0']).count() > 1 && word.chars().all(|sign| "Oo0-–".contains(sign));
    word.chars().nth(8).is_none() && ((0..bytes.len()).any(names_square) || castles())
}
