//! The kinds of chess that can be played. Each has a file that says how it differs from standard chess.

mod antichess;
mod atomic;
mod crazyhouse;
mod horde;
mod horde_mates;
mod king_of_the_hill;
mod law;
mod racing_kings;
#[cfg(test)]
mod tests;
mod three_check;

pub use king_of_the_hill::HILL;
use law::Law;
pub use three_check::CHECKS_TO_WIN;

use crate::rules::{Position, Promotion};

/// A variant is what players choose: a set of rules, and a way to start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    #[default]
    Standard,
    Chess960,
    KingOfTheHill,
    ThreeCheck,
    RacingKings,
    Horde,
    Antichess,
    Atomic,
    Crazyhouse,
}

impl Variant {
    pub const ALL: [Variant; 9] = [
        Variant::Standard,
        Variant::Chess960,
        Variant::KingOfTheHill,
        Variant::ThreeCheck,
        Variant::RacingKings,
        Variant::Horde,
        Variant::Antichess,
        Variant::Atomic,
        Variant::Crazyhouse,
    ];

    pub fn rules(self) -> Rules {
        match self {
            Variant::Standard | Variant::Chess960 => Rules::Chess,
            Variant::KingOfTheHill => Rules::KingOfTheHill,
            Variant::ThreeCheck => Rules::ThreeCheck,
            Variant::RacingKings => Rules::RacingKings,
            Variant::Horde => Rules::Horde,
            Variant::Antichess => Rules::Antichess,
            Variant::Atomic => Rules::Atomic,
            Variant::Crazyhouse => Rules::Crazyhouse,
        }
    }

    /// Returns the usual start. For Chess960, whose starts are drawn by lot, that is the standard one.
    pub fn start(self) -> Position {
        self.rules().start()
    }

    pub fn castling(self) -> CastlingStyle {
        if self == Variant::Chess960 { CastlingStyle::Chess960 } else { CastlingStyle::Standard }
    }

    /// Returns the English name, as Lichess writes it in PGN.
    pub fn name(self) -> &'static str {
        self.name_and_key().0
    }

    /// Returns the word for it in Lichess's links and requests, which is also how it is stored.
    pub fn key(self) -> &'static str {
        self.name_and_key().1
    }

    pub fn from_key(key: &str) -> Option<Variant> {
        Variant::ALL.into_iter().find(|variant| variant.key().eq_ignore_ascii_case(key))
    }

    fn name_and_key(self) -> (&'static str, &'static str) {
        match self {
            Variant::Standard => ("Standard", "standard"),
            Variant::Chess960 => ("Chess960", "chess960"),
            Variant::KingOfTheHill => ("King of the Hill", "kingOfTheHill"),
            Variant::ThreeCheck => ("Three-check", "threeCheck"),
            Variant::RacingKings => ("Racing Kings", "racingKings"),
            Variant::Horde => ("Horde", "horde"),
            Variant::Antichess => ("Antichess", "antichess"),
            Variant::Atomic => ("Atomic", "atomic"),
            Variant::Crazyhouse => ("Crazyhouse", "crazyhouse"),
        }
    }
}

/// A position is played by one of these. Standard chess and Chess960 differ only in their start, so they share theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    #[default]
    Chess,
    KingOfTheHill,
    ThreeCheck,
    RacingKings,
    Horde,
    Antichess,
    Atomic,
    Crazyhouse,
}

impl Rules {
    pub const ALL: [Rules; 8] = [
        Rules::Chess,
        Rules::KingOfTheHill,
        Rules::ThreeCheck,
        Rules::RacingKings,
        Rules::Horde,
        Rules::Antichess,
        Rules::Atomic,
        Rules::Crazyhouse,
    ];

    /// Returns the variant that plays them from their usual start.
    pub fn variant(self) -> Variant {
        Variant::ALL.into_iter().find(|variant| variant.rules() == self).unwrap_or_default()
    }

    pub fn start(self) -> Position {
        let board = self.law().start();
        let start = Position { rules: self, ..Position::opening(board) };
        if self.has_castling() { start } else { Position { castling: Default::default(), ..start } }
    }

    /// Returns what a pawn may become.
    pub fn promotions(self) -> &'static [Promotion] {
        self.law().promotions()
    }

    pub fn has_castling(self) -> bool {
        self.law().has_castling()
    }

    pub fn has_fifty_move_rule(self) -> bool {
        self.law().has_fifty_move_rule()
    }

    pub(in crate::rules) fn law(self) -> &'static dyn Law {
        match self {
            Rules::Chess => &law::Chess,
            Rules::KingOfTheHill => &king_of_the_hill::KingOfTheHill,
            Rules::ThreeCheck => &three_check::ThreeCheck,
            Rules::RacingKings => &racing_kings::RacingKings,
            Rules::Horde => &horde::Horde,
            Rules::Antichess => &antichess::Antichess,
            Rules::Atomic => &atomic::Atomic,
            Rules::Crazyhouse => &crazyhouse::Crazyhouse,
        }
    }
}

/// Says which castling rights a position may have, and how castling is written in coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastlingStyle {
    /// King and rook start on their usual squares, and the move is written as the king's two steps: `e1g1`.
    Standard,
    /// They start on any files, and the move is written as the king taking its rook: `e1h1`. This also covers every
    /// position and move of the standard style, so it serves wherever the variant is not known.
    Chess960,
}
