//! What can be wrong with a file, and with one of its games.

use crate::notation::fen::FenError;
use crate::notation::typed::Misread;
use crate::rules::History;

/// Says why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    TooLarge,
    TooManyGames,
    NoGame,
    /// It has zero bytes, like a binary file or UTF-16 with no byte order mark.
    NotText,
    /// Its encoding had to be guessed, and the letters of its moves may have come out wrong.
    GarbledMoves,
    ZipTooLarge,
    ZipTooFull,
    ZipEncrypted,
    ZipDamaged,
    /// It is packed in another way than the usual one.
    ZipMethod,
    ZipWithoutPgn,
}

/// Says why the main line cannot be told from the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    UnclosedComment,
    UnopenedComment,
    /// A variation is not closed, or was never opened.
    Brackets,
    TooDeep,
    TooLong,
    /// This move number is out of step. The sheet has only the moves before it.
    Number(u32),
}

/// Says why one game cannot be played out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged(Damage),
    /// The game is of this variant, whose rules we lack.
    Variant(String),
    /// This variant starts from a position of its own, and none is given.
    NoStart(String),
    Fen(FenError),
    /// The piece letters fit two languages, and make a different game in each.
    Letters,
    /// Moves seem to be missing or repeated.
    Number {
        before: Box<History>,
        found: u32,
    },
    Move {
        before: Box<History>,
        written: String,
        cause: Misread,
    },
}

impl Flaw {
    /// Returns the game as far as it is sure.
    pub fn before(&self) -> Option<&History> {
        match self {
            Flaw::Number { before, .. } | Flaw::Move { before, .. } => Some(before),
            _ => None,
        }
    }
}
