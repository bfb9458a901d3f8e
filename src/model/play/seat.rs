//! Who sits at a board.

use crate::model::UserId;

/// A person, as last seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    pub name: String,
    /// Their Discord language, kept for messages that answer no command of theirs.
    pub locale: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(Player),
    /// A person who has asked to be forgotten.
    Forgotten,
    /// `lacks_stockfish` if the level should have it, and plays as the built-in search instead.
    Computer {
        level: u8,
        lacks_stockfish: bool,
    },
    /// Everyone there but the opponent, by vote. `locale` is that of whoever began the game.
    Channel {
        locale: String,
    },
}

impl Seat {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Seat::Person(player) => Some(player),
            Seat::Forgotten | Seat::Computer { .. } | Seat::Channel { .. } => None,
        }
    }

    /// The Discord language of those who sit there, if anyone does.
    pub fn locale(&self) -> Option<&str> {
        match self {
            Seat::Person(Player { locale, .. }) | Seat::Channel { locale } => Some(locale),
            Seat::Forgotten | Seat::Computer { .. } => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.player().map(|player| player.id)
    }
}
