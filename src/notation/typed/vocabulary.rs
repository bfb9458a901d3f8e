//! One language's words for moves.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::token::{Token, fold};
use crate::rules::{Role, Wing};

/// Lists the names of a vocabulary's lists of words, and what they stand for.
const LISTS: [(&str, Token); 15] = [
    ("king", Token::Piece(Role::King)),
    ("queen", Token::Piece(Role::Queen)),
    ("rook", Token::Piece(Role::Rook)),
    ("bishop", Token::Piece(Role::Bishop)),
    ("knight", Token::Piece(Role::Knight)),
    ("pawn", Token::Piece(Role::Pawn)),
    ("takes", Token::Captures),
    ("drop", Token::Drop),
    ("put", Token::Put),
    ("drop-filler", Token::DropFiller),
    ("castle", Token::Castle),
    ("kingside", Token::Wing(Wing::Kingside)),
    ("queenside", Token::Wing(Wing::Queenside)),
    ("pass", Token::Pass),
    ("filler", Token::Filler),
];

/// A vocabulary is cheap to clone.
#[derive(Clone, Debug)]
pub struct Vocabulary(pub(super) Arc<BTreeMap<String, Token>>);

impl Vocabulary {
    /// `list` gives each list by its name, with spaces between the entries.
    ///
    /// They are `king`, `queen`, `rook`, `bishop`, `knight`, `pawn`, `takes`, `drop`, `put`, `castle`, `kingside`,
    /// `queenside`, `pass`, and `filler` and `drop-filler` for words that change nothing. Case and accents do not
    /// matter, and an entry of two words has a hyphen between them.
    pub fn new(list: impl Fn(&str) -> String) -> Vocabulary {
        let plain = |word: &str| word.chars().map(fold).filter(|letter| letter.is_alphabetic()).collect::<String>();
        let mut words = BTreeMap::new();
        for (name, token) in LISTS {
            words.extend(list(name).split_whitespace().map(|word| (plain(word), token)));
        }
        Vocabulary(Arc::new(words))
    }

    /// Returns the words of all these, but for any that mean one thing in one and something else in another.
    pub fn shared<'a>(languages: impl IntoIterator<Item = &'a Vocabulary>) -> Vocabulary {
        let mut meanings: BTreeMap<&String, Option<Token>> = BTreeMap::new();
        for (word, &token) in languages.into_iter().flat_map(|language| language.0.iter()) {
            let meaning = meanings.entry(word).or_insert(Some(token));
            *meaning = meaning.filter(|&earlier| earlier == token);
        }
        Vocabulary(Arc::new(meanings.into_iter().filter_map(|(word, token)| Some((word.clone(), token?))).collect()))
    }
}
