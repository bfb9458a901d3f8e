//! The letters and words in which a player writes moves.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::tokens::{Token, fold};
use crate::rules::{Role, Wing};

/// The names of a vocabulary's lists of words, and what they stand for.
const LISTS: [(&str, Token); 12] = [
    ("king", Token::Piece(Role::King)),
    ("queen", Token::Piece(Role::Queen)),
    ("rook", Token::Piece(Role::Rook)),
    ("bishop", Token::Piece(Role::Bishop)),
    ("knight", Token::Piece(Role::Knight)),
    ("pawn", Token::Piece(Role::Pawn)),
    ("takes", Token::Takes),
    ("castle", Token::Castle),
    ("kingside", Token::Wing(Wing::Kingside)),
    ("queenside", Token::Wing(Wing::Queenside)),
    ("pass", Token::Pass),
    ("filler", Token::Filler),
];

/// One language's piece letters and words. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    letters: Vec<(char, Role)>,
    words: Arc<BTreeMap<String, Token>>,
}

impl Vocabulary {
    /// `list` gives each list by its name, with spaces between the entries.
    ///
    /// `letters` has the letters of king, queen, rook, bishop and knight. The lists of words are `king`, `queen`,
    /// `rook`, `bishop`, `knight`, `pawn`, `takes`, `castle`, `kingside`, `queenside`, `pass`, and `filler` for words
    /// that change nothing. Case and accents do not matter, and an entry of two words has a hyphen between them.
    pub fn new(list: impl Fn(&str) -> String) -> Vocabulary {
        let plain = |word: &str| word.chars().map(fold).filter(|letter| letter.is_alphabetic()).collect::<String>();
        let letters = plain(&list("letters")).chars().zip(Role::ALL.into_iter().rev()).collect();
        let mut words = BTreeMap::new();
        for (name, token) in LISTS {
            words.extend(list(name).split_whitespace().map(|word| (plain(word), token)));
        }
        Vocabulary { letters, words: Arc::new(words) }
    }

    /// German players' moves are read although the bot does not speak German.
    pub fn german() -> Vocabulary {
        Vocabulary::new(|name| {
            let list = match name {
                "letters" => "K D T L S",
                "king" => "König Koenig",
                "queen" => "Dame Königin",
                "rook" => "Turm",
                "bishop" => "Läufer Laeufer",
                "knight" => "Springer Pferd",
                "pawn" => "Bauer Bauern",
                "takes" => "schlägt schlaegt nimmt",
                "castle" => "Rochade rochieren rochiert",
                "kingside" => "kurz kurze klein kleine",
                "queenside" => "lang lange groß große grosse",
                "pass" => "passe passen",
                _ => "von nach auf zieht der die den mit wird Umwandlung Schach matt Schachmatt",
            };
            list.to_owned()
        })
    }
}

/// What a letter may stand for, and how surely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    English,
    Own,
    /// From a language that the player may never have heard of.
    Borrowed,
}

/// All that is understood from one player. English letters and figurines always are.
#[derive(Clone, Debug, Default)]
pub struct Dialect {
    letters: Vec<(char, Role, Standing)>,
    vocabularies: Vec<Vocabulary>,
    /// Those of the vocabularies that are the player's own.
    spoken: Vec<Vocabulary>,
}

impl Dialect {
    /// Adds the letters and words of a language that the player uses.
    pub fn speaking(mut self, language: &Vocabulary) -> Dialect {
        self.spoken.push(language.clone());
        self.with_letters(language, Standing::Own).with_words(language)
    }

    /// Adds letters and words that the player might use. A capital that is also a file's letter may then be either.
    pub fn borrowing(self, language: &Vocabulary) -> Dialect {
        self.with_letters(language, Standing::Borrowed).with_words(language)
    }

    /// Adds words alone. Where two languages share a word, the one added first decides.
    pub fn with_words(mut self, language: &Vocabulary) -> Dialect {
        self.vocabularies.push(language.clone());
        self
    }

    fn with_letters(mut self, language: &Vocabulary, standing: Standing) -> Dialect {
        self.letters.extend(language.letters.iter().map(|&(letter, role)| (letter, role, standing)));
        self
    }

    /// The pieces that a folded letter may name.
    pub(super) fn roles(&self, letter: char) -> Vec<(Role, Standing)> {
        let mut roles =
            Vec::from_iter(Role::from_letter(letter.to_ascii_uppercase()).map(|role| (role, Standing::English)));
        for &(known, role, standing) in &self.letters {
            if known == letter && roles.iter().all(|&(other, _)| other != role) {
                roles.push((role, standing));
            }
        }
        roles
    }

    pub(super) fn word(&self, word: &str) -> Option<Token> {
        self.vocabularies.iter().find_map(|language| language.words.get(word).copied())
    }

    pub(super) fn speaks(&self, word: &str) -> bool {
        self.spoken.iter().any(|language| language.words.contains_key(word))
    }

    pub(super) fn words(&self) -> impl Iterator<Item = (&str, Token)> {
        self.vocabularies.iter().flat_map(|language| language.words.iter()).map(|(word, &token)| (word.as_str(), token))
    }
}
