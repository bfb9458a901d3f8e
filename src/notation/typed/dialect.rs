//! The letters and words in which one player writes moves.

use super::Vocabulary;
use super::token::{Case, Token, piece};
use crate::notation::letters::Alphabet;
use crate::rules::Role;

/// Figurines and plain squares are understood in every dialect.
#[derive(Clone, Debug)]
pub struct Dialect {
    /// A text is read in these first. Where they make different moves of it, the player is asked.
    pub(super) alphabets: Vec<Alphabet>,
    /// These are tried for a text that means nothing in `alphabets`.
    pub(super) fallbacks: Vec<Alphabet>,
    vocabularies: Vec<Vocabulary>,
    /// These are the vocabularies that are the player's own.
    spoken: Vec<Vocabulary>,
}

impl Default for Dialect {
    fn default() -> Dialect {
        Dialect::only(Alphabet::ENGLISH)
    }
}

impl Dialect {
    pub fn only(alphabet: Alphabet) -> Dialect {
        Dialect { alphabets: vec![alphabet], fallbacks: Vec::new(), vocabularies: Vec::new(), spoken: Vec::new() }
    }

    /// Adds letters that are as likely as those that it has.
    pub fn or(mut self, alphabet: Alphabet) -> Dialect {
        if !self.alphabets.contains(&alphabet) {
            self.alphabets.push(alphabet);
        }
        self
    }

    /// Adds letters that never compete with those that it has.
    pub fn or_else(mut self, alphabet: Alphabet) -> Dialect {
        if !self.alphabets.contains(&alphabet) {
            self.fallbacks.push(alphabet);
        }
        self
    }

    /// Adds the words of a language that the player uses.
    pub fn speaking(mut self, language: &Vocabulary) -> Dialect {
        self.spoken.push(language.clone());
        self.with_words(language)
    }

    /// Adds a language's words. Where two languages share a word, the one added first decides.
    pub fn with_words(mut self, language: &Vocabulary) -> Dialect {
        self.vocabularies.push(language.clone());
        self
    }

    /// Returns what follows a piece's letter, if the text begins with it in English or in the player's own letters.
    pub fn after_letter<'a>(&self, text: &'a str, role: Role) -> Option<&'a str> {
        let spellings = self.alphabets.iter().chain([&Alphabet::ENGLISH]).flat_map(|alphabet| alphabet.spellings());
        spellings.filter(|&(_, named)| named == role).find_map(|(letter, _)| {
            let (first, rest) = text.split_at_checked(letter.len())?;
            (first.to_lowercase() == letter.to_lowercase()).then_some(rest)
        })
    }

    pub(super) fn all_alphabets(&self) -> impl Iterator<Item = Alphabet> {
        self.alphabets.iter().chain(&self.fallbacks).copied()
    }

    pub(super) fn word(&self, word: &str) -> Option<Token> {
        self.vocabularies.iter().find_map(|language| language.0.get(word).copied())
    }

    pub(super) fn speaks(&self, word: &str) -> bool {
        self.spoken.iter().any(|language| language.0.contains_key(word))
    }

    pub(super) fn words(&self) -> impl Iterator<Item = (&str, Token)> {
        self.vocabularies.iter().flat_map(|language| language.0.iter()).map(|(word, &token)| (word.as_str(), token))
    }

    /// Tells whether a folded letter is by itself a piece's, in any of its alphabets.
    pub(super) fn has_piece(&self, letter: char) -> bool {
        self.all_alphabets().any(|alphabet| piece(&[Token::Letter(letter, Case::Unknown)], alphabet).is_some())
    }

    /// Tells the same as `has_piece`, leaving out English and the pawn's P.
    pub(super) fn has_foreign_piece(&self, letter: char) -> bool {
        let role = |alphabet| piece(&[Token::Letter(letter, Case::Unknown)], alphabet).map(|(role, _)| role);
        self.all_alphabets().filter(|&it| it != Alphabet::ENGLISH).filter_map(role).any(|role| role != Role::Pawn)
    }
}
