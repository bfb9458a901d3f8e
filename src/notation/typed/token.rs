//! The few things in a text that bear on a move.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::notation::letters::Alphabet;
use crate::rules::{Color, Role, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// The letter is folded. It may be a piece, a file, or nothing known.
    Letter(char, Case),
    Digit(char),
    /// A piece is given by its name or its figurine.
    Piece(Role),
    /// This is a sign such as `x`, which is often there without need.
    Takes,
    /// This is a word for capturing, which unlike a sign is always meant.
    Captures,
    /// This is `@`, or a word for putting a piece from the pocket on the board.
    Drop,
    /// This is a word such as "put", which people say of a move and of a drop alike.
    Put,
    /// This word changes nothing beside one of those two, and belongs in no other text. Splitting leaves these out.
    DropFiller,
    Castle,
    Wing(Wing),
    Pass,
    /// This is a word that changes nothing. Splitting leaves these out.
    Filler,
}

impl Token {
    pub fn may_drop(self) -> bool {
        matches!(self, Token::Drop | Token::Put)
    }

    /// Tells whether the word is known only for the sake of drops.
    pub fn is_for_drops(self) -> bool {
        self.may_drop() || self == Token::DropFiller
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Case {
    Small,
    Capital,
    /// The text is all in capitals.
    Unknown,
}

/// Lists each plain letter, followed by those that read as it: with accents, Cyrillic and Greek letters that look like
/// it, and the letters by which Greek players name the files.
const TWINS: [&str; 22] = [
    "aáàâäãåąаα",
    "bвβ",
    "cčćçсγ",
    "dďδ",
    "eéěèêëęеε",
    "fζ",
    "gğη",
    "hнθ",
    "iíìîïι",
    "kкκ",
    "lľĺł",
    "mмμ",
    "nňńñν",
    "oóòôöõőоο",
    "pрρ",
    "rřŕ",
    "sšśşșß",
    "tťтτ",
    "uúůùûüű",
    "xхχ",
    "yý",
    "zžźż",
];

static PLAIN_LETTERS: LazyLock<BTreeMap<char, char>> = LazyLock::new(|| {
    let pairs = |twins: &'static str| twins.chars().zip(twins.chars().take(1).cycle());
    TWINS.into_iter().flat_map(pairs).collect()
});

/// Returns the small plain letter that a character reads as.
pub fn fold(character: char) -> char {
    if character.is_ascii() {
        return character.to_ascii_lowercase();
    }
    let small = character.to_lowercase().next().unwrap_or(character);
    PLAIN_LETTERS.get(&small).copied().unwrap_or(small)
}

/// Returns the piece that a sign draws, in either colour.
pub(super) fn figurine(sign: char) -> Option<Role> {
    Role::ALL.into_iter().find(|role| Color::ALL.iter().any(|&color| role.of(color).figurine() == sign))
}

/// Returns the piece whose letter the tokens begin with, and those after it. `Кр` is tried before `К`.
pub(super) fn piece(tokens: &[Token], alphabet: Alphabet) -> Option<(Role, &[Token])> {
    let [Token::Letter(..), ..] = tokens else { return None };
    let pieces = alphabet.spellings().filter_map(|(letter, role)| Some((role, after(letter, tokens)?)));
    // Most languages may write a pawn as English does. Where P is another piece, that comes first.
    pieces
        .min_by_key(|(_, rest)| rest.len())
        .or_else(|| Some((Role::Pawn, after("P", tokens).filter(|_| alphabet.is_latin())?)))
}

/// Returns what follows the language's own letter for a pawn, which is written only in a drop.
pub(super) fn after_pawn(tokens: &[Token], alphabet: Alphabet) -> Option<&[Token]> {
    after(alphabet.pawn()?, tokens)
}

fn after<'a>(letters: &str, tokens: &'a [Token]) -> Option<&'a [Token]> {
    letters.chars().try_fold(tokens, |rest, wanted| match rest {
        [Token::Letter(typed, _), rest @ ..] if *typed == fold(wanted) => Some(rest),
        _ => None,
    })
}
