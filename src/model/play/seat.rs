//! Who sits at a board.

use crate::model::UserId;
use crate::rules::{ByColor, Color};

/// A player is a person, with the name and language that they were last seen with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    pub name: String,
    /// Their Discord language is kept for messages that answer no command of theirs.
    pub locale: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(Player),
    /// The person has asked to be forgotten.
    Forgotten,
    /// `lacks_stockfish` is set if the level should use Stockfish, and the built-in search plays instead.
    Computer {
        level: u8,
        lacks_stockfish: bool,
    },
    /// Everyone there but the opponent plays, by vote. `locale` is that of whoever began the game.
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

    /// Returns the Discord language of those who sit there, if anyone does.
    pub fn locale(&self) -> Option<&str> {
        match self {
            Seat::Person(Player { locale, .. }) | Seat::Channel { locale } => Some(locale),
            Seat::Forgotten | Seat::Computer { .. } => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.player().map(|player| player.id)
    }

    /// Returns both seats of a board at which this one has `color`.
    pub fn against(self, opponent: Seat, color: Color) -> ByColor<Seat> {
        match color {
            Color::White => ByColor::new(self, opponent),
            Color::Black => ByColor::new(opponent, self),
        }
    }
}

impl ByColor<Seat> {
    pub fn people(&self) -> impl Iterator<Item = UserId> {
        Color::ALL.into_iter().filter_map(|color| self[color].user())
    }
}
